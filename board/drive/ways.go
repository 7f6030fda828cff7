package drive

import (
	"bytes"

	"typelane/board/game"
	"typelane/board/track"
)

// A leg starts with a sign, and has one of these lengths.
const (
	openingRows = 6
	plainRows   = 4
	guardedRows = 6
	forkRows    = 7
)

// The costs of a way. A wall costs much but is not forbidden, so there is a way through any track.
const (
	passCost  = 1
	moveCost  = 3
	enemyCost = 30
	wallCost  = 1000
)

// layWays lays legs until they reach far enough ahead of the runner.
func (c *course) layWays(runner int, dice *game.Rand) {
	for c.Laid < min(runner+rowsLaid, c.end()) {
		c.findMainWay()
		switch left := c.end() - c.Laid; {
		case c.Laid == 0 || left < guardedRows:
			c.layMainWay(min(openingRows, left))
		case left < forkRows || !c.layFork(dice):
			c.layPlainLeg()
		}
	}
}

func costOf(symbol byte) int {
	switch symbol {
	case track.Obstacle:
		return wallCost
	case track.Enemy:
		return enemyCost
	case track.Trail:
		return 0
	}
	return passCost
}

// findMainWay gives the rows that are not laid the cheapest way through all of them.
func (c *course) findMainWay() {
	var exits [maxRows][track.MaxWidth]uint8
	// For each column, cost has the cost of the rest of the way from there.
	var cost [track.MaxWidth]int
	width := c.Config.Width
	for n := c.end() - 1; n >= c.Laid; n-- {
		cells, exit := &c.at(n).cells, &exits[n-c.First]
		for x := range width {
			cost[x], exit[x] = cost[x]+costOf(cells[x]), uint8(x)
		}
		moveIfCheaper := func(x, to int) {
			if moved := costOf(cells[x]) + moveCost + cost[to]; moved < cost[x] {
				cost[x], exit[x] = moved, exit[to]
			}
		}
		for x := 1; x < width; x++ {
			moveIfCheaper(x, x-1)
		}
		for x := width - 2; x >= 0; x-- {
			moveIfCheaper(x, x+1)
		}
	}
	for n := c.Laid; n < c.end(); n++ {
		c.at(n).Main = int(exits[n-c.First][c.column(n, false)])
	}
}

// open clears the cells of a row from one column to another.
func (r *row) open(from, to int) {
	for x := min(from, to); x <= max(from, to); x++ {
		r.cells[x] = track.Trail
	}
}

// walls counts the walls that open would break.
func (r *row) walls(from, to int) int {
	return bytes.Count(r.cells[min(from, to):max(from, to)+1], []byte{track.Obstacle})
}

// layMainWay makes the main way the only trail of the next rows, and breaks through whatever is on it.
func (c *course) layMainWay(rows int) {
	for range rows {
		r := c.at(c.Laid)
		for x, symbol := range r.cells {
			if symbol == track.Trail {
				r.cells[x] = track.Pass
			}
		}
		r.open(c.column(c.Laid, false), r.Main)
		c.Laid++
	}
}

// layPlainLeg lays a sign. If the track has enemies there, or is blocked, a guard stands in the way after it.
func (c *course) layPlainLeg() {
	first, guarded := c.Laid, false
	for n := first; n < first+plainRows; n++ {
		r := c.at(n)
		guarded = guarded || r.walls(c.column(n, false), r.Main) > 0
		if x := bytes.IndexByte(r.cells[:], track.Enemy); x >= 0 && !guarded {
			// This enemy becomes the guard.
			r.cells[x], guarded = track.Pass, true
		}
	}
	c.at(first).Mark = sign
	c.SinceFork++
	if !guarded {
		c.layMainWay(plainRows)
		return
	}
	c.layMainWay(guardedRows)
	c.post(first+guardedRows/2, guard)
}

func (c *course) post(n int, kind mark) {
	c.at(n).Mark, c.at(n).cells[c.column(n, kind == sideGuard)] = kind, track.Enemy
}

// layFork lays a leg with a side way, if one is due and there is room. The longer it has been, the more walls it may break.
func (c *course) layFork(dice *game.Rand) bool {
	const wallsALeg = 4
	if c.Extended || c.SinceFork == 0 || dice.Chance(30) {
		return false
	}
	first := c.Laid
	side, walls := c.findSideWay(first)
	if side == none || walls > wallsALeg*(c.SinceFork-1)+1 {
		return false
	}
	c.layMainWay(forkRows)
	from, to := forkAt(first)
	for n := from; n < to; n++ {
		c.at(n).Side = side
		c.at(n).open(side, side)
	}
	c.at(from).open(c.at(from).Main, side)
	c.at(to).open(c.at(to).Main, side)
	c.at(first).Mark, c.at(to-1).Mark = sign, [...]mark{gem, heart}[c.Forks%2]
	c.post(first+2, sideGuard)
	if c.Forks%2 == 1 {
		c.post(first+4, sideGuard)
	}
	c.SinceFork, c.Forks = 0, c.Forks+1
	return true
}

// findSideWay returns the best column that the main way of a fork never touches, and the walls that are in it.
func (c *course) findSideWay(signRow int) (side, walls int) {
	const maxApart = 4
	from, to := forkAt(signRow)
	start := c.at(from).Main
	left, right := start, start
	for n := from; n < to; n++ {
		left, right = min(left, c.at(n).Main), max(right, c.at(n).Main)
	}
	side, best := none, 0
	for x := max(left-maxApart, 0); x <= min(right+maxApart, c.Config.Width-1); x++ {
		if game.Within(x, left, right) {
			continue
		}
		broken := c.at(from).walls(start, x) + c.at(to).walls(c.at(to).Main, x)
		for n := from + 1; n < to; n++ {
			broken += c.at(n).walls(x, x)
		}
		// Ways that are two cells apart are the easiest to tell from each other.
		apart := max(left-x, x-right)
		if cost := broken + 2*max(apart-2, 2-apart); side == none || cost < best {
			side, walls, best = x, broken, cost
		}
	}
	return side, walls
}
