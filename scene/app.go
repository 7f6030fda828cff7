package scene

import (
	"slices"
	"sync"
	"time"

	"typelane/board"
	"typelane/engine/crash"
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
	// playing is the game that was last on the screen, and moved tells that it has been played since it last came to rest.
	playing *store.Game
	moved   bool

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

// background runs work off the loop, and then what it returns on the loop.
func (a *app) background(work func() (then func())) {
	a.tasks.Go(func() {
		if err := crash.Guard(func() { a.mailbox.post(work()) }); err != nil {
			a.report(err)
		}
	})
}

func (a *app) mode() board.Mode {
	mode, _ := board.FindMode(a.Config.Mode) // the configuration holds only valid names
	return mode
}
