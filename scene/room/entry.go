package room

import (
	"sync"
	"time"

	"typelane/board/game"

	"typelane/board"
	"typelane/engine/crash"
)

// entry is one player's game.
type entry struct {
	seat *seat

	mutex sync.Mutex
	game  *board.Game
	ticks int
	// late is how far the game's clock is behind the round's, and held tells that it stands still.
	late time.Duration
	held bool
	// stopped tells that the game was ended before it was over.
	stopped bool

	// The room's lock guards these. standing is as of the last beat, and summary is set when the game has ended.
	standing standing
	summary  game.Summary
}

// use brings the game up to the room's clock, and calls work with it. A panic in either ends only this game.
func (e *entry) use(start time.Time, work func(game *board.Game, live bool)) error {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	err := crash.Guard(func() {
		for due := int((time.Since(start) - e.late) / tick); e.ticks < due && !e.held && !e.stopped && !e.game.Over(); e.ticks++ {
			e.game.Step()
		}
		work(e.game, !e.stopped && !e.game.Over())
	})
	e.stopped = e.stopped || err != nil
	return err
}

// hold stops the game's clock, or lets it go on from where it stood.
func (e *entry) hold(start time.Time, held bool) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.held && !held {
		e.late = max(time.Since(start)-time.Duration(e.ticks)*tick, 0)
	}
	e.held = held
}

func (e *entry) stop() {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.stopped = true
}
