//go:build !js

// Typelane is a terminal game of typing, with a lane racer on the same engine.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"typelane/engine/cell"
	"typelane/persist"
)

const (
	statusFailure = 1
	statusUsage   = 2
)

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func usage(format string, values ...any) error { return usageError{fmt.Errorf(format, values...)} }

func main() {
	status, complaint := run(os.Args[1:], persist.Locate(), os.Stdin, os.Stdout, os.Stderr)
	if complaint != "" {
		// A terminal that has stopped reading must not keep the process alive.
		time.AfterFunc(2*time.Second, func() { os.Exit(status) })
		fmt.Fprint(os.Stderr, complaint)
	}
	os.Exit(status)
}

// run returns the exit status, and what to print on standard error.
func run(args []string, dirs persist.Dirs, in io.Reader, out, errOut io.Writer) (status int, complaint string) {
	root := newRoot(dirs)
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errOut)
	command, err := root.ExecuteC()
	if err == nil {
		return 0, ""
	}
	for line := range strings.Lines("typelane: " + err.Error()) {
		complaint += strings.TrimRight(cell.Clean(line), " ") + "\n"
	}
	if _, misused := errors.AsType[usageError](err); misused {
		return statusUsage, complaint + "See " + command.CommandPath() + " --help.\n"
	}
	return statusFailure, complaint
}
