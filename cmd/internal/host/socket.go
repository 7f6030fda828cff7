package host

import (
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"typelane/engine"
)

// window is a text message from the page, after its hello. Binary messages are keys.
type window struct {
	Columns uint32 `json:"columns"`
	Rows    uint32 `json:"rows"`
}

// hello is the page's first message. Its other half is guest.js.
type hello struct {
	Code   string `json:"code"`
	Name   string `json:"name"`
	Ticket string `json:"ticket"`
	Touch  bool   `json:"touch"`
	window
}

// ending is the last message to the page. All before it are frames. Without one, the page connects again.
type ending struct {
	Farewell string `json:"farewell"`
	// AskCode tells that the code was not accepted.
	AskCode bool `json:"askCode,omitempty"`
}

// minCompressed is the size from which a frame is worth compressing. Setting a compressor up costs more than a small frame.
const minCompressed = 2 << 10

// socket is a page's connection. It is given no contexts, which cost time on every frame: closing conn frees it.
type socket struct {
	*websocket.Conn
	conn *conn
}

// serveSocket serves one page, from its hello to its ending.
func (s *server) serveSocket(w http.ResponseWriter, r *http.Request, c *conn) {
	accepted, err := websocket.Accept(w, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true, // The origin was checked by route, which knows of proxies.
		// With a context of its own, each guest would hold a compressor of over a megabyte.
		CompressionMode: websocket.CompressionNoContextTakeover, CompressionThreshold: minCompressed,
	})
	if err != nil {
		return
	}
	page := socket{accepted, c}
	defer c.drop()
	defer func() { _ = page.CloseNow() }() // Close would wait 5 s for a guest who has stalled
	page.SetReadLimit(maxMessage)
	silent := time.AfterFunc(s.limits.silence, c.drop)
	_, message, err := page.Read(context.Background())
	silent.Stop()
	var greeting hello
	if err != nil || json.Unmarshal(message, &greeting) != nil {
		return
	}
	t := newTerminal(s.ctx, c, page.send)
	defer t.end(nil)
	t.profile = engine.Profile{Unicode: true, Colors: engine.TrueColor, Frames: true, Touch: greeting.Touch}
	t.setSize(greeting.Columns, greeting.Rows)
	go guard(c, func() { page.readMessages(t) })
	var last ending
	if err := s.codes.check(t.ctx, c.from, greeting.Code); err != nil {
		last = ending{Farewell: err.Error(), AskCode: true}
		c.dropSoon()
	} else {
		last.Farewell = s.serveGuest(t, greeting.Name, greeting.Ticket, page.ping)
	}
	message, _ = json.Marshal(last) // It is plain data.
	if page.send(message) == nil {
		<-c.closed // The page hangs up when it has read this.
	}
}

func (s socket) send(message []byte) error {
	return s.Write(context.Background(), websocket.MessageText, message)
}

// ping also sends a frame that changes nothing. A script cannot see pings, and takes a silent line for a dead one.
func (s socket) ping() error {
	if err := s.send([]byte(`{"runs":[]}`)); err != nil {
		return err
	}
	return s.Ping(context.Background())
}

// readMessages passes keys and sizes to the terminal, until the connection ends or brings anything else.
func (s socket) readMessages(t *terminal) {
	defer func() { _ = s.CloseNow() }() // This frees a ping that waits, which closing conn does not.
	defer s.conn.drop()
	defer t.end(nil)
	for {
		kind, message, err := s.Read(context.Background())
		if err != nil || t.handleMessage(kind, message) != nil {
			return
		}
	}
}

// handleMessage takes keys or a size from the page. It returns an error for a message that the page would never send.
func (t *terminal) handleMessage(kind websocket.MessageType, message []byte) error {
	if kind == websocket.MessageBinary {
		t.receiveKeys(message)
		return nil
	}
	var size window
	if !t.input.AllowN(time.Now(), len(message)) {
		t.end(tooMuchInput)
		return nil
	}
	if err := json.Unmarshal(message, &size); err != nil {
		return err
	}
	t.resize(size.Columns, size.Rows)
	return nil
}
