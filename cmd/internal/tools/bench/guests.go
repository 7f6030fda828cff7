//go:build linux

package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

// guestWord is the only word of the host's list, so that guests type rightly without reading their screens.
const guestWord = "badge"

// guest is one connection to a server.
type guest struct {
	client io.Closer
	keys   io.Writer
	// arrived delivers the time of each read, as far as anybody listens.
	arrived chan time.Time
	bytes   atomic.Int64
	dropped atomic.Bool
}

// joiner connects a guest in one of the two ways.
type joiner func(s server, number int) *guest

func joinBySSH(s server, number int) *guest {
	config := &ssh.ClientConfig{User: fmt.Sprint(roomCode, ".g", number), Timeout: 10 * time.Second,
		HostKeyCallback: ssh.InsecureIgnoreHostKey()} // The server is this program's own child.
	client := must(ssh.Dial("tcp", "127.0.0.1:"+s.sshPort, config))
	session := must(client.NewSession())
	g, screen := &guest{client: client, keys: must(session.StdinPipe()), arrived: make(chan time.Time, 1)}, must(session.StdoutPipe())
	check(session.RequestPty("xterm-256color", 24, 80, nil))
	check(session.Shell())
	go g.read(screen)
	return g
}

func (g *guest) read(screen io.Reader) {
	defer g.noteEnd()
	for buffer := make([]byte, 16<<10); ; {
		n, err := screen.Read(buffer)
		if err != nil {
			return
		}
		g.bytes.Add(int64(n))
		g.noteArrival()
	}
}

func (g *guest) noteEnd() {
	g.dropped.Store(true)
	close(g.arrived)
}

func (g *guest) noteArrival() {
	select {
	case g.arrived <- time.Now():
	default:
	}
}

// press returns how long it took for anything to come back. A key with no echo counts as a slow one.
func (g *guest) press(key byte) time.Duration {
	select {
	case <-g.arrived:
	default:
	}
	sent := time.Now()
	if _, err := g.keys.Write([]byte{key}); err != nil {
		return keyGap
	}
	select {
	case at, open := <-g.arrived:
		if open {
			return at.Sub(sent)
		}
	case <-time.After(keyGap):
	}
	return keyGap
}

// typeTogether has all guests type at 100 WPM for a while, and returns the echoes of their letters in milliseconds.
func typeTogether(guests []*guest, span time.Duration) (echoes []float64) {
	var mutex sync.Mutex
	var typing sync.WaitGroup
	end := time.Now().Add(span)
	for _, g := range guests {
		typing.Go(func() {
			next := time.Now().Add(rand.N(keyGap))
			for time.Now().Before(end) {
				for _, key := range []byte(guestWord + " ") {
					time.Sleep(time.Until(next))
					next = next.Add(keyGap/2 + rand.N(keyGap))
					// A space after a word that has cleared changes nothing.
					if took := g.press(key); key != ' ' {
						mutex.Lock()
						echoes = append(echoes, milliseconds(took))
						mutex.Unlock()
					}
				}
			}
		})
	}
	typing.Wait()
	return echoes
}
