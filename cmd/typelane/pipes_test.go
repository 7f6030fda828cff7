//go:build unix

package main_test

import (
	"os"
	"syscall"
	"testing"
)

func TestATrackFromAPipeIsReadOnce(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.must(syscall.Mkfifo(h.path("fifo"), 0o600))
	s := h.start("play", "race", "./fifo")
	h.write("fifo", "# Sent through a pipe.\nstaticLengthFinitePart 40\n")
	s.Await("Ready?")
	s.Send("\x1b")
	openItem(t, s, "Track Select")
	s.Await("Sent through a pipe.")
	s.Send("\x1b")
	s.Await("Statistics")
	openItem(t, s, "Start")
	s.Await("Ready?", "fifo")
	s.Signal(syscall.SIGTERM)
	if status := s.Wait(); status != 0 || !s.Cooked() {
		t.Errorf("status %d:\n%s", status, s.Screen())
	}
}

func TestLineModeCanBeLeftWhileAPipeIsSilent(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.must(syscall.Mkfifo(h.path("fifo"), 0o600))
	s := h.start("play", "fall", "./fifo", "--plain")
	writer, err := os.OpenFile(h.path("fifo"), os.O_WRONLY, 0) // returns once the game is reading
	h.must(err)
	defer writer.Close()
	s.Signal(syscall.SIGTERM)
	if status := s.Wait(); status != 0 {
		t.Errorf("status %d:\n%s", status, s.Screen())
	}
}
