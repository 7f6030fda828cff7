package sprint

import "typelane/board/game"

// paceCar returns the characters that the pace car has covered at a time.
func (g *run) paceCar(millis int) int { return int(int64(g.PaceWPM) * 5 * int64(millis) / 60000) }

// ghostCar does the same for the ghost, which drives on if today's text is longer than its own was.
func (g *run) ghostCar(millis int) int { return game.ProgressAt(g.Ghost, millis) }

// roadLength is the characters to the finish line. In a timed run it grows with the leader's speed, so that nobody stands
// at the line while there is time left.
func (g *run) roadLength(lanes []lane) int {
	length := max(g.Distance, g.progress(), 1)
	if g.Seconds == 0 {
		return length
	}
	ticks, whole := g.Ticks, g.Seconds*game.TicksPerSecond
	ahead := int(int64(g.Distance) * int64(whole-ticks+ticks%frameTicks) / int64(whole))
	for _, l := range lanes {
		length = max(length, l.chars+ahead)
	}
	return length
}
