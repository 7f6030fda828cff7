// Package local is the process that the engine runs in: its own terminal, its signals, its timers and its runtime.
package local

import (
	"io"
	"os"
	"runtime"
	"strings"
)

// Tty is the process's own terminal. Read and Write may block, and Close makes them return.
type Tty interface {
	io.ReadWriteCloser
	// Size returns the numbers of columns and rows, or zeros if they are not known.
	Size() (width, height int)
	// Resized delivers after the size has changed.
	Resized() <-chan struct{}
	// Acquire starts raw mode.
	Acquire() error
	// Release undoes Acquire, and leaves the keys to the shell until the next one.
	Release()
}

// Offerer is a Tty that can be written to with no risk of blocking.
type Offerer interface {
	// Offer writes as much as the terminal takes at once. It must not be called during a Write, or after Close.
	Offer(data []byte) (taken int)
}

// Process is how the operating system reaches the loop. Only Alarm is always set.
type Process struct {
	// End delivers when the process is told to end, and Continued when it goes on after being stopped from outside.
	End, Continued <-chan os.Signal
	// Stop stops the process, as Ctrl-Z does, and returns when it goes on.
	Stop  func()
	Alarm Alarm

	// undo holds what Close has to do.
	undo []func()
}

// Watch catches the process's signals and tunes the runtime for one player, until Close.
func Watch() Process {
	undo := tuning.count(&tuning.own)
	p := watchSignals()
	p.Alarm = newSystemAlarm()
	p.undo = append(p.undo, undo)
	return p
}

// Share is the process for a terminal that is handed in. Until Close, the runtime is not tuned for one player.
func Share() Process {
	return Process{Alarm: NewTimer(), undo: []func(){tuning.count(&tuning.handed)}}
}

// Close leaves the process as it was found.
func (p Process) Close() {
	p.Alarm.Close()
	for _, undo := range p.undo {
		undo()
	}
}

// Unicode reports whether the locale lets the terminal show more than ASCII.
func Unicode() bool {
	if runtime.GOOS == "windows" {
		return true
	}
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
		if locale := os.Getenv(name); locale != "" {
			locale, _, _ = strings.Cut(strings.ToLower(locale), "@")
			_, charset, named := strings.Cut(locale, ".")
			return charset == "utf-8" || charset == "utf8" || !named && locale != "c" && locale != "posix"
		}
	}
	return true
}

// notify signals on a channel of capacity 1 without blocking. One waiting signal stands for any number.
func notify(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
