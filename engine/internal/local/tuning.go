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
	own, handed           int
	processors, gcPercent override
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
	// With a second processor, every hand-over between a lone player's goroutines would wake a thread that finds nothing to do.
	t.processors.keep(t.own > 0 && t.handed == 0, runtime.GOMAXPROCS, 1)
	// One player's heap is about a megabyte, and by default would grow to four. After a crowd, the runtime's own tables
	// stay at the size of the largest heap.
	t.gcPercent.keep(t.own+t.handed > 0, debug.SetGCPercent, 35)
}

// override is one setting of the runtime, with the value to give it back.
type override struct {
	active   bool
	original int
}

// keep holds the setting at value for as long as that is wanted.
func (o *override) keep(wanted bool, set func(int) (previous int), value int) {
	switch {
	case wanted && !o.active:
		o.original = set(value)
	case !wanted && o.active:
		set(o.original)
	}
	o.active = wanted
}
