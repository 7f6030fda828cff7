package fly

import (
	"slices"

	"typelane/board/game"
	"typelane/board/typing"
)

func variant(setup *game.Setup) game.Traits {
	traits := slices.Concat(typing.DeckTraits(setup), typing.MinWordsTrait(setup), typing.MaxWordsTrait(setup))
	if setup.Once {
		return traits // no miss ends a quiz
	}
	return append(traits, game.Number("misses", setup.Misses, 10)...)
}
