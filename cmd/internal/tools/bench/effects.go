//go:build linux

package main

import (
	"log"
	"regexp"
	"strings"
	"time"

	"github.com/charmbracelet/x/vt"
)

const (
	// keyGap is that of a typist at 100 WPM.
	keyGap      = 120 * time.Millisecond
	typingWatch = 20 * time.Second
	maxOutput   = 50 // KB/s
)

var word, banner = regexp.MustCompile(`[a-z]{2,}`), regexp.MustCompile(`[A-Z][a-z]`)

// effects measures the games with their default look, in true colour and in a busy wave. They take turns with typespeed,
// since the machine's speed drifts.
func (b *bench) effects() {
	for _, mode := range []string{"fly", "fall", "drive"} {
		idle, busy := b.playing(mode, "--pace", "gentle", "--character-hit-points", "99"), b.playing(mode, "--wave", "22", "--seed", "1")
		idle.environment, busy.environment = []string{"COLORTERM=truecolor"}, []string{"COLORTERM=truecolor"}
		var theirs, echoes, typed runs
		for range b.rounds {
			theirs = append(theirs, observe(b.typespeed(), watch, keys, 0))
			echoes = append(echoes, observe(idle, 0, keys, 0))
			typed = append(typed, typeAlong(busy, mode == "fly"))
		}
		b.row(mode+", full effects: echo p50, ms", echoes.echo(50), theirs.echo(50), 2.2)
		b.row(mode+", full effects: CPU at 100 WPM, ms/s", typed.median(cpu), theirs.median(cpu), 20)
		b.row(mode+", full effects: output, KB/s", typed.median(func(f figures) float64 { return f.bytes / 1000 }), maxOutput, 1)
	}
}

// typeAlong reads the screen and types the most urgent word, over and over.
func typeAlong(s subject, sideways bool) figures {
	p, screen := launch(s), vt.NewEmulator(int(s.size.Cols), int(s.size.Rows))
	defer p.stop()
	p.until(s.ready)
	p.send("\r")
	must(screen.Write(p.drain(2 * time.Second)))
	f := p.rates(func() (written int) {
		for began := time.Now(); time.Since(began) < typingWatch; {
			for _, key := range mostUrgent(screen.String(), sideways) + " " {
				p.send(string(key))
				written += must(screen.Write(p.drain(keyGap)))
			}
		}
		return written
	})
	if !regexp.MustCompile(`SCORE [1-9].*TIME`).MatchString(screen.String()) {
		log.Panicf("the typist is not playing:\n%s", screen)
	}
	return f
}

// mostUrgent returns the word in the box that is furthest to the right, or else furthest down.
func mostUrgent(screen string, sideways bool) (urgent string) {
	lines, furthest := strings.Split(screen, "\n"), 0
	for y := 2; y < len(lines)-3; y++ {
		if banner.MatchString(lines[y]) {
			continue
		}
		for _, at := range word.FindAllStringIndex(lines[y], -1) {
			far := y
			if sideways {
				far = len([]rune(lines[y][:at[1]]))
			}
			if far > furthest {
				urgent, furthest = lines[y][at[0]:at[1]], far
			}
		}
	}
	return urgent
}
