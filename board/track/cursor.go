package track

import "typelane/board/game"

// maxSearchWork bounds the search for the next part, which empty parts and branches could make endless. Past
// it, only choices that lead to a row are taken, so each word of the file is passed at most twice more.
const maxSearchWork = 1 << 14

// rowPlan says what one row is to be.
type rowPlan struct {
	// fixed is nil for a generated row.
	fixed *fixedRow
	level int
}

// cursor is a position in a program, just after some row. A copy of it yields the same rows as the original.
type cursor struct {
	// part is nil after the end of a finite track.
	part     *step
	rowsLeft int64
	// roundsLeft has, for each enclosing repeat from the outermost in, the rounds after this one.
	roundsLeft [maxNesting]int64
	depth      int
	difficulty difficulty
	rand       game.Rand
}

// advance moves on by one row. It returns false at the end of a finite track.
func (c *cursor) advance() (rowPlan, bool) {
	if c.part == nil {
		return rowPlan{}, false
	}
	c.difficulty.applySlope()
	if c.rowsLeft == 0 {
		c.part = c.findNextPart()
		if c.part == nil {
			return rowPlan{}, false
		}
	}
	s := rowPlan{level: c.difficulty.level}
	if c.part.kind == predefinedKind {
		s.fixed = &c.part.fixed[c.part.maxRows-c.rowsLeft]
	} else if c.difficulty.slope.Every > 0 {
		c.difficulty.slope.Rows++
	}
	c.rowsLeft--
	return s, true
}

// findNextPart runs the steps up to the next part that makes a row, and sets rowsLeft to its length.
func (c *cursor) findNextPart() *step {
	work := 0
	for s := c.part.next; s != nil; {
		work += 1 + len(s.choices)
		mustMakeRows := work > maxSearchWork
		next := s.next
		switch s.kind {
		case generatedKind, predefinedKind:
			c.rowsLeft = c.chooseLength(s, mustMakeRows)
			if c.rowsLeft > 0 {
				return s
			}
		case repeatKind:
			c.roundsLeft[c.depth] = s.count - 1
			c.depth++
		case roundEndKind:
			if left := &c.roundsLeft[c.depth-1]; *left > 0 && (s.repeat.makesRows || !mustMakeRows) {
				*left--
				next = s.repeat.next
			} else {
				c.depth--
			}
		case eitherKind:
			next = c.chooseBranch(s.choices, mustMakeRows)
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

func (c *cursor) chooseLength(part *step, mustMakeRows bool) int64 {
	minRows := part.minRows
	if mustMakeRows {
		minRows = max(minRows, 1)
	}
	return minRows + c.rand.Below64(part.maxRows-minRows+1)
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
			roll -= choices[i].weight
			if roll < 0 {
				return choices[i].first
			}
		}
	}
}
