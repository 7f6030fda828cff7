package local

import (
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// timerfdAlarm wakes only the loop. A Go timer would wake the runtime's monitor thread as well.
type timerfdAlarm struct {
	fd    int
	timer *waitable
	at    time.Time
	// rang is closed when its goroutine ends.
	rang chan time.Time
}

func newSystemAlarm() Alarm {
	fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_CLOEXEC)
	if err != nil {
		return NewTimer()
	}
	timer, err := newWaitable(fd)
	if err != nil {
		return NewTimer()
	}
	a := &timerfdAlarm{fd: fd, timer: timer, rang: make(chan time.Time)}
	go a.ring()
	return a
}

func (a *timerfdAlarm) ring() {
	defer close(a.rang)
	count := make([]byte, 8)
	expired := func(uintptr) bool {
		_, err := read(a.fd, count)
		return !wouldBlock(err)
	}
	for a.timer.until(expired) == nil {
		a.rang <- time.Time{}
	}
}

func (a *timerfdAlarm) Set(at time.Time) <-chan time.Time {
	left := time.Until(at)
	if at.Equal(a.at) && (left > 0 || at.IsZero()) {
		return a.rang
	}
	a.at = at
	var spec unix.ItimerSpec
	if !at.IsZero() {
		spec.Value = unix.NsecToTimespec(max(left.Nanoseconds(), 1))
	}
	// This fails only for bad arguments.
	_, _, _ = unix.RawSyscall6(unix.SYS_TIMERFD_SETTIME, uintptr(a.fd), 0, uintptr(unsafe.Pointer(&spec)), 0, 0, 0)
	return a.rang
}

func (a *timerfdAlarm) Close() {
	a.timer.close()
	for range a.rang {
		continue
	}
}
