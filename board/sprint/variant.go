package sprint

import (
	"slices"

	"typelane/board/deck"
	"typelane/board/game"
)

func variant(setup *game.Setup) game.Traits {
	sentences := (setup.Punctuation || setup.Numbers) && setup.Passage == "" && !setup.Once && deck.AllCopied(setup.List)
	return slices.Concat(game.Trait(sentences && setup.Punctuation, "punctuation"), game.Trait(sentences && setup.Numbers, "numbers"),
		deck.Traits(setup))
}
