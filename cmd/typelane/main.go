//go:build !js

// Typelane is a terminal game of typing, with a lane racer on the same engine.
package main

import (
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"typelane/cmd/internal/cli"
	"typelane/persist"
)

// version is set by the release build.
var version string

func main() {
	status, complaint := cli.Run(command(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	if complaint != "" {
		// A terminal that has stopped reading must not keep the process alive.
		time.AfterFunc(2*time.Second, func() { os.Exit(status) })
		fmt.Fprint(os.Stderr, complaint)
	}
	os.Exit(status)
}

func command() *cobra.Command {
	if len(os.Args) > 1 {
		return cli.New(persist.Locate(), version)
	}
	return cli.MenuOnly(persist.Locate())
}
