//go:build linux

package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

// joinByPage connects as guest.js does. Its bytes are counted on the wire, since the frames are compressed.
func joinByPage(s server, number int) *guest {
	g, ctx := &guest{arrived: make(chan time.Time, 1)}, context.Background()
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		return counted{conn, &g.bytes}, err
	}
	socket, _, err := websocket.Dial(ctx, "ws://127.0.0.1:"+s.httpPort+"/socket", &websocket.DialOptions{
		HTTPClient: &http.Client{Transport: &http.Transport{DialContext: dial}}, CompressionMode: websocket.CompressionContextTakeover,
	})
	check(err)
	keys := websocket.NetConn(ctx, socket, websocket.MessageBinary)
	g.client, g.keys = keys, keyLines{keys}
	go func() {
		defer g.noteEnd()
		for _, _, err := socket.Read(ctx); err == nil; _, _, err = socket.Read(ctx) {
			g.noteArrival()
		}
	}()
	check(socket.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"code":%q,"name":"g%d","columns":80,"rows":24}`, roomCode, number)))
	return g
}

// keyLines sends each key as a page does: on a line of its own, by its name.
type keyLines struct{ io.Writer }

func (k keyLines) Write(key []byte) (int, error) {
	_, err := io.WriteString(k.Writer, strings.NewReplacer("\r", "Enter", "\x7f", "Backspace").Replace(string(key))+"\n")
	return len(key), err
}

// counted is a connection that adds up the bytes that it receives.
type counted struct {
	net.Conn
	bytes *atomic.Int64
}

func (c counted) Read(data []byte) (int, error) {
	n, err := c.Conn.Read(data)
	c.bytes.Add(int64(n))
	return n, err
}
