//go:build !js

package engine

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"

	"typelane/engine/cell"
)

// tcell's own init widens ambiguous characters under RUNEWIDTH_EASTASIAN, which would double every border.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// maxUnsyncedBytes covers a key or a step of the words. The terminal is asked to show a larger frame all at once.
const maxUnsyncedBytes = 512

const beginSync, endSync = "\x1b[?2026h", "\x1b[?2026l"

// maxGap is the most unchanged blanks that are shorter to write again than to move across.
const maxGap = 3

// painter is the renderer for a terminal. It writes the cells that differ from those that the terminal shows.
type painter struct {
	*screen
	pen     pen
	profile Profile
	// canSync tells that the terminal knows synchronized output, or safely ignores it.
	canSync bool
	// lastCellScrolls tells that writing the bottom right cell may scroll the screen, so it stays blank.
	lastCellScrolls        bool
	hideCursor, showCursor string

	theme            theme
	size             size
	shown            []cell.Cell
	scroll           cell.Scroll
	forgotten        bool
	cursorX, cursorY int
	// needsSync tells that this frame passes through states that must not be seen.
	needsSync bool
}

func newPainter(info *terminfo.Terminfo, profile Profile) *painter {
	p := &painter{
		screen: newScreen(info), pen: newPen(info), profile: profile, forgotten: true,
		hideCursor: withoutPadding(info.HideCursor), showCursor: withoutPadding(info.ShowCursor),
	}
	p.canSync = info.XTermLike || strings.HasPrefix(info.Name, "xterm")
	// Every terminal that is new enough to have a mouse wraps only when the next character comes.
	p.lastCellScrolls = info.AutoMargin && info.DisableAutoMargin == "" && info.Mouse == "" && !p.canSync
	if !p.pen.standard {
		p.profile.Colors = NoColors
	}
	return p
}

func (p *painter) colors() Colors { return p.profile.Colors }

func (p *painter) forget() { p.forgotten = true }

func (p *painter) paint(out []byte, g *cell.Grid, theme theme) []byte {
	width, height := g.Size()
	fresh := p.forgotten || p.size != size{width, height} || p.theme != theme
	start := len(out)
	p.pen.out, p.needsSync = out, false
	p.pen.loseCursor() // something else may have written to the terminal
	if fresh || p.cursorX != unknown {
		p.pen.write(p.hideCursor)
	}
	beforeCells := len(p.pen.out)
	if fresh {
		p.restart(size{width, height}, theme)
	}
	// The blanks of a cleared screen lack the theme's background.
	everyCell := fresh && theme.lookOf(cell.Cell{}).background != defaultColor
	opened := 0
	if !fresh {
		opened = p.scrollTo(g.Scroll)
	}
	p.scroll = g.Scroll
	for y := range height {
		p.paintRow(y, g.Row(y), everyCell || y >= p.scroll.Top && y < p.scroll.Top+opened)
	}

	x, y := g.Cursor()
	if x < 0 || y < 0 || x >= width || y >= height {
		x, y = unknown, unknown
	}
	if len(p.pen.out) == beforeCells && x == p.cursorX && y == p.cursorY {
		return p.pen.out[:start]
	}
	p.placeCursor(x, y)
	out = p.pen.out
	if p.canSync && (fresh || p.needsSync || len(out)-start > maxUnsyncedBytes) {
		out = append(slices.Insert(out, start, []byte(beginSync)...), endSync...)
	}
	return out
}

func (p *painter) restart(size size, theme theme) {
	p.size, p.theme, p.forgotten = size, theme, false
	count := size.width * size.height
	p.shown = slices.Grow(p.shown[:0], count)[:count]
	clear(p.shown)
	p.pen.clear()
}

// scrollTo moves the terminal's lines as the picture has moved, and returns how many that opens at the top.
func (p *painter) scrollTo(to cell.Scroll) int {
	lines := scrolledLines(p.scroll, to, p.size.height)
	// Only a terminal with many colours is sure to have scrolling regions, and has pictures that are worth it.
	if p.colors() < Colors256 || lines == 0 {
		return 0
	}
	p.pen.insertLines(to.Top, to.Bottom, lines)
	region := p.shown[to.Top*p.size.width : to.Bottom*p.size.width]
	copy(region[lines*p.size.width:], region)
	clear(region[:lines*p.size.width])
	p.needsSync = true
	return lines
}

func (p *painter) placeCursor(x, y int) {
	p.cursorX, p.cursorY = x, y
	if x != unknown {
		p.pen.moveTo(x, y)
		p.pen.write(p.showCursor)
	} else if p.hideCursor == "" {
		p.pen.moveTo(p.size.width-1, p.size.height-1) // out of the way, since it cannot be hidden
	}
}

func (p *painter) paintRow(y int, row []cell.Cell, everyCell bool) {
	shown := p.shown[y*len(row):][:len(row)]
	if !everyCell && sameCells(row, shown) {
		return
	}
	// The columns before these belong to a cluster further left, in the new row and in the old.
	coveredUntil, wasCoveredUntil := 0, 0
	for x := range row {
		if row[x] == shown[x] && !everyCell {
			if row[x].Span > 1 {
				coveredUntil = x + int(row[x].Span)
			}
			continue
		}
		c, old := row[x], shown[x]
		shown[x] = c
		wasCovered := x < wasCoveredUntil
		wasCoveredUntil = max(wasCoveredUntil, x+int(old.Span))
		if x < coveredUntil {
			continue
		}
		coveredUntil = x + int(c.Span)
		look := p.theme.lookOf(c)
		if everyCell || wasCovered || !sameText(c, old) || look != p.theme.lookOf(old) {
			p.put(x, y, row, look)
		}
	}
}

// sameText reports whether two cells differ at most in their style and colours.
func sameText(a, b cell.Cell) bool {
	a.Style, a.Foreground, a.Background = b.Style, b.Foreground, b.Background
	return a == b
}

// put writes the cell in column x of a row.
func (p *painter) put(x, y int, row []cell.Cell, look look) {
	c, pen := row[x], &p.pen
	span := max(int(c.Span), 1)
	if p.lastCellScrolls && y == p.size.height-1 && x+span == len(row) {
		c, span = cell.Cell{}, span-1
	}
	p.reach(x, y, row)
	switch {
	case c.Span == 0:
		pen.setLook(pen.look.forBlank(look))
		p.spaces(span)
	case c.Fragile && p.profile.Unicode:
		// A terminal may draw this narrower than its slot, or not at all. So the slot is blanked first, and where the
		// cursor ends up is not known.
		pen.setLook(look)
		p.spaces(span)
		pen.moveTo(x, y)
		pen.out = c.AppendText(pen.out)
		pen.loseCursor()
		p.needsSync = true
	default:
		pen.setLook(look)
		start := len(pen.out)
		pen.out = c.AppendText(pen.out)
		if text := pen.out[start:]; !p.profile.Unicode && len(text) > 1 {
			// An ASCII letter stays, without its marks.
			if text[0] >= utf8.RuneSelf {
				text[0] = '?'
			}
			pen.out = pen.out[:start+1]
		}
		pen.x++
		p.spaces(span - 1)
	}
}

// reach moves the pen to a cell. It crosses a short gap of blanks by writing them again.
func (p *painter) reach(x, y int, row []cell.Cell) {
	pen := &p.pen
	if y == pen.y && x > pen.x && x-pen.x <= maxGap {
		gap := row[pen.x:x]
		needsMore := func(c cell.Cell) bool {
			return c != cell.Cell{Background: c.Background} || pen.look.forBlank(p.theme.lookOf(c)) != pen.look
		}
		if !slices.ContainsFunc(gap, needsMore) {
			p.spaces(len(gap))
		}
	}
	pen.moveTo(x, y)
}

// spaces writes spaces, and ends the writing of any cell.
func (p *painter) spaces(count int) {
	for range count {
		p.pen.write(" ")
	}
	p.pen.x += count
	if p.pen.x >= p.size.width {
		p.pen.loseCursor() // terminals differ on where it goes after the last column
	}
}
