//go:build !js

package engine

import (
	"bytes"
	"strconv"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"typelane/engine/cell"
)

// shortcut writes plain cells with tcell's description of the terminal, but without its Show, which visits every cell
// of the screen and is the largest part of the time from a key to its echo.
type shortcut struct {
	info *terminfo.Terminfo
	out  *bufferTty
	// The strings that are needed again and again, free of padding. A style's is made on first use.
	hide, show string
	styles     [2 * cell.Reverse]string

	x, y  int
	style cell.Style
	// styled tells that style is in force.
	styled bool
}

// newShortcut returns nil for a terminal that needs more of tcell's knowledge than this.
func newShortcut(screen tcell.Screen, info *terminfo.Terminfo, out *bufferTty) *shortcut {
	if info.SetCursor != "\x1b[%i%p1%d;%p2%dH" || info.HideCursor == "" || !Unicode() || screen.Colors() == 0 {
		return nil
	}
	s := &shortcut{info: info, out: out}
	s.hide, s.show = s.expand(info.HideCursor), s.expand(info.ShowCursor)
	return s
}

func (s *shortcut) expand(capability string) string {
	var text bytes.Buffer
	s.info.TPuts(&text, capability)
	return text.String()
}

func (s *shortcut) write(text string) { s.out.out = append(s.out.out, text...) }

func (s *shortcut) begin() {
	s.x, s.y, s.styled = -1, -1, false
	s.write(s.hide)
}

func (s *shortcut) move(x, y int) {
	if x != s.x || y != s.y {
		out := strconv.AppendInt(append(s.out.out, "\x1b["...), int64(y+1), 10)
		s.out.out = append(strconv.AppendInt(append(out, ';'), int64(x+1), 10), 'H')
	}
	s.x, s.y = x, y
}

// put writes a cell that is one column wide on every terminal.
func (s *shortcut) put(x, y int, text string, style cell.Style, p *palette) {
	s.move(x, y)
	if !s.styled || style != s.style {
		if s.styles[style] == "" {
			s.styles[style] = s.sequence(p.style(style))
		}
		s.write(s.styles[style])
		s.style, s.styled = style, true
	}
	s.write(text)
	s.x++
}

func (s *shortcut) sequence(style tcell.Style) string {
	color, _, attributes := style.Decompose()
	text := s.info.AttrOff
	if color.Valid() {
		text += s.info.TColor(int(color&0xff), -1)
	}
	for _, a := range [...]struct {
		mask       tcell.AttrMask
		capability string
	}{
		{tcell.AttrBold, s.info.Bold}, {tcell.AttrDim, s.info.Dim}, {tcell.AttrItalic, s.info.Italic},
		{tcell.AttrUnderline, s.info.Underline}, {tcell.AttrReverse, s.info.Reverse},
	} {
		if attributes&a.mask != 0 {
			text += a.capability
		}
	}
	return s.expand(text)
}

// end leaves the cursor at a place, or hidden if that is negative.
func (s *shortcut) end(x, y int) {
	if x >= 0 && y >= 0 {
		s.move(x, y)
		s.write(s.show)
	}
}
