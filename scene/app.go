package scene

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/store"
	"typelane/wordfiles"
)

// app is what the scenes share. Only the loop touches it, except where a field says otherwise.
type app struct {
	Launch
	now     func() time.Time
	store   *store.Store
	keys    *input.Bindings
	library wordfiles.Library
	mailbox *mailbox
	sources *sources
	// tasks counts the background work that is not the store's.
	tasks sync.WaitGroup

	// games has the saved game of each mode that has been looked at, or nil.
	games map[string]*store.Game
	// playing is the game that was last on the screen, and unsaved tells that it has moved since its last save.
	playing *store.Game
	unsaved bool

	// notices are in order of arrival, and those from seen on have not been dismissed.
	notices []string
	seen    int
	// reports wait here, from any goroutine, for the loop to collect them.
	reportMutex sync.Mutex
	reports     []error
}

func newApp(launch Launch, now func() time.Time) *app {
	a := &app{Launch: launch, now: now, mailbox: newMailbox(), games: map[string]*store.Game{}}
	a.library = wordfiles.Library{Dir: launch.Dirs.Wordfiles(), DataDirs: launch.Dirs.Shared}
	a.sources = newSources(a.library, launch)
	a.notices = slices.Clone(launch.Config.Warnings)
	a.store = store.New(launch.Dirs, a.report)
	a.keys = a.store.Bindings()
	return a
}

// report passes something that the player must be told to the loop, from any goroutine.
func (a *app) report(err error) {
	a.reportMutex.Lock()
	a.reports = append(a.reports, err)
	a.reportMutex.Unlock()
	a.mailbox.post(func() {
		if crash := a.collectNotices(); crash != nil {
			panic(crash)
		}
	})
}

// collectNotices turns reports into notices, and returns any that is a panic.
func (a *app) collectNotices() (crash error) {
	a.reportMutex.Lock()
	defer a.reportMutex.Unlock()
	for _, err := range a.reports {
		if _, panicked := errors.AsType[store.Panic](err); panicked {
			crash = err
		} else if notice := cell.Clean(err.Error()); !slices.Contains(a.notices, notice) {
			a.notices = append(a.notices, notice)
		}
	}
	a.reports = nil
	return crash
}

// news returns the notices that have not been dismissed, as one text.
func (a *app) news() string {
	var lines []string
	for _, notice := range a.notices[a.seen:] {
		lines = append(lines, sentence(notice))
	}
	return strings.Join(lines, "\n")
}

// background runs work off the loop, and then what it returns on the loop.
func (a *app) background(work func() (then func())) {
	a.tasks.Go(func() { store.Guard(func() { a.mailbox.post(work()) }, a.report) })
}

func (a *app) mode() board.Mode {
	mode, _ := board.FindMode(a.Config.Mode) // the configuration holds only valid names
	return mode
}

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

func (a *app) save() {
	a.store.Save(a.playing, a.now())
	a.unsaved = false
}

// rest saves the game in progress, and what it has taught, when the player stops playing it.
func (a *app) rest() {
	if a.playing != nil {
		// The lesson leaves the game before the save is made, so that it is learnt once.
		a.store.Learn(a.playing, a.now())
		a.save()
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
	switch game := a.playing; {
	case game == nil:
	case game.Over():
		a.finish(func(standing) {})
	case panicked && !restorable(game.Game):
		// The last save is better than half a step.
	case a.unsaved || a.store.Unsaved(game.Mode().Name) != nil:
		a.rest()
	}
}

func restorable(game *board.Game) bool {
	state, err := game.Save()
	if err == nil {
		_, err = board.Restore(game.Mode().Name, state, game.Material())
	}
	return err == nil
}
