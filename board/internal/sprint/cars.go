package sprint

import (
	"slices"

	"typelane/board/internal/rules"
)

// paceCar returns the characters that the pace car has covered at a time.
func (g *game) paceCar(millis int) int { return int(int64(g.PaceWPM) * 5 * int64(millis) / 60000) }

// ghostCar does the same for the ghost. Past the end of its run it goes on at its average speed, since today's text may
// be longer than its own was.
func (g *game) ghostCar(millis int) int {
	times, chars := g.Ghost.Millis, g.Ghost.Chars
	if g.Ghost.WPM() == 0 {
		return 0
	}
	next, _ := slices.BinarySearch(times, millis+1)
	fromTime, fromChars := 0, 0
	if next == len(times) {
		next--
	} else if next > 0 {
		fromTime, fromChars = times[next-1], chars[next-1]
	}
	covered := int64(chars[next]-fromChars) * int64(millis-fromTime) / int64(times[next]-fromTime)
	return int(min(int64(fromChars)+covered, rules.MaxCount))
}
