package engine

import (
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// systemAlarm uses a timerfd, since a Go timer wakes the runtime's monitor thread as well as the loop.
func systemAlarm() alarm {
	fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_CLOEXEC)
	if err != nil {
		return timerAlarm()
	}
	timer, err := newWaitable(fd)
	if err != nil {
		return timerAlarm()
	}
	rang := make(chan time.Time)
	go func() {
		for count := make([]byte, 8); ; rang <- (time.Time{}) {
			if _, err := timer.read(fd, count); err != nil {
				return
			}
		}
	}()
	var set time.Time
	return func(at time.Time) <-chan time.Time {
		var spec unix.ItimerSpec
		left := time.Until(at)
		if at.Equal(set) && (left > 0 || at.IsZero()) {
			return rang
		}
		if set = at; !at.IsZero() {
			spec.Value = unix.NsecToTimespec(max(left.Nanoseconds(), 1))
		}
		_, _, _ = unix.RawSyscall6(unix.SYS_TIMERFD_SETTIME, uintptr(fd), 0, uintptr(unsafe.Pointer(&spec)), 0, 0, 0) // fails only for bad arguments
		return rang
	}
}
