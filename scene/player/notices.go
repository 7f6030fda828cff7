package player

import (
	"errors"
	"slices"
	"sync"

	"typelane/engine/cell"
	"typelane/engine/crash"
)

// Notices is what the player must be told, whichever screen is open.
type Notices struct {
	work *Work
	// all is in order of arrival, and starts with the dismissed ones.
	all       []string
	dismissed int

	// reports wait here for the loop to collect them.
	mutex   sync.Mutex
	reports []error
}

// Add tells the player something, unless it is on the screen already.
func (n *Notices) Add(text string) {
	if text = cell.Clean(Shown(text)); !slices.Contains(n.Unread(), text) {
		n.all = append(n.all, text)
	}
}

// Unread returns the notices that have not been dismissed.
func (n *Notices) Unread() []string { return n.all[n.dismissed:] }

// Dismiss takes the notices off the screen.
func (n *Notices) Dismiss() { n.dismissed = len(n.all) }

// All returns every notice since the launch.
func (n *Notices) All() []string { return slices.Compact(slices.Clone(n.all)) }

// report is Add for any goroutine. A panic in the background is raised again on the loop, which can save the game and
// restore the terminal.
func (n *Notices) report(err error) {
	n.mutex.Lock()
	n.reports = append(n.reports, err)
	n.mutex.Unlock()
	n.work.post(func() {
		if lastPanic := n.collect(); lastPanic != nil {
			panic(lastPanic)
		}
	})
}

// collect turns reports into notices, and returns any that is a panic.
func (n *Notices) collect() (lastPanic error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	for _, err := range n.reports {
		if _, panicked := errors.AsType[crash.Panic](err); panicked {
			lastPanic = err
		} else {
			n.Add(err.Error())
		}
	}
	n.reports = nil
	return lastPanic
}
