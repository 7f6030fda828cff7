package race

import (
	"slices"

	"typelane/board/game"
	"typelane/board/track"
)

func variant(setup *game.Setup) game.Traits {
	return slices.Concat(track.Traits(setup), game.Number("track rows in view", setup.RowsInView, 10),
		game.Number("kill bonus", setup.KillBonus, 10), game.Number("row bonus", setup.RowBonus, 1))
}
