package local

import (
	"os"
	"os/signal"
	"syscall"
)

func watchSignals() Process {
	end := make(chan os.Signal, 1)
	signal.Notify(end, os.Interrupt, syscall.SIGTERM) // closing the console arrives as SIGTERM
	return Process{End: end, undo: []func(){func() { signal.Stop(end) }}}
}
