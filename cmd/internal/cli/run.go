// Package cli is the command line: flags, subcommands and their output. It holds no rules.
package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"typelane/engine/cell"
)

const (
	statusFailure = 1
	statusUsage   = 2
)

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func usage(format string, values ...any) error { return usageError{fmt.Errorf(format, values...)} }

// Run runs a command line. It returns the exit status, and what to print on standard error.
func Run(root *cobra.Command, args []string, in io.Reader, out, errOut io.Writer) (status int, errorText string) {
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args.
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errOut)
	command, err := root.ExecuteC()
	if err == nil {
		return 0, ""
	}
	for line := range strings.Lines("typelane: " + err.Error()) {
		errorText += strings.TrimRight(cell.Clean(line), " ") + "\n"
	}
	if _, isUsageError := errors.AsType[usageError](err); isUsageError {
		return statusUsage, errorText + "See " + command.CommandPath() + " --help.\n"
	}
	return statusFailure, errorText
}
