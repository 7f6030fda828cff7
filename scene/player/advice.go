package player

import (
	"typelane/wordfiles"
)

// forScreen drops the advice to use a flag or a command from an error, since a screen may have no shell behind it.
func forScreen(err error) error {
	return wordfiles.Reworded(err, func(e *wordfiles.Error) { e.Note = e.Note.WithoutCommand() })
}

// TowardsColumns is forScreen for an error in reading a list that the player can open in Columns.
func TowardsColumns(err error) error {
	return wordfiles.Reworded(forScreen(err), func(e *wordfiles.Error) {
		const columns = "Columns can change how it is read"
		switch remedy := &e.Note.Remedy; {
		case !remedy.Rereads:
		case remedy.Advice == "":
			remedy.Advice = columns
		default:
			remedy.Advice += "; " + columns
		}
	})
}
