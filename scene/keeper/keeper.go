// Package keeper joins the rules to a player's store. It turns games into the store's plain records and back, and has the
// changes that need the rules: evidence, an option, an addition to a list, a choice of columns, and a list's new name.
package keeper

import (
	"errors"
	"sync"

	"typelane/board"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/engine/crash"
	"typelane/persist"
	"typelane/persist/store"
	"typelane/wordfiles/library"
)

// Keeper is one player's store, with the rules.
type Keeper struct {
	*store.Store
	// summaries has the saved games that SavedGames has opened, by their ID.
	summaries sync.Map
	memory    store.Cache[learn.Memory]
}

// New returns a keeper for some folders, after making the changes that earlier launches left pending. It calls report, from
// any goroutine, with what the player must be told.
func New(dirs persist.Dirs, report func(error)) *Keeper {
	return &Keeper{Store: store.New(store.Setup{
		Dirs: dirs, Report: report, Guard: crash.Guard, Modes: board.ModeNames(), Revise: followRenames,
		Restore: func(mode string, state []byte, material string) (store.State, error) {
			return board.Restore(mode, state, material)
		},
		BlankChanges: func() []store.Change {
			return []store.Change{
				new(store.Ghost[game.Ghost]), new(evidenceChange), new(settingsChange), new(wordChange), new(columnsChange), new(renameChange),
				new(courseChange), new(careerChange),
			}
		},
	})}
}

// Recover makes the changes that earlier launches had to leave pending, for a command that is about to read the
// player's files. It returns what the player must be told. A change that fails again waits on in silence.
func Recover(dirs persist.Dirs) (notices []error) {
	New(dirs, func(err error) {
		if _, again := errors.AsType[store.StillPendingError](err); !again {
			notices = append(notices, err)
		}
	})
	return notices
}

// LibraryIn returns the wordfiles of the player who has these folders.
func LibraryIn(dirs persist.Dirs) library.Library {
	return library.Library{Dir: dirs.Wordfiles(), DataDirs: dirs.Shared, ChoicesFile: dirs.Columns()}
}

// Library returns the player's wordfiles.
func (k *Keeper) Library() library.Library { return LibraryIn(k.Dirs) }
