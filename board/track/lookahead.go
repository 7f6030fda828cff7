package track

import "slices"

// lookaheadRows is how many rows are known ahead: enough to cross the widest track to a predefined part,
// and to see well into that part which of its openings lead through.
const lookaheadRows = 64

// lookahead has the plans of the coming rows. It can be rebuilt from a cursor, so it is not saved.
type lookahead struct {
	// cursor stands after the last known row.
	cursor cursor
	plans  []rowPlan
}

func (l *lookahead) fill() {
	for len(l.plans) < lookaheadRows {
		plan, ok := l.cursor.advance()
		if !ok {
			return
		}
		l.plans = append(l.plans, plan)
	}
}

// shift moves on by one row, so that the first plan is for the row after the one that is being made.
func (l *lookahead) shift() {
	l.plans = slices.Delete(l.plans, 0, 1)
	l.fill()
}

// goal returns the columns in which to leave the row that is being made, so that the runner gets as
// far as possible without a hit. Exits are the columns in which the row can be left, and the goal includes one.
func (l *lookahead) goal(exits, all columns) columns {
	// The generated rows after the last predefined one can be reached from anywhere.
	plans := l.plans
	for len(plans) > 0 && plans[len(plans)-1].fixed == nil {
		plans = plans[:len(plans)-1]
	}
	// For each row, entries has the columns in which the runner can arrive.
	var entries [lookaheadRows]columns
	passable := 0
	for ; passable < len(plans); passable++ {
		free := all
		if row := plans[passable].fixed; row != nil {
			free = row.free
		}
		if exits&free == 0 {
			break
		}
		entries[passable] = exits & free
		exits = entries[passable].spread() & free
	}
	goal := all
	for i := passable - 1; i >= 0; i-- {
		row := plans[i].fixed
		if row == nil {
			goal = goal.spread() & all
			continue
		}
		goal = (goal & row.free).spread() & row.free
		// A trail should run into the part's own trail rather than into a pass beside it.
		if opensPart := i == 0 || plans[i-1].fixed == nil; opensPart && goal&row.trails&entries[i] != 0 {
			goal &= row.trails
		}
	}
	return goal
}

// highestLevel returns the highest level among the next rows, up to the first predefined one.
func (l *lookahead) highestLevel(rows int) int {
	highest := 0
	for i := 0; i < min(rows, len(l.plans)) && l.plans[i].fixed == nil; i++ {
		highest = max(highest, l.plans[i].level)
	}
	return highest
}
