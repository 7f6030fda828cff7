package track

import "slices"

// add puts a word at the end of whatever is being read: a branch, a repeat, the tail or the file.
func (p *parser) add(w *word) {
	body := &p.track.words
	switch block := p.innermost(); {
	case block != nil && block.kind == eitherKind:
		body = &block.branches[len(block.branches)-1].body
	case block != nil:
		body = &block.body
	case p.tail != nil:
		body = &p.tail.body
	}
	*body = append(*body, w)
}

func (p *parser) innermost() *word {
	if len(p.open) == 0 {
		return nil
	}
	return p.open[len(p.open)-1]
}

func closerOf(block *word) string {
	if block.kind == eitherKind {
		return eitherEnd
	}
	return sequenceEnd
}

func (p *parser) openBlock(w *word) {
	if len(p.open) == maxNesting {
		p.fail(w.at, "blocks are nested more than %d deep; close some before this one", maxNesting)
	}
	p.open = append(p.open, w)
}

func (p *parser) openBranch(w *word) {
	either := p.innermost()
	if either == nil || either.kind != eitherKind {
		w.kind, either = eitherKind, w
		p.openBlock(w)
	}
	either.branches = append(either.branches, branch{at: w.at})
}

func (p *parser) openTail(w *word) {
	if block := p.innermost(); block != nil {
		p.fail(w.at, "a tail stands only at the top level; close the %s of line %d with %s first",
			block.name, block.at.line, closerOf(block))
	}
	if p.tail != nil {
		p.fail(w.at, "a tail stands only at the top level, and the one of line %d never ends; remove one of them",
			p.tail.at.line)
	}
	w.kind = tailKind
	p.add(w)
	p.tail = w
}

func (p *parser) closeEither(w *word) {
	switch block := p.innermost(); {
	case block == nil:
		p.fail(w.at, "%s has no either to close; remove it, or a %s before it that closed all the branches",
			eitherEnd, sequenceEnd)
	case block.kind != eitherKind:
		p.fail(w.at, "%s cannot close the %s of line %d; close that with %s",
			eitherEnd, block.name, block.at.line, sequenceEnd)
	default:
		p.closeBlock()
	}
}

// closeBlock ends the innermost block. It drops what can never run, so that later stages need not handle it.
func (p *parser) closeBlock() {
	block := p.innermost()
	if block == nil {
		return
	}
	p.open = p.open[:len(p.open)-1]
	if block.kind == eitherKind {
		p.weighBranches(block.branches)
		block.branches = slices.DeleteFunc(block.branches, func(b branch) bool { return b.weight == 0 })
	} else if block.count == 0 {
		return
	}
	p.add(block)
}

func (p *parser) readProbability(w *word) {
	t := p.token
	chance := p.number(w, "a chance from 0 to 1", parseDecimal)
	if chance < 0 {
		p.fail(t.at, "bad number %s for %s; write a chance from 0 to 1", quoted(t.text), w.name)
	}
	for _, block := range slices.Backward(p.open) {
		if block.kind != eitherKind {
			continue
		}
		b := &block.branches[len(block.branches)-1]
		if b.hasProbability {
			p.warn(w.at, "this replaces the branch's earlier %s; remove one of them", w.name)
		}
		b.weight, b.hasProbability = chance, true
		return
	}
	p.warn(w.at, "%s does nothing outside a branch; put it after an %s", w.name, eitherWhere)
}

// weighBranches makes the branches equal, unless all have a probability and these add up to 1.
func (p *parser) weighBranches(branches []branch) {
	var sum int64
	for _, b := range branches {
		sum += b.weight
	}
	// A probability rounded to two places is off by at most half a hundredth.
	slack := min(int64(len(branches))*fixedOne/200, fixedOne/20)
	unstated := slices.IndexFunc(branches, func(b branch) bool { return !b.hasProbability })
	switch {
	case unstated < 0 && sum >= fixedOne-slack && sum <= fixedOne+slack:
		return
	case unstated < 0:
		p.warn(branches[0].at, "the probabilities do not add up to 1, so all branches are equally likely; "+
			"write shares of 1, such as 0.7 and 0.3")
	case slices.ContainsFunc(branches, func(b branch) bool { return b.hasProbability }):
		p.warn(branches[unstated].at, "this branch has no probability, so all branches are equally likely; give it a %s",
			withProbability)
	}
	for i := range branches {
		branches[i].weight = 1
	}
}
