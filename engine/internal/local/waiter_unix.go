//go:build unix

package local

import (
	"errors"
	"os"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// waiter waits for a descriptor that never blocks.
type waiter interface {
	// until calls done at once, and again whenever the descriptor may be ready, until it returns true. The argument
	// means nothing here, and is there to suit syscall.RawConn.
	until(done func(uintptr) bool) error
	// close makes until fail, and returns once done is no longer being called.
	close()
}

func wouldBlock(err error) bool { return errors.Is(err, unix.EAGAIN) }

// selector is a waiter that uses select, the only call that can wait for /dev/tty on macOS.
type selector struct {
	fd        int
	forOutput bool
	// Closing the second end of this pipe wakes a select that watches the first.
	wake [2]*os.File
	// mutex is held for as long as until runs.
	mutex  sync.Mutex
	closed bool
}

func newSelector(fd int, forOutput bool) (waiter, error) {
	woken, waker, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	s := &selector{fd: fd, forOutput: forOutput, wake: [2]*os.File{woken, waker}}
	if maxDescriptors := 8 * int(unsafe.Sizeof(unix.FdSet{})); max(fd, int(woken.Fd())) >= maxDescriptors {
		s.close()
		return nil, unix.EMFILE
	}
	return s, nil
}

func (s *selector) until(done func(uintptr) bool) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed {
		return os.ErrClosed
	}
	for !done(0) {
		if err := s.wait(); err != nil {
			return err
		}
	}
	return nil
}

func (s *selector) wait() error {
	woken := int(s.wake[0].Fd())
	var readable, writable unix.FdSet
	readable.Set(woken)
	if s.forOutput {
		writable.Set(s.fd)
	} else {
		readable.Set(s.fd)
	}
	_, err := unix.Select(max(s.fd, woken)+1, &readable, &writable, nil, nil)
	switch {
	case errors.Is(err, unix.EINTR):
		return nil
	case err == nil && readable.IsSet(woken):
		return os.ErrClosed
	}
	return err
}

func (s *selector) close() {
	_ = s.wake[1].Close()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.closed = true
	_ = s.wake[0].Close()
}
