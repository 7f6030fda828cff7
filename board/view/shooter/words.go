package shooter

import (
	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/board/view"
	"typelane/engine/cell"
)

// Prize is how a prize looks. Its badge is not made of letters, so that nobody tries to type it.
type Prize struct {
	Badge, Name, Effect string
	Tone                cell.Style
}

const badgeWidth = 3

// Prizes has the look of each arcade.Prize. The first element is empty, and stands for no prize.
var Prizes = [arcade.PrizeCount]Prize{
	arcade.Freeze: {"<*>", "FREEZE", "stops them all", cell.Accent},
	arcade.Bomb:   {"(@)", "BOMB", "blasts 3 words", cell.Special},
	arcade.Shield: {"[+]", "SHIELD", "forgives a miss", cell.Info},
}

// The wordLayer paints the words last of all, each with its marks and a clear margin.
type wordLayer struct{ *Picture }

// draw reports whether any word has the mark of an upgrade.
func (p wordLayer) draw(field, scenery *cell.Grid) (marked bool) {
	if p.overrun() {
		return false
	}
	marked = p.drawFeedMarks(field)
	for _, w := range p.words {
		for column := w.x; column < w.x+w.Width; column++ {
			field.ErasePixel(column, 2*w.y-1, backgroundAt(scenery, column, w.y-1))
			field.ErasePixel(column, 2*w.y+2, backgroundAt(scenery, column, w.y+1))
		}
	}
	p.drawGuardTethers(field)
	p.drawDeflections(field)
	p.drawSentence(field)
	p.drawMarks(field)
	p.drawBadges(field)
	p.drawSenders(field)
	for _, w := range p.words {
		field.Paint(w.x-1, w.y, w.Width+2, 1, p.plate(field))
	}
	for _, w := range p.words {
		if p.faded(w) {
			p.DrawFadedWord(field, w.x, w.y, w.Word, styleOf(field, w))
		} else {
			p.DrawWord(field, w.x, w.y, w.Word, styleOf(field, w))
		}
	}
	p.underlineLetters(field)
	return marked
}

func (p *Picture) faded(w placed) bool { return p.arcade != nil && p.arcade.Faded(w.Word) }

func (p wordLayer) drawBadges(field *cell.Grid) {
	columns, _ := field.Size()
	for _, w := range p.words {
		at := w.x + w.Width + 1
		if at+badgeWidth > columns {
			at = w.x - 1 - badgeWidth
		}
		field.Put(at, w.y, Prizes[w.Prize].Badge, Prizes[w.Prize].Tone|cell.Bold|cell.Reverse)
	}
}

// drawSenders signs each word that a rival has thrown.
func (p wordLayer) drawSenders(field *cell.Grid) {
	for _, w := range p.words {
		if w.Sender == "" {
			continue
		}
		name := view.Signature(cell.Clip(w.Sender, 10))
		at := w.x - 1 - cell.Width(name)
		if at < 0 {
			at = w.x + w.Width + 1
		}
		field.Put(at, w.y, name, cell.Special|cell.Reverse)
	}
}

func styleOf(field *cell.Grid, w placed) cell.Style {
	if w.Guarded {
		return cell.Muted
	}
	style := view.Urgency(w.progress, typing.Whole)
	if w.Prize != 0 {
		style = Prizes[w.Prize].Tone | cell.Bold | cell.Underline
	}
	if field.Palette != nil {
		style |= cell.Bold
	}
	return style
}

func backgroundAt(scenery *cell.Grid, x, y int) cell.Color {
	if columns, rows := scenery.Size(); !game.Within(x, 0, columns-1) || !game.Within(y, 0, rows-1) {
		return 0
	}
	return scenery.Row(y)[x].Background
}
