//go:build linux

package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"syscall"
	"time"
)

const (
	roomCode   = "bench-room"
	guestWatch = 12 * time.Second
)

// ports finds them in what a server prints at once when it is listening. The echo server has no page.
var ports = regexp.MustCompile(`ssh -p (\d+) (?:.*\s+http://[\d.]+:(\d+))?`)

// server is a host, or the echo server.
type server struct {
	*process
	sshPort, httpPort string
}

func serve(command ...string) (server, error) {
	p := launch(subject{command: command, size: standard})
	var seen []byte
	for tries := 0; p.err == nil && tries < 50; tries++ {
		seen = append(seen, p.read(200*time.Millisecond)...)
		if match := ports.FindSubmatch(seen); match != nil {
			return server{p, string(match[1]), string(match[2])}, nil
		}
	}
	return server{}, errors.Join(fmt.Errorf("%s never told its port: %s", command[0], seen), p.stop())
}

func hosting(game, mode, list string) []string {
	return []string{game, "host", mode, list, "--headless", "--listen", "127.0.0.1", "--ssh-port", "0", "--http-port", "0",
		"--room-code", roomCode, "--max-players", "500", "--seconds", "600", "--misses", "1000", "--wave", "21"}
}

// cost is what each guest takes of a server.
type cost struct{ cpu, echo, megabytes, kilobytes float64 }

func costOf(command []string, join joiner, count int) (c cost, err error) {
	s, err := serve(command...)
	if err != nil {
		return c, err
	}
	defer func() { err = cmp.Or(err, s.stop()) }()
	empty := s.privateMegabytes()
	guests := make([]*guest, count)
	for i := range guests {
		if guests[i], err = join(s, i); err != nil {
			return c, err
		}
		defer guests[i].client.Close()
	}
	// The first guest leads, and the countdown and the first words take some seconds.
	time.Sleep(time.Second)
	guests[0].press('\r')
	time.Sleep(5 * time.Second)
	typeTogether(guests, 2*time.Second)
	for _, g := range guests {
		g.bytes.Store(0)
	}
	before, _ := s.usage()
	began := time.Now()
	c.echo = percentile(typeTogether(guests, guestWatch), 50)
	after, _ := s.usage()
	guestSeconds := time.Since(began).Seconds() * float64(count)
	c.cpu, c.megabytes = milliseconds(after-before)/guestSeconds, (s.privateMegabytes()-empty)/float64(count)
	for i, g := range guests {
		if g.dropped.Load() {
			return c, fmt.Errorf("guest %d of %d was dropped", i+1, count)
		}
		c.kilobytes += float64(g.bytes.Load()) / 1000 / guestSeconds
	}
	return c, nil
}

var hostedModes = []string{"sprint", "fly"}

// guests measures a hundred guests, in turns with those of a bare echo server.
func (r report) guests(game, list string, rounds int) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	type trial struct {
		name    string
		command []string
		join    joiner
	}
	trials := []trial{{command: []string{self, "-echo"}, join: joinBySSH}}
	for _, mode := range hostedModes {
		command := hosting(game, mode, list)
		trials = append(trials, trial{mode + ", 100 by ssh", command, joinBySSH}, trial{mode + ", 100 by page", command, joinByPage})
	}
	means := make([]cost, len(trials))
	for range rounds {
		for i, t := range trials {
			c, err := costOf(t.command, t.join, 100)
			if err != nil {
				return err
			}
			m, n := means[i], float64(rounds)
			means[i] = cost{m.cpu + c.cpu/n, m.echo + c.echo/n, m.megabytes + c.megabytes/n, m.kilobytes + c.kilobytes/n}
		}
	}
	for i, t := range trials[1:] {
		bare, ours := means[0], means[i+1]
		r.row(t.name+": CPU each, ms/s", ours.cpu, bare.cpu, 7)
		r.row(t.name+": echo p50, ms", ours.echo, bare.echo, 3)
		r.row(t.name+": memory each, MB", ours.megabytes, 1, 1)
		r.row(t.name+": output each, KB/s", ours.kilobytes, 6, 1)
	}
	return nil
}

// crowd compares the cost of a guest in a full room with that in a small one.
func (r report) crowd(game, list string) error {
	for _, mode := range hostedModes {
		few, fewErr := costOf(hosting(game, mode, list), joinBySSH, 50)
		many, manyErr := costOf(hosting(game, mode, list), joinBySSH, 500)
		if err := errors.Join(fewErr, manyErr); err != nil {
			return err
		}
		r.row(mode+", 500 guests against 50: CPU each", many.cpu, few.cpu, 1.5)
		r.row(mode+", 500 guests against 50: memory each", many.megabytes, few.megabytes, 1.5)
	}
	return nil
}

// churn measures what guests leave behind. The first thousand also grow the runtime's own tables, which it keeps, so a
// leak shows in the second.
func (r report) churn(game, list string) error {
	var left [3]remains
	for i := range left {
		var err error
		if left[i], err = afterChurn(hosting(game, "sprint", list), 20+1000*i); err != nil {
			return err
		}
	}
	r.row("after 1,020 joins, against 20: memory, MB", left[1].megabytes, left[0].megabytes, 1.2)
	r.row("after 2,020 joins, against 1,020: memory, MB", left[2].megabytes, left[1].megabytes, 1.1)
	r.row("after 2,020 joins, against 20: goroutines", left[2].goroutines, left[0].goroutines, 1)
	return nil
}

type remains struct{ megabytes, goroutines float64 }

// afterChurn lets guests join and drop, twenty at a time. The goroutines are counted in the trace that SIGABRT prints.
func afterChurn(command []string, joins int) (left remains, err error) {
	const together = 20
	s, err := serve(command...)
	if err != nil {
		return left, err
	}
	for first := 0; first < joins && err == nil; first += together {
		var guests []*guest
		for i := 0; i < together && err == nil; i++ {
			var g *guest
			if g, err = joinBySSH(s, first+i); err == nil {
				<-g.arrived
				guests = append(guests, g)
			}
		}
		for _, g := range guests {
			g.client.Close()
		}
	}
	s.drain(8 * time.Second)
	left.megabytes = s.privateMegabytes()
	err = cmp.Or(err, s.err, syscall.Kill(s.command.Process.Pid, syscall.SIGABRT))
	var trace []byte
	for more := s.read(2 * time.Second); more != nil; more = s.read(2 * time.Second) {
		trace = append(trace, more...)
	}
	left.goroutines = float64(bytes.Count(trace, []byte("\ngoroutine ")) - bytes.Count(trace, []byte("[GC worker")) - bytes.Count(trace, []byte("\ngoroutine 0 ")))
	_ = s.stop() // it has ended, as it was told to
	return left, err
}
