package fly

import (
	"slices"

	"typelane/board/deck"
	"typelane/board/game"
)

func variant(setup *game.Setup) game.Traits {
	traits := slices.Concat(deck.Traits(setup), game.TraitsOf(&setup.Options, game.MinWordsOption, game.MaxWordsOption))
	if setup.Once {
		// No miss ends a quiz.
		return traits
	}
	return append(traits, game.TraitsOf(&setup.Options, game.MissesOption)...)
}
