//go:build linux

package main

import (
	"bytes"
	"io"
	"log"
	"os"
	"syscall"
	"time"
)

const (
	roomCode   = "bench-room"
	guestWatch = 12 * time.Second
)

// ports finds them in what a server prints at once when it is listening. The echo server has no page.
const ports = `ssh -p (\d+) (?:.*\s+http://[\d.]+:(\d+))?`

// server has the ports of a host, or of the echo server.
type server struct{ sshPort, httpPort string }

// listening waits for a process to tell its ports.
func listening(p *process) server {
	match, _ := p.until(ports)
	return server{match[1], match[2]}
}

func (b *bench) hosting(mode string) []string {
	return []string{b.game, "host", mode, b.writeList("One word\n" + guestWord + "\n"), "--headless", "--listen", "127.0.0.1", "--ssh-port", "0", "--http-port", "0",
		"--room-code", roomCode, "--max-players", "500", "--seconds", "600", "--misses", "1000", "--wave", "21"}
}

// cost is what each guest takes of a server.
type cost struct{ cpu, echo, megabytes, kilobytes float64 }

func costOf(command []string, join joiner, count int) (c cost) {
	p := launch(subject{command: command, size: standard})
	defer p.stop()
	s, empty := listening(p), p.privateMegabytes()
	guests := make([]*guest, count)
	for i := range guests {
		guests[i] = join(s, i)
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
	all := p.rates(func() (written int) {
		c.echo = percentile(typeTogether(guests, guestWatch), 50)
		for i, g := range guests {
			if g.dropped.Load() {
				log.Panicf("guest %d of %d was dropped", i+1, count)
			}
			written += int(g.bytes.Load())
		}
		return written
	})
	n := float64(count)
	c.cpu, c.megabytes, c.kilobytes = all.cpu/n, (p.privateMegabytes()-empty)/n, all.bytes/1000/n
	return c
}

var hostedModes = []string{"sprint", "fly"}

// guests measures a hundred guests, in turns with those of a bare echo server.
func (b *bench) guests() {
	type trial struct {
		name    string
		command []string
		join    joiner
	}
	trials := []trial{{command: []string{must(os.Executable()), "-echo"}, join: joinBySSH}}
	for _, mode := range hostedModes {
		command := b.hosting(mode)
		trials = append(trials, trial{mode + ", 100 by ssh", command, joinBySSH}, trial{mode + ", 100 by page", command, joinByPage})
	}
	means := make([]cost, len(trials))
	for range b.rounds {
		for i, t := range trials {
			c := costOf(t.command, t.join, 100)
			m, n := means[i], float64(b.rounds)
			means[i] = cost{m.cpu + c.cpu/n, m.echo + c.echo/n, m.megabytes + c.megabytes/n, m.kilobytes + c.kilobytes/n}
		}
	}
	for i, t := range trials[1:] {
		bare, ours := means[0], means[i+1]
		b.row(t.name+": CPU each, ms/s", ours.cpu, bare.cpu, 7)
		b.row(t.name+": echo p50, ms", ours.echo, bare.echo, 3)
		b.row(t.name+": memory each, MB", ours.megabytes, 1, 1)
		b.row(t.name+": output each, KB/s", ours.kilobytes, 6, 1)
	}
}

// crowd compares the cost of a guest in a full room with that in a small one.
func (b *bench) crowd() {
	for _, mode := range hostedModes {
		few, many := costOf(b.hosting(mode), joinBySSH, 50), costOf(b.hosting(mode), joinBySSH, 500)
		b.row(mode+", 500 guests against 50: CPU each", many.cpu, few.cpu, 1.5)
		b.row(mode+", 500 guests against 50: memory each", many.megabytes, few.megabytes, 1.5)
	}
}

// churn measures what guests leave behind. The first thousand also grow the runtime's own tables, which it keeps, so a
// leak shows in the second.
func (b *bench) churn() {
	var left [3]remains
	for i := range left {
		left[i] = afterChurn(b.hosting("sprint"), 20+1000*i)
	}
	b.row("after 1,020 joins, against 20: memory, MB", left[1].megabytes, left[0].megabytes, 1.2)
	b.row("after 2,020 joins, against 1,020: memory, MB", left[2].megabytes, left[1].megabytes, 1.1)
	b.row("after 2,020 joins, against 20: goroutines", left[2].goroutines, left[0].goroutines, 1)
}

type remains struct{ megabytes, goroutines float64 }

// afterChurn lets guests join and drop, twenty at a time. The goroutines are counted in the trace that SIGABRT prints.
func afterChurn(command []string, joins int) (left remains) {
	const together = 20
	p := launch(subject{command: command, size: standard})
	defer p.stop()
	s := listening(p)
	for first := 0; first < joins; first += together {
		var guests [together]*guest
		for i := range guests {
			guests[i] = joinBySSH(s, first+i)
			<-guests[i].arrived
		}
		for _, g := range guests {
			g.client.Close()
		}
	}
	p.drain(8 * time.Second)
	left.megabytes = p.privateMegabytes()
	check(p.command.Process.Signal(syscall.SIGABRT))
	trace, _ := io.ReadAll(p.pty) // A pty ends with an error when its program does.
	left.goroutines = float64(bytes.Count(trace, []byte("\ngoroutine ")) - bytes.Count(trace, []byte("[GC worker")) - bytes.Count(trace, []byte("\ngoroutine 0 ")))
	return left
}
