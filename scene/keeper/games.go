package keeper

import (
	"time"

	"typelane/board"
	"typelane/board/game"
	"typelane/persist/store"
)

// Game is a game with an identity that lasts across launches.
type Game struct {
	*board.Game
	stored *store.Game
}

// NewGame gives a game its identity. Its first save replaces the game of its mode that was last loaded or saved.
func NewGame(g *board.Game, player string) *Game {
	return &Game{g, store.NewGame(g, g.Mode().Name, player)}
}

// gameOf returns nil for nil.
func gameOf(stored *store.Game) *Game {
	if stored == nil {
		return nil
	}
	return &Game{boardGame(stored.State), stored}
}

func boardGame(state store.State) *board.Game {
	g, _ := state.(*board.Game) // The store is handed no other kind.
	return g
}

// Player is whose game it is.
func (g *Game) Player() string { return g.stored.Player }

// Save takes a snapshot of a game now, and writes it in the background.
func (k *Keeper) Save(g *Game, now time.Time) { k.Saves.Save(g.stored, now) }

// Load returns the saved game of a mode, or nil. A save that cannot be used is set aside, and the player is told.
func (k *Keeper) Load(mode string) *Game { return gameOf(k.Saves.Load(mode)) }

// Refresh catches up with other windows, as [store.Saves.Refresh] does.
func (k *Keeper) Refresh(mode string, g *Game) (current *Game, different bool) {
	var known *store.Game
	if g != nil {
		known = g.stored
	}
	found, different := k.Saves.Refresh(mode, known)
	if found == known {
		return g, different
	}
	return gameOf(found), different
}

// PassOverArcade is for line mode, which cannot show an arcade game. Such a save is then neither offered nor replaced.
// It reports whether the mode has one, and must be called before anything is loaded.
func (k *Keeper) PassOverArcade(mode string) (found bool) {
	return k.Saves.PassOver(mode, func(state []byte) bool {
		rules, _ := game.SavedUnder(state) // Restoring a damaged save tells of that.
		return rules == game.Arcade
	})
}

// SavedGames sums up every save of a mode, whoever's it is and whether or not it is on offer. The figures may be those
// of an earlier moment, since each game is opened only once.
func (k *Keeper) SavedGames(mode string) []game.Summary {
	var summaries []game.Summary
	for id, restore := range k.Saves.All(mode) {
		known, _ := k.summaries.Load(id)
		summary, opened := known.(game.Summary)
		if !opened {
			g, err := restore()
			if err != nil {
				continue // Load tells of the damage.
			}
			summary = gameOf(g).Summary()
			summary.Typing = nil // It would keep the whole deck in memory.
			k.summaries.Store(id, summary)
		}
		summaries = append(summaries, summary)
	}
	return summaries
}

// StartOver takes the bookmark back to the beginning if a new game starts its book over, in the background.
func (k *Keeper) StartOver(g *Game) {
	if summary := g.Summary(); summary.StartsOver {
		k.MoveBookmark(g.Player(), store.Bookmark(summary.Bookmark), true)
	}
}

// Ghost returns a player's best run on a course, or the zero value.
func (k *Keeper) Ghost(player, course, variant string) game.Ghost {
	return store.BestRun[game.Ghost](k.Store, store.NewGhostKey(player, course, variant))
}

// MoveOldGhosts gives each ghost of version 1 a file of its own.
func (k *Keeper) MoveOldGhosts() { store.MoveOldGhosts[game.Ghost](k.Store) }
