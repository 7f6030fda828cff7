// Package page is the engine's driver for a web page: the one that the program runs in, or a guest's.
//
// Each picture goes to the page as one JSON object. The page sends a line for each event: the name of a key, as
// keys.json spells it, a pasted text as a JSON string, "click COLUMN ROW" with both counted from 0, "wheel up" or
// "wheel down".
package page

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"

	"typelane/engine/cell"
	"typelane/engine/driver"
	"typelane/engine/theme"
	"typelane/input"
)

// Page is a driver for one page.
type Page struct {
	connect func() driver.Conn
	display driver.Display
	maxSize driver.Size

	conn   driver.Conn
	stream *driver.Stream
	framer framer
	// buffer is used again for each frame, since the loop shows none while the last is being sent.
	buffer []byte
}

// Guest returns a driver for a page at the other end of a connection.
func Guest(conn driver.Conn, display driver.Display) *Page {
	return &Page{connect: func() driver.Conn { return conn }, display: display, maxSize: driver.MaxGuestSize}
}

// Display tells what the page can show.
func (p *Page) Display() driver.Display { return p.display }

// Open starts listening to the page.
func (p *Page) Open() (<-chan []driver.Event, error) {
	p.conn = p.connect()
	stream := driver.NewStream(p.conn)
	stream.Listen(func(page io.Reader) { readEvents(page, stream.Report) })
	p.stream = stream
	return stream.Events(), nil
}

// Measure returns the size of the picture, and makes the next one be sent whole.
func (p *Page) Measure() driver.Size {
	p.framer.known = false
	return p.maxSize.Fit(p.conn.Size())
}

// Show starts sending a picture.
func (p *Page) Show(g *cell.Grid, t *theme.Theme) (sent <-chan struct{}) {
	p.buffer = p.framer.paint(p.buffer[:0], g, t)
	return p.stream.Send(p.buffer)
}

// Close closes the connection.
func (p *Page) Close() error { return p.stream.Close(nil) }

// maxLineSize holds the longest paste that the page sends, with every character escaped.
const maxLineSize = 8 << 20

// readEvents returns when the page has gone, or has sent a line that is too long.
func readEvents(page io.Reader, report func([]driver.Event)) {
	lines := bufio.NewScanner(page)
	lines.Buffer(nil, maxLineSize)
	for lines.Scan() {
		var paste string
		if pointer, ok := parsePointer(lines.Text()); ok {
			report([]driver.Event{{Pointer: pointer}})
		} else if key, err := input.ParseKey(lines.Text()); err == nil {
			report([]driver.Event{{Key: key.AsReceived()}})
		} else if json.Unmarshal(lines.Bytes(), &paste) == nil && paste != "" {
			report([]driver.Event{{Paste: paste}})
		}
	}
}

func parsePointer(line string) (pointer cell.Pointer, ok bool) {
	switch line {
	case "wheel up":
		return cell.Pointer{Gesture: cell.WheelUp}, true
	case "wheel down":
		return cell.Pointer{Gesture: cell.WheelDown}, true
	}
	pointer.Gesture = cell.Click
	_, err := fmt.Sscanf(line, "click %d %d", &pointer.X, &pointer.Y)
	return pointer, err == nil
}
