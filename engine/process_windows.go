package engine

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/gdamore/tcell/v2"
)

func openTty() (tcell.Tty, error) { return tcell.NewDevTty() }

func watchProcess() process {
	end := make(chan os.Signal, 1)
	signal.Notify(end, os.Interrupt, syscall.SIGTERM) // closing the console arrives as SIGTERM
	return process{end: end}
}
