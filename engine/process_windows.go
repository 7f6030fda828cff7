package engine

import (
	"os"
	"os/signal"
	"syscall"
)

func watchProcess() process {
	end := make(chan os.Signal, 1)
	signal.Notify(end, os.Interrupt, syscall.SIGTERM) // closing the console arrives as SIGTERM
	return process{alarm: systemAlarm(), end: end}
}
