package local

import (
	"runtime"
	"runtime/debug"
	"sync"
)

// tuner sets the runtime up for the terminals that are in use, and back when there are none.
type tuner struct {
	mutex sync.Mutex
	// own and handed count the runs on the process's terminal and on others.
	own, handed int
	// The restore functions are set while that part of the runtime is tuned.
	restoreProcessors, restoreCollector func()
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
	t.tuneProcessors()
	t.tuneCollector()
}

// tuneProcessors keeps a player who is alone to one. With a second, every hand-over between goroutines would wake a
// thread that finds nothing to do.
func (t *tuner) tuneProcessors() {
	switch alone := t.own > 0 && t.handed == 0; {
	case alone && t.restoreProcessors == nil:
		processors := runtime.GOMAXPROCS(1)
		t.restoreProcessors = func() { runtime.GOMAXPROCS(processors) }
	case !alone && t.restoreProcessors != nil:
		t.restoreProcessors()
		t.restoreProcessors = nil
	}
}

// tuneCollector keeps the heap near what is in use. One player's is about a megabyte, and by default would grow to four.
// After a crowd, the runtime's own tables stay at the size of the largest heap.
func (t *tuner) tuneCollector() {
	switch playing := t.own+t.handed > 0; {
	case playing && t.restoreCollector == nil:
		percent := debug.SetGCPercent(35)
		t.restoreCollector = func() { debug.SetGCPercent(percent) }
	case !playing && t.restoreCollector != nil:
		t.restoreCollector()
		t.restoreCollector = nil
	}
}
