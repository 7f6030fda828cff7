//go:build unix

package engine

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"typelane/engine/cell"
)

const childVariable = "ENGINE_TEST_CHILD"

// The child ends by a signal of its own, which shows that no handler is left either.
func TestRunLeavesNothingBehind(t *testing.T) {
	if os.Getenv(childVariable) != "" {
		runTenTimes(t)
		return
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
	child.Env = append(os.Environ(), childVariable+"=1", "TERM=xterm", "NO_COLOR=1", "LINES=99999", "COLUMNS=99999")
	var report strings.Builder
	child.Stdout, child.Stderr = &report, &report
	terminal, err := pty.Start(child)
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	go func() { _, _ = io.Copy(io.Discard, terminal) }()
	_ = child.Wait()
	if status := child.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != syscall.SIGTERM || report.String() != "10 saves\n" {
		t.Errorf("%v:\n%s", child.ProcessState, &report)
	}
}

func runTenTimes(t *testing.T) {
	terminate := func() { _ = syscall.Kill(os.Getpid(), syscall.SIGTERM) }
	// The runtime starts its goroutine for signals and its poller once, and keeps them.
	seen := make(chan os.Signal, 1)
	signal.Notify(seen, syscall.SIGUSR1)
	time.AfterFunc(time.Hour, func() {})
	debug.SetGCPercent(-1) // a finalizer must not hide a leak
	state := func() string {
		descriptors, err := os.ReadDir("/dev/fd")
		return fmt.Sprint(len(descriptors), err, runtime.NumGoroutine(), runtime.GOMAXPROCS(0), debug.SetGCPercent(-1), slices.Sorted(slices.Values(os.Environ())))
	}
	// tcell keeps a descriptor of the terminal, once.
	if err := Run(Program{Stack: NewStack()}); err != nil {
		t.Fatal(err)
	}
	before, saves := state(), 0
	for range 10 {
		err := Run(Program{Stack: NewStack(still(func(*cell.Grid) { terminate() })), Save: func(bool) {
			// A second signal comes during the save. Another that is sent after it tells when it has been dealt with.
			terminate()
			_ = syscall.Kill(os.Getpid(), syscall.SIGUSR1)
			<-seen
			saves++
		}})
		if err != nil {
			t.Fatal(err)
		}
	}
	// A goroutine is still counted for a moment after it has said that it is done.
	for deadline := time.Now().Add(10 * time.Second); state() != before; runtime.Gosched() {
		if time.Now().After(deadline) {
			t.Fatalf("before: %.40s\nafter:  %.40s", before, state())
		}
	}
	fmt.Println(saves, "saves")
	terminate()
	<-seen
}
