package edit

import (
	"errors"
	"slices"
	"strings"

	"typelane/wordfiles"
)

// GiftExtension ends the name of a file that Gift has written.
const GiftExtension = ".gift"

// Gift writes a list in Moodle's GIFT format, which has room for a question's options where the native one has none. It
// proves that the file reads back, and returns it as it then reads.
func Gift(list *wordfiles.List, fileName string) ([]byte, *wordfiles.List, error) {
	escape := strings.NewReplacer(`\`, `\\`, `~`, `\~`, `=`, `\=`, `#`, `\#`, `{`, `\{`, `}`, `\}`, `:`, `\:`)
	var text strings.Builder
	var written []wordfiles.Entry
	for e := range list.All() {
		choices, card := e.Options, wordfiles.Entry{Prompt: e.Prompt}
		if choices == nil {
			choices = e.Answers
		}
		// An empty title keeps a prompt that starts with // from being a comment.
		text.WriteString("::::" + escape.Replace(e.Prompt) + " {")
		for _, choice := range choices {
			mark := " ~"
			if slices.Contains(e.Answers, choice) {
				mark, card.Answers = " =", append(card.Answers, choice)
			}
			text.WriteString(mark + escape.Replace(choice))
		}
		text.WriteString("}\n\n")
		written = append(written, card)
	}
	d, err := parse(text.String(), fileName, wordfiles.Options{}, nil)
	if err != nil || !d.List.HasSameCards(wordfiles.NewList(slices.Values(written), len(written), false)) {
		return nil, nil, errors.New("the questions would not read back the same with their options; play the file as it is")
	}
	return []byte(text.String()), d.List, nil
}
