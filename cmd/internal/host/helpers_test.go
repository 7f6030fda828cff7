package host

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/crypto/ssh"

	"typelane/scene/room"
)

const testCode = "Tiger-42"

var loopback = netip.MustParseAddr("127.0.0.1")

// testRoom is a host on the loopback address, whose game is played by the test.
type testRoom struct {
	t *testing.T
	room.Invitation
	stop         func()
	sshAt, webAt string
	sshPort      string
	admitted     chan seat
}

// seat is a guest as the game sees them. Admit returns what is sent to leave, or nothing when ctx ends.
type seat struct {
	room.Guest
	ctx   context.Context
	leave chan string
}

// openRoom listens with the default limits, as changed by tune, and no delay for a wrong code.
func openRoom(t *testing.T, tune func(*limits)) *testRoom {
	admitted := make(chan seat, 100)
	r := openRoomWith(t, tune, func(ctx context.Context, guest room.Guest) string {
		defer guest.Terminal.Close()
		s := seat{guest, ctx, make(chan string, 1)}
		admitted <- s
		select {
		case farewell := <-s.leave:
			if farewell == "panic" {
				panic("a fault in /home/host")
			}
			return farewell
		case <-ctx.Done():
			return ""
		}
	})
	r.admitted = admitted
	return r
}

func openRoomWith(t *testing.T, tune func(*limits), admit room.Admit) *testRoom {
	t.Helper()
	limits := defaultLimits()
	limits.wrongDelay, limits.linger = 0, 10*time.Second // A busy machine may be slow to read a farewell.
	if tune != nil {
		tune(&limits)
	}
	invitation, stop, err := Options{Address: loopback, Code: testCode, KeyPath: filepath.Join(t.TempDir(), "key")}.listen(admit, limits)
	must(t, err)
	t.Cleanup(stop)
	port := strings.Fields(invitation.Commands[0])[2]
	return &testRoom{t: t, Invitation: invitation, stop: stop, sshPort: port, sshAt: "127.0.0.1:" + port, webAt: strings.Split(invitation.Links[0], "/")[2]}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func expectText(t *testing.T, got any, part string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(got), part) {
		t.Errorf("no %q in %q", part, fmt.Sprint(got))
	}
}

// expectKeys waits until the game has been sent some text.
func (s seat) expectKeys(t *testing.T, want string) {
	t.Helper()
	got := make([]byte, len(want))
	_, err := io.ReadFull(s.Terminal, got)
	must(t, err)
	expect(t, string(got), want)
}

func (s seat) size() string { return fmt.Sprint(s.Terminal.Size()) }

func (r *testRoom) dial(address string) net.Conn {
	r.t.Helper()
	c, err := net.Dial("tcp", address)
	must(r.t, err)
	r.t.Cleanup(func() { c.Close() })
	return c
}

func (r *testRoom) login(user string, methods ...ssh.AuthMethod) (*ssh.Client, error) {
	return r.loginOver(r.dial(r.sshAt), user, methods...)
}

func (r *testRoom) loginOver(c net.Conn, user string, methods ...ssh.AuthMethod) (*ssh.Client, error) {
	client, channels, requests, err := ssh.NewClientConn(c, r.sshAt, &ssh.ClientConfig{User: user, Auth: methods,
		HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			expect(r.t, ssh.FingerprintSHA256(key), r.Fingerprint)
			return nil
		}})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(client, channels, requests), nil
}

// sshGuest is a session, as the guest's client sees it.
type sshGuest struct {
	*ssh.Session
	client *ssh.Client
	keys   io.Writer
	screen io.Reader
}

func startShell(client *ssh.Client, environment ...string) (g sshGuest, err error) {
	g.client = client
	g.Session, err = client.NewSession()
	if err != nil {
		return g, err
	}
	g.keys, _ = g.StdinPipe() // These fail only once the session has started.
	g.screen, _ = g.StdoutPipe()
	for _, variable := range environment {
		name, value, _ := strings.Cut(variable, "=")
		_ = g.Setenv(name, value) // Most are refused.
	}
	if err := g.RequestPty("xterm-kitty", 24, 80, nil); err != nil {
		return g, err
	}
	return g, g.Shell()
}

func (r *testRoom) joinSSH(environment ...string) (sshGuest, seat) {
	r.t.Helper()
	client, err := r.login(testCode)
	must(r.t, err)
	g, err := startShell(client, environment...)
	must(r.t, err)
	return g, <-r.admitted
}

// guest is either kind of guest.
type guest interface {
	press(keys string) error
	resize(columns, rows int) error
	// farewell reads to the end, hangs up, and returns the host's last line.
	farewell() string
}

func (g sshGuest) press(keys string) error {
	_, err := io.WriteString(g.keys, keys)
	return err
}

func (g sshGuest) resize(columns, rows int) error { return g.WindowChange(rows, columns) }

func (g sshGuest) farewell() string {
	defer g.client.Close()
	text, _ := io.ReadAll(g.screen)
	return strings.TrimSuffix(string(text), "\r\n")
}

// pageGuest speaks as the page does.
type pageGuest struct{ *websocket.Conn }

func (r *testRoom) greet(greeting hello) pageGuest {
	r.t.Helper()
	g := r.dialSocket()
	must(r.t, g.sendJSON(greeting))
	return g
}

func (r *testRoom) dialSocket() pageGuest {
	r.t.Helper()
	c, _, err := websocket.Dial(r.t.Context(), "ws://"+r.webAt+"/socket", nil)
	must(r.t, err)
	r.t.Cleanup(func() { _ = c.CloseNow() })
	return pageGuest{c}
}

func (r *testRoom) joinPage() (pageGuest, seat) {
	r.t.Helper()
	return r.greet(hello{Code: testCode, window: window{80, 24}}), <-r.admitted
}

func (g pageGuest) sendJSON(value any) error {
	data, _ := json.Marshal(value)
	return g.Write(context.Background(), websocket.MessageText, data)
}

func (g pageGuest) press(keys string) error {
	return g.Write(context.Background(), websocket.MessageBinary, []byte(keys))
}

func (g pageGuest) resize(columns, rows int) error {
	return g.sendJSON(window{uint32(columns), uint32(rows)})
}

func (g pageGuest) farewell() string {
	defer func() { _ = g.CloseNow() }()
	_, message, err := g.Read(context.Background())
	var last ending
	if err != nil || json.Unmarshal(message, &last) != nil {
		return ""
	}
	return last.Farewell
}

// joiner joins a room in one of the two ways.
type joiner func(*testRoom) (guest, seat)

func bothWays(t *testing.T, test func(t *testing.T, join joiner)) {
	t.Run("ssh", func(t *testing.T) { test(t, func(r *testRoom) (guest, seat) { return r.joinSSH() }) })
	t.Run("page", func(t *testing.T) { test(t, func(r *testRoom) (guest, seat) { return r.joinPage() }) })
}
