package input

// A browser closes the tab on Ctrl-W, so no screen may suggest it. Ctrl-Backspace is what its text boxes use.
func init() {
	for i := range actionTable {
		if actionTable[i].action == DeleteWord {
			actionTable[i].defaults = []Key{ctrlBackspace, altBackspace}
		}
	}
}
