package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"typelane/board"
)

// checkTexts checks --text and --code against the other options. Either selects a mode for passages, if none is given.
func (f *flags) checkTexts(command *cobra.Command) error {
	if err := exclusive(command, "text", "code"); err != nil {
		return err
	}
	flag, path, suits := "--text", f.text, takesPassage
	if command.Flags().Changed("code") {
		if f.code == "" || f.code == "-" {
			return usage("--code needs the path of a file or a folder")
		}
		flag, path, suits = "--code", f.code, takesWords
	}
	if path == "" {
		return nil
	}
	usual := modesThat(takesPassage)[0]
	f.options["mode"] = cmp.Or(f.options["mode"], usual)
	if mode, _ := board.FindMode(f.options["mode"]); !suits(mode) {
		return usage("%s is for %s; try typelane play %s %s %s", flag, anyOf(modesThat(suits)), usual, flag, path)
	}
	if _, both := f.options["wordfile"]; both {
		return usage("%s takes the place of a wordfile; give one of the two", flag)
	}
	return nil
}
