package player

import (
	"time"

	"typelane/board"
	"typelane/board/game"
	"typelane/persist/history"
	"typelane/scene/keeper"
)

// Saves is the games in progress, one for each mode.
type Saves struct {
	work     *Work
	settings *Settings
	store    *keeper.Keeper
	now      func() time.Time

	// games has an entry for each mode whose save has been asked for. It is nil where there is no game.
	games map[string]*keeper.Game
	// playing is the game that was last on the screen, and changed tells that it has been played since its last pause.
	playing *keeper.Game
	changed bool
	swapped bool
	// inProgress has the modes that have a game, the newest first. front, if set, is the one that Continue prefers to
	// the player's own.
	inProgress []string
	front      string
	// finished is told of each result.
	finished func(*Result)
}

// ClassicOnly is for line mode: new games are classic, and a saved arcade game is kept for a later launch. It reports
// whether there is one. It waits for the disk, so it is for the launch.
func (s *Saves) ClassicOnly() (arcadeSaved bool) {
	applyOverrides(s.settings.config, []override{{"rules", string(game.Classic)}})
	return s.store.PassOverArcade(s.settings.Mode().Name)
}

// Load reads the selected mode's save, if that has not been done. Keys wait for it.
func (s *Saves) Load() { s.load(s.settings.Mode().Name) }

func (s *Saves) load(mode string) {
	if _, asked := s.games[mode]; asked {
		return
	}
	s.games[mode] = nil
	s.work.await(func() func() {
		game := s.store.Load(mode)
		s.recallRank(game)
		return func() { s.hold(mode, game) }
	})
}

// Refresh catches up with what other windows have saved in the selected mode. Keys wait for it.
func (s *Saves) Refresh() {
	mode := s.settings.Mode().Name
	known := s.games[mode]
	s.swapped = false
	s.work.await(func() func() { return s.catchUp(mode, known) })
}

// reload takes up the saves of the games in memory, which a renaming has changed on the disk. Keys wait for it.
func (s *Saves) reload() {
	for mode, known := range s.games {
		if known != nil {
			s.work.await(func() func() {
				s.store.Wait()
				return s.catchUp(mode, known)
			})
		}
	}
}

// catchUp reads a mode's save in the background, and returns a function that takes it up on the loop.
func (s *Saves) catchUp(mode string, known *keeper.Game) func() {
	game, different := s.store.Refresh(mode, known)
	return func() {
		s.hold(mode, game)
		s.swapped = s.swapped || different
		if known != game && s.playing == known {
			s.playing = nil
		}
	}
}

// Swapped reports whether the last Refresh found a different game from the one that the player had been offered.
func (s *Saves) Swapped() bool { return s.swapped }

// Current returns the selected mode's game in progress, or nil.
func (s *Saves) Current() *keeper.Game { return s.games[s.settings.config.Mode] }

// Begin makes a new game the one in progress of its mode, in place of any other.
func (s *Saves) Begin(game *board.Game) *keeper.Game {
	mode := game.Mode().Name
	s.shareRanks(game, s.settings.config.Player)
	if old := s.games[mode]; old != nil {
		s.store.Abandon(old, s.now())
	}
	s.hold(mode, keeper.NewGame(game, s.settings.config.Player))
	s.store.StartOver(s.games[mode])
	return s.games[mode]
}

// Play notes which game is on the screen. The methods below are about that game.
func (s *Saves) Play(game *keeper.Game) { s.playing, s.front = game, game.Mode().Name }

// MarkChanged notes that the game has been played on, so that it is saved on the way out.
func (s *Saves) MarkChanged() { s.changed = true }

// Save writes the game in the background.
func (s *Saves) Save() { s.store.Save(s.playing, s.now()) }

// Checkpoint is Save after the answer to a card. The review is then safe from a kill, and counts even if the game is never resumed.
func (s *Saves) Checkpoint() {
	s.store.Note(s.playing, s.now())
	s.Save()
}

// Failure tells why the game's last save failed, or nil if it did not.
func (s *Saves) Failure() error { return s.store.Saves.Unsaved(s.playing.Mode().Name) }

// Pause saves the game, and what practice has learnt from it.
func (s *Saves) Pause() {
	// The evidence leaves the game before the save is made, so that it is learnt once.
	s.store.Learn(s.playing, s.now())
	s.Save()
	s.changed = false
}

// Finish records the game, which is over.
func (s *Saves) Finish() *Result {
	ended := s.playing
	result := &Result{Player: ended.Player(), Summary: ended.Summary(), ended: ended}
	s.spreadRank(ended)
	s.hold(ended.Mode().Name, nil)
	s.playing = nil
	s.findGains(ended, result)
	s.store.Finish(ended, s.now(), func(placement history.Placement) {
		result.placed = placement
		s.work.post(func() { result.Placement = placement })
	})
	s.finished(result)
	if result.Summary.Recap != nil {
		s.plan(result)
	} else if ended.Mode().Name != board.QuizMode {
		s.coach(ended, result)
	}
	return result
}

// plan fills in a result's Agenda in the background. Keys wait for it, since it decides what Enter does.
func (s *Saves) plan(result *Result) {
	today, newCards := keeper.Day(s.now()), s.settings.Values().NewCards
	s.work.await(func() func() {
		s.store.Wait()
		agenda := result.ended.Agenda(new(s.store.Memory(result.Player)), today, newCards)
		return func() { result.Agenda = &agenda }
	})
}

// Overrule counts the last review of a finished game as right.
func (s *Saves) Overrule(result *Result) {
	result.ended.OverruleLast()
	s.store.Learn(result.ended, s.now())
}

// Flush waits for the writes that have been asked for. No screen may call it.
func (s *Saves) Flush() { s.store.Wait() }

// SaveAll returns once everything is on disk. It is for the way out.
func (s *Saves) SaveAll(panicked bool) {
	defer s.Flush()
	for mode, game := range s.games {
		if game != nil && game != s.playing && s.store.Saves.Unsaved(mode) != nil {
			s.store.Save(game, s.now())
		}
	}
	switch game := s.playing; {
	case game == nil:
	case game.Over():
		s.Finish()
	case panicked && !restorable(game.Game):
		// The panic left the game halfway through a step, so its last save stays.
	case s.changed || s.Failure() != nil:
		s.Pause()
	}
}

func restorable(game *board.Game) bool {
	state, err := game.Save()
	if err == nil {
		_, err = board.Restore(game.Mode().Name, state, game.Material())
	}
	return err == nil
}
