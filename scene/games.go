package scene

import (
	"typelane/board"
	"typelane/scene/internal/store"
)

// saved returns the game in progress of the selected mode, or nil.
func (a *app) saved() *store.Game {
	mode := a.Config.Mode
	game, known := a.games[mode]
	if !known {
		game = a.store.Load(mode)
		a.games[mode] = game
	}
	return game
}

// begin makes a new game the one in progress of its mode.
func (a *app) begin(game *board.Game) *store.Game {
	if old := a.saved(); old != nil {
		a.store.Learn(old, a.now())
	}
	a.games[a.Config.Mode] = store.NewGame(game, a.Config.Player)
	return a.saved()
}

func (a *app) save() { a.store.Save(a.playing, a.now()) }

// rest saves the game in progress, and what it has taught, when the player stops playing it.
func (a *app) rest() {
	if a.playing != nil {
		// The lesson leaves the game before the save is made, so that it is learnt once.
		a.store.Learn(a.playing, a.now())
		a.save()
		a.moved = false
	}
}

// finish records the game that has just ended.
func (a *app) finish(placed func(standing)) {
	game := a.playing
	a.games[game.Mode().Name], a.playing = nil, nil
	a.store.Finish(game, a.now(), func(s standing) { a.mailbox.post(func() { placed(s) }) })
}

// saveAll returns once everything is on disk.
func (a *app) saveAll(panicked bool) {
	defer a.store.Wait()
	for _, game := range a.unsavedGames() {
		if game != a.playing {
			a.store.Save(game, a.now())
		}
	}
	switch game := a.playing; {
	case game == nil:
	case game.Over():
		a.finish(func(standing) {})
	case panicked && !restorable(game.Game):
		// The last save is better than half a step.
	case a.moved || a.store.Unsaved(game.Mode().Name) != nil:
		a.rest()
	}
}

// unsavedGames lists the games in progress whose last save failed.
func (a *app) unsavedGames() []*store.Game {
	var games []*store.Game
	for mode, game := range a.games {
		if game != nil && a.store.Unsaved(mode) != nil {
			games = append(games, game)
		}
	}
	return games
}

func restorable(game *board.Game) bool {
	state, err := game.Save()
	if err == nil {
		_, err = board.Restore(game.Mode().Name, state, game.Material())
	}
	return err == nil
}
