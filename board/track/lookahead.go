package track

// lookaheadRows is how many rows are known ahead: enough to cross the widest track to a predefined part,
// and to see well into that part which of its openings lead through.
const lookaheadRows = 64

// lookahead is a ring of the plans of the coming rows. It can be rebuilt from a cursor, so it is not saved.
type lookahead struct {
	// cursor stands after the last known row.
	cursor cursor
	plans  [lookaheadRows]rowPlan
	first  int
	known  int
	// fixed counts the known plans that are predefined.
	fixed int
}

func (l *lookahead) at(distance int) *rowPlan { return &l.plans[(l.first+distance)%lookaheadRows] }

func (l *lookahead) fill() {
	for l.known < lookaheadRows {
		s, ok := l.cursor.advance()
		if !ok {
			return
		}
		*l.at(l.known) = s
		l.known++
		if s.fixed != nil {
			l.fixed++
		}
	}
}

// shift moves on by one row, so that at(0) is the row after the one that is being made.
func (l *lookahead) shift() {
	if l.at(0).fixed != nil {
		l.fixed--
	}
	l.first = (l.first + 1) % lookaheadRows
	l.known--
	l.fill()
}

// goal returns the columns in which to leave the row that is being made, so that the runner gets as
// far as possible without a hit. Exits are the columns in which the row can be left, and the goal includes one.
func (l *lookahead) goal(exits, all columns) columns {
	if l.fixed == 0 {
		return all
	}
	// For each row, entries has the columns in which the runner can arrive.
	var entries [lookaheadRows]columns
	passable := 0
	for fixed := l.fixed; fixed > 0; passable++ {
		free := all
		if row := l.at(passable).fixed; row != nil {
			free = row.free
			fixed--
		}
		if exits&free == 0 {
			break
		}
		entries[passable] = exits & free
		exits = entries[passable].spread() & free
	}
	goal := all
	for i := passable - 1; i >= 0; i-- {
		row := l.at(i).fixed
		if row == nil {
			goal = goal.spread() & all
			continue
		}
		goal = (goal & row.free).spread() & row.free
		// A trail should run into the part's own trail rather than into a pass beside it.
		if opensPart := i == 0 || l.at(i-1).fixed == nil; opensPart && goal&row.trails&entries[i] != 0 {
			goal &= row.trails
		}
	}
	return goal
}

// highestLevel returns the highest level among the next rows, up to the first predefined one.
func (l *lookahead) highestLevel(rows int) int {
	highest := 0
	for i := 0; i < min(rows, l.known) && l.at(i).fixed == nil; i++ {
		highest = max(highest, l.at(i).level)
	}
	return highest
}
