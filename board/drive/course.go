package drive

import (
	"slices"

	"typelane/board/track"
)

const (
	// rowsBehind are kept for the picture. The ways are laid for rowsLaid ahead of the runner, which is more than any
	// screen shows, since laying them changes the track.
	rowsBehind = 3
	rowsLaid   = 30
	// rowsUnlaid is how far beyond that the search for a way looks.
	rowsUnlaid = 32
	maxRows    = rowsBehind + rowsLaid + forkRows + rowsUnlaid
	// none is the column of a side way that is not there.
	none = -1
)

// mark is what waits for the runner in a row.
type mark int

const (
	noMark mark = iota
	sign
	guard
	// The others are on a side way.
	sideGuard
	heart
	gem

	markCount
)

// row is a row of the track, with the ways through it. A way comes in at the column by which it left the row before,
// and moves across to its own.
type row struct {
	cells [track.MaxWidth]byte
	Main  int  `json:"main"`
	Side  int  `json:"side"`
	Mark  mark `json:"mark,omitempty"`
	// Aside tells that the runner takes the side way.
	Aside bool `json:"aside,omitempty"`
}

// exit is the column in which the runner leaves the row.
func (r *row) exit() int {
	if r.Aside {
		return r.Side
	}
	return r.Main
}

// course is the stretch of track around the runner. It takes constant memory.
type course struct {
	Config track.Config `json:"config"`
	// Rows starts with the row First. Those before Laid have their ways.
	Rows  []row `json:"rows"`
	First int   `json:"first"`
	Laid  int   `json:"laid"`
	// Ended tells that the track has no more rows. An Extended course then goes on as open road.
	Ended    bool `json:"ended"`
	Extended bool `json:"extended"`
	// SinceFork counts the legs since the last fork, and Forks all forks.
	SinceFork int `json:"sinceFork"`
	Forks     int `json:"forks"`

	generator *track.Generator
}

func newCourse(generator *track.Generator, config track.Config, extended bool) course {
	c := course{Config: config, Rows: make([]row, rowsBehind, maxRows), First: -rowsBehind, Extended: extended, generator: generator}
	for i := range c.Rows {
		c.Rows[i] = c.openRow()
	}
	return c
}

func (c *course) openRow() row {
	r := row{Main: (c.Config.Width - 1) / 2, Side: none}
	for i := range c.Config.Width {
		r.cells[i] = track.Pass
	}
	return r
}

func (c *course) at(n int) *row { return &c.Rows[n-c.First] }

func (c *course) end() int { return c.First + len(c.Rows) }

// Row returns the symbols of a row that has been laid.
func (c *course) Row(n int) []byte {
	if n < c.First || n >= c.Laid {
		return nil
	}
	return c.at(n).cells[:c.Config.Width]
}

// Finish returns the row after the last.
func (c *course) Finish() (n int, ok bool) { return c.end(), c.Ended && !c.Extended }

// moveTo drops the rows that a runner has left behind, and makes new ones.
func (c *course) moveTo(runner int) {
	gone := runner - rowsBehind - c.First
	c.Rows, c.First = slices.Delete(c.Rows, 0, gone), c.First+gone
	for len(c.Rows) < maxRows {
		c.Rows = append(c.Rows, c.openRow())
		c.Ended = c.Ended || !c.generator.Next(c.at(c.end() - 1).cells[:c.Config.Width])
		if c.Ended && !c.Extended {
			c.Rows = c.Rows[:len(c.Rows)-1]
			return
		}
	}
}

// column returns where the main way, or else the side one, comes into a row.
func (c *course) column(n int, side bool) int {
	if side {
		return c.at(n - 1).Side
	}
	return c.at(n - 1).Main
}

// forkAt returns the rows of the side way that has its sign in a row, from the first up to the one after the last.
func forkAt(signRow int) (from, to int) { return signRow - 1, signRow + forkRows - 1 }
