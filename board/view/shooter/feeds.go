package shooter

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"typelane/board/typing"
	"typelane/board/view"
	"typelane/engine/cell"
)

// feedMarks returns the marks of a word that fires an upgrade, and of one that charges it.
func feedMarks(g *cell.Grid) (fires, charges string) {
	if g.ASCII {
		return "**", "~"
	}
	return "◆◆", "◇"
}

// mayMark reports whether a mark would give nothing away, as it would of an answer that is hidden or has faded.
func (p wordLayer) mayMark(w placed) bool {
	return p.arcade != nil && len(p.arcade.Fittings) > 0 && !w.Card.Hidden() && !p.arcade.Faded(w.Word)
}

// drawFeedMarks marks the words that feed an upgrade, and reports whether there are any. It comes before the words, which
// clear their own margins.
func (p wordLayer) drawFeedMarks(field *cell.Grid) (marked bool) {
	columns, _ := field.Size()
	for _, w := range p.words {
		if !p.mayMark(w) {
			continue
		}
		fed, fires := p.arcade.Feeds(w.Word)
		if fed == nil {
			continue
		}
		strong, sign := feedMarks(field)
		ink := view.Decor(toneOf(fed.Upgrade), cell.Dim)
		if fires {
			sign, ink = strong, cell.Ink{Tone: toneOf(fed.Upgrade) | cell.Bold, Shade: cell.Full}
		}
		gap, width := 1+cell.Width(p.markOf(w).after), cell.Width(sign)
		if w.Prize != 0 {
			gap = max(gap, 1+badgeWidth)
		}
		x := w.x + w.Width + gap
		if x+width > columns || p.nearWord(x, w.y, width, w.Word) {
			x = w.x - gap - width
		}
		if p.nearWord(x, w.y, width, w.Word) {
			continue
		}
		field.Paint(x, w.y, width, 1, p.plate(field))
		field.PutInk(x, w.y, sign, ink)
		marked = true
	}
	return marked
}

// nearWord reports whether some cells of a row are so near a word, other than one, that they would seem to belong to it.
func (p *Picture) nearWord(x, y, width int, except *typing.Word) bool {
	const margin = 2
	return slices.ContainsFunc(p.words, func(w placed) bool {
		return w.Word != except && w.y == y && x < w.x+w.Width+margin && w.x < x+width+margin
	})
}

// underlineLetters underlines the letters that charge an upgrade, in the words that have been drawn.
func (p wordLayer) underlineLetters(field *cell.Grid) {
	columns, rows := field.Size()
	for _, w := range p.words {
		if !p.mayMark(w) || w.Guarded || w.y < 0 || w.y >= rows {
			continue
		}
		for _, f := range p.arcade.Fittings {
			for x := max(w.x, 0); f.Letter != 0 && x < min(w.x+w.Width, columns); x++ {
				c := &field.Row(w.y)[x]
				if r, _ := utf8.DecodeRuneInString(c.Text()); unicode.ToLower(r) == f.Letter {
					c.Style |= cell.Underline
				}
			}
		}
	}
}
