package fall

import (
	"slices"

	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/typing"
)

func variant(setup *game.Setup) game.Traits {
	if arcade.Chosen(setup) {
		return slices.Concat(typing.DeckTraits(setup), game.TraitsOf(&setup.Options, game.MinWordsOption, game.MaxWordsOption))
	}
	return slices.Concat(typing.DeckTraits(setup), game.TraitsOf(&setup.Options, game.MaxWordsOption))
}
