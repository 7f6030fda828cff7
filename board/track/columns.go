package track

import "math/bits"

// columns is a set of columns: bit 0 is the leftmost. A single column is a set of one.
type columns uint32

func column(index int) columns { return 1 << index }

func allColumns(width int) columns { return 1<<width - 1 }

// middleOf gives the runner's first column: the left one, when two share the middle.
func middleOf(width int) int { return (width - 1) / 2 }

func (c columns) count() int { return bits.OnesCount32(uint32(c)) }

func (c columns) leftmost() columns { return c & -c }

func (c columns) movedLeft() columns { return c >> 1 }

func (c columns) movedRight() columns { return c << 1 }

// spread adds the columns one strafe away. The result may stick out past the track's right edge.
func (c columns) spread() columns { return c | c.movedLeft() | c.movedRight() }

// nth returns the column that has n others of the set to its left.
func (c columns) nth(n int) columns {
	for range n {
		c &^= c.leftmost()
	}
	return c.leftmost()
}

// nearest returns those of the set that lie closest to target, which must not be empty.
func (c columns) nearest(target columns) columns {
	for c != 0 && c&target == 0 {
		target = target.spread()
	}
	return c & target
}

// preferring narrows the set to the favoured columns, if it has any of them.
func (c columns) preferring(favoured columns) columns {
	if c&favoured != 0 {
		return c & favoured
	}
	return c
}
