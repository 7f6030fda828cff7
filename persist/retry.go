package persist

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// Windows refuses to replace or delete a file that another process has open, and to open one that is being replaced.
// Either state passes in a moment, so those operations are tried again.

const (
	firstRetryPause = time.Millisecond
	maxRetryPause   = 50 * time.Millisecond
	maxRetryTime    = time.Second
)

// The errors that Windows gives for a file in use.
const (
	errorAccessDenied     syscall.Errno = 5
	errorSharingViolation syscall.Errno = 32
	errorLockViolation    syscall.Errno = 33
)

// retrier repeats an operation for as long as its file is in use.
type retrier struct {
	system string
	sleep  func(time.Duration)
}

var whileInUse = retrier{runtime.GOOS, time.Sleep}

func (r retrier) inUse(err error) bool {
	code, _ := errors.AsType[syscall.Errno](err)
	return r.system == "windows" && (code == errorAccessDenied || code == errorSharingViolation || code == errorLockViolation)
}

func (r retrier) retry(operation func() error) error {
	err := operation()
	for pause, waited := firstRetryPause, time.Duration(0); r.inUse(err) && waited < maxRetryTime; pause = min(2*pause, maxRetryPause) {
		r.sleep(pause)
		waited += pause
		err = operation()
	}
	return err
}

func rename(from, to string) error {
	return whileInUse.retry(func() error { return os.Rename(from, to) })
}

func open(path string) (file *os.File, err error) {
	err = whileInUse.retry(func() error {
		file, err = os.Open(path)
		return err
	})
	return file, err
}

// Remove deletes a file. A symbolic link to it stays, so that the next write goes through the link again.
func Remove(path string) error {
	return whileInUse.retry(func() error { return os.Remove(resolve(path)) })
}
