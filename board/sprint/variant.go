package sprint

import (
	"slices"

	"typelane/board/game"
	"typelane/board/typing"
)

func variant(setup *game.Setup) game.Traits {
	dressed := (setup.Punctuation || setup.Numbers) && setup.Passage == "" && !setup.Once && typing.AllCopied(setup.List)
	return slices.Concat(game.Trait(dressed && setup.Punctuation, "punctuation"), game.Trait(dressed && setup.Numbers, "numbers"),
		typing.DeckTraits(setup))
}
