package room_test

import (
	"context"
	"errors"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"typelane/scene"
	"typelane/scene/room"
	"typelane/scene/scenetest"

	"github.com/charmbracelet/x/vt"

	"typelane/engine"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

// terminal is that of a guest, or of the host.
type terminal struct {
	t        *testing.T
	keys     chan string
	closed   chan struct{}
	farewell chan string
	drop     context.CancelFunc

	mutex          sync.Mutex
	emulator       *vt.Emulator
	stalls, panics bool
}

func (v *terminal) Profile() engine.Profile {
	return engine.Profile{Term: "xterm-256color", Unicode: true, Colors: engine.Colors8}
}
func (v *terminal) Size() (width, height int) { return 80, 24 }
func (v *terminal) Resized() <-chan struct{}  { return nil }

func (v *terminal) Close() error {
	close(v.closed)
	return nil
}

func (v *terminal) Read(data []byte) (int, error) {
	select {
	case keys := <-v.keys:
		return copy(data, keys), nil
	case <-v.closed:
		return 0, io.EOF
	}
}

func (v *terminal) Write(data []byte) (int, error) {
	v.mutex.Lock()
	stalls, panics := v.stalls, v.panics
	_, _ = v.emulator.Write(data)
	v.mutex.Unlock()
	if panics {
		panic("/home/host/secret")
	}
	if stalls {
		<-v.closed
	}
	return len(data), nil
}

func (v *terminal) screen() string {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.emulator.String()
}

// pass moves the fake clock.
func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// press presses keys, at 100 WPM.
func (v *terminal) press(keys string) {
	for _, key := range regexp.MustCompile("\x1b\\[.|(?s:.)").FindAllString(keys, -1) {
		v.keys <- key
		pass(120 * time.Millisecond)
	}
}

// sees waits up to ten minutes of the fake clock for a pattern.
func (v *terminal) sees(pattern string) []string {
	v.t.Helper()
	wanted := regexp.MustCompile(pattern)
	for range 2400 {
		if synctest.Wait(); wanted.MatchString(v.screen()) {
			return wanted.FindStringSubmatch(v.screen())
		}
		pass(250 * time.Millisecond)
	}
	v.t.Fatalf("nothing like %q on the screen:\n%s", pattern, v.screen())
	return nil
}

func (v *terminal) choose(label string) {
	v.t.Helper()
	for range 12 {
		if strings.Contains(v.screen(), "* "+label) {
			return
		}
		v.press("\x1b[B")
	}
	v.t.Fatalf("no %s:\n%s", label, v.screen())
}

func (v *terminal) isTold(text string) {
	v.t.Helper()
	if told := <-v.farewell; !strings.Contains(told, text) {
		v.t.Fatalf("told %q, want %q", told, text)
	}
}

const seatWordPattern = `seat word (?:is )?([a-z]{6})`

func (v *terminal) seatWord() string {
	v.t.Helper()
	return v.sees(seatWordPattern)[1]
}

// withoutSeatWords takes out the one part of a screen that is random.
func withoutSeatWords(screen string) string {
	return regexp.MustCompile(seatWordPattern).ReplaceAllString(screen, "")
}

// openRoom is a room on a fake clock, and the home of its host.
type openRoom struct {
	*scenetest.Home
	t *testing.T
	// host is the host's own screen, unless the room is headless.
	host  *terminal
	admit room.Admit
	stop  func()
}

func withRoom(t *testing.T, prepare func(*scenetest.Home), flags []string, test func(*openRoom)) {
	withHost(t, true, prepare, flags, test)
}

func withHost(t *testing.T, headless bool, prepare func(*scenetest.Home), flags []string, test func(*openRoom)) {
	synctest.Test(t, func(t *testing.T) {
		e := &openRoom{Home: scenetest.HomeAt(t, t.TempDir()), t: t}
		e.Wordfile("one", "badge")
		if prepare != nil {
			prepare(e.Home)
		}
		var guests sync.WaitGroup
		launch := e.NewLaunch(flags...)
		launch.Hosting = room.Hosting{MaxPlayers: 4, Headless: headless, Listen: func(admit room.Admit) (room.Invitation, func(), error) {
			e.admit = func(ctx context.Context, guest room.Guest) string {
				guests.Add(1)
				defer guests.Done()
				return admit(ctx, guest)
			}
			return room.Invitation{Code: "otter", Commands: []string{"ssh otter@host"}, QR: [][]bool{{true, true}, {true, false}}}, guests.Wait, nil
		}}
		ctx, cancel := context.WithCancel(t.Context())
		done := make(chan error)
		e.host = newTerminal(t)
		go func() { done <- e.runHost(ctx, launch) }()
		e.stop = sync.OnceFunc(func() {
			cancel()
			if err := <-done; err != nil {
				t.Error(err)
			}
		})
		defer e.stop()
		synctest.Wait()
		test(e)
	})
}

// runHost keeps the room open until ctx ends, with the host's screen on their terminal unless they have none.
func (e *openRoom) runHost(ctx context.Context, launch scene.Launch) error {
	if launch.Hosting.Headless {
		return scene.Host(ctx, launch)
	}
	p, program, err := scene.OpenMenu(launch, e.Environment())
	if err != nil {
		return err
	}
	if err := p.Party.OpenNow(); err != nil {
		return err
	}
	program.Stack = engine.NewStack(p.Party.Lobby())
	return errors.Join(engine.RunOn(ctx, e.host, program), p.Close())
}

func newTerminal(t *testing.T) *terminal {
	return &terminal{t: t, keys: make(chan string), closed: make(chan struct{}), farewell: make(chan string, 1), emulator: vt.NewEmulator(80, 24)}
}

func (e *openRoom) joinAs(guest room.Guest) *terminal {
	v := newTerminal(e.t)
	var ctx context.Context
	ctx, v.drop = context.WithCancel(e.t.Context())
	guest.Terminal = v
	go func() { v.farewell <- e.admit(ctx, guest) }()
	pass(time.Second)
	return v
}

func (e *openRoom) join(name string) *terminal { return e.joinAs(room.Guest{Name: name}) }
