package fly

import (
	"slices"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
)

func variant(setup *rules.Setup) rules.Traits {
	traits := slices.Concat(typing.DeckTraits(setup), typing.MinWordsTrait(setup), typing.MaxWordsTrait(setup))
	if setup.Once {
		return traits // no miss ends a quiz
	}
	return append(traits, rules.Number("misses", setup.Misses, 10)...)
}
