package host

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/coder/websocket"
	"golang.org/x/crypto/ssh"

	"typelane/persist"
	"typelane/persist/testenv"
	"typelane/scene"
	"typelane/scene/config"
	"typelane/scene/room"
)

// silentChannel is an ssh channel whose other end takes everything.
type silentChannel struct {
	ssh.Channel
}

func (silentChannel) Read([]byte) (int, error)       { return 0, io.EOF }
func (silentChannel) Write(data []byte) (int, error) { return len(data), nil }
func (c silentChannel) Stderr() io.ReadWriter        { return c }

// realRoom opens a headless room with no listener. Whatever it complains of, such as a guest's panic, fails the test.
func realRoom(t *testing.T) (admit room.Admit, closeRoom func()) {
	dir := t.TempDir()
	options, err := config.Load(filepath.Join(dir, "none.json"), false, map[string]string{"mode": "sprint"})
	must(t, err)
	var complaints strings.Builder
	opened, done := make(chan room.Admit, 1), make(chan error)
	launch := scene.Launch{Dirs: persist.Dirs{Config: dir, State: dir, Data: dir}, Config: options, Out: io.Discard, Err: &complaints}
	launch.Hosting = room.Hosting{MaxPlayers: 1, Headless: true, Listen: func(admit room.Admit) (room.Invitation, func(), error) {
		opened <- admit
		return room.Invitation{}, func() {}, nil
	}}
	ctx, cancel := context.WithCancel(t.Context())
	go func() { done <- scene.Host(ctx, launch) }()
	return <-opened, func() {
		cancel()
		must(t, <-done)
		expect(t, complaints.String(), "")
	}
}

// FuzzGuest gives a real room all that a guest chooses: a name, an ssh request or a page's message, and keys.
func FuzzGuest(f *testing.F) {
	f.Add("Ada", "pty-req", "\x00\x00\x00\x05vt100\xff\xff\xff\xff\x00\x00\x00\x30\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00", "\x1b[B\r\x1b[B\r")
	f.Add("", "env", "\x00\x00\x00\x04LANG\x00\x00\x00\x01C", "Bo\xff\u202e\r\rthe \x1b[200~\x1b]0;x\a")
	f.Add("\x1b[2J字", "page", `{"columns":1,"rows":4000000000}`, "\x1b[13;1u\x1b[27;1u\x1a\x03")
	f.Add("Cy", "window-change", "\x00\x00\x00\x3c\x00\x00\x00\x14\x00\x00\x00\x00\x00\x00\x00\x00", "\rof\t\x7f")
	f.Add("Di", "exec", "\x00\x00\x00\x02ls", "")
	testenv.LimitMinimizing(f)
	f.Fuzz(func(t *testing.T, name, kind, payload, keys string) {
		synctest.Test(t, func(t *testing.T) {
			admit, closeRoom := realRoom(t)
			defer closeRoom()
			s, c, _ := piped(t, admit)
			session := newSession(s, c, nil, silentChannel{})
			term := session.terminal
			if kind == "page" {
				_ = term.handleMessage(websocket.MessageText, []byte(payload)) // Most are refused.
			} else if granted, _ := session.answer(kind, []byte(payload)); granted && !slices.Contains([]string{"pty-req", "env", "window-change", "shell"}, kind) {
				t.Errorf("%q is granted", kind)
			}
			if columns, rows := term.Size(); columns < 0 || columns > maxColumns || rows < 0 || rows > maxRows {
				t.Errorf("the size is %dx%d", columns, rows)
			}
			term.profile = profileOf(session.term, session.locale)
			term.profile.Frames = kind == "page"
			farewell := make(chan string)
			go func() { farewell <- s.serveGuest(term, name, payload, func() error { return nil }) }()
			// Time passes after each Enter, so that keys reach a round as well as the lobby.
			for _, line := range strings.SplitAfterN(keys, "\r", 6) {
				term.receiveKeys([]byte(line))
				sleep(c.closed, s.limits.pingInterval/2)
			}
			c.drop()
			if told := <-farewell; told == string(gameFailed) {
				t.Error(told)
			}
		})
	})
}
