package race

import (
	"slices"

	"typelane/board/internal/rules"
	"typelane/board/internal/track"
)

func variant(setup *rules.Setup) rules.Traits {
	return slices.Concat(track.Traits(setup), rules.Number("track rows in view", setup.RowsInView, 10),
		rules.Number("kill bonus", setup.KillBonus, 10), rules.Number("row bonus", setup.RowBonus, 1))
}
