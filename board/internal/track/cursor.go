package track

import "typelane/board/internal/rules"

// patience is how much work the search for the next part may do before it hurries. In a hurry it
// takes only choices that lead to a row, so it passes each word of the file at most twice more.
const patience = 1 << 14

// slot says what one row is to be.
type slot struct {
	fixed *fixedRow // nil for a generated row
	level int
}

// cursor is a position in a program: just after some row. A copy runs on to the same slots.
type cursor struct {
	part       *step // nil after the end of a finite track
	rowsLeft   int64
	roundsLeft [maxNesting]int64 // of each repeat around the part, outermost first, after this round
	depth      int
	difficulty difficulty
	rand       rules.Rand
}

// advance moves on by one row. It returns false at the end of a finite track.
func (c *cursor) advance() (slot, bool) {
	if c.part == nil {
		return slot{}, false
	}
	c.difficulty.climb()
	if c.rowsLeft == 0 {
		if c.part = c.seekPart(); c.part == nil {
			return slot{}, false
		}
	}
	s := slot{level: c.difficulty.level}
	if c.part.kind == predefinedKind {
		s.fixed = &c.part.rows[c.part.most-c.rowsLeft]
	} else {
		c.difficulty.countRow()
	}
	c.rowsLeft--
	return s, true
}

// seekPart runs the steps up to the next part that makes a row, and sets rowsLeft to its length.
func (c *cursor) seekPart() *step {
	work := 0
	for s := c.part.next; s != nil; {
		work += 1 + len(s.choices)
		hurried := work > patience
		next := s.next
		switch s.kind {
		case generatedKind, predefinedKind:
			if c.rowsLeft = c.chooseLength(s, hurried); c.rowsLeft > 0 {
				return s
			}
		case repeatKind:
			c.roundsLeft[c.depth] = s.count - 1
			c.depth++
		case roundEndKind:
			if left := &c.roundsLeft[c.depth-1]; *left > 0 && (s.repeat.makesRows || !hurried) {
				*left--
				next = s.repeat.next
			} else {
				c.depth--
			}
		case eitherKind:
			next = c.chooseBranch(s.choices, hurried)
		case setLevelKind:
			c.difficulty.set(s.levels)
		case addLevelKind:
			c.difficulty.add(s.levels)
		case slopeKind:
			c.difficulty.setSlope(s.levels, s.count)
		}
		s = next
	}
	return nil
}

func (c *cursor) chooseLength(part *step, hurried bool) int64 {
	fewest := part.fewest
	if hurried {
		fewest = max(fewest, 1)
	}
	return fewest + c.rand.Below64(part.most-fewest+1)
}

func (c *cursor) chooseBranch(choices []choice, mustMakeRows bool) *step {
	var total int64
	for _, choice := range choices {
		if choice.makesRows || !mustMakeRows {
			total += choice.weight
		}
	}
	if total == 0 {
		return c.chooseBranch(choices, false)
	}
	roll := c.rand.Below64(total)
	for i := 0; ; i++ {
		if choices[i].makesRows || !mustMakeRows {
			if roll -= choices[i].weight; roll < 0 {
				return choices[i].first
			}
		}
	}
}
