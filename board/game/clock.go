package game

import "strconv"

// TicksPerSecond is the rate at which a game is stepped.
const TicksPerSecond = 60

// Clock writes ticks as m:ss.
func Clock(ticks int) string {
	seconds := ticks / TicksPerSecond
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(seconds/10%6) + strconv.Itoa(seconds%10) // Sprintf would slow each frame.
}

// TicksUntil returns how many ticks it takes to cover distance at speed, and at least one.
func TicksUntil(distance, speed int) int { return max((distance+speed-1)/speed, 1) }

// NextSecond returns the ticks until a clock that shows ticks turns over.
func NextSecond(ticks int) int { return TicksPerSecond - ticks%TicksPerSecond }

// Millis converts ticks to milliseconds.
func Millis(ticks int) int { return int(min(int64(ticks)*1000/TicksPerSecond, MaxCount)) }
