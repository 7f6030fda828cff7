package player

import (
	"iter"
	"math"
	"slices"

	"typelane/board/game"
	"typelane/persist/history"
	"typelane/scene/config"
)

// recentGames is how far back a best wave or a speed counts, so that a player who has slowed down starts lower again.
const recentGames = 10

// recall gives a setup what the player has done in games like it. It is for the background.
func (r *Records) recall(mode game.Mode, options *config.Config, setup *game.Setup) {
	player, variant := options.Player, setup.Variant
	setup.BestWave = func(source, pace, length string) int {
		return r.bestWave(player, game.Kind{Mode: mode.Name, Source: source, Pace: pace, Length: length, Variant: variant})
	}
	if !mode.RacesGhost {
		return
	}
	r.store.Wait()          // The last ghost may still be on its way to the disk.
	r.store.MoveOldGhosts() // A launch may have had no menu.
	setup.FindGhost = func(course string) game.Ghost { return r.store.Ghost(player, course, variant) }
	if options.Chosen("paceWpm") {
		return
	}
	source := setup.Source
	like := func(played history.Record) bool {
		return played.Variant == variant && (played.Source == game.ListName(source, false) || played.Source == game.ListName(source, options.Reverse))
	}
	if speed := r.recentSpeed(player, mode.Name, like); speed > 0 {
		setup.PaceWPM = max(int(math.Round(speed)), 1)
	}
}

// latest yields a player's recent games of a mode that count, newest first.
func (r *Records) latest(player, mode string) iter.Seq[history.Record] {
	return func(yield func(history.Record) bool) {
		r.store.Wait() // The last result may still be on its way to the disk.
		for game := range history.Latest(r.store.Dirs.History(), mode, player) {
			if game.Ranked() && !yield(game) {
				return
			}
		}
	}
}

// bestWave returns the best wave of a player's recent games in a kind, or 0. Games of any edition count.
func (r *Records) bestWave(player string, kind game.Kind) int {
	best, games := 0, 0
	for game := range r.latest(player, kind.Mode) {
		kind.Edition = game.Edition
		if kindOf(game) != kind {
			continue
		}
		best = max(best, game.Wave)
		if !game.Idle { // A game that was left to itself is no sign that the player has slowed down.
			games++
		}
		if games == recentGames {
			break
		}
	}
	return best
}

// recentSpeed returns the median WPM of a player's recent like games, or else of any in the mode, or else 0.
func (r *Records) recentSpeed(player, mode string, like func(history.Record) bool) float64 {
	var speeds, others []float64
	for game := range r.latest(player, mode) {
		switch {
		case !showsSpeed(game):
		case like(game):
			speeds = append(speeds, game.WPM)
		case len(others) < recentGames:
			others = append(others, game.WPM)
		}
		if len(speeds) == recentGames {
			break
		}
	}
	if len(speeds) == 0 {
		speeds = others
	}
	if len(speeds) == 0 {
		return 0
	}
	slices.Sort(speeds)
	return (speeds[(len(speeds)-1)/2] + speeds[len(speeds)/2]) / 2
}
