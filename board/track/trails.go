package track

// Chances, in percent, that shape the trails.
const (
	bendChanceAtEasiest = 25
	bendChanceAtHardest = 50
	bendChanceAtWall    = 55
	keepBendingChance   = 50
	forkChancePerSpare  = 22
	guardedForkChance   = 30
)

// trails describes how the trails leave a row, which is all that the next row needs to know of it. It is part of a State.
type trails struct {
	// Heads are the columns in which trails leave the row.
	Heads columns `json:"trails"`
	// Left and Right are the heads that have just moved that way.
	Left  columns `json:"bendingLeft"`
	Right columns `json:"bendingRight"`
	// Reach is where a runner who was never hit can leave the row. It is never empty.
	Reach columns `json:"reach"`
}

// through returns the trails that leave a predefined row.
func (t trails) through(row *fixedRow, all columns) trails {
	reach := (t.Reach & row.free).spread() & row.free
	if reach == 0 {
		// The row forces a hit. That stops the runner for long enough to strafe anywhere.
		reach = all.preferring(row.free)
	}
	return trails{Heads: row.trails, Reach: reach}
}

// bends returns the columns that the trails have just turned out of.
func (t trails) bends() columns { return t.Left.movedRight() | t.Right.movedLeft() }

// onward returns the columns that the bending trails among heads would move to next.
func (t trails) onward(heads columns) columns {
	return (t.Left & heads).movedLeft() | (t.Right & heads).movedRight()
}

// layout is the course of the trails across one generated row. A runner arrives on an entry, and
// leaves from a head in the same column or the next one, so both cells are free.
type layout struct {
	entries columns
	// guards are the heads on which an enemy stands. The trail that they fork from stays clear.
	guards columns
	after  trails
}

// maxTrails is the most trails that a row of this level may have.
func maxTrails(width, level int) int { return max(1, width-level) }

// wantedTrails stays under maxTrails, since trails with no room between them look like one open area.
func wantedTrails(width, level int) int {
	return min(maxTrails(width, level)/2+1, max(2, width/4+1))
}

func (g *Generator) layTrails(level int) layout {
	all := allColumns(g.width)
	goal := g.ahead.goal(g.trails.Reach.spread()&all, all)
	l := layout{entries: g.chooseEntries(goal, maxTrails(g.width, level))}

	// Trails start to merge this many rows before the level rises, which is early enough that none has to end.
	spare := wantedTrails(g.width, max(level, g.ahead.highestLevel(g.width))) - l.entries.count()
	meetingPoint := l.entries.nth(l.entries.count() / 2)
	for rest := l.entries; rest != 0; rest &^= rest.leftmost() {
		entry := rest.leftmost()
		moves := (entry.spread() & all).nearest(goal)
		if spare < 0 {
			moves = moves.nearest(meetingPoint)
		}
		moves = g.trails.mergeOrPart(entry, l.entries, moves)
		l.move(entry, g.chooseMove(entry, moves, level))
	}
	if spare > 0 && g.rand.Chance(forkChancePerSpare*spare) {
		g.fork(&l, goal)
	}
	l.after.Reach = (g.trails.Reach & l.entries).spread() & l.after.Heads &^ l.guards
	return l
}

// chooseEntries continues every trail that the level has room for. At least one of the entries is within
// the runner's reach and leads to the goal, which guarantees a way through the track.
func (g *Generator) chooseEntries(goal columns, maxEntries int) columns {
	useful := g.trails.Reach & goal.spread()
	entries := useful.preferring(g.trails.Heads).nearest(column(middleOf(g.width))).leftmost()
	if (entries | g.trails.Heads).count() <= maxEntries {
		return entries | g.trails.Heads
	}
	for entries.count() < maxEntries {
		// Trails side by side serve the same runners, so those that stand apart are kept first.
		entries |= g.pick((g.trails.Heads &^ entries).preferring(useful).preferring(^entries.spread()))
	}
	return entries
}

// mergeOrPart keeps two trails from running side by side, where they would look like one wide one.
// A trail that is turning into its neighbour joins it. Otherwise the two move apart.
func (t trails) mergeOrPart(entry, entries, moves columns) columns {
	neighbours := entry.spread() & entries &^ entry
	switch {
	case neighbours == 0:
		return moves
	case t.onward(neighbours)&entry != 0 && t.Left&entry == 0:
		// Of two trails that meet, the left one waits.
		return moves.preferring(entry)
	case t.onward(entry)&neighbours != 0:
		return moves.preferring(neighbours)
	}
	return moves.preferring(^neighbours.spread()).preferring(^neighbours)
}

// chooseMove gives a trail momentum, so that it sweeps across the track instead of jittering.
func (g *Generator) chooseMove(entry, moves columns, level int) columns {
	wanted := entry
	switch onward := moves & g.trails.onward(entry); {
	case onward != 0 && g.rand.Chance(keepBendingChance):
		wanted = onward
	case (g.trails.Left|g.trails.Right)&entry != 0:
		// A bend ends in a straight row, never in a bend back.
	case g.rand.Chance(g.bendChance(entry, level)):
		wanted = ^entry
	}
	return g.pick(moves.preferring(wanted))
}

func (g *Generator) bendChance(entry columns, level int) int {
	if walls := column(0) | column(g.width-1); entry&walls != 0 {
		return bendChanceAtWall
	}
	return g.byLevel(level, bendChanceAtEasiest, bendChanceAtHardest)
}

// fork starts a new trail from one of the entries, where there is room for it to stand apart.
func (g *Generator) fork(l *layout, goal columns) {
	entry := g.pick(l.entries)
	others := (l.entries | l.after.Heads) &^ entry.spread()
	head := g.pick(entry.spread() & goal &^ l.entries &^ l.after.Heads &^ others.spread())
	if head == 0 {
		return
	}
	l.move(entry, head)
	if g.rand.Chance(guardedForkChance) {
		l.guards |= head
	}
}

func (l *layout) move(entry, head columns) {
	l.after.Heads |= head
	l.after.Left |= head & entry.movedLeft()
	l.after.Right |= head & entry.movedRight()
}

// byLevel interpolates between one value at level 0 and another at the highest level.
func (g *Generator) byLevel(level, easiest, hardest int) int {
	return easiest + (hardest-easiest)*level/g.width
}
