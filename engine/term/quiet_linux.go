package term

import (
	"errors"
	"io"
	"os"
	"syscall"
	"unsafe"
)

// quietFile reads and writes the terminal without telling Go's scheduler. An ordinary system call wakes the runtime's
// monitor thread, which then polls throughout the next frames, and that costs as much as drawing them.
type quietFile struct {
	*os.File
	raw syscall.RawConn
}

// openQuiet returns a second handle on the terminal that tcell's tty has put in raw mode.
func openQuiet(io.ReadWriter) (io.ReadWriteCloser, error) {
	file, err := os.OpenFile("/dev/tty", os.O_RDWR|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	raw, err := file.SyscallConn()
	return quietFile{file, raw}, err
}

// transfer makes a call that cannot block, and lets wait park the goroutine until the terminal is ready for it.
func transfer(wait func(func(uintptr) bool) error, call uintptr, data []byte) (int, error) {
	var n uintptr
	var errno syscall.Errno
	err := wait(func(fd uintptr) bool {
		n, _, errno = syscall.RawSyscall(call, fd, uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)))
		return errno != syscall.EAGAIN
	})
	switch {
	case err != nil || errno != 0:
		return 0, errors.Join(err, errno)
	case n == 0:
		return 0, io.EOF
	}
	return int(n), nil
}

func (f quietFile) Read(data []byte) (int, error) {
	return transfer(f.raw.Read, syscall.SYS_READ, data)
}

func (f quietFile) Write(data []byte) (written int, err error) {
	for written < len(data) && err == nil {
		var n int
		n, err = transfer(f.raw.Write, syscall.SYS_WRITE, data[written:])
		written += n
	}
	return written, err
}
