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
	"github.com/gdamore/tcell/v2"

	"typelane/engine/cell"
)

// fakeTty is a terminal emulator behind tcell's Tty.
type fakeTty struct {
	mutex    sync.Mutex
	emulator *vt.Emulator
	keys     chan string
	drained  chan struct{}
	// While stalled is open, writes block.
	stalled  chan struct{}
	onResize func()
	raw      bool
	writes   int
}

func (f *fakeTty) locked(work func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	work()
}

func (f *fakeTty) Start() error {
	f.locked(func() { f.raw, f.drained = true, make(chan struct{}) })
	return nil
}

func (f *fakeTty) Stop() error {
	f.locked(func() { f.raw = false })
	return nil
}

func (f *fakeTty) Drain() error {
	close(f.drained)
	return nil
}

func (f *fakeTty) Close() error           { return nil }
func (f *fakeTty) NotifyResize(on func()) { f.locked(func() { f.onResize = on }) }

func (f *fakeTty) WindowSize() (size tcell.WindowSize, _ error) {
	f.locked(func() { size = tcell.WindowSize{Width: f.emulator.Width(), Height: f.emulator.Height()} })
	return size, nil
}

func (f *fakeTty) Read(data []byte) (int, error) {
	select {
	case keys, open := <-f.keys:
		if open {
			return copy(data, keys), nil
		}
	case <-f.drained:
	}
	return 0, io.EOF
}

func (f *fakeTty) Write(data []byte) (n int, err error) {
	var stalled chan struct{}
	if f.locked(func() { stalled = f.stalled }); stalled != nil {
		<-stalled
	}
	f.locked(func() {
		f.writes++
		n, err = f.emulator.Write(data)
	})
	return n, err
}

// counter is a scene that shows the ticks and keys that it got. Its picture changes every period ticks.
type counter struct {
	period, ticks, wakes, aways, keys int
	lastKey                           string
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
}

// rig runs the real loop and terminal in a bubble whose clock is fake.
type rig struct {
	*testing.T
	tty   *fakeTty
	scene *counter
	end   chan os.Signal
	done  chan error
	// log records the saves and stops, each with whether the terminal was raw.
	log []string
}

func withRig(t *testing.T, period int, test func(*rig)) {
	t.Setenv("LC_ALL", "C.UTF-8")
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, tty: &fakeTty{emulator: vt.NewEmulator(80, 24), keys: make(chan string)}, scene: &counter{period: period},
			end: make(chan os.Signal, 1), done: make(chan error, 1)}
		device, err := newTerminal(r.tty, "xterm-256color")
		if err != nil {
			t.Fatal(err)
		}
		note := func(what string) {
			r.tty.locked(func() { r.log = append(r.log, fmt.Sprint(what, " raw=", r.tty.raw)) })
		}
		program := Program{Stack: NewStack(r.scene), Theme: func() string { return "terminal" },
			Save: func(panicked bool) { note(fmt.Sprint("save panicked=", panicked)) }}
		go func() { r.done <- runOn(program, device, process{end: r.end, stop: func() { note("stop") }}) }()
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
		r.tty.onResize()
	})
	synctest.Wait()
}

func (r *rig) sees(text string) {
	r.Helper()
	var screen string
	if r.tty.locked(func() { screen = r.tty.emulator.String() }); !strings.Contains(screen, text) {
		r.Fatalf("no %q on the screen:\n%s", text, screen)
	}
}
