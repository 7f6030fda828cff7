package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"typelane/engine/crash"
	"typelane/engine/internal/local"
)

// Program is what the engine runs. Only Stack is required.
type Program struct {
	Stack *Stack
	// Inbox carries the results of background work, to be applied on the loop.
	Inbox <-chan func()
	// Theme returns one of Themes. It is asked for each frame.
	Theme func() string
	// Save is called before the process is suspended, and on every way out before the terminal is restored.
	// After a panic, the scenes may be halfway through a change.
	Save func(panicked bool)
}

var errNoStack = errors.New("the program has no stack of scenes")

// size is a number of columns and rows.
type size struct{ width, height int }

// The picture stops growing at these sizes, so that an absurd window cannot fill the memory. A terminal that is handed
// in gets less, since it may be one of hundreds and can claim any size.
var (
	maxLocalSize  = size{1000, 500}
	maxHandedSize = size{400, 150}
)

// Run takes over the process's own terminal until the stack is empty, a signal ends the process or the terminal
// closes. Signals are caught until it returns, so a second one cannot cut Save short. It keeps the process to one
// processor while it runs and no RunOn does, and both have garbage collected sooner.
// A panic comes back as an error with its cause and trace.
func Run(p Program) error {
	process := local.Watch() // before raw mode, so that no signal finds the terminal unguarded
	defer process.Close()
	profile, renderer, err := localRenderer()
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNoTerminal, err)
	}
	tty, err := local.Open()
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNoTerminal, err)
	}
	return run(context.Background(), p, newDevice(tty, renderer, maxLocalSize), profile, process)
}

// RunOn runs a program on a terminal until the stack is empty, the context is done or the terminal closes. None of
// these is an error, but a panic is. It then saves, restores the terminal and closes it.
//
// Any number may run at once. RunOn takes nothing from the process's environment and catches no signal; Ctrl-Z only
// sends the scene an Away event. The picture is at most 400x150.
func RunOn(ctx context.Context, t Terminal, p Program) error {
	profile := t.Profile()
	renderer, err := newRenderer(profile)
	if err != nil {
		return errors.Join(fmt.Errorf("%w: %w", ErrNoTerminal, err), t.Close())
	}
	process := local.Share()
	defer process.Close()
	return run(ctx, p, newDevice(alwaysRaw{t}, renderer, maxHandedSize), profile, process)
}

// alwaysRaw is a Terminal as a tty. Raw mode is the business of whoever hands it in.
type alwaysRaw struct{ Terminal }

func (alwaysRaw) Acquire() error { return nil }
func (alwaysRaw) Release()       {}

// run opens the device, runs the loop, saves, and closes the device.
func run(ctx context.Context, p Program, d *device, profile Profile, process local.Process) error {
	defer d.close()
	if p.Stack == nil {
		return errNoStack
	}
	if p.Theme == nil {
		p.Theme = func() string { return defaultTheme }
	}
	if p.Save == nil {
		p.Save = func(bool) {}
	}
	if err := d.open(); err != nil {
		return fmt.Errorf("%w: %w", ErrNoTerminal, err)
	}
	l := loop{Program: p, device: d, process: process, decoder: newDecoder()}
	l.grid.ASCII = !profile.Unicode
	var err error
	loopPanic := crash.Guard(func() { err = l.run(ctx) })
	savePanic := crash.Guard(func() { p.Save(loopPanic != nil) })
	return cmp.Or(loopPanic, savePanic, err)
}

// Unicode reports whether the locale lets the process's own terminal show more than ASCII.
func Unicode() bool { return local.Unicode() }
