package sprint

import (
	"typelane/board/internal/rules"
)

// paceCar returns the characters that the pace car has covered at a time.
func (g *game) paceCar(millis int) int { return int(int64(g.PaceWPM) * 5 * int64(millis) / 60000) }

// ghostCar does the same for the ghost, which drives on if today's text is longer than its own was.
func (g *game) ghostCar(millis int) int { return rules.ProgressAt(g.Ghost, millis) }
