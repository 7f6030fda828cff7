package input

import "slices"

// A browser keeps Ctrl-W to close the tab, so no screen may suggest it. Ctrl-Backspace is what its text boxes use.
func init() {
	for _, info := range actionTable {
		if at := slices.Index(info.usual, "Ctrl-W"); at >= 0 {
			info.usual[at] = "Ctrl-Backspace"
		}
	}
}
