package engine

import (
	"os"
	"os/signal"
	"syscall"
)

func watchSignals() signals {
	end := make(chan os.Signal, 1)
	signal.Notify(end, os.Interrupt, syscall.SIGTERM) // Closing the console arrives as SIGTERM.
	return signals{end: end, release: func() { signal.Stop(end) }}
}
