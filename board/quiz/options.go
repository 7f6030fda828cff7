package quiz

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"typelane/board/deck"
	"typelane/board/game"
)

// An optionDeck has the options of each question, in the place of its answers. It is empty if no question has any.
type optionDeck struct{ deck.Deck }

// optionsOf finds the options of a deck's cards. A reversed card asks another question, which has none.
func optionsOf(cards deck.Deck, setup *game.Setup) optionDeck {
	if setup.List == nil || setup.Reverse {
		return optionDeck{}
	}
	byPrompt := map[string][]string{}
	for entry := range setup.List.All() {
		if len(entry.Options) > 1 {
			byPrompt[deck.ShownPrompt(entry.Prompt, setup)] = entry.Options
		}
	}
	if len(byPrompt) == 0 {
		return optionDeck{}
	}
	var text strings.Builder
	for entry := range cards.Size() {
		text.WriteString(strings.Join(append([]string{"?"}, byPrompt[cards.Card(entry).Prompt]...), "\t") + "\n")
	}
	options, _ := deck.Open(text.String()) // No line is empty.
	return optionDeck{options}
}

func (d optionDeck) exist() bool { return d.Text() != "" }

func (d optionDeck) fit(cards deck.Deck) bool { return !d.exist() || d.Size() == cards.Size() }

func (d optionDeck) of(entry int) []string {
	if !d.exist() || !d.Card(entry).Hidden() {
		return nil
	}
	return d.Card(entry).Entry().Answers
}

// after returns a game's material: its cards, and then any options after an empty line.
func (d optionDeck) after(cards string) string {
	if !d.exist() {
		return cards
	}
	return cards + "\n" + d.Text()
}

// cutOptions is the reverse of after.
func cutOptions(material string) (cards string, options optionDeck, err error) {
	at := strings.Index(material, "\n\n")
	if at < 0 {
		return material, optionDeck{}, nil
	}
	options.Deck, err = deck.Open(material[at+2:])
	return material[:at+1], options, err
}

// Some options speak of the others, by their place or by their letters.
var (
	byPlace = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(all|none|both|neither|any) (of )?(the )?(above|these|them|below)\b|\b(las|los) anteriores\b|\bci-dessus\b|\b(oben|obigen)\b.*genannt`)
	})
	byLetter = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)^(both |only |neither |either )?\(?[a-e]\)?((, | and | or | nor | & | und | et | y )\(?[a-e]\)?)+( only)?\.?$`)
	})
)

// shuffled leaves "None of the above" where it is, and all options where one is "A and C".
func shuffled(options []string, random game.Rand) []string {
	if len(options) == 0 || slices.ContainsFunc(options, byLetter().MatchString) {
		return options
	}
	var movable []int
	for i, option := range options {
		if !byPlace().MatchString(option) {
			movable = append(movable, i)
			other := movable[random.Below(len(movable))]
			options[i], options[other] = options[other], options[i]
		}
	}
	return options
}
