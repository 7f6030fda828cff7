package match

import (
	"sync"
	"time"

	"typelane/board"
	"typelane/engine/crash"
	"typelane/wordfiles"
)

// Contestant is one player of a round, with their game.
type Contestant struct {
	seat  *Seat
	round *Round

	mutex sync.Mutex
	game  *board.Game
	ticks int
	// lag is how far the game's clock is behind the round's, and paused tells that it stands still.
	lag    time.Duration
	paused bool
	// stopped tells that the game was ended before it was over.
	stopped bool

	// The match's lock guards these. card is as of the last poll, and missed is set when the game has ended.
	card   Scorecard
	missed []wordfiles.Entry
	// lastThere is when the player was last seen to be there.
	lastThere time.Time
}

// Use brings the game up to the round's clock, and calls work with it under its lock. live tells that the game is still
// on. A panic in either ends only this game, and is returned.
func (c *Contestant) Use(work func(game *board.Game, live bool)) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	live := func() bool { return !c.stopped && !c.game.Over() }
	err := crash.Guard(func() {
		for due := int((time.Since(c.round.Start) - c.lag) / Tick); c.ticks < due && !c.paused && live(); c.ticks++ {
			c.game.Step()
		}
		work(c.game, live())
	})
	c.stopped = c.stopped || err != nil
	return err
}

// TryUse is Use for somebody other than the player. A panic is not theirs to handle: the next poll finds the game stopped.
func (c *Contestant) TryUse(work func(game *board.Game)) {
	_ = c.Use(func(game *board.Game, _ bool) { work(game) })
}

// Stop ends the game before it is over.
func (c *Contestant) Stop() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.stopped = true
}

// setPaused stops the game's clock, or lets it go on from where it stood.
func (c *Contestant) setPaused(paused bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.paused && !paused {
		c.lag = max(time.Since(c.round.Start)-time.Duration(c.ticks)*Tick, 0)
	}
	c.paused = paused
}
