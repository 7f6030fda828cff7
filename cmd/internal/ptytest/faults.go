//go:build unix

package ptytest

import (
	"errors"
	"time"

	"golang.org/x/sys/unix"
)

// Hangup closes the terminal, as closing its window does.
func (s *Terminal) Hangup() {
	s.t.Helper()
	s.must(s.master.Close())
}

// Stall stops reading and fills the terminal's buffer, so that the program's next write blocks.
func (s *Terminal) Stall() {
	s.t.Helper()
	s.must(s.master.SetReadDeadline(time.Unix(1, 0)))
	<-s.drained
	slave := s.openSlave()
	defer unix.Close(slave)
	// The kernel makes room in the background, so a buffer that was full may need filling again.
	refusals := 0
	s.Until("a full buffer", func() bool {
		for size := 1024; size > 0; {
			if _, err := unix.Write(slave, make([]byte, size)); errors.Is(err, unix.EAGAIN) {
				size /= 4
			} else if !errors.Is(err, unix.EINTR) {
				s.must(err)
				refusals = 0
			}
		}
		refusals++
		return refusals > 10
	})
}

// AwaitRead waits until the program has read all that was sent, for when the screen cannot show it.
func (s *Terminal) AwaitRead() {
	s.t.Helper()
	slave := s.openSlave()
	defer unix.Close(slave)
	s.Until("the keys to be read", func() bool {
		ready, err := unix.Poll([]unix.PollFd{{Fd: int32(slave), Events: unix.POLLIN}}, 0)
		return err == nil && ready == 0
	})
}

func (s *Terminal) openSlave() int {
	s.t.Helper()
	slave, err := unix.Open(s.device, unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	s.must(err)
	return slave
}
