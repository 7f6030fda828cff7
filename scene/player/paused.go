package player

import (
	"slices"

	"typelane/board"
	"typelane/board/game"
	"typelane/scene/keeper"
)

// Survey finds the modes that have a save. It waits for the disk, so it is for the launch.
func (s *Saves) Survey() { s.inProgress = s.store.Saves.Saved() }

// OfferNewest has Continue go back to the newest save that Survey found, unless a flag names a mode. With selectIt, a
// player who has never chosen a mode gets that of the save, if it is not one that has a menu item of its own.
func (s *Saves) OfferNewest(selectIt bool) {
	if len(s.inProgress) == 0 || s.settings.FromFlag("mode") {
		return
	}
	s.front = s.inProgress[0]
	if mode, _ := board.FindMode(s.front); selectIt && !mode.Solo && !s.settings.Chosen("mode") {
		_ = s.settings.config.Override("mode", s.front) // The name of a mode is always valid.
	}
	s.load(s.front)
}

// followMode loads the save of a mode that has just been selected. Continue follows the player's choice.
func (s *Saves) followMode(chosen bool) {
	if chosen {
		s.front = ""
	}
	s.Load()
}

// hold notes a mode's game in progress, or with nil that it has none.
func (s *Saves) hold(mode string, g *keeper.Game) {
	s.games[mode] = g
	if at := slices.Index(s.inProgress, mode); at >= 0 && g == nil {
		s.inProgress = slices.Delete(s.inProgress, at, at+1)
	} else if at < 0 && g != nil {
		s.inProgress = slices.Insert(s.inProgress, 0, mode)
	}
}

// Front returns the game that Continue goes back to: the latest, or else that of the player's own mode, or nil.
func (s *Saves) Front() *keeper.Game {
	if g := s.games[s.front]; g != nil {
		return g
	}
	return s.games[s.settings.config.Own().Mode]
}

// Paused reports whether the Front game was on the screen since the launch.
func (s *Saves) Paused() bool { return s.playing != nil && s.playing == s.Front() }

// Behind returns the other modes that have a game in progress, the newest first.
func (s *Saves) Behind() (modes []game.Mode) {
	for _, name := range s.inProgress {
		if front := s.Front(); front == nil || front.Mode().Name != name {
			mode, _ := board.FindMode(name) // The store looks only for modes that exist.
			modes = append(modes, mode)
		}
	}
	return modes
}

// Summarize calls done with the figures of a mode's game in progress. One that is not in memory is read in the
// background and let go again, since its deck may be large.
func (s *Saves) Summarize(mode string, done func(game.Summary)) {
	if g := s.games[mode]; g != nil {
		done(g.Summary())
		return
	}
	s.work.start(func() func() {
		summaries := s.store.SavedGames(mode)
		return func() {
			if len(summaries) > 0 {
				done(summaries[0])
			}
		}
	})
}

// Return visits a mode to go on with its game, which is Current once Work is no longer Busy.
func (s *Saves) Return(mode string) {
	_, known := s.games[mode]
	s.front, s.swapped = mode, false
	s.settings.Visit(mode)
	if known {
		s.Refresh()
	}
}
