package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"typelane/engine/crash"
	"typelane/engine/theme"
)

// Program is what the engine runs. Only Stack is required.
type Program struct {
	Stack *Stack
	// Inbox carries the results of background work, to be applied on the loop.
	Inbox <-chan func()
	// Theme returns one of [theme.Names]. It is asked for each frame.
	Theme func() string
	// Clipboard returns a text to put on the terminal's clipboard, or "". It is asked for each frame.
	Clipboard func() string
	// Save is called before the process is suspended, and on every way out before the terminal is restored.
	// After a panic, the scenes may be halfway through a change.
	Save func(panicked bool)
}

var errNoStack = errors.New("the program has no stack of scenes")

// signals is how the operating system reaches the loop. A guest's loop has none.
type signals struct {
	// end delivers when the process is told to end, and continued when it goes on after being stopped from outside.
	end, continued <-chan os.Signal
	// stop stops the process, as Ctrl-Z does, and returns when it goes on. It is nil where that cannot be done.
	stop func()
	// release stops catching them.
	release func()
}

// Run takes over the process's own terminal until the stack is empty, a signal ends the process or the terminal
// closes. Signals are caught until it returns, so a second one cannot cut Save short. A panic comes back as an error
// with its cause and trace.
func Run(p Program) error {
	caught := watchSignals() // This comes before raw mode, so that no signal finds the terminal unguarded.
	defer caught.release()
	d, err := localDriver()
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNoTerminal, err)
	}
	return run(context.Background(), d, p, caught)
}

// RunOn runs a program on a terminal until the stack is empty, the context is done or the terminal closes. None of
// these is an error, but a panic is. It then saves, restores the terminal and closes it.
//
// Any number may run at once. RunOn catches no signal, and Ctrl-Z only sends the scene an Away event. The picture is at
// most 400x150.
func RunOn(ctx context.Context, t Terminal, p Program) error {
	d, err := guestDriver(t)
	if err != nil {
		return errors.Join(fmt.Errorf("%w: %w", ErrNoTerminal, err), t.Close())
	}
	return RunWith(ctx, d, p)
}

// RunWith is RunOn for any driver.
func RunWith(ctx context.Context, d Driver, p Program) error { return run(ctx, d, p, signals{}) }

func run(ctx context.Context, d Driver, p Program, caught signals) error {
	if p.Theme == nil {
		p.Theme = func() string { return theme.Default }
	}
	if p.Save == nil {
		p.Save = func(bool) {}
	}
	l := loop{Program: p, driver: d, signals: caught}
	if err := l.open(); err != nil {
		return fmt.Errorf("%w: %w", ErrNoTerminal, err)
	}
	if p.Stack == nil {
		return errors.Join(errNoStack, l.close())
	}
	var err error
	loopPanic := crash.Guard(func() { err = l.run(ctx) })
	savePanic := crash.Guard(func() { p.Save(loopPanic != nil) })
	return cmp.Or(loopPanic, savePanic, err, l.close())
}
