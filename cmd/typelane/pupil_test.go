//go:build unix

package main_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/coder/websocket"
	"golang.org/x/crypto/ssh"

	"typelane/cmd/internal/ptytest"
	"typelane/input"
)

// door is where a room on the loopback address is joined.
type door struct {
	*home
	code, sshPort, httpPort string
}

// line is one connection of a guest, with its screen.
type line struct {
	*ptytest.Display
	// send types a text, in which a carriage return is Enter.
	send func(text string)
	// cut ends the connection with no goodbye.
	cut func()
}

func (d door) bySSH(name string) line {
	d.t.Helper()
	client, err := ssh.Dial("tcp", net.JoinHostPort("127.0.0.1", d.sshPort), &ssh.ClientConfig{
		User: d.code + "." + name, HostKeyCallback: ssh.InsecureIgnoreHostKey(), // The server is this test's own child.
	})
	d.must(err)
	session, err := client.NewSession()
	d.must(err)
	keys, err := session.StdinPipe()
	d.must(err)
	l := line{Display: ptytest.NewDisplay(d.t, io.Discard), cut: func() { _ = client.Close() }}
	l.send = func(text string) {
		_, err := io.WriteString(keys, text)
		d.must(err)
	}
	d.t.Cleanup(l.Close)
	d.t.Cleanup(l.cut)
	session.Stdout = l.Display
	d.must(session.RequestPty("xterm-256color", ptytest.Height, ptytest.Width, nil))
	d.must(session.Shell())
	return l
}

// byPage speaks as the page does. A tab gives the same ticket after a reload.
func (d door) byPage(name, ticket string) line {
	d.t.Helper()
	ctx := d.t.Context()
	socket, _, err := websocket.Dial(ctx, "ws://127.0.0.1:"+d.httpPort+"/socket", nil)
	d.must(err)
	socket.SetReadLimit(-1)
	l := line{Display: ptytest.NewDisplay(d.t, io.Discard), cut: func() { _ = socket.CloseNow() }}
	l.send = func(text string) {
		var keys []byte
		for _, char := range text {
			key := input.Char(char)
			if char == '\r' {
				key = input.Enter
			}
			keys = fmt.Appendln(keys, string(key))
		}
		d.must(socket.Write(ctx, websocket.MessageBinary, keys))
	}
	d.t.Cleanup(l.Close)
	d.t.Cleanup(l.cut)
	go showFrames(ctx, socket, l.Display)
	d.must(socket.Write(ctx, websocket.MessageText,
		fmt.Appendf(nil, `{"code":%q,"name":%q,"ticket":%q,"columns":%d,"rows":%d}`, d.code, name, ticket, ptytest.Width, ptytest.Height)))
	return l
}

// showFrames draws the text of a page's frames, until its connection ends. It serves screens that neither scroll nor have
// wide characters.
func showFrames(ctx context.Context, socket *websocket.Conn, screen io.Writer) {
	for {
		_, message, err := socket.Read(ctx)
		var frame struct {
			// A run is four items: its column, its row, its look and its text.
			Runs     []json.RawMessage
			Farewell string
		}
		if err != nil || json.Unmarshal(message, &frame) != nil {
			return
		}
		var output strings.Builder
		for run := frame.Runs; len(run) >= 4; run = run[4:] {
			var x, y int
			var text string
			if json.Unmarshal(run[0], &x) == nil && json.Unmarshal(run[1], &y) == nil && json.Unmarshal(run[3], &text) == nil {
				fmt.Fprintf(&output, "\x1b[%d;%dH%s", y+1, x+1, text)
			}
		}
		_, _ = io.WriteString(screen, output.String()+frame.Farewell)
	}
}

// pupil joins by the page if they have a ticket, and otherwise by ssh.
type pupil struct {
	line
	number int
	// given is the name that they type, and name the one that their marks must have.
	given, name      string
	ticket, seatWord string
}

func (p *pupil) connect(d door) {
	d.t.Helper()
	if p.ticket == "" {
		p.line = d.bySSH(p.given)
	} else {
		p.line = d.byPage(p.given, p.ticket)
	}
}

func (p *pupil) join(d door) {
	d.t.Helper()
	p.connect(d)
	p.seatWord = p.Match(`seat word is ([a-z]{6})`)[1]
}

// comeBack is a reload for a page. For ssh it is a dropped line, after which the seat word is asked for.
func (p *pupil) comeBack(d door) {
	d.t.Helper()
	p.cut()
	p.connect(d)
	if p.ticket == "" {
		p.Await("Seat word:")
		p.send(p.seatWord + keyEnter)
	}
}
