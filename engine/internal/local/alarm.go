package local

import "time"

// Alarm wakes the loop.
type Alarm interface {
	// Set cancels the previous time, and returns a channel that delivers at the new one. The zero time is never.
	// The channel may also deliver early.
	Set(at time.Time) <-chan time.Time
	Close()
}

type timerAlarm struct{ timer *time.Timer }

// NewTimer returns an alarm that needs no descriptor and no goroutine.
func NewTimer() Alarm {
	timer := time.NewTimer(time.Hour)
	timer.Stop()
	return timerAlarm{timer}
}

func (a timerAlarm) Set(at time.Time) <-chan time.Time {
	if at.IsZero() {
		a.timer.Stop()
	} else {
		a.timer.Reset(time.Until(at))
	}
	return a.timer.C
}

func (a timerAlarm) Close() { a.timer.Stop() }
