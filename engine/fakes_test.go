//go:build !js

package engine

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"typelane/engine/cell"
	"typelane/engine/driver"
	"typelane/engine/term"
	"typelane/persist/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// fakeTerminal is a terminal emulator that serves as a Terminal.
type fakeTerminal struct {
	profile Profile
	keys    chan string
	resized chan struct{}
	closed  chan struct{}

	mutex    sync.Mutex
	emulator *vt.Emulator
	// size is what the terminal claims, which may be more than the emulator holds.
	size driver.Size
	// While stalled is open, writes block.
	stalled chan struct{}
	raw     bool
	writes  []string
}

var xterm = Profile{Term: "xterm-256color", Unicode: true, Colors: Colors256}

func newFakeTerminal(profile Profile) *fakeTerminal {
	return &fakeTerminal{profile: profile, keys: make(chan string), resized: make(chan struct{}, 1), closed: make(chan struct{}),
		emulator: vt.NewEmulator(80, 24), size: driver.Size{Width: 80, Height: 24}}
}

func (f *fakeTerminal) locked(work func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	work()
}

func (f *fakeTerminal) Close() error {
	f.locked(func() { f.raw = false })
	close(f.closed)
	return nil
}

func (f *fakeTerminal) Profile() Profile         { return f.profile }
func (f *fakeTerminal) Resized() <-chan struct{} { return f.resized }

func (f *fakeTerminal) Size() (width, height int) {
	f.locked(func() { width, height = f.size.Width, f.size.Height })
	return width, height
}

func (f *fakeTerminal) Read(data []byte) (int, error) {
	select {
	case keys, open := <-f.keys:
		if open {
			return copy(data, keys), nil
		}
	case <-f.closed:
	}
	return 0, io.EOF
}

func (f *fakeTerminal) Write(data []byte) (n int, err error) {
	var stalled chan struct{}
	f.locked(func() { stalled = f.stalled })
	if stalled != nil {
		select {
		case <-stalled:
		case <-f.closed:
			return 0, io.ErrClosedPipe
		}
	}
	f.locked(func() {
		f.writes = append(f.writes, string(data))
		n, err = f.emulator.Write(data)
	})
	return n, err
}

func (f *fakeTerminal) screen() (text string) {
	f.locked(func() { text = f.emulator.String() })
	return text
}

func (f *fakeTerminal) output() (writes []string) {
	f.locked(func() { writes = f.writes })
	return writes
}

// counter is a scene that shows the ticks and keys that it got. Its picture changes every period ticks.
type counter struct {
	period, ticks, wakes, aways, keys int
	lastKey                           string
	// button, if set, is the key that a click on one cell presses.
	button string
}

func (c *counter) Handle(e Event) Transition {
	switch {
	case e.Away:
		c.aways++
	case e.Key == "!":
		panic("boom")
	default:
		c.keys, c.lastKey = c.keys+1, fmt.Sprintf("%s at %d", e.Key, c.ticks)
	}
	return Transition{}
}

func (c *counter) Advance(ticks int) Transition {
	c.ticks, c.wakes = c.ticks+ticks, c.wakes+1
	return Transition{}
}

func (c *counter) Wait() int {
	if c.period == 0 {
		return 0
	}
	return c.period - c.ticks%c.period
}

func (c *counter) Draw(g *cell.Grid) {
	g.Put(0, 0, fmt.Sprintf("tick %d, %d keys, %s.", c.ticks, c.keys, c.lastKey), cell.Plain)
	g.Put(0, 1, fmt.Sprint("strained: ", g.Strained), cell.Plain)
	if c.button != "" {
		g.OnClick(4, 2, 1, 1, c.button)
	}
}

// ownTerminal is a driver that can be opened again, as that of the process's own terminal can.
type ownTerminal struct {
	Driver
	tty *fakeTerminal
}

func (o ownTerminal) Open() (<-chan []driver.Event, error) {
	o.tty.locked(func() { o.tty.raw, o.tty.closed = true, make(chan struct{}) })
	return o.Driver.Open()
}

// rig runs the real loop and terminal in a bubble whose clock is fake.
type rig struct {
	*testing.T
	tty   *fakeTerminal
	scene *counter
	end   chan os.Signal
	done  chan error
	// log records the saves and stops, each with whether the terminal was raw.
	log []string
}

func withRig(t *testing.T, period int, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, tty: newFakeTerminal(xterm), scene: &counter{period: period},
			end: make(chan os.Signal, 1), done: make(chan error, 1)}
		screen, err := term.Guest(r.tty, xterm.Term, driver.Display{Unicode: xterm.Unicode, Colors: int(xterm.Colors)})
		if err != nil {
			t.Fatal(err)
		}
		note := func(what string) {
			r.tty.locked(func() { r.log = append(r.log, fmt.Sprint(what, " raw=", r.tty.raw)) })
		}
		program := Program{Stack: NewStack(r.scene), Theme: func() string { return "terminal" },
			Save: func(panicked bool) { note(fmt.Sprint("save panicked=", panicked)) }}
		process := signals{end: r.end, stop: func() { note("stop") }}
		go func() { r.done <- run(t.Context(), ownTerminal{screen, r.tty}, program, process) }()
		synctest.Wait()
		test(r)
		r.unstall()
		r.end <- os.Interrupt
	})
}

func (r *rig) press(keys string) {
	r.tty.keys <- keys
	synctest.Wait()
}

// pass moves the fake clock.
func (r *rig) pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

func (r *rig) stall() { r.tty.locked(func() { r.tty.stalled = make(chan struct{}) }) }

func (r *rig) unstall() {
	r.tty.locked(func() {
		if r.tty.stalled != nil {
			close(r.tty.stalled)
			r.tty.stalled = nil
		}
	})
	synctest.Wait()
}

func (r *rig) resize(width, height int) {
	r.tty.locked(func() {
		r.tty.emulator.Resize(width, height)
		r.tty.size = driver.Size{Width: width, Height: height}
	})
	r.tty.resized <- struct{}{}
	synctest.Wait()
}

func (r *rig) sees(text string) {
	r.Helper()
	if screen := r.tty.screen(); !strings.Contains(screen, text) {
		r.Fatalf("no %q on the screen:\n%s", text, screen)
	}
}
