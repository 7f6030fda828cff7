//go:build linux

package main

import (
	"errors"
	"fmt"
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
func (r report) effects(game, peer string, rounds int) error {
	for _, mode := range []string{"fly", "fall", "drive"} {
		idle, busy := playing(game, mode, "--pace", "gentle", "--character-hit-points", "99"), playing(game, mode, "--wave", "22", "--seed", "1")
		idle.environment, busy.environment = []string{"COLORTERM=truecolor"}, []string{"COLORTERM=truecolor"}
		var theirs, echoes, typed runs
		for range rounds {
			their, theirErr := observe(typespeed(peer), watch, keys, 0)
			echo, echoErr := observe(idle, 0, keys, 0)
			typing, typingErr := typeAlong(busy, mode == "fly")
			if err := errors.Join(theirErr, echoErr, typingErr); err != nil {
				return err
			}
			theirs, echoes, typed = append(theirs, their), append(echoes, echo), append(typed, typing)
		}
		r.row(mode+", full effects: echo p50, ms", echoes.echo(50), theirs.echo(50), 2.2)
		r.row(mode+", full effects: CPU at 100 WPM, ms/s", typed.median(cpu), theirs.median(cpu), 20)
		r.row(mode+", full effects: output, KB/s", typed.median(func(f figures) float64 { return f.bytes / 1000 }), maxOutput, 1)
	}
	return nil
}

// typeAlong reads the screen and types the most urgent word, over and over.
func typeAlong(s subject, sideways bool) (figures, error) {
	p, screen := launch(s), vt.NewEmulator(int(s.size.Cols), int(s.size.Rows))
	p.until(s.ready)
	p.send("\r")
	written := 0
	watchFor := func(span time.Duration) {
		for end := time.Now().Add(span); p.err == nil && time.Now().Before(end); {
			n, _ := screen.Write(p.read(time.Until(end))) // it takes any bytes
			written += n
		}
	}
	watchFor(2 * time.Second)
	before, _ := p.usage()
	began := time.Now()
	for written = 0; p.err == nil && time.Since(began) < typingWatch; {
		for _, key := range mostUrgent(screen.String(), sideways) + " " {
			p.send(string(key))
			watchFor(keyGap)
		}
	}
	after, _ := p.usage()
	seconds := time.Since(began).Seconds()
	if p.err == nil && !regexp.MustCompile(`SCORE [1-9].*TIME`).MatchString(screen.String()) {
		p.err = fmt.Errorf("the typist is not playing:\n%s", screen)
	}
	return figures{cpu: milliseconds(after-before) / seconds, bytes: float64(written) / seconds}, p.stop()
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
