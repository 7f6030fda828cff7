//go:build unix

package engine

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

func watchProcess() process {
	end, continued := make(chan os.Signal, 1), make(chan os.Signal, 1)
	// These stay caught until the process exits, so that a second signal cannot cut the last save short.
	signal.Notify(end, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT)
	signal.Notify(continued, syscall.SIGCONT)
	stop := func() {
		// The whole group, as the terminal would do it: the shell may be waiting for a parent such as `go run`.
		_ = syscall.Kill(0, syscall.SIGTSTP)
		// The stop takes a moment to arrive, and with no job control it never does.
		for range 2 {
			select {
			case <-continued:
				return
			case <-time.After(100 * time.Millisecond):
			}
		}
	}
	return process{alarm: systemAlarm(), end: end, continued: continued, stop: stop}
}
