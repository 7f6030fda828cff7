//go:build !js

package engine

import (
	"cmp"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"

	"typelane/engine/cell"
)

// tcell's own init widens ambiguous characters under RUNEWIDTH_EASTASIAN, which would double every border.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// mostShortcutCells covers a key or a step of the words. Larger changes go through tcell, which asks the terminal to
// show them all at once.
const mostShortcutCells = 256

// painter passes on only the cells that changed, since clearing tcell's buffer would defeat its diffing.
type painter struct {
	screen   tcell.Screen
	shortcut *shortcut
	theme    string
	palette  palette

	shown            []cell.Cell
	width, height    int
	cursorX, cursorY int
	// These hold indexes into shown: what differs from the last frame, and the fragile clusters among that.
	changed, fragile []int
	// bypassed marks the cells that the shortcut has written since tcell last did.
	bypassed []bool
}

func newPainter(info *terminfo.Terminfo, out *bufferTty) (*painter, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(out, info)
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return nil, err
	}
	return &painter{screen: screen, shortcut: newShortcut(screen, info, out)}, nil
}

// forget makes the next paint start from an empty screen.
func (p *painter) forget() { p.shown = nil }

func (p *painter) paint(g *cell.Grid, theme string) {
	width, height := g.Size()
	fresh := p.shown == nil || width != p.width || height != p.height || theme != p.theme
	if fresh {
		p.restart(width, height, theme)
	}
	plain := p.compare(g)
	x, y := g.Cursor()
	if x >= width || y >= height {
		x, y = -1, -1
	}
	if !fresh && len(p.changed) == 0 && x == p.cursorX && y == p.cursorY {
		return
	}
	p.cursorX, p.cursorY = x, y
	if !fresh && plain && p.shortcut != nil && len(p.changed) <= mostShortcutCells {
		p.paintPlain(g)
	} else {
		p.paintAny(g, fresh)
	}
}

func (p *painter) restart(width, height int, theme string) {
	if w, h := p.screen.Size(); w != width || h != height {
		p.screen.Sync() // tcell takes on a new size only while drawing
	}
	p.width, p.height, p.theme = width, height, theme
	p.palette = newPalette(theme, p.screen.Colors())
	p.shown, p.bypassed = make([]cell.Cell, width*height), make([]bool, width*height)
	if p.screen.Clear(); p.shortcut != nil {
		clear(p.shortcut.styles[:])
	}
}

// compare fills changed, and reports whether it holds only cells that are safe to write as they are.
func (p *painter) compare(g *cell.Grid) (plain bool) {
	p.changed, p.fragile, plain = p.changed[:0], p.fragile[:0], true
	for y := range p.height {
		old := p.shown[y*p.width : (y+1)*p.width]
		for x, c := range g.Row(y) {
			if c != old[x] {
				p.changed = append(p.changed, y*p.width+x)
				plain = plain && !c.Fragile && !old[x].Fragile
			}
		}
	}
	// Writing the very last cell scrolls some terminals.
	return plain && !slices.Contains(p.changed, len(p.shown)-1)
}

func (p *painter) paintPlain(g *cell.Grid) {
	p.shortcut.begin()
	for _, at := range p.changed {
		x, y := at%p.width, at/p.width
		c := g.Row(y)[x]
		p.shortcut.put(x, y, cmp.Or(c.Text(), " "), c.Style, &p.palette)
		p.shown[at], p.bypassed[at] = c, true
	}
	p.shortcut.end(p.cursorX, p.cursorY)
}

// paintAny draws through tcell. Fragile clusters take two passes, the first of which blanks their old and new slots: a
// terminal may draw one narrower or wider than tcell believes, and would otherwise keep a ghost or shift what follows.
func (p *painter) paintAny(g *cell.Grid, fresh bool) {
	for _, at := range p.changed {
		x, y := at%p.width, at/p.width
		c := g.Row(y)[x]
		for _, slot := range [...]cell.Cell{p.shown[at], c} {
			if slot.Fragile {
				p.markDirty(at, int(slot.Span))
			}
		}
		// tcell would skip a cell that it believes to hold this already.
		if p.bypassed[at] {
			p.markDirty(at, 1)
		}
		p.shown[at], p.bypassed[at] = c, false
		if c.Fragile {
			p.fragile, c = append(p.fragile, at), cell.Cell{Style: c.Style}
		}
		p.put(at, c)
	}
	if p.screen.ShowCursor(p.cursorX, p.cursorY); fresh {
		p.screen.Sync()
	} else {
		p.screen.Show()
	}
	for _, at := range p.fragile {
		p.put(at, p.shown[at])
	}
	if len(p.fragile) > 0 {
		p.screen.Show()
	}
}

func (p *painter) put(at int, c cell.Cell) {
	p.screen.Put(at%p.width, at/p.width, cmp.Or(c.Text(), " "), p.palette.style(c.Style))
}

// markDirty unlocks cells, which is the one way to make tcell draw them again.
func (p *painter) markDirty(at, count int) {
	p.screen.LockRegion(at%p.width, at/p.width, count, 1, false)
}
