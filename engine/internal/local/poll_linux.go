package local

import (
	"os"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// This file makes a key or a frame wake one thread once. With an os.File, each system call would also wake the
// runtime's monitor thread, and the terminal's reading of a frame would wake the poller.

func read(fd int, data []byte) (int, error)  { return transfer(unix.SYS_READ, fd, data) }
func write(fd int, data []byte) (int, error) { return transfer(unix.SYS_WRITE, fd, data) }

// transfer reads or writes a descriptor that never blocks, unseen by the scheduler.
func transfer(call uintptr, fd int, data []byte) (int, error) {
	n, _, errno := unix.RawSyscall(call, uintptr(fd), uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)))
	if errno != 0 {
		return 0, errno
	}
	return int(n), nil
}

// newInputWaiter waits through an epoll that watches fd for input only.
func newInputWaiter(fd int) (waiter, error) {
	poll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	if err := unix.EpollCtl(poll, unix.EPOLL_CTL_ADD, fd, &unix.EpollEvent{Events: unix.EPOLLIN}); err != nil {
		_ = unix.Close(poll)
		return nil, err
	}
	return newWaitable(poll)
}

// waitable is a waiter that sleeps in the runtime's poller until its descriptor can be read.
type waitable struct {
	file *os.File
	conn syscall.RawConn
}

// newWaitable takes over fd, even if it fails.
func newWaitable(fd int) (*waitable, error) {
	if err := unix.SetNonblock(fd, true); err != nil {
		_ = unix.Close(fd)
		return nil, err
	}
	file := os.NewFile(uintptr(fd), "")
	conn, err := file.SyscallConn()
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	return &waitable{file, conn}, nil
}

func (w *waitable) until(done func(uintptr) bool) error { return w.conn.Read(done) }

func (w *waitable) close() { _ = w.file.Close() }
