//go:build unix && !linux

package local

import "golang.org/x/sys/unix"

func read(fd int, data []byte) (int, error)  { return unix.Read(fd, data) }
func write(fd int, data []byte) (int, error) { return unix.Write(fd, data) }

func newInputWaiter(fd int) (waiter, error) { return newSelector(fd, false) }
