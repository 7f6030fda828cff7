package page

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"typelane/engine/cell"
	"typelane/engine/driver"
	"typelane/engine/theme"
)

const (
	// maxLooks bounds the looks that a page has to remember. After that their numbers are used again.
	maxLooks = 1024
	// maxBridge is the most unchanged letters that are shorter to send again than to start another run.
	maxBridge = 10
)

// framer writes what has changed as a JSON object, which the page's screen.js describes and draws.
// That is written by hand, since reflection would cost more than all the rest of a guest's frame.
type framer struct {
	theme  theme.Theme
	size   driver.Size
	shown  []cell.Cell
	scroll cell.Scroll
	cursor [2]int
	// minSize is the smallest screen that the page was last told of.
	minSize [2]int
	// buttons are those that the page shows.
	buttons []cell.Button
	// known tells that the page shows what shown holds.
	known bool
	// looks has the number by which the page knows each, and newLooks those that this frame has to introduce.
	looks    map[theme.Look]int
	newLooks []theme.Look
}

// paint appends the frame for a picture, or nothing if the page shows that already.
func (f *framer) paint(out []byte, g *cell.Grid, t *theme.Theme) []byte {
	width, height := g.Size()
	size := driver.Size{Width: width, Height: height}
	start, fresh := len(out), !f.known || f.size != size || f.theme != *t
	if fresh || len(f.looks) > maxLooks {
		f.looks = map[theme.Look]int{}
	}
	out = append(out, '{')
	if fresh {
		out = f.restart(out, size, t)
	} else {
		out = f.scrollTo(out, g.Scroll)
	}
	f.scroll, f.newLooks = g.Scroll, f.newLooks[:0]
	out = append(out, `"runs":[`...)
	for y := range height {
		out = f.paintRow(out, y, g.Row(y), fresh)
	}
	out = closeList(out)
	if x, y := g.Cursor(); fresh || f.cursor != [2]int{x, y} {
		f.cursor = [2]int{x, y}
		out = closeList(appendNumbers(append(out, `,"cursor":[`...), x, y))
	}
	if size := [2]int{g.MinWidth, g.MinHeight}; size != f.minSize || fresh && size != [2]int{} {
		f.minSize = size
		out = closeList(appendNumbers(append(out, `,"minSize":[`...), size[:]...))
	}
	if fresh || !slices.Equal(f.buttons, g.Buttons()) {
		f.buttons = append([]cell.Button{}, g.Buttons()...)
		list, _ := json.Marshal(f.buttons) // It is only text, and seldom changes.
		out = append(append(out, `,"buttons":`...), list...)
	}
	if len(out)-start == len(`{"runs":[]`) {
		return out[:start]
	}
	return append(f.introduceLooks(out), '}')
}

func (f *framer) restart(out []byte, size driver.Size, t *theme.Theme) []byte {
	count := size.Width * size.Height
	f.known, f.size, f.theme, f.shown = true, size, *t, slices.Grow(f.shown[:0], count)[:count]
	plain := t.LookOf(cell.Cell{})
	return fmt.Appendf(out, `"theme":{"color":%q,"background":%q},`, cssColor(plain.Foreground), cssColor(plain.Background))
}

// scrollTo has the page move its rows as the picture has moved. Those that leave at the bottom come in at the top.
func (f *framer) scrollTo(out []byte, to cell.Scroll) []byte {
	lines := to.LinesSince(f.scroll, f.size.Height)
	if lines == 0 {
		return out
	}
	region := f.shown[to.Top*f.size.Width : to.Bottom*f.size.Width]
	slices.Reverse(region)
	slices.Reverse(region[:lines*f.size.Width])
	slices.Reverse(region[lines*f.size.Width:])
	return append(closeList(appendNumbers(append(out, `"scroll":[`...), to.Top, to.Bottom, lines)), ',')
}

// paintRow appends a run for each stretch that has changed. A run is ASCII in one look, or any other single cluster,
// since a font keeps only ASCII to the columns.
func (f *framer) paintRow(out []byte, y int, row []cell.Cell, everyCell bool) []byte {
	shown := f.shown[y*len(row):][:len(row)]
	if !everyCell && cell.Equal(row, shown) {
		return out
	}
	// The columns before uncoveredUntil were hidden by a wide cluster that has gone.
	uncoveredUntil := 0
	changed := func(x int) bool { return everyCell || x < uncoveredUntil || row[x] != shown[x] }
	for x, end := 0, 0; x < len(row); x = end {
		end = min(x+max(int(row[x].Span), 1), len(row))
		if !changed(x) {
			continue
		}
		look := f.lookOfRun(row[x:min(x+maxBridge, len(row))])
		for next, grows := end, isASCII(row[x]); grows && next < min(end+maxBridge, len(row)); next++ {
			if !changed(next) {
				continue
			}
			if grows = f.joins(look, row[end:next+1]); grows {
				end = next + 1
			}
		}
		for i := x; i < end; i++ {
			uncoveredUntil = max(uncoveredUntil, i+int(shown[i].Span))
		}
		out = appendRun(appendNumbers(out, x, y, f.numberOf(look)), row[x:end])
	}
	copy(shown, row)
	return out
}

// lookOfRun returns the look for a run that starts with some cells. Blanks take that of the text after them if they can,
// so a word that has moved is one run with the place that it has left.
func (f *framer) lookOfRun(cells []cell.Cell) theme.Look {
	own := f.theme.LookOf(cells[0])
	if text := slices.IndexFunc(cells, func(c cell.Cell) bool { return c.Span > 0 }); text > 0 && isASCII(cells[text]) {
		return f.theme.LookOf(cells[text]).ForBlank(own)
	}
	return own
}

// joins reports whether a run in a look would show some more cells as they should be.
func (f *framer) joins(run theme.Look, cells []cell.Cell) bool {
	for _, c := range cells {
		own := f.theme.LookOf(c)
		if c.Span == 0 {
			own = run.ForBlank(own)
		}
		if own != run || !isASCII(c) {
			return false
		}
	}
	return true
}

func isASCII(c cell.Cell) bool { return len(c.Text()) <= 1 }

// appendRun ends a run with its text, and for a wide cluster its columns.
func appendRun(out []byte, cells []cell.Cell) []byte {
	if first := cells[0]; first.Span > 1 {
		out = appendEscaped(append(out, `["`...), first)
		return append(closeList(appendNumbers(append(out, `",`...), len(cells))), ',')
	}
	out = append(out, '"')
	for _, c := range cells {
		out = appendEscaped(out, c)
	}
	return append(out, `",`...)
}

// appendEscaped has little to do, since a grid holds no control character.
func appendEscaped(out []byte, c cell.Cell) []byte {
	if c.Span == 0 {
		return append(out, ' ')
	}
	for _, b := range []byte(c.Text()) {
		if b == '"' || b == '\\' {
			out = append(out, '\\')
		}
		out = append(out, b)
	}
	return out
}

func (f *framer) numberOf(l theme.Look) int {
	number, known := f.looks[l]
	if !known {
		number = len(f.looks)
		f.looks[l], f.newLooks = number, append(f.newLooks, l)
	}
	return number
}

func (f *framer) introduceLooks(out []byte) []byte {
	if len(f.newLooks) == 0 {
		return out
	}
	out = append(out, `,"looks":[`...)
	pageBackground := f.theme.LookOf(cell.Cell{}).Background
	for _, l := range f.newLooks {
		background := ""
		if l.Background != pageBackground {
			background = cssColor(l.Background)
		}
		out = fmt.Appendf(out, `[%d,%q,%q,%q],`, f.looks[l], cssColor(l.Foreground), background, cssClasses(l.Attributes))
	}
	return closeList(out)
}

// appendNumbers appends items of a list, each with a comma after it.
func appendNumbers(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = append(strconv.AppendInt(out, int64(n), 10), ',')
	}
	return out
}

// closeList ends a list in the place of its last comma.
func closeList(out []byte) []byte {
	if out[len(out)-1] == ',' {
		out = out[:len(out)-1]
	}
	return append(out, ']')
}

// cssColor leaves the palette's first 16 colours to the page, as a terminal would have its own.
func cssColor(c theme.Color) string {
	r, g, b := c.Channels()
	switch index := c.Index(); {
	case c == theme.DefaultColor:
		return ""
	case c.IsRGB():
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

func cssClasses(set theme.Attributes) string {
	var classes []string
	for bit, name := range [...]string{"bold", "dim", "italic", "underline", "reverse"} {
		if set&(1<<bit) != 0 {
			classes = append(classes, name)
		}
	}
	return strings.Join(classes, " ")
}
