//go:build unix

package engine

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

func watchSignals() signals {
	end, continued := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(end, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT)
	signal.Notify(continued, syscall.SIGCONT)
	stop := func() {
		// The whole group, as the terminal would do it: the shell may be waiting for a parent such as `go run`.
		_ = syscall.Kill(0, syscall.SIGTSTP)
		// The stop takes a moment to arrive, and with no job control it never does. The first wait may run out while
		// the process is stopped, so there is a second.
		for range 2 {
			select {
			case <-continued:
				return
			case <-time.After(100 * time.Millisecond):
			}
		}
	}
	release := func() {
		signal.Stop(end)
		signal.Stop(continued)
	}
	return signals{end: end, continued: continued, stop: stop, release: release}
}
