package track

import "cmp"

// flow describes how a sequence of words can begin and end, over all its branches. With it, the parser finds
// generated rows that have no trail to continue, without running the track.
type flow struct {
	canBeEmpty bool
	// firstGenerated is a generated part that can make the first row.
	firstGenerated *word
	// lastWithoutTrail is a predefined row without a trail that can be the last row.
	lastWithoutTrail *place
	// problem is the first that the words have.
	problem *problem
}

// flowOf checks the words at one width, and sums them up.
func flowOf(words []*word, width int) flow {
	sum := flow{canBeEmpty: true}
	for _, w := range words {
		sum = sum.then(w.flow(width))
	}
	return sum
}

func (w *word) flow(width int) flow {
	switch w.kind {
	case generatedKind:
		if w.maxRows > 0 {
			return flow{canBeEmpty: w.minRows == 0, firstGenerated: w}
		}
	case predefinedKind:
		if last, found := w.lastRow(width); found {
			if padRow(w.name, w.fill, last.cells, width).trails == 0 {
				return flow{lastWithoutTrail: &last.at}
			}
			return flow{}
		}
	case repeatKind, tailKind:
		return w.loopFlow(width)
	case eitherKind:
		return w.eitherFlow(width)
	}
	return flow{canBeEmpty: true}
}

func (w *word) loopFlow(width int) flow {
	if w.kind == tailKind && !makesRows(w.body, width) {
		if makesRows(w.body, MaxWidth) {
			return flow{problem: problemAt(w.at, "the tail makes no rows, as all of them are too wide for a width of %d; "+
				"widen the track, or add a part such as %s 20", width, staticPart)}
		}
		return flow{problem: problemAt(w.at, "the tail makes no rows; add a part to it, such as %s 20", staticPart)}
	}
	body := flowOf(w.body, width)
	if w.kind == tailKind || w.count > 1 {
		body.problem = cmp.Or(body.problem, body.checkBefore(body))
	}
	return body
}

func (w *word) eitherFlow(width int) (sum flow) {
	for _, b := range w.branches {
		f := flowOf(b.body, width)
		sum.canBeEmpty = sum.canBeEmpty || f.canBeEmpty
		sum.firstGenerated = cmp.Or(sum.firstGenerated, f.firstGenerated)
		sum.lastWithoutTrail = cmp.Or(sum.lastWithoutTrail, f.lastWithoutTrail)
		sum.problem = cmp.Or(sum.problem, f.problem)
	}
	return sum
}

func (f flow) checkBefore(next flow) *problem {
	if f.lastWithoutTrail == nil || next.firstGenerated == nil {
		return nil
	}
	return problemAt(next.firstGenerated.at, "these generated rows have no trail to continue, as they can follow "+
		`the predefined row at line %d, column %d, which has no "."; put a "." in that row`,
		f.lastWithoutTrail.line, f.lastWithoutTrail.column)
}

func (f flow) then(next flow) flow {
	sum := flow{
		canBeEmpty:       f.canBeEmpty && next.canBeEmpty,
		firstGenerated:   f.firstGenerated,
		lastWithoutTrail: next.lastWithoutTrail,
		problem:          cmp.Or(f.problem, next.problem, f.checkBefore(next)),
	}
	if f.canBeEmpty {
		sum.firstGenerated = cmp.Or(f.firstGenerated, next.firstGenerated)
	}
	if next.canBeEmpty {
		sum.lastWithoutTrail = cmp.Or(next.lastWithoutTrail, f.lastWithoutTrail)
	}
	return sum
}
