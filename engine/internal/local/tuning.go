package local

import (
	"runtime"
	"runtime/debug"
	"sync"
)

// tuner sets the runtime up for one player, for as long as the process's own terminal is the only one in use.
type tuner struct {
	mutex sync.Mutex
	// own and handed count the runs on the process's terminal and on others.
	own, handed int
	// restore is set while the runtime is tuned.
	restore func()
}

// tuning is shared, as the runtime is.
var tuning tuner

// count adds a run to one of the counts, until undo.
func (t *tuner) count(runs *int) (undo func()) {
	t.add(runs, 1)
	return func() { t.add(runs, -1) }
}

func (t *tuner) add(runs *int, change int) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	*runs += change
	switch alone := t.own > 0 && t.handed == 0; {
	case alone && t.restore == nil:
		// With a second processor, every hand-over between goroutines would wake a thread that finds nothing to do.
		processors := runtime.GOMAXPROCS(1)
		// The heap is about a megabyte, and by default would grow to four before it is collected.
		gcPercent := debug.SetGCPercent(35)
		t.restore = func() {
			runtime.GOMAXPROCS(processors)
			debug.SetGCPercent(gcPercent)
		}
	case !alone && t.restore != nil:
		t.restore()
		t.restore = nil
	}
}
