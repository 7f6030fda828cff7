//go:build !js

// Typelane is a terminal game of typing, with a lane racer on the same engine.
package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"typelane/cmd/internal/cli"
	"typelane/persist"
)

// version is set by the release build.
var version string

func main() {
	args := os.Args[1:]
	status, complaint := cli.Run(cli.New(cli.Process{Dirs: persist.Locate("typelane"), Version: version, Tune: tune}), args, os.Stdin, os.Stdout, os.Stderr)
	if complaint != "" {
		// A terminal that has stopped reading must not keep the process alive.
		time.AfterFunc(2*time.Second, func() { os.Exit(status) })
		fmt.Fprint(os.Stderr, complaint)
	}
	os.Exit(status)
}

// tune sets the runtime up for a game.
func tune(hosting bool) {
	// One player's heap is about a megabyte, and by default would grow to four. After a crowd, the runtime's own tables
	// stay at the size of the largest heap. Less than this would cost more CPU and save no memory.
	debug.SetGCPercent(55)
	if hosting {
		runtime.SetDefaultGOMAXPROCS()
	} else {
		// With a second processor, each hand-over between a lone player's goroutines would wake a thread for nothing.
		runtime.GOMAXPROCS(1)
	}
}
