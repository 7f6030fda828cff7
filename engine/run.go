package engine

import (
	"runtime"
	"runtime/debug"

	"typelane/engine/crash"
)

// Program is what the engine runs.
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

// Run takes over the terminal until the stack is empty, a signal ends the process or the terminal closes.
// A panic comes back as an error with its cause and trace.
func Run(p Program) error {
	// With a second processor, every hand-over between goroutines would wake a thread that finds nothing to do.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	// The heap is about a megabyte, and by default would grow to four before it is collected.
	defer debug.SetGCPercent(debug.SetGCPercent(50))
	process := watchProcess() // before raw mode, so that no signal finds the terminal unguarded
	device, err := openDevice()
	if err != nil {
		return err
	}
	return runOn(p, device, process)
}

func runOn(p Program, device device, process process) error {
	defer device.close()
	if process.alarm == nil {
		process.alarm = timerAlarm()
	}
	l := loop{Program: p, device: device, process: process, decoder: newDecoder()}
	l.grid.ASCII = !Unicode()
	var err error
	failure := crash.Guard(func() { err = l.run() })
	if late := crash.Guard(func() { p.Save(failure != nil) }); failure == nil {
		failure = late
	}
	if failure != nil {
		return failure
	}
	return err
}
