//go:build !js

package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2/terminfo"

	"typelane/engine/cell"
	"typelane/engine/crash"
	"typelane/engine/driver"
)

// These tests run in a bubble, which fails if RunOn leaves a goroutine behind.

// still is a scene that draws one picture.
type still func(*cell.Grid)

func (still) Handle(Event) Transition { return Transition{} }
func (still) Advance(int) Transition  { return Transition{} }
func (still) Wait() int               { return 0 }
func (s still) Draw(g *cell.Grid)     { s(g) }

var sample = still(func(g *cell.Grid) {
	width, height := g.Size()
	g.PutColor(g.Put(0, 0, "─é字", cell.Good), 0, fmt.Sprintf("%dx%d.", width, height), cell.Plain, cell.RGB(250, 130, 10), 0)
})

// start runs a scene until it is idle. The function that it returns ends the run.
func start(t *testing.T, terminal Terminal, scene Scene) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() { done <- RunOn(ctx, terminal, Program{Stack: NewStack(scene)}) }()
	synctest.Wait()
	return func() {
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
	}
}

// outputOf returns all that a terminal is sent in a run of the sample.
func outputOf(t *testing.T, profile Profile) (output string) {
	synctest.Test(t, func(t *testing.T) {
		terminal := newFakeTerminal(profile)
		start(t, terminal, sample)()
		output = strings.Join(terminal.output(), "")
	})
	return output
}

func TestManyTerminalsRunAtOnceEachInItsOwnWay(t *testing.T) {
	colors := map[Colors]string{NoColors: "", Colors8: "[31m", Colors256: "38;5;208m", TrueColor: "[38;2;250;130;10m"}
	synctest.Test(t, func(t *testing.T) {
		var terminals []*fakeTerminal
		ctx, cancel := context.WithCancel(t.Context())
		done := make(chan error)
		for i, term := range append(slices.Sorted(slices.Values(terminfo.TerminfoNames())), "", "unheard-of") {
			for count := range colors {
				terminal := newFakeTerminal(Profile{Term: term, Unicode: i%2 == 0, Colors: count})
				terminals = append(terminals, terminal)
				go func() { done <- RunOn(ctx, terminal, Program{Stack: NewStack(sample)}) }()
			}
		}
		synctest.Wait()
		for _, terminal := range terminals {
			profile, output := terminal.profile, strings.Join(terminal.output(), "")
			if want := map[bool]string{true: "─é字80x24.", false: "-?? 80x24."}[profile.Unicode]; !strings.Contains(terminal.screen(), want) {
				t.Errorf("%+v shows %q", profile, terminal.screen())
			}
			colored := terminal.emulator.CellAt(5, 0).Style.Fg != nil
			if colored != (profile.Colors != NoColors) || !strings.Contains(output, colors[profile.Colors]) || strings.Contains(output, "$<") {
				t.Errorf("%+v was sent %q", profile, output)
			}
		}
		cancel()
		for range terminals {
			if err := <-done; err != nil {
				t.Error(err)
			}
		}
		for _, terminal := range terminals {
			<-terminal.closed
			if terminal.emulator.IsAltScreen() || terminal.emulator.CursorHidden() {
				t.Errorf("%+v was not restored", terminal.profile)
			}
		}
	})
}

func TestTheEnvironmentDoesNotReachAHandedTerminal(t *testing.T) {
	want := outputOf(t, xterm)
	for name, value := range map[string]string{"TERM": "dumb", "LC_ALL": "C", "NO_COLOR": "1", "COLORTERM": "truecolor",
		"TCELL_TRUECOLOR": "disable", "LINES": "3", "COLUMNS": "3"} {
		t.Setenv(name, value)
	}
	if got := outputOf(t, xterm); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	t.Setenv("TCELL_ALTSCREEN", "disable")
	if got := outputOf(t, xterm); !strings.Contains(got, "\x1b[?1049h") || !strings.Contains(got, "\x1b[?1049l") {
		t.Errorf("no alternate screen in %q", got)
	}
}

func TestThePlayersEnvironmentIsStillKnownWhileAScreenIsOpen(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	t.Setenv("NO_COLOR", "1")
	before := slices.Sorted(slices.Values(os.Environ()))
	synctest.Test(t, func(t *testing.T) {
		defer start(t, newFakeTerminal(xterm), sample)()
		if !NoColor() || Unicode() && runtime.GOOS != "windows" {
			t.Error("the settings for tcell are taken for the player's")
		}
	})
	if after := slices.Sorted(slices.Values(os.Environ())); !slices.Equal(before, after) {
		t.Error("the environment is not as it was")
	}
}

func TestAPageGetsFramesAndSendsKeysByName(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		page, scene := newFakeTerminal(Profile{Unicode: true, Colors: TrueColor, Frames: true}), &counter{}
		defer start(t, page, scene)()
		page.keys <- "Ctrl-Backspace\n"
		synctest.Wait()
		frames := page.output()
		if len(frames) != 2 || !json.Valid([]byte(frames[0])) || !strings.Contains(frames[1], "Ctrl-Backspace") {
			t.Errorf("the page was sent %q", frames)
		}
	})
}

func TestPaddingTakesNoTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began, terminal := time.Now(), newFakeTerminal(Profile{Term: "vt100"})
		stop := start(t, terminal, sample)
		shown := terminal.screen()
		stop()
		if took := time.Since(began); took != 0 || !strings.Contains(shown, "80x24") {
			t.Errorf("slept for %v, and showed %q", took, shown)
		}
	})
}

func TestTheSizeIsKeptWithinBounds(t *testing.T) {
	for claimed, want := range map[[2]int]string{{99999, 99999}: "400x150.", {0, 0}: "80x24.", {-5, 30}: "80x24.", {70, 22}: "70x22."} {
		synctest.Test(t, func(t *testing.T) {
			terminal := newFakeTerminal(xterm)
			terminal.size = driver.Size{Width: claimed[0], Height: claimed[1]}
			defer start(t, terminal, sample)()
			if !strings.Contains(terminal.screen(), want) {
				t.Errorf("%v shows %q", claimed, terminal.screen())
			}
		})
	}
}

func TestAStalledTerminalDoesNotOutliveItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal := newFakeTerminal(xterm)
		terminal.stalled = make(chan struct{})
		began := time.Now()
		start(t, terminal, sample)()
		if took := time.Since(began); took > driver.MaxStall {
			t.Errorf("took %v", took)
		}
	})
}

func TestCtrlZOnAHandedTerminalOnlyPauses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal, scene := newFakeTerminal(xterm), &counter{}
		defer start(t, terminal, scene)()
		terminal.keys <- "\x1aa"
		synctest.Wait()
		if scene.aways != 1 || scene.keys != 1 || strings.Contains(strings.Join(terminal.output(), ""), "\x1b[?1049l") {
			t.Errorf("%+v, output %q", scene, terminal.output())
		}
	})
}

func TestClosedChannelsAreIgnored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal, inbox, scene := newFakeTerminal(xterm), make(chan func()), &counter{}
		close(inbox)
		close(terminal.resized)
		time.AfterFunc(time.Second, func() { terminal.keys <- "a\x03" })
		if err := RunOn(t.Context(), terminal, Program{Stack: NewStack(scene), Inbox: inbox}); err != nil || scene.keys != 1 {
			t.Errorf("%d keys, %v", scene.keys, err)
		}
	})
}

// faulty is a terminal whose writes go wrong.
type faulty struct {
	*fakeTerminal
	fault func() error
}

func (f faulty) Write([]byte) (int, error) { return 0, f.fault() }

func TestAFailedWriteEndsTheRunAndOnlyAPanicIsAnError(t *testing.T) {
	for panics, fault := range map[bool]func() error{false: func() error { return os.ErrClosed }, true: func() error { panic("boom") }} {
		synctest.Test(t, func(t *testing.T) {
			saved := false
			err := RunOn(t.Context(), faulty{newFakeTerminal(xterm), fault}, Program{Stack: NewStack(sample), Save: func(bool) { saved = true }})
			if _, isPanic := errors.AsType[crash.Panic](err); isPanic != panics || (err != nil) != panics || !saved {
				t.Errorf("saved %t, %v", saved, err)
			}
		})
	}
}

func TestWhatCannotRunIsAnErrorAndClosesTheTerminal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dumb, unused := newFakeTerminal(Profile{Term: "dumb"}), newFakeTerminal(xterm)
		if err := RunOn(t.Context(), dumb, Program{Stack: NewStack(sample)}); !errors.Is(err, ErrNoTerminal) {
			t.Error(err)
		}
		if err := RunOn(t.Context(), unused, Program{}); !errors.Is(err, errNoStack) {
			t.Error(err)
		}
		<-dumb.closed
		<-unused.closed
	})
}
