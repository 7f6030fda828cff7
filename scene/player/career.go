package player

import (
	"slices"

	"typelane/board"
	"typelane/board/arcade"
	"typelane/board/career"
	"typelane/board/game"
	"typelane/scene/keeper"
)

// Career reads the player's deeds in the background, and calls done with them.
func (r *Records) Career(done func(career.Deeds)) {
	player := r.settings.Values().Player
	r.work.start(func() func() {
		r.store.Wait() // The last game may still be on its way to the disk.
		deeds := r.store.Career(player)
		return func() { done(deeds) }
	})
}

// addCareer gives the setup of an arcade game the player's deeds and weak keys, and returns their rank. A seed promises
// everybody the same game, so its setup gets neither.
func (d *Dealer) addCareer(mode game.Mode, setup *game.Setup, player string) (rank int) {
	if !slices.Contains(board.CareerModes(), mode.Name) || !arcade.Chosen(setup) {
		return 0
	}
	d.store.Wait() // The last game may still be on its way to the disk.
	deeds := d.store.Career(player)
	if d.seed == nil {
		setup.Career, setup.WeakKeys = deeds, d.store.Memory(player).WeakLetters()
	}
	return deeds[career.Rank]
}

// shareRanks tells a player's game of the ranks that their other games in progress have announced, and no career has yet.
func (s *Saves) shareRanks(with *board.Game, player string) {
	for _, other := range s.games {
		if other != nil && other.Player() == player {
			with.KnowRank(other.Deeds()[career.Rank])
		}
	}
}

// spreadRank tells a player's games in progress of the rank of one that has ended.
func (s *Saves) spreadRank(ended *keeper.Game) {
	for _, other := range s.games {
		if other != nil && other.Player() == ended.Player() {
			other.KnowRank(ended.Deeds()[career.Rank])
		}
	}
}

// recallRank tells a game that has just been loaded, if any, of its player's rank, which may have risen since it was saved.
// It is for the background.
func (s *Saves) recallRank(loaded *keeper.Game) {
	if loaded != nil && loaded.Deeds() != nil {
		loaded.KnowRank(s.store.Career(loaded.Player())[career.Rank])
	}
}

// findGains fills in a result's Gains in the background. It must come before the game is counted.
func (s *Saves) findGains(ended *keeper.Game, result *Result) {
	deeds := ended.Deeds()
	if deeds == nil {
		return
	}
	s.store.Later(func() {
		gains := s.store.GainsOf(result.Player, deeds)
		result.gained = gains
		s.work.post(func() { result.Gains = gains })
	})
}
