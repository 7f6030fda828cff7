package scene

import (
	"errors"
	"slices"
	"strings"

	"typelane/engine/cell"
	"typelane/engine/crash"
)

// report passes something that the player must be told to the loop, from any goroutine.
func (a *app) report(err error) {
	a.reportMutex.Lock()
	a.reports = append(a.reports, err)
	a.reportMutex.Unlock()
	a.mailbox.post(func() {
		if crash := a.collectNotices(); crash != nil {
			panic(crash)
		}
	})
}

// collectNotices turns reports into notices, and returns any that is a panic.
func (a *app) collectNotices() (lastPanic error) {
	a.reportMutex.Lock()
	defer a.reportMutex.Unlock()
	for _, err := range a.reports {
		if _, panicked := errors.AsType[crash.Panic](err); panicked {
			lastPanic = err
		} else if notice := cell.Clean(err.Error()); !slices.Contains(a.notices[a.seen:], notice) {
			a.notices = append(a.notices, notice)
		}
	}
	a.reports = nil
	return lastPanic
}

// news returns the notices that have not been dismissed, as one text.
func (a *app) news() string {
	var lines []string
	for _, notice := range a.notices[a.seen:] {
		lines = append(lines, sentence(notice))
	}
	return strings.Join(lines, "\n")
}
