package engine

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"typelane/engine/cell"
)

// frame is what has changed in the picture, in the form that the page's screen.js reads. Its colours are CSS colours,
// or "" for the page's own.
type frame struct {
	// Rows holds the whole of each row that has changed, by its number.
	Rows   map[int][]textRun `json:"rows"`
	Cursor [2]int            `json:"cursor"`
	// Color and Background are the theme's. They count wherever a run has none.
	Color      string `json:"color,omitempty"`
	Background string `json:"background,omitempty"`
}

// textRun is ASCII text in one look, or any other single cluster, since a font keeps only ASCII to the columns.
type textRun struct {
	Text       string `json:"text"`
	Columns    int    `json:"columns"`
	Color      string `json:"color,omitempty"`
	Background string `json:"background,omitempty"`
	// Classes names the attributes.
	Classes string `json:"classes,omitempty"`
}

// framer is the renderer for a page. It remembers what the page shows.
type framer struct {
	profile Profile
	theme   theme
	shown   map[int][]cell.Cell
	cursor  [2]int
}

func (*framer) enter(out []byte) ([]byte, error) { return out, nil }
func (*framer) leave(out []byte) []byte          { return out }
func (f *framer) forget()                        { f.shown = nil }
func (f *framer) colors() Colors                 { return f.profile.Colors }

func (f *framer) paint(out []byte, g *cell.Grid, theme theme) []byte {
	if f.shown == nil || theme != f.theme {
		f.theme, f.shown = theme, map[int][]cell.Cell{}
	}
	plain := theme.lookOf(cell.Cell{})
	next := frame{Rows: map[int][]textRun{}, Color: cssColor(plain.foreground), Background: cssColor(plain.background)}
	next.Cursor[0], next.Cursor[1] = g.Cursor()
	_, height := g.Size()
	for y := range height {
		if row := g.Row(y); !slices.Equal(row, f.shown[y]) {
			f.shown[y] = append(f.shown[y][:0], row...)
			next.Rows[y] = f.runsOf(row, plain.background)
		}
	}
	if len(next.Rows) == 0 && next.Cursor == f.cursor {
		return out
	}
	f.cursor = next.Cursor
	data, _ := json.Marshal(next) // a frame is plain data
	return append(out, data...)
}

func (f *framer) runsOf(row []cell.Cell, pageBackground color) []textRun {
	var runs []textRun
	isASCII := func(c cell.Cell) bool { return len(c.Text()) <= 1 }
	for x := 0; x < len(row); {
		first, end := row[x], x+max(int(row[x].Span), 1)
		look := f.theme.lookOf(first)
		text := []byte(cmp.Or(first.Text(), " "))
		for ; isASCII(first) && end < len(row) && isASCII(row[end]) && f.theme.lookOf(row[end]) == look; end++ {
			text = append(text, cmp.Or(row[end].Text(), " ")...)
		}
		run := textRun{Text: string(text), Columns: end - x, Color: cssColor(look.foreground), Classes: cssClasses(look.attributes)}
		if look.background != pageBackground {
			run.Background = cssColor(look.background)
		}
		runs = append(runs, run)
		x = end
	}
	return runs
}

// cssColor leaves the palette's first 16 colours to the page, as a terminal would have its own.
func cssColor(c color) string {
	r, g, b := c.channels()
	switch index := c.index(); {
	case c == defaultColor:
		return ""
	case c.isRGB():
	case index < 16:
		return fmt.Sprintf("var(--color-%d)", index)
	case index < 232:
		levels := [...]int{0, 95, 135, 175, 215, 255}
		r, g, b = levels[(index-16)/36], levels[(index-16)/6%6], levels[(index-16)%6]
	default:
		grey := 8 + 10*(index-232)
		r, g, b = grey, grey, grey
	}
	return fmt.Sprintf("#%02x%02x%02x", r, g, b)
}

func cssClasses(set attributes) string {
	var classes []string
	for bit, name := range [...]string{"bold", "dim", "italic", "underline", "reverse"} {
		if set&(1<<bit) != 0 {
			classes = append(classes, name)
		}
	}
	return strings.Join(classes, " ")
}
