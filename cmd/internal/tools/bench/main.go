//go:build linux

// Bench runs typelane beside Debian's typespeed through a pty, and prints how they compare.
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/creack/pty"

	"typelane/input"
)

const (
	launches = 41
	keys     = 200
	// watch covers two autosaves.
	watch = 8 * time.Second
)

// partNames are what -only takes.
var partNames = []string{"launch", "play", "effects", "idle", "stress", "large", "guests", "crowd", "churn"}

func main() {
	game := flag.String("game", "", "the typelane `binary` to measure (default: build a static one)")
	peer := flag.String("peer", "/usr/games/typespeed", "the typespeed `binary`")
	rounds := flag.Int("rounds", 3, "how many games of each to measure, in turns")
	only := flag.String("only", strings.Join(partNames, ","), "measure only these `parts`")
	echo := flag.Bool("echo", false, "be the bare ssh server that a host is compared with")
	flag.Parse()
	work := serveEcho
	if !*echo {
		runtime.LockOSThread()
		work = func() error { return run(*game, *peer, strings.Split(*only, ","), max(*rounds, 1)) }
	}
	if err := work(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(game, peer string, only []string, rounds int) error {
	for _, part := range only {
		if !slices.Contains(partNames, part) {
			return fmt.Errorf("unknown part %q; %s", part, input.Suggest(part, partNames))
		}
	}
	if _, err := os.Stat(peer); err != nil {
		return fmt.Errorf("%w; install Debian's typespeed, or give -peer", err)
	}
	scratch, err := os.MkdirTemp("", "typelane-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if game == "" {
		game = filepath.Join(scratch, "typelane")
		build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", game, "typelane/cmd/typelane")
		build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		if err := build.Run(); err != nil {
			return err
		}
	}
	table := report{tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	defer table.Flush()
	fmt.Fprintln(table, "figure\ttypelane\tagainst\tratio\tat most\t")
	return table.parts(game, peer, scratch, rounds, func(part string) bool { return slices.Contains(only, part) })
}

func (r report) parts(game, peer, scratch string, rounds int, wanted func(part string) bool) error {
	list := filepath.Join(scratch, "one.txt")
	if err := os.WriteFile(list, []byte("One word\n"+guestWord+"\n"), 0o644); err != nil {
		return err
	}
	var echo float64
	for _, part := range []struct {
		wanted  bool
		measure func() error
	}{
		{wanted("launch"), func() error { return r.launches(game, peer) }},
		// The stressed games are compared with this one.
		{wanted("play") || wanted("stress"), func() (err error) { echo, err = r.play(game, peer, rounds); return err }},
		{wanted("effects"), func() error { return r.effects(game, peer, rounds) }},
		{wanted("idle"), func() error { return r.idle(game) }},
		{wanted("stress"), func() error { return r.stress(game, echo) }},
		{wanted("large"), func() error { return r.large(game, scratch) }},
		{wanted("guests"), func() error { return r.guests(game, list, rounds) }},
		{wanted("crowd"), func() error { return r.crowd(game, list) }},
		{wanted("churn"), func() error { return r.churn(game, list) }},
	} {
		if !part.wanted {
			continue
		}
		if err := part.measure(); err != nil {
			return err
		}
	}
	return nil
}

func typespeed(peer string) subject {
	return subject{command: []string{peer}, size: standard, ready: "Test Your Speed", keys: []string{"1", "\r"}, settle: 4 * time.Second}
}

var standard = pty.Winsize{Cols: 80, Rows: 24}

func playing(game string, arguments ...string) subject {
	return subject{command: slices.Concat([]string{game, "play"}, arguments), size: standard, ready: "Ready", keys: []string{"\r"}, settle: 4 * time.Second}
}

// flying is Fly with the classic rules and no effects, which is the game that typespeed has.
func flying(game string, options ...string) subject {
	return playing(game, slices.Concat([]string{"fly", "--rules", "classic", "--effects", "off"}, options)...)
}

type report struct{ *tabwriter.Writer }

func (r report) row(figure string, ours, theirs, limit float64) {
	verdict := "met"
	if ours > limit*theirs {
		verdict = "MISSED"
	}
	if limit == 0 {
		fmt.Fprintf(r, "%s\t%.2f\t\t\tnone\t%s\n", figure, ours, verdict)
	} else {
		fmt.Fprintf(r, "%s\t%.3f\t%.3f\t%.2f\t%g\t%s\n", figure, ours, theirs, ours/theirs, limit, verdict)
	}
}

func (r report) launches(game, peer string) error {
	var times [2][]float64
	for range launches {
		for i, s := range []subject{{command: []string{game}, size: standard, ready: "Start"}, {command: []string{peer}, size: standard, ready: "ypespeed"}} {
			elapsed, err := firstPaint(s)
			if err != nil {
				return err
			}
			times[i] = append(times[i], elapsed)
		}
	}
	r.row("launch to the menu, ms", percentile(times[0], 50), percentile(times[1], 50), 5)
	return nil
}

func (r report) play(game, peer string, rounds int) (echo float64, err error) {
	// cat is the baseline: its echo time is what the machine takes to wake any program.
	floor := subject{command: []string{"sh", "-c", "stty raw -echo; echo Ready; exec cat"}, size: standard, ready: "Ready"}
	var all [3]runs
	for range rounds {
		for i, s := range []subject{flying(game), typespeed(peer), floor} {
			f, err := observe(s, watch, keys, 100*keys)
			if err != nil {
				return 0, err
			}
			all[i] = append(all[i], f)
		}
	}
	ours, theirs := all[0], all[1]
	memory := func(f figures) float64 { return f.megabytes }
	r.row("key to echo p50, ms", ours.echo(50), theirs.echo(50), 1.8)
	r.row("key to echo p99, ms", ours.echo(99), theirs.echo(99), 1)
	fmt.Fprintf(r, "cat's echo p50 and p99, ms\t\t%.3f %.3f\t\t\t\n", all[2].echo(50), all[2].echo(99))
	r.row("CPU in play, ms/s", ours.median(cpu), theirs.median(cpu), 2)
	r.row("peak memory in play, MB", ours.median(memory), theirs.median(memory), 8.5)
	later := func(f figures) float64 { return f.laterMegabytes }
	r.row("the same after 20,000 keys", ours.median(later), theirs.median(later), 8.5)
	r.row("private memory in play, MB", ours.median(func(f figures) float64 { return f.privateMegabytes }), 4.5, 1)
	return ours.echo(50), nil
}

func (r report) idle(game string) error {
	for i, name := range []string{"in the menu", "paused"} {
		f, err := observe(subject{command: []string{game}, size: standard, ready: "Start", keys: []string{"\r", "\r", "\x1b"}[:3*i], settle: time.Second}, watch, 0, 0)
		if err != nil {
			return err
		}
		r.row("wake-ups "+name+", /s", f.wakeUps, 0, 0)
		r.row("output "+name+", bytes/s", f.bytes, 0, 0)
	}
	return nil
}

// stress compares typelane under load with itself at 80x24.
func (r report) stress(game string, echo float64) error {
	emoji := flying(game, "emoji-people", "--min-words", "20")
	emoji.settle = 16 * time.Second // until lanes have room for the last five
	huge, slow, all := flying(game), flying(game), emoji
	// Each sync takes as long as the wait between two saves, so one is always under way.
	delay := []string{"strace", "-f", "-qq", "--seccomp-bpf", "-o", os.DevNull, "-e", "trace=fsync", "-e", "inject=fsync:delay_enter=4s"}
	huge.size, slow.command = pty.Winsize{Cols: 300, Rows: 100}, slices.Concat(delay, slow.command)
	all.size, all.command = huge.size, slices.Concat(delay, all.command)
	for i, s := range []subject{huge, emoji, slow, all} {
		name := "echo p50 " + [...]string{"at 300x100", "with 20 emoji", "on a slow disk", "with all three"}[i] + ", ms"
		if _, err := exec.LookPath(s.command[0]); err != nil {
			fmt.Fprintf(r, "%s\t\t\t\t\tnot measured: install %s\n", name, s.command[0])
			continue
		}
		f, err := observe(s, 0, keys, 0)
		if err != nil {
			return err
		}
		r.row(name, percentile(f.echoes, 50), echo, 5)
	}
	return nil
}
