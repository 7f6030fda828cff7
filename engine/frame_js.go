package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"typelane/engine/cell"
)

// frame is what has changed in the picture, in the form that the page's screen.js reads.
type frame struct {
	// Rows holds the whole of each row that has changed, by its number.
	Rows   map[int][]textRun `json:"rows"`
	Cursor [2]int            `json:"cursor"`
}

// textRun is ASCII text in one style, or any other single cluster, since a font keeps only ASCII to the columns.
type textRun struct {
	Text    string `json:"text"`
	Columns int    `json:"columns"`
	// Color is a CSS colour, or "" for the page's own.
	Color string `json:"color,omitempty"`
	// Classes names the attributes.
	Classes string `json:"classes,omitempty"`
}

// framer remembers what the page shows. The zero framer sends every row.
type framer struct {
	theme string
	shown map[int][]cell.Cell
}

func (f *framer) next(g *cell.Grid, theme string) frame {
	if f.shown == nil || theme != f.theme {
		f.theme, f.shown = theme, map[int][]cell.Cell{}
	}
	colors := newPalette(theme, 256)
	next := frame{Rows: map[int][]textRun{}}
	next.Cursor[0], next.Cursor[1] = g.Cursor()
	_, height := g.Size()
	for y := range height {
		if row := g.Row(y); !slices.Equal(row, f.shown[y]) {
			f.shown[y] = append(f.shown[y][:0], row...)
			next.Rows[y] = runsOf(row, &colors)
		}
	}
	return next
}

func runsOf(row []cell.Cell, colors *palette) []textRun {
	var runs []textRun
	isASCII := func(c cell.Cell) bool { return len(c.Text()) <= 1 }
	for x := 0; x < len(row); {
		first, end := row[x], x+max(int(row[x].Span), 1)
		text := []byte(cmp.Or(first.Text(), " "))
		for ; isASCII(first) && end < len(row) && isASCII(row[end]) && row[end].Style == first.Style; end++ {
			text = append(text, cmp.Or(row[end].Text(), " ")...)
		}
		color, classes := css(colors.style(first.Style))
		runs = append(runs, textRun{string(text), end - x, color, classes})
		x = end
	}
	return runs
}

// css leaves the first 16 colours to the page, as a terminal would have its own.
func css(style tcell.Style) (color, classes string) {
	foreground, _, attributes := style.Decompose()
	if color = foreground.CSS(); foreground >= tcell.ColorBlack && foreground <= tcell.ColorWhite {
		color = fmt.Sprintf("var(--color-%d)", foreground-tcell.ColorBlack)
	}
	for _, attribute := range [...]struct {
		mask tcell.AttrMask
		name string
	}{
		{tcell.AttrBold, "bold"}, {tcell.AttrDim, "dim"}, {tcell.AttrItalic, "italic"}, {tcell.AttrReverse, "reverse"},
	} {
		if attributes&attribute.mask != 0 {
			classes += " " + attribute.name
		}
	}
	if style.GetUnderlineStyle() != tcell.UnderlineStyleNone {
		classes += " underline"
	}
	return color, strings.TrimSpace(classes)
}
