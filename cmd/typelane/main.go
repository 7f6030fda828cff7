//go:build !js

// Typelane is a terminal game of typing, with a lane racer on the same engine.
package main

import (
	"fmt"
	"os"
	"time"

	"typelane/cmd/internal/cli"
	"typelane/persist"
)

// version is set by the release build.
var version string

func main() {
	args := os.Args[1:]
	status, complaint := cli.Run(cli.For(args, persist.Locate(), version), args, os.Stdin, os.Stdout, os.Stderr)
	if complaint != "" {
		// A terminal that has stopped reading must not keep the process alive.
		time.AfterFunc(2*time.Second, func() { os.Exit(status) })
		fmt.Fprint(os.Stderr, complaint)
	}
	os.Exit(status)
}
