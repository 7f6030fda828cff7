package fall

import (
	"slices"

	"typelane/board/internal/arcade"
	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
)

func variant(setup *rules.Setup) rules.Traits {
	if arcade.Chosen(setup) {
		return slices.Concat(typing.DeckTraits(setup), typing.MinWordsTrait(setup), typing.MaxWordsTrait(setup))
	}
	return slices.Concat(typing.DeckTraits(setup), typing.MaxWordsTrait(setup))
}
