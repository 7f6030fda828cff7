package track

import "slices"

// step is a word made ready for one width, and linked to what runs after it.
type step struct {
	// word is a copy. In a predefined part, its minRows and maxRows count the rows that fit.
	word
	// next is nil at the end of a finite track.
	next *step
	// repeat is the innermost repeat around a part or a repeat, or the one that a round end belongs to.
	repeat *step
	// fixed has the rows of a predefined part.
	fixed []fixedRow
	// makesRows tells that some round of a repeat can make a row.
	makesRows bool
	// choices are the branches of an either.
	choices []choice
}

type choice struct {
	weight    int64
	makesRows bool
	first     *step
}

// program is a track linked for one configuration.
type program struct {
	width int
	// parts holds the parts that can make a row, by number. The start part is number 0.
	parts map[int]*step
}

func (t *Track) link(c Config) (*program, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	if p := flowOf(t.words, c.Width).problem; p != nil {
		return nil, p.in(t.file)
	}
	p := &program{width: c.Width, parts: map[int]*step{}}
	startRow := padRow(middlePart, Obstacle, string(Trail), c.Width)
	p.parts[0] = &step{
		word:  word{kind: predefinedKind, maxRows: int64(c.StartLength)},
		fixed: slices.Repeat([]fixedRow{startRow}, c.StartLength),
		next:  p.linkAll(t.words, nil, nil),
	}
	return p, nil
}

// linkAll returns the first step of words, which stand inside repeat and are followed by next.
func (p *program) linkAll(words []*word, repeat, next *step) *step {
	for _, w := range slices.Backward(words) {
		next = p.linkWord(w, repeat, next)
	}
	return next
}

func (p *program) linkWord(w *word, repeat, next *step) *step {
	s := &step{word: *w, next: next, repeat: repeat}
	switch w.kind {
	case generatedKind, predefinedKind:
		return p.linkPart(s)
	case repeatKind:
		return p.linkRepeat(s)
	case eitherKind:
		for _, b := range w.branches {
			s.choices = append(s.choices, choice{
				weight:    b.weight,
				makesRows: makesRows(b.body, p.width),
				first:     p.linkAll(b.body, repeat, next),
			})
		}
	case tailKind:
		s.next = p.linkAll(w.body, repeat, s)
	}
	return s
}

func (p *program) linkPart(s *step) *step {
	for _, row := range s.rows {
		if row.fits(p.width) {
			s.fixed = append(s.fixed, padRow(s.name, s.fill, row.cells, p.width))
			s.minRows++
			s.maxRows++
		}
	}
	if s.maxRows == 0 {
		return s.next
	}
	p.parts[s.partNumber] = s
	return s
}

func (p *program) linkRepeat(s *step) *step {
	end := &step{word: word{kind: roundEndKind}, repeat: s, next: s.next}
	s.next = p.linkAll(s.body, s, end)
	if s.next == end {
		return end.next
	}
	s.makesRows = makesRows(s.body, p.width)
	if !s.makesRows {
		// A repeat without rows can only change the level, and after MaxWidth rounds more of them change nothing.
		s.count = min(s.count, MaxWidth)
	}
	return s
}
