package keeper

import "typelane/board/game"

// SavedGames sums up every save of a mode, whoever's it is and whether or not it is on offer. The figures may be those
// of an earlier moment, since each game is opened only once.
func (s *Keeper) SavedGames(mode string) []game.Summary {
	var summaries []game.Summary
	for _, path := range s.savePaths(mode) {
		file, err := readSave(path)
		if err != nil || s.awaitsResult(file.ID) {
			continue
		}
		known, _ := s.summaries.Load(file.ID)
		summary, opened := known.(game.Summary)
		if !opened {
			g, err := s.restore(mode, path)
			if err != nil {
				continue // Load tells of the damage
			}
			summary = g.Summary()
			summary.Typing = nil // it would keep the whole deck in memory
			s.summaries.Store(file.ID, summary)
		}
		summaries = append(summaries, summary)
	}
	return summaries
}
