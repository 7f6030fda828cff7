package store

import (
	"fmt"
	"runtime/debug"
)

// Panic is a panic in background work, on its way to the loop, which can save and restore the terminal.
type Panic string

func (p Panic) Error() string { return string(p) }

// Guard runs work, and reports a panic in it as a Panic.
func Guard(work func(), report func(error)) {
	defer func() {
		if cause := recover(); cause != nil {
			report(Panic(fmt.Sprintf("%v\n\n%s", cause, debug.Stack())))
		}
	}()
	work()
}
