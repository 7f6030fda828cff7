package deck

import (
	"fmt"
	"strings"

	"typelane/engine/cell"
	"typelane/wordfiles"
)

// Misfit tells why [Build] has left out an entry that the options allow.
func Misfit(e wordfiles.Entry) string {
	switch c := (Card{Prompt: e.Prompt, answers: strings.Join(hiddenAnswers(e), "\t")}); {
	case c.Length() > maxAnswerLength:
		return fmt.Sprintf("it takes over %d characters to type", maxAnswerLength)
	case cell.Width(c.Prompt) == 0:
		return "its prompt shows nothing"
	default:
		return fmt.Sprintf("at %d columns, it is too wide for the board", c.Width())
	}
}
