//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

var (
	escapes = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|[()][0-9A-B]|\][^\x07\x1b]*(\x07|\x1b\\)|[=>78])`)
	peak    = regexp.MustCompile(`VmHWM:\s+(\d+)`)
	private = regexp.MustCompile(`RssAnon:\s+(\d+)`)
)

// process is a program on a pty of its own, with an empty home. After its first error it does nothing.
type process struct {
	command *exec.Cmd
	pty     *os.File
	fd      int
	home    string
	began   time.Time
	buffer  []byte
	err     error
}

func launch(s subject) *process {
	p := &process{buffer: make([]byte, 1<<16)}
	p.home, p.err = os.MkdirTemp("", "typelane-bench-")
	if p.err != nil {
		return p
	}
	var tty *os.File
	p.pty, tty, p.err = pty.Open()
	if p.err != nil {
		return p
	}
	defer tty.Close()
	p.fd = int(p.pty.Fd())
	p.err = pty.Setsize(tty, &s.size)
	if p.err != nil {
		return p
	}
	p.command = exec.Command("setsid", append([]string{"-c"}, s.command...)...)
	p.command.Env = []string{"HOME=" + p.home, "TERM=xterm-256color", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH")}
	p.command.Env = append(p.command.Env, s.environment...)
	p.command.Stdin, p.command.Stdout, p.command.Stderr = tty, tty, tty
	p.began = time.Now()
	p.err = p.command.Start()
	return p
}

func (p *process) stop() error {
	if p.command != nil && p.command.Process != nil {
		_ = syscall.Kill(-p.command.Process.Pid, syscall.SIGKILL) // its session's group, which has any wrapper's child too
		_ = p.command.Wait()
	}
	if p.pty != nil {
		p.pty.Close()
	}
	return errors.Join(p.err, os.RemoveAll(p.home))
}

// read blocks this thread itself, since going through Go's poller would add its own latency to every figure.
func (p *process) read(maxWait time.Duration) []byte {
	for deadline := time.Now().Add(maxWait); p.err == nil; {
		timeout := unix.NsecToTimespec(max(time.Until(deadline), 0).Nanoseconds())
		ready, err := unix.Ppoll([]unix.PollFd{{Fd: int32(p.fd), Events: unix.POLLIN}}, &timeout, nil)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if ready == 0 {
			break
		}
		n, err := unix.Read(p.fd, p.buffer)
		if err == nil {
			return p.buffer[:n]
		}
		p.err = fmt.Errorf("%s ended before the measurement did", p.command.Args[2])
	}
	return nil
}

func (p *process) send(keys string) {
	if p.err == nil {
		_, p.err = unix.Write(p.fd, []byte(keys))
	}
}

// echo sends a key, and returns how long it took to be drawn.
func (p *process) echo(key string) time.Duration {
	sent := time.Now()
	p.send(key)
	for p.err == nil && !bytes.Contains(p.read(time.Second), []byte(key)) {
		if time.Since(sent) > 5*time.Second {
			p.err = fmt.Errorf("%s never drew the key %q", p.command.Args[2], key)
		}
	}
	return time.Since(sent)
}

// drain reads for a while, and returns how many bytes came.
func (p *process) drain(span time.Duration) (total int) {
	for end := time.Now().Add(span); p.err == nil && time.Now().Before(end); {
		total += len(p.read(time.Until(end)))
	}
	return total
}

// until returns how long after the launch a text was written.
func (p *process) until(text string) (elapsed time.Duration) {
	for seen := []byte{}; p.err == nil && !bytes.Contains(escapes.ReplaceAll(seen, nil), []byte(text)); {
		seen = append(seen, p.read(time.Second)...)
		elapsed = time.Since(p.began)
		if elapsed > 10*time.Second {
			p.err = fmt.Errorf("%s never wrote %q", p.command.Args[2], text)
		}
	}
	return elapsed
}

// usage returns the CPU time and the context switches of all threads so far.
func (p *process) usage() (cpu time.Duration, switches int) {
	if p.err != nil {
		return 0, 0
	}
	paths, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.command.Process.Pid))
	for _, path := range paths {
		text, _ := os.ReadFile(path) // a thread may have ended
		if fields := strings.Fields(string(text)); len(fields) == 3 {
			nanoseconds, _ := strconv.ParseInt(fields[0], 10, 64)
			slices, _ := strconv.Atoi(fields[2])
			cpu, switches = cpu+time.Duration(nanoseconds), switches+slices
		}
	}
	if cpu == 0 {
		p.err = errors.New("this kernel has no /proc/PID/schedstat")
	}
	return cpu, switches
}

func (p *process) peakMegabytes() float64    { return p.megabytes(peak) }
func (p *process) privateMegabytes() float64 { return p.megabytes(private) }

func (p *process) megabytes(figure *regexp.Regexp) float64 {
	if p.err != nil {
		return 0
	}
	var status []byte
	status, p.err = os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	match := figure.FindSubmatch(status)
	if match == nil {
		return 0
	}
	kilobytes, _ := strconv.Atoi(string(match[1]))
	return float64(kilobytes) / 1024
}
