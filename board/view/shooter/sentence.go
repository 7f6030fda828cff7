package shooter

import (
	"typelane/board/arcade"
	"typelane/engine/cell"
)

// drawSentence paints the Oracle's whole sentence on the top row, where it holds still and can be read ahead.
func (p wordLayer) drawSentence(field *cell.Grid) {
	g := p.arcade
	// The live word passes through the top row as the Oracle comes down.
	if g == nil || g.Place() != arcade.Library || g.BossHealth() == 0 || len(p.words) == 0 || p.words[0].y == 0 {
		return
	}
	sentence, width := g.Boss.Sentence[:g.Boss.Length], -1
	for _, entry := range sentence {
		width += g.Card(entry).Width() + 1
	}
	columns, _ := field.Size()
	x := (columns - width) / 2
	field.Paint(0, 0, columns, 1, p.plate(field))
	field.Put(x-3, 0, "▸", cell.Special|cell.Bold)
	for i, entry := range sentence {
		card, live, style := g.Card(entry), g.Boss.Spoken-1, cell.Plain
		if i < live {
			style = cell.Muted
		}
		switch {
		case i == live:
			p.DrawWord(field, x, 0, p.words[0].Word, cell.Warn|cell.Bold|cell.Underline)
		case card.Framed():
			field.Put(x, 0, "[", style)
			field.Put(field.Put(x+1, 0, card.Prompt, style), 0, "]", style)
		default:
			field.Put(x, 0, card.Prompt, style)
		}
		x += card.Width() + 1
	}
}
