package drive

import (
	"slices"

	"typelane/board/internal/rules"
	"typelane/board/internal/track"
	"typelane/board/internal/typing"
)

func variant(setup *rules.Setup) rules.Traits {
	return slices.Concat(typing.DeckTraits(setup), track.Traits(setup))
}
