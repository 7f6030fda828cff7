package drive

import (
	"slices"

	"typelane/board/game"
	"typelane/board/track"
	"typelane/board/typing"
)

func variant(setup *game.Setup) game.Traits {
	return slices.Concat(typing.DeckTraits(setup), game.TraitsOf(&setup.Options, track.Options()...))
}
