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

// drawWords paints the words last of all, each with a clear margin.
func (p *Picture) drawWords(field, scenery *cell.Grid) {
	if p.overrun() {
		return
	}
	words := p.State.Words
	columns, _ := field.Size()
	for i := range words {
		x, y, _ := p.locate(field, &words[i])
		for column := x; column < x+words[i].Width; column++ {
			field.ErasePixel(column, 2*y-1, backgroundAt(scenery, column, y-1))
			field.ErasePixel(column, 2*y+2, backgroundAt(scenery, column, y+1))
		}
	}
	for i := range words {
		if w := &words[i]; w.Prize != 0 {
			x, y, _ := p.locate(field, w)
			at := x + w.Width + 1
			if at+badgeWidth > columns {
				at = x - 1 - badgeWidth
			}
			field.Put(at, y, Prizes[w.Prize].Badge, Prizes[w.Prize].Tone|cell.Bold|cell.Reverse)
		}
	}
	p.drawSenders(field)
	var plate cell.Color
	if p.Level > game.NoEffects {
		plate = view.Panel(field)
	}
	for i := range words {
		x, y, _ := p.locate(field, &words[i])
		field.Paint(x-1, y, words[i].Width+2, 1, plate)
	}
	for i := range words {
		x, y, progress := p.locate(field, &words[i])
		p.DrawWord(field, x, y, &words[i], p.styleOf(field, &words[i], progress))
	}
}

// drawSenders signs each word that a rival has thrown.
func (p *Picture) drawSenders(field *cell.Grid) {
	for i := range p.State.Words {
		w := &p.State.Words[i]
		if w.Sender == "" {
			continue
		}
		x, y, _ := p.locate(field, w)
		name := view.Signature(cell.Clip(w.Sender, 10))
		at := x - 1 - cell.Width(name)
		if at < 0 {
			at = x + w.Width + 1
		}
		field.Put(at, y, name, cell.Special|cell.Reverse)
	}
}

func (p *Picture) styleOf(field *cell.Grid, w *typing.Word, progress int) cell.Style {
	style := view.Urgency(progress, typing.Whole)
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
