// Package crash turns a panic into an error, so that a program can still save its work and restore the terminal.
package crash

import (
	"fmt"
	"runtime/debug"
)

// Panic is the cause of a panic, followed by the trace of the goroutine in which it happened.
type Panic string

func (p Panic) Error() string { return string(p) }

// Guard runs work. It returns a Panic if work panics, and nil otherwise.
func Guard(work func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case Panic:
			err = cause // It was raised again on another goroutine, and the first trace is the one that matters.
		default:
			err = Panic(fmt.Sprintf("panic: %v\n\n%s", cause, debug.Stack()))
		}
	}()
	work()
	return nil
}
