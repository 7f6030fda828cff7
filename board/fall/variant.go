package fall

import (
	"slices"

	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/typing"
)

func variant(setup *game.Setup) game.Traits {
	if arcade.Chosen(setup) {
		return slices.Concat(typing.DeckTraits(setup), typing.MinWordsTrait(setup), typing.MaxWordsTrait(setup))
	}
	return slices.Concat(typing.DeckTraits(setup), typing.MaxWordsTrait(setup))
}
