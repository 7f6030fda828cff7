package room_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"typelane/engine"
	"typelane/scene"
	"typelane/scene/menu"
	"typelane/scene/room"
	"typelane/scene/scenetest"
)

func TestMain(m *testing.M) { scenetest.Main(m) }

// terminal is that of a guest, or of the host.
type terminal struct {
	t             *testing.T
	keys          chan string
	closed        chan struct{}
	farewell      chan string
	drop          context.CancelFunc
	width, height int

	mutex          sync.Mutex
	emulator       *vt.Emulator
	stalls, panics bool
}

func (term *terminal) Profile() engine.Profile {
	return engine.Profile{Term: "xterm-256color", Unicode: true, Colors: engine.Colors8}
}
func (term *terminal) Size() (width, height int) { return term.width, term.height }
func (term *terminal) Resized() <-chan struct{}  { return nil }

func (term *terminal) Close() error {
	close(term.closed)
	return nil
}

func (term *terminal) Read(data []byte) (int, error) {
	select {
	case keys := <-term.keys:
		return copy(data, keys), nil
	case <-term.closed:
		return 0, io.EOF
	}
}

func (term *terminal) Write(data []byte) (int, error) {
	term.mutex.Lock()
	stalls, panics := term.stalls, term.panics
	_, _ = term.emulator.Write(data)
	term.mutex.Unlock()
	if panics {
		panic("/home/host/secret")
	}
	if stalls {
		<-term.closed
	}
	return len(data), nil
}

func (term *terminal) screen() string {
	term.mutex.Lock()
	defer term.mutex.Unlock()
	return term.emulator.String()
}

// pass moves the fake clock.
func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// press presses keys, at 100 WPM.
func (term *terminal) press(keys string) {
	for _, key := range regexp.MustCompile("\x1b\\[.|(?s:.)").FindAllString(keys, -1) {
		term.keys <- key
		pass(120 * time.Millisecond)
	}
}

// sees waits up to ten minutes of the fake clock for a pattern.
func (term *terminal) sees(pattern string) []string {
	term.t.Helper()
	wanted := regexp.MustCompile(pattern)
	for range 2400 {
		synctest.Wait()
		if wanted.MatchString(term.screen()) {
			return wanted.FindStringSubmatch(term.screen())
		}
		pass(250 * time.Millisecond)
	}
	term.t.Fatalf("nothing like %q on the screen:\n%s", pattern, term.screen())
	return nil
}

func (term *terminal) choose(label string) {
	term.t.Helper()
	for range 12 {
		if strings.Contains(term.screen(), "* "+label) {
			return
		}
		term.press("\x1b[B")
	}
	term.t.Fatalf("no %s:\n%s", label, term.screen())
}

func (term *terminal) isTold(text string) {
	term.t.Helper()
	if told := <-term.farewell; !strings.Contains(told, text) {
		term.t.Fatalf("told %q, want %q", told, text)
	}
}

const seatWordPattern = `seat word (?:is )?([a-z]{6})`

func (term *terminal) seatWord() string {
	term.t.Helper()
	return term.sees(seatWordPattern)[1]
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
		r := &openRoom{Home: scenetest.HomeAt(t, t.TempDir()), t: t}
		r.Wordfile("one", "badge")
		if prepare != nil {
			prepare(r.Home)
		}
		var guests sync.WaitGroup
		launch := r.NewLaunch(flags...)
		launch.Hosting = room.Hosting{MaxPlayers: 4, Headless: headless, Listen: func(admit room.Admit) (room.Invitation, func(), error) {
			r.admit = func(ctx context.Context, guest room.Guest) string {
				guests.Add(1)
				defer guests.Done()
				return admit(ctx, guest)
			}
			return room.Invitation{Code: "otter", Commands: []string{"ssh otter@host"}, QR: [][]bool{{true, true}, {true, false}}}, guests.Wait, nil
		}}
		if _, err := os.Stat(classPathIn(r.Home)); err == nil {
			launch.Hosting.Class = classPathIn(r.Home)
		}
		ctx, cancel := context.WithCancel(t.Context())
		done := make(chan error)
		r.host = newTerminal(t)
		go func() { done <- r.runHost(ctx, launch) }()
		r.stop = sync.OnceFunc(func() {
			cancel()
			if err := <-done; err != nil {
				t.Error(err)
			}
		})
		defer r.stop()
		synctest.Wait()
		test(r)
	})
}

// classPathIn is where a test puts the class list, if its room has one.
func classPathIn(h *scenetest.Home) string {
	return filepath.Join(filepath.Dir(h.Dirs.Config), "class.txt")
}

func withClass(t *testing.T, names string, test func(*openRoom)) {
	prepare := func(h *scenetest.Home) {
		quizUpTo('b')(h)
		h.WriteFile(classPathIn(h), names)
	}
	withHost(t, false, prepare, hostedQuiz, test)
}

// runHost keeps the room open until ctx ends, with the host's screen on their terminal unless they have none.
func (r *openRoom) runHost(ctx context.Context, launch scene.Launch) error {
	if launch.Hosting.Headless {
		return scene.Host(ctx, launch)
	}
	p, program, err := scene.OpenMenu(launch, r.Environment())
	if err != nil {
		return err
	}
	if err := p.Party.OpenNow(); err != nil {
		return err
	}
	program.Stack = engine.NewStack(menu.For(p).Lobby())
	return errors.Join(engine.RunOn(ctx, r.host, program), p.Close())
}

func newSizedTerminal(t *testing.T, width, height int) *terminal {
	return &terminal{
		t: t, keys: make(chan string), closed: make(chan struct{}), farewell: make(chan string, 1),
		width: width, height: height, emulator: vt.NewEmulator(width, height),
	}
}

func newTerminal(t *testing.T) *terminal { return newSizedTerminal(t, 80, 24) }

func (r *openRoom) joinAs(guest room.Guest) *terminal { return r.joinOn(newTerminal(r.t), guest) }

func (r *openRoom) joinOn(term *terminal, guest room.Guest) *terminal {
	var ctx context.Context
	ctx, term.drop = context.WithCancel(r.t.Context())
	guest.Terminal = term
	go func() { term.farewell <- r.admit(ctx, guest) }()
	pass(time.Second)
	return term
}

func (r *openRoom) join(name string) *terminal { return r.joinAs(room.Guest{Name: name}) }
