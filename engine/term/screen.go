//go:build !js

package term

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"typelane/engine/cell"
	"typelane/engine/driver"
	"typelane/engine/theme"
)

// Screen is a driver for one terminal.
type Screen struct {
	connect func() (driver.Conn, error)
	info    *terminfo.Terminfo
	display driver.Display
	maxSize driver.Size
	// decoder is how the keyboard's decoder starts out.
	decoder decoder

	// These are made anew by each Open.
	conn   driver.Conn
	stream *driver.Stream
	tty    *bufferTty
	canvas *canvas
	// hasMouse tells that the terminal has been asked to report its mouse.
	hasMouse bool
}

// Guest returns a driver for a terminal of a type, as in TERM, that is in raw mode already. The type may come from a
// stranger, so it is only compared with the built-in names.
func Guest(conn driver.Conn, name string, display driver.Display) (*Screen, error) {
	if name == "dumb" {
		return nil, unusable(name)
	}
	connect := func() (driver.Conn, error) { return conn, nil }
	return &Screen{connect: connect, info: builtInOrXterm(name), display: display, maxSize: driver.MaxGuestSize}, nil
}

// Display tells what the terminal can show.
func (s *Screen) Display() driver.Display { return s.display }

// Open takes the terminal over.
func (s *Screen) Open() (_ <-chan []driver.Event, err error) {
	if s.conn, err = s.connect(); err != nil {
		return nil, err
	}
	environment.settle()
	s.stream, s.tty = driver.NewStream(s.conn), &bufferTty{size: s.maxSize.Fit(s.conn.Size())}
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(s.tty, forTcell(*s.info, s.display.Colors, s.decoder.windows))
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		environment.restore()
		return nil, errors.Join(err, s.stream.Close(nil))
	}
	s.canvas = &canvas{screen: screen, unicode: s.display.Unicode, lastCellScrolls: lastCellScrolls(s.info)}
	// Only a terminal with many colours is sure to have scrolling regions, and has pictures that are worth it.
	if s.display.Colors >= theme.Colors256 {
		s.canvas.scroller = s.tty
	}
	keys := &keyboard{report: s.stream.Report, decoder: s.decoder}
	s.stream.Listen(keys.read)
	return s.stream.Events(), nil
}

// Measure returns the size of the picture, and makes the next one be drawn whole: a resized terminal may have lost part
// of it, even if it is back at the old size by now.
func (s *Screen) Measure() driver.Size {
	s.tty.size, s.canvas.shown = s.maxSize.Fit(s.conn.Size()), nil
	return s.tty.size
}

// maxUnsyncedBytes covers a key or a step of the words. The terminal is asked to show a larger frame all at once.
const maxUnsyncedBytes = 512

const beginSync, endSync = "\x1b[?2026h", "\x1b[?2026l"

// Show starts sending a picture.
func (s *Screen) Show(g *cell.Grid, t *theme.Theme) (sent <-chan struct{}) {
	inSteps := s.canvas.draw(g, t)
	s.watchMouse(g.WantsPointer())
	frame := s.tty.take()
	if isXtermLike(s.info) && (inSteps || len(frame) > maxUnsyncedBytes) {
		frame = slices.Concat([]byte(beginSync), frame, []byte(endSync))
	}
	return s.stream.Send(frame)
}

// Close restores the terminal's screen if it still reads, and closes the connection in any case.
func (s *Screen) Close() error {
	defer environment.restore()
	s.watchMouse(false)
	s.canvas.dropEvents()
	s.canvas.screen.Fini()
	return s.stream.Close(s.tty.take())
}

// bufferTty is all that tcell sees of the terminal. It collects the output, so no call into tcell can block, whatever the
// real terminal does. It gives no input, since the decoder reads the keys.
type bufferTty struct {
	bytes.Buffer
	size    driver.Size
	drained chan struct{}
}

func (t *bufferTty) take() []byte {
	defer t.Reset()
	return bytes.Clone(t.Bytes())
}

func (t *bufferTty) Start() error {
	t.drained = make(chan struct{})
	return nil
}

func (t *bufferTty) Drain() error {
	close(t.drained)
	return nil
}

func (t *bufferTty) Read([]byte) (int, error) {
	<-t.drained
	return 0, io.EOF
}

func (t *bufferTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: t.size.Width, Height: t.size.Height}, nil
}

func (*bufferTty) Stop() error         { return nil }
func (*bufferTty) Close() error        { return nil }
func (*bufferTty) NotifyResize(func()) {}
