package classic

import (
	"typelane/board/game"
	"typelane/board/typing"
)

// Tempo is how hard a game starts. It is stored in the save, so retuning the paces leaves old games as they were.
type Tempo struct {
	Pace string `json:"pace"`
	// Seconds is how long an English word first takes to travel.
	Seconds int `json:"seconds"`
	// Rate is how many English words first arrive in ten minutes.
	Rate int `json:"rate"`
}

// MaxRise bounds what a game adds to Rate.
const MaxRise = 20000

// Speeds returns how far a prompt moves in a tick, and how far the wait for the next one does, once the rate has risen
// by rise. Prompts speed up half as much as they multiply, so they stay readable while the board fills.
func (t Tempo) Speeds(rise, effort int) (travel, arrival int) {
	rate, first := int64(t.Rate+rise), int64(t.Rate)
	travel = int(typing.Whole * (first + rate) * 100 / (first * int64(t.Seconds*game.TicksPerSecond) * int64(100+effort)))
	arrival = int(typing.Whole * rate * 100 / (600 * game.TicksPerSecond * int64(effort)))
	return min(max(travel, 1), typing.Whole/typing.Rows), min(max(arrival, 1), typing.Whole)
}

func (t Tempo) valid() bool {
	return game.Within(t.Seconds, 1, 1000) && game.Within(t.Rate, 1, MaxRise)
}

// Level grows by one for each five words a minute that the rate has risen.
func Level(rise int) int { return 1 + rise/50 }
