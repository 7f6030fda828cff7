package drive

import (
	"slices"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/track"
)

func variant(setup *game.Setup) game.Traits {
	return slices.Concat(deck.Traits(setup), game.TraitsOf(&setup.Options, track.Options()...))
}
