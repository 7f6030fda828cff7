package view

import (
	"typelane/board/internal/typing"
	"typelane/engine/cell"
)

const (
	mistakeStyle = cell.Bad | cell.Reverse
	caretStyle   = cell.Accent | cell.Bold | cell.Underline
)

// DrawText paints the lines of running text around the current word, with mistakes in place.
func DrawText(g *cell.Grid, f *typing.Flow, left, top, width, lines, spacing int) {
	// starts has the first word of each line, up to the last line that could be in view.
	starts, current, x := []int{0}, 0, 0
	end := len(f.Text)
	for i, entry := range f.Text {
		columns := cell.Width(f.Card(entry).Prompt)
		if x > 0 && x+columns > width {
			starts, x = append(starts, i), 0
		}
		x += columns + 1
		if i <= len(f.Typed) {
			current = len(starts) - 1
		} else if len(starts) > current+lines {
			end = i
			break
		}
	}
	starts = append(starts, end)
	first := max(current-1, 0)
	for line := first; line < min(first+lines, len(starts)-1); line++ {
		x = left
		for i := starts[line]; i < starts[line+1]; i++ {
			x = drawTextWord(g, f, x, top+(line-first)*spacing, i)
		}
	}
}

// drawTextWord returns the column of the next word.
func drawTextWord(g *cell.Grid, f *typing.Flow, x, y, word int) int {
	prompt := f.Card(f.Text[word]).Prompt
	current := word == len(f.Typed)
	switch {
	case word > len(f.Typed):
		return g.Put(x, y, prompt, cell.Plain) + 1
	case !current && f.Typed[word] == "":
		return g.Put(x, y, prompt, cell.Muted) + 1
	}
	for cluster, mark := range f.Marks(word) {
		x = g.Put(x, y, cluster, markStyle(mark, current))
	}
	return x
}

func markStyle(mark typing.Mark, current bool) cell.Style {
	switch {
	case mark == typing.Mistyped:
		return mistakeStyle
	case !current:
		return cell.Bad
	case mark == typing.Right:
		return cell.Good
	case mark == typing.Next:
		return caretStyle
	}
	return cell.Bold
}
