package engine

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"
	"unsafe"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

// quietTty is the controlling terminal, used so that a key or a frame wakes one thread once. With an os.File, each
// system call would also wake the runtime's monitor thread, and the terminal's reading of a frame would wake the poller.
type quietTty struct {
	fd int
	// readable is an epoll that watches fd for input only.
	readable *waitable
	cooked   *term.State
	resized  chan os.Signal
	onResize func()
}

func openTty() (tcell.Tty, error) {
	const path = "/dev/tty"
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, &os.PathError{Op: "open", Path: path, Err: err}
	}
	poll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	if err := unix.EpollCtl(poll, unix.EPOLL_CTL_ADD, fd, &unix.EpollEvent{Events: unix.EPOLLIN}); err != nil {
		return nil, err
	}
	readable, err := newWaitable(poll)
	return &quietTty{fd: fd, readable: readable}, err
}

func (t *quietTty) Start() (err error) {
	if t.cooked, err = term.MakeRaw(t.fd); err != nil {
		return err
	}
	t.resized = make(chan os.Signal, 1)
	signal.Notify(t.resized, unix.SIGWINCH)
	go func(resized <-chan os.Signal, onResize func()) {
		for range resized {
			onResize()
		}
	}(t.resized, t.onResize)
	return t.readable.file.SetReadDeadline(time.Time{})
}

func (t *quietTty) Drain() error { return t.readable.file.SetReadDeadline(time.Now()) }

func (t *quietTty) Stop() error {
	signal.Stop(t.resized)
	close(t.resized)
	return term.Restore(t.fd, t.cooked)
}

func (t *quietTty) Close() error { return errors.Join(t.readable.file.Close(), unix.Close(t.fd)) }

func (t *quietTty) NotifyResize(onResize func()) { t.onResize = onResize }

func (t *quietTty) WindowSize() (tcell.WindowSize, error) {
	width, height, err := term.GetSize(t.fd)
	if width == 0 || height == 0 {
		width, height = 80, 24 // a serial line knows no size
	}
	return tcell.WindowSize{Width: width, Height: height}, err
}

func (t *quietTty) Read(data []byte) (int, error) { return t.readable.read(t.fd, data) }

func (t *quietTty) Write(data []byte) (written int, err error) {
	for written < len(data) {
		n, errno := transfer(unix.SYS_WRITE, t.fd, data[written:])
		if written += n; errno == unix.EAGAIN {
			_, _ = unix.Poll([]unix.PollFd{{Fd: int32(t.fd), Events: unix.POLLOUT}}, -1) // the next write tells what is wrong
		} else if errno != 0 {
			return written, errno
		}
	}
	return written, nil
}

// transfer reads or writes a descriptor that never blocks, unseen by the scheduler.
func transfer(call uintptr, fd int, data []byte) (int, syscall.Errno) {
	for {
		n, _, errno := unix.RawSyscall(call, uintptr(fd), uintptr(unsafe.Pointer(&data[0])), uintptr(len(data)))
		if errno == 0 {
			return int(n), 0
		}
		if errno != unix.EINTR {
			return 0, errno
		}
	}
}

// waitable is a descriptor that a goroutine can wait on in the runtime's poller.
type waitable struct {
	file *os.File
	conn syscall.RawConn
}

func newWaitable(fd int) (*waitable, error) {
	if err := unix.SetNonblock(fd, true); err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(fd), "")
	conn, err := file.SyscallConn()
	return &waitable{file, conn}, err
}

// read reads from a descriptor, waiting on w for as long as that has nothing.
func (w *waitable) read(fd int, data []byte) (n int, err error) {
	var errno syscall.Errno
	err = w.conn.Read(func(uintptr) bool {
		n, errno = transfer(unix.SYS_READ, fd, data)
		return errno != unix.EAGAIN
	})
	switch {
	case err != nil:
		return 0, err
	case errno != 0:
		return 0, errno
	case n == 0:
		return 0, io.EOF
	}
	return n, nil
}
