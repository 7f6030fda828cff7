//go:build unix

// Package ptytest runs a program on a pseudo-terminal behind an emulator, for tests that read as a player's steps.
package ptytest

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"typelane/persist/testenv"
)

// The size that a terminal starts with.
const (
	Width  = 80
	Height = 24
)

// maxWait is far above what any step takes, so that a loaded machine fails no test.
const maxWait = 60 * time.Second

// Terminal is a running program and its screen.
type Terminal struct {
	*Display
	command *exec.Cmd
	master  *os.File
	device  string
	cooked  *term.State
	exited  chan struct{}
	drained chan struct{}
}

// Start runs a command in a session of its own. The terminal is also each of its standard streams that is not set.
func Start(t testing.TB, command *exec.Cmd) *Terminal {
	t.Helper()
	master, slave := open(t)
	defer slave.Close()
	s := &Terminal{Display: NewDisplay(t, master), command: command, master: master, device: slave.Name(), exited: make(chan struct{})}
	s.cooked = s.modes()
	s.Resize(Width, Height)

	if command.Stdin == nil {
		command.Stdin = slave
	}
	command.Stdout, command.Stderr = slave, slave
	if command.SysProcAttr == nil {
		command.SysProcAttr = &syscall.SysProcAttr{}
	}
	command.SysProcAttr.Setsid, command.SysProcAttr.Setctty, command.SysProcAttr.Ctty = true, true, 1
	s.must(command.Start())
	go func() {
		defer close(s.exited)
		_ = command.Wait() // Wait gives the status
	}()
	s.startReading()
	t.Cleanup(s.Close)
	return s
}

// open returns a master whose reads can be interrupted, which pty.Open's cannot.
func open(t testing.TB) (master, slave *os.File) {
	blocking, slave, err := pty.Open()
	if err != nil {
		testenv.Skip(t, "no pseudo-terminal: "+err.Error())
	}
	defer blocking.Close()
	descriptor, err := unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	err = errors.Join(err, unix.SetNonblock(descriptor, true))
	if err != nil {
		t.Fatal(err)
	}
	return os.NewFile(uintptr(descriptor), blocking.Name()), slave
}

func (s *Terminal) startReading() {
	s.drained = make(chan struct{})
	go func(drained chan<- struct{}) {
		defer close(drained)
		for chunk := make([]byte, 1<<14); ; {
			n, err := s.master.Read(chunk)
			if err != nil {
				return
			}
			_, _ = s.Write(chunk[:n])
		}
	}(s.drained)
}

func (s *Terminal) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// Close kills the program if it still runs, and frees the terminal.
func (s *Terminal) Close() {
	_ = s.command.Process.Kill()
	_ = s.master.Close()
	<-s.exited
	<-s.drained
	s.Display.Close()
}

// Send types some bytes.
func (s *Terminal) Send(keys ...string) {
	s.t.Helper()
	s.must(s.master.SetWriteDeadline(time.Now().Add(maxWait)))
	_, err := s.master.WriteString(strings.Join(keys, ""))
	s.must(err)
}

// Signal sends the program a signal.
func (s *Terminal) Signal(signal os.Signal) {
	s.t.Helper()
	s.must(s.command.Process.Signal(signal))
}

// Resize changes the size that the program is told. The emulator keeps its own, so use it for sizes that fit in that.
func (s *Terminal) Resize(width, height int) {
	s.t.Helper()
	s.control(func(descriptor int) error {
		return unix.IoctlSetWinsize(descriptor, unix.TIOCSWINSZ, &unix.Winsize{Col: uint16(width), Row: uint16(height)})
	})
}

func (s *Terminal) control(work func(descriptor int) error) {
	s.t.Helper()
	raw, err := s.master.SyscallConn()
	s.must(err)
	s.must(raw.Control(func(descriptor uintptr) { err = work(int(descriptor)) }))
	s.must(err)
}

func (s *Terminal) modes() (state *term.State) {
	s.t.Helper()
	s.control(func(descriptor int) (err error) {
		state, err = term.GetState(descriptor)
		return err
	})
	return state
}

// Cooked reports whether echo, line editing and the other modes of the driver are as they were at the start.
func (s *Terminal) Cooked() bool {
	s.t.Helper()
	return *s.modes() == *s.cooked
}
