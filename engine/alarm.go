package engine

import "time"

// alarm returns a channel that delivers at a time, and cancels the previous alarm. The zero time is never.
// It may also deliver early.
type alarm func(at time.Time) <-chan time.Time

func timerAlarm() alarm {
	timer := time.NewTimer(time.Hour)
	timer.Stop()
	return func(at time.Time) <-chan time.Time {
		if at.IsZero() {
			timer.Stop()
		} else {
			timer.Reset(time.Until(at))
		}
		return timer.C
	}
}
