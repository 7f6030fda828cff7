//go:build linux

package main

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/creack/pty"
)

// subject is a program, and the way to the state in which it is measured.
type subject struct {
	command []string
	size    pty.Winsize
	// ready matches the text of its first screen. keys are sent next, and then it gets some time to settle.
	ready  string
	keys   []string
	settle time.Duration
	// environment is added to that of a plain xterm.
	environment []string
}

// figures are what one run of a subject showed. Times are in milliseconds, and rates are per second.
type figures struct {
	cpu, wakeUps, bytes float64
	echoes              []float64
	// The peak of memory after those keys, and after a long game's worth more.
	megabytes, laterMegabytes float64
	// privateMegabytes leaves out the program's own file.
	privateMegabytes float64
}

func cpu(f figures) float64 { return f.cpu }

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func firstPaint(s subject) float64 {
	p := launch(s)
	defer p.stop()
	_, elapsed := p.until(s.ready)
	return milliseconds(elapsed)
}

// mark is a character that no game draws by itself, so its echo cannot be confused with a frame.
const mark = "~"

// observe watches a subject with no key pressed, times some keys, and then sends more keys as fast as they are taken.
func observe(s subject, watch time.Duration, keys, moreKeys int) (f figures) {
	p := launch(s)
	defer p.stop()
	p.until(s.ready)
	for _, key := range s.keys {
		p.drain(300 * time.Millisecond)
		p.send(key)
	}
	p.drain(s.settle)
	if watch > 0 {
		f = p.rates(func() int { return len(p.drain(watch)) })
	}
	// Uneven gaps keep the keys from falling into step with the program's own timer.
	gaps := rand.New(rand.NewPCG(1, 1))
	pause := func() { p.drain(time.Duration(10_000+gaps.IntN(30_000)) * time.Microsecond) }
	for range keys {
		pause()
		f.echoes = append(f.echoes, milliseconds(p.echo(mark)))
		pause()
		p.send("\x7f")
	}
	f.megabytes, f.privateMegabytes = p.peakMegabytes(), p.privateMegabytes()
	for i := range moreKeys {
		p.send([...]string{mark, "\x7f"}[i%2])
		p.read(10 * time.Millisecond)
	}
	f.laterMegabytes = p.peakMegabytes()
	return f
}

func percentile(values []float64, percent int) float64 {
	return slices.Sorted(slices.Values(values))[len(values)*percent/100]
}

// runs are the figures of several runs of one subject.
type runs []figures

func (r runs) median(of func(figures) float64) float64 {
	var values []float64
	for _, f := range r {
		values = append(values, of(f))
	}
	return percentile(values, 50)
}

func (r runs) echo(percent int) float64 {
	var all []float64
	for _, f := range r {
		all = append(all, f.echoes...)
	}
	return percentile(all, percent)
}
