//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// process is a program on a pty of its own, with an empty home. Whoever launches one must defer its stop.
type process struct {
	command *exec.Cmd
	pty     *os.File
	fd      int
	home    string
	began   time.Time
	buffer  []byte
}

func launch(s subject) *process {
	terminal, tty, err := pty.Open()
	check(err)
	defer tty.Close()
	check(pty.Setsize(tty, &s.size))
	p := &process{pty: terminal, fd: int(terminal.Fd()), home: must(os.MkdirTemp("", "typelane-bench-")), buffer: make([]byte, 1<<16)}
	p.command = exec.Command("setsid", append([]string{"-c"}, s.command...)...)
	p.command.Env = []string{"HOME=" + p.home, "TERM=xterm-256color", "LANG=C.UTF-8", "PATH=" + os.Getenv("PATH")}
	p.command.Env = append(p.command.Env, s.environment...)
	p.command.Stdin, p.command.Stdout, p.command.Stderr = tty, tty, tty
	p.began = time.Now()
	check(p.command.Start())
	return p
}

func (p *process) stop() {
	_ = syscall.Kill(-p.command.Process.Pid, syscall.SIGKILL) // The group has any wrapper's child too.
	_ = p.command.Wait()
	p.pty.Close()
	check(os.RemoveAll(p.home))
}

// read blocks this thread itself, since going through Go's poller would add its own latency to every figure.
func (p *process) read(maxWait time.Duration) []byte {
	for deadline := time.Now().Add(maxWait); ; {
		timeout := unix.NsecToTimespec(max(time.Until(deadline), 0).Nanoseconds())
		ready, err := unix.Ppoll([]unix.PollFd{{Fd: int32(p.fd), Events: unix.POLLIN}}, &timeout, nil)
		if errors.Is(err, unix.EINTR) {
			continue
		}
		if ready == 0 {
			return nil
		}
		n, err := unix.Read(p.fd, p.buffer)
		if err != nil {
			log.Panicf("%s ended before the measurement did", p.command.Args[2])
		}
		return p.buffer[:n]
	}
}

func (p *process) send(keys string) { must(unix.Write(p.fd, []byte(keys))) }

// echo sends a key, and returns how long it took to be drawn.
func (p *process) echo(key string) time.Duration {
	sent := time.Now()
	p.send(key)
	for !bytes.Contains(p.read(time.Second), []byte(key)) {
		if time.Since(sent) > 5*time.Second {
			log.Panicf("%s never drew the key %q", p.command.Args[2], key)
		}
	}
	return time.Since(sent)
}

// drain reads for a while, and returns what came.
func (p *process) drain(span time.Duration) (output []byte) {
	for end := time.Now().Add(span); time.Now().Before(end); {
		output = append(output, p.read(time.Until(end))...)
	}
	return output
}

// until waits for text that matches a pattern. It returns the match, and how long after the launch that was written.
func (p *process) until(pattern string) (match []string, elapsed time.Duration) {
	for wanted, seen := regexp.MustCompile(pattern), ""; match == nil; match = wanted.FindStringSubmatch(ansi.Strip(seen)) {
		seen += string(p.read(time.Second))
		elapsed = time.Since(p.began)
		if elapsed > 10*time.Second {
			log.Panicf("%s never wrote %q, but %q", p.command.Args[2], pattern, ansi.Strip(seen))
		}
	}
	return match, elapsed
}

// rates measures the process while work runs, which returns how many bytes the process has written.
func (p *process) rates(work func() (written int)) figures {
	cpuBefore, switchesBefore := p.usage()
	began := time.Now()
	written := work()
	cpu, switches := p.usage()
	seconds := time.Since(began).Seconds()
	return figures{cpu: milliseconds(cpu-cpuBefore) / seconds, wakeUps: float64(switches-switchesBefore) / seconds, bytes: float64(written) / seconds}
}

// usage returns the CPU time and the context switches of all threads so far.
func (p *process) usage() (cpu time.Duration, switches int) {
	for _, path := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.command.Process.Pid))) {
		text, _ := os.ReadFile(path) // A thread may have ended.
		if fields := strings.Fields(string(text)); len(fields) == 3 {
			cpu += time.Duration(must(strconv.ParseInt(fields[0], 10, 64)))
			switches += must(strconv.Atoi(fields[2]))
		}
	}
	if cpu == 0 {
		log.Panic("this kernel has no /proc/PID/schedstat")
	}
	return cpu, switches
}

func (p *process) peakMegabytes() float64    { return p.megabytes("VmHWM") }
func (p *process) privateMegabytes() float64 { return p.megabytes("RssAnon") }

func (p *process) megabytes(figure string) float64 {
	status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid)))
	return must(strconv.ParseFloat(string(regexp.MustCompile(figure + `:\s+(\d+)`).FindSubmatch(status)[1]), 64)) / 1024
}
