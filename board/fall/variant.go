package fall

import (
	"slices"

	"typelane/board/arcade"
	"typelane/board/deck"
	"typelane/board/game"
)

func variant(setup *game.Setup) game.Traits {
	if arcade.Chosen(setup) {
		return slices.Concat(deck.Traits(setup), game.TraitsOf(&setup.Options, game.MinWordsOption, game.MaxWordsOption))
	}
	return slices.Concat(deck.Traits(setup), game.TraitsOf(&setup.Options, game.MaxWordsOption))
}
