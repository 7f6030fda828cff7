//go:build unix

package main_test

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"typelane/cmd/internal/ptytest"
)

// dialogue is line mode on pipes, with its output in a file of the home.
type dialogue struct {
	h       *home
	command *exec.Cmd
	in      io.WriteCloser
	// seen is how much of the output has been looked at.
	seen int
}

func (h *home) startPlain(args ...string) *dialogue {
	h.t.Helper()
	d := &dialogue{h: h, command: h.with("TERM=dumb").command(append([]string{"play", "fall", "--plain"}, args...)...)}
	out, err := os.Create(h.path("output"))
	h.must(err)
	h.t.Cleanup(func() { out.Close() })
	d.command.Stdout = struct{ io.Writer }{out} // not a file, so the program gets a pipe
	d.command.Stderr = d.command.Stdout
	d.in, err = d.command.StdinPipe()
	h.must(err)
	h.must(d.command.Start())
	return d
}

// await waits for a text in the output that comes after the last one.
func (d *dialogue) await(text string) {
	d.h.t.Helper()
	if !ptytest.Poll(func() bool { return strings.Contains(d.h.read("output")[d.seen:], text) }) {
		d.h.t.Fatalf("waited in vain for %q in:\n%s", text, d.h.read("output"))
	}
	d.seen += strings.Index(d.h.read("output")[d.seen:], text) + len(text)
}

func (d *dialogue) answer(after, line string) {
	d.h.t.Helper()
	d.await(after)
	_, err := io.WriteString(d.in, line+"\n")
	d.h.must(err)
}

func (d *dialogue) expectEnd() {
	d.h.t.Helper()
	ended := make(chan error, 1)
	go func() { ended <- d.command.Wait() }()
	if !ptytest.Poll(func() bool { return len(ended) > 0 }) {
		d.h.t.Fatal("the program does not end")
	}
	if err, output := <-ended, d.h.read("output"); err != nil || strings.ContainsAny(output, "\x1b\u009b\r") {
		d.h.t.Errorf("error %v, or a control byte in %q", err, output)
	}
}

func TestLineModePlaysThroughPipesToItsResults(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.write("pets.txt", oneWord)
	d := h.startPlain(fall.brief...)
	d.answer("Ready?", "y")
	d.answer("yak", "wrong")
	d.await("SCORE 0")
	d.answer("yak", "yak")
	d.await("Results")
	d.await("SCORE 3")
	d.await("TIME")
	d.expectEnd()
	if results := h.results(); len(results) != 1 || h.exists(fall.saveFile()) {
		t.Errorf("results %v, a save: %t", results, h.exists(fall.saveFile()))
	}
}

func TestEveryWayOutOfLineModeSaves(t *testing.T) {
	t.Parallel()
	signal := func(s os.Signal) func(*dialogue) error {
		return func(d *dialogue) error { return d.command.Process.Signal(s) }
	}
	for name, leave := range map[string]func(*dialogue) error{
		"end of input": func(d *dialogue) error { return d.in.Close() },
		"SIGINT":       signal(syscall.SIGINT), "SIGTERM": signal(syscall.SIGTERM), "SIGHUP": signal(syscall.SIGHUP),
		"SIGQUIT": signal(syscall.SIGQUIT),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHome(t)
			h.write("pets.txt", oneWord)
			d := h.startPlain("pets.txt", "--pace", "gentle")
			d.answer("Ready?", "")
			d.answer("yak", "yak")
			d.await("SCORE 3")
			h.must(leave(d))
			d.expectEnd()

			d = h.startPlain()
			d.await("saved game")
			d.answer("Ready?", "c")
			d.await("SCORE 3")
			h.must(d.in.Close())
			d.expectEnd()
			h.resume().Await("SCORE 3")
		})
	}
}
