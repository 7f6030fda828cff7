package game

import "fmt"

// TicksPerSecond is the rate at which a game is stepped.
const TicksPerSecond = 60

// Clock writes ticks as m:ss.
func Clock(ticks int) string {
	seconds := ticks / TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Millis converts ticks to milliseconds.
func Millis(ticks int) int { return int(min(int64(ticks)*1000/TicksPerSecond, MaxCount)) }
