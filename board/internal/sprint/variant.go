package sprint

import (
	"slices"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
)

func variant(setup *rules.Setup) rules.Traits {
	dressed := (setup.Punctuation || setup.Numbers) && setup.Passage == "" && !setup.Once && typing.AllCopied(setup.List)
	return slices.Concat(rules.Trait(dressed && setup.Punctuation, "punctuation"), rules.Trait(dressed && setup.Numbers, "numbers"),
		typing.DeckTraits(setup))
}
