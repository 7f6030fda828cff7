package input

// A browser closes the tab on Ctrl-W and reloads on Ctrl-R, so no screen may suggest them. Ctrl-Backspace is what its
// text boxes use.
func init() {
	for i := range actionTable {
		switch actionTable[i].action {
		case DeleteWord:
			actionTable[i].defaults = []Key{ctrlBackspace, altBackspace}
		case Restart:
			actionTable[i].defaults = []Key{"Ctrl-G"}
		}
	}
}
