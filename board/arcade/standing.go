package arcade

import "strings"

// RankAt returns the index of the rank that a recorded wave has earned at a pace. Wave 1 earns none, since a game in which
// no wave was cleared is recorded so too.
func RankAt(wave int, pace string) int {
	if wave <= 1 {
		return 0
	}
	return (&Game{Pace: pace}).rankIndex(wave)
}

// Effect says what an upgrade does, before a game has given it a letter.
func (u Upgrade) Effect() string { return strings.ReplaceAll(u.Blueprint().about, "#", "a weak key") }
