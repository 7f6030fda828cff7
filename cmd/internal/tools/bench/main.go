//go:build linux

// Bench runs typelane beside Debian's typespeed through a pty, and prints how they compare.
package main

import (
	"flag"
	"fmt"
	"log"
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

// bench is one run of the benchmark. It writes its figures as a table.
type bench struct {
	*tabwriter.Writer
	game, peer, scratch string
	rounds              int
	// plainEcho is the median echo that play has measured, or 0.
	plainEcho float64
}

// A part is what -only names.
type part struct {
	name    string
	measure func(*bench)
}

var parts = []part{
	{"launch", (*bench).launches}, {"play", (*bench).play}, {"effects", (*bench).effects}, {"idle", (*bench).idle}, {"stress", (*bench).stress},
	{"large", (*bench).large}, {"guests", (*bench).guests}, {"crowd", (*bench).crowd}, {"churn", (*bench).churn},
}

func main() {
	var names []string
	for _, p := range parts {
		names = append(names, p.name)
	}
	b := &bench{Writer: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	flag.StringVar(&b.game, "game", "", "the typelane `binary` to measure (default: build a static one)")
	flag.StringVar(&b.peer, "peer", "/usr/games/typespeed", "the typespeed `binary`")
	flag.IntVar(&b.rounds, "rounds", 3, "how many games of each to measure, in turns")
	only := flag.String("only", strings.Join(names, ","), "measure only these `parts`")
	echo := flag.Bool("echo", false, "be the bare ssh server that a host is compared with")
	flag.Parse()
	log.SetFlags(0)
	if *echo {
		serveEcho()
	}
	wanted := strings.Split(*only, ",")
	for _, part := range wanted {
		if !slices.Contains(names, part) {
			log.Fatalf("unknown part %q; %s", part, input.Suggest(part, names))
		}
	}
	if _, err := os.Stat(b.peer); err != nil {
		log.Fatalf("%v; install Debian's typespeed, or give -peer", err)
	}
	runtime.LockOSThread()
	b.rounds, b.scratch = max(b.rounds, 1), must(os.MkdirTemp("", "typelane-bench-"))
	defer os.RemoveAll(b.scratch)
	if b.game == "" {
		b.game = filepath.Join(b.scratch, "typelane")
		build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", b.game, "typelane/cmd/typelane")
		build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		check(build.Run())
	}
	defer b.Flush()
	fmt.Fprintln(b, "figure\ttypelane\tagainst\tratio\tat most\t")
	for _, p := range parts {
		if slices.Contains(wanted, p.name) {
			p.measure(b)
		}
	}
}

// check panics, so that on the way out the programs are still stopped, and the figures so far are printed.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func (b *bench) typespeed() subject {
	return subject{command: []string{b.peer}, size: standard, ready: "Test Your Speed", keys: []string{"1", "\r"}, settle: 4 * time.Second}
}

var standard = pty.Winsize{Cols: 80, Rows: 24}

func (b *bench) playing(arguments ...string) subject {
	return subject{command: slices.Concat([]string{b.game, "play"}, arguments), size: standard, ready: "Ready", keys: []string{"\r"}, settle: 4 * time.Second}
}

// flying is Fly with the classic rules and no effects, which is the game that typespeed has.
func (b *bench) flying(options ...string) subject {
	return b.playing(slices.Concat([]string{"fly", "--rules", "classic", "--effects", "off"}, options)...)
}

func (b *bench) row(figure string, ours, theirs, limit float64) {
	verdict := "met"
	if ours > limit*theirs {
		verdict = "MISSED"
	}
	if limit == 0 {
		fmt.Fprintf(b, "%s\t%.2f\t\t\tnone\t%s\n", figure, ours, verdict)
	} else {
		fmt.Fprintf(b, "%s\t%.3f\t%.3f\t%.2f\t%g\t%s\n", figure, ours, theirs, ours/theirs, limit, verdict)
	}
}

func (b *bench) launches() {
	var ours, theirs []float64
	for range launches {
		ours = append(ours, firstPaint(subject{command: []string{b.game}, size: standard, ready: "Start"}))
		theirs = append(theirs, firstPaint(subject{command: []string{b.peer}, size: standard, ready: "ypespeed"}))
	}
	b.row("launch to the menu, ms", percentile(ours, 50), percentile(theirs, 50), 5)
}

func (b *bench) play() {
	// cat is the baseline: its echo time is what the machine takes to wake any program.
	floor := subject{command: []string{"sh", "-c", "stty raw -echo; echo Ready; exec cat"}, size: standard, ready: "Ready"}
	var all [3]runs
	for range b.rounds {
		for i, s := range []subject{b.flying(), b.typespeed(), floor} {
			all[i] = append(all[i], observe(s, watch, keys, 100*keys))
		}
	}
	ours, theirs := all[0], all[1]
	memory := func(f figures) float64 { return f.megabytes }
	b.row("key to echo p50, ms", ours.echo(50), theirs.echo(50), 1.8)
	b.row("key to echo p99, ms", ours.echo(99), theirs.echo(99), 1)
	fmt.Fprintf(b, "cat's echo p50 and p99, ms\t\t%.3f %.3f\t\t\t\n", all[2].echo(50), all[2].echo(99))
	b.row("CPU in play, ms/s", ours.median(cpu), theirs.median(cpu), 2)
	b.row("peak memory in play, MB", ours.median(memory), theirs.median(memory), 8.5)
	later := func(f figures) float64 { return f.laterMegabytes }
	b.row("the same after 20,000 keys", ours.median(later), theirs.median(later), 8.5)
	b.row("private memory in play, MB", ours.median(func(f figures) float64 { return f.privateMegabytes }), 4.5, 1)
	b.plainEcho = ours.echo(50)
}

func (b *bench) idle() {
	for i, name := range []string{"in the menu", "paused"} {
		f := observe(subject{command: []string{b.game}, size: standard, ready: "Start", keys: []string{"\r", "\r", "\x1b"}[:3*i], settle: time.Second}, watch, 0, 0)
		b.row("wake-ups "+name+", /s", f.wakeUps, 0, 0)
		b.row("output "+name+", bytes/s", f.bytes, 0, 0)
	}
}

// stress compares typelane under load with itself at 80x24.
func (b *bench) stress() {
	if b.plainEcho == 0 {
		b.play()
	}
	emoji := b.flying("emoji-people", "--min-words", "20")
	emoji.settle = 16 * time.Second // Only then do the lanes have room for the last five.
	huge, slow, all := b.flying(), b.flying(), emoji
	// Each sync takes as long as the wait between two saves, so one is always under way.
	delay := []string{"strace", "-f", "-qq", "--seccomp-bpf", "-o", os.DevNull, "-e", "trace=fsync", "-e", "inject=fsync:delay_enter=4s"}
	huge.size, slow.command = pty.Winsize{Cols: 300, Rows: 100}, slices.Concat(delay, slow.command)
	all.size, all.command = huge.size, slices.Concat(delay, all.command)
	for i, s := range []subject{huge, emoji, slow, all} {
		name := "echo p50 " + [...]string{"at 300x100", "with 20 emoji", "on a slow disk", "with all three"}[i] + ", ms"
		if _, err := exec.LookPath(s.command[0]); err != nil {
			fmt.Fprintf(b, "%s\t\t\t\t\tnot measured: install %s\n", name, s.command[0])
			continue
		}
		f := observe(s, 0, keys, 0)
		b.row(name, percentile(f.echoes, 50), b.plainEcho, 5)
	}
}
