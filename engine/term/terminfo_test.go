//go:build !js

package term

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"typelane/engine/cell"
	"typelane/engine/theme"
)

func firstFrame(t *testing.T, p profile) string {
	var grid cell.Grid
	grid.Reset(80, 24)
	grid.SetCursor(grid.Put(0, 0, "hello", cell.Good), 0)
	return newEmulated(t, 80, 24, p).show(&grid, "night")
}

func TestATerminalIsAskedForKeysThatCanBeToldApartAndKeepsItsKeypadAndCursor(t *testing.T) {
	output := firstFrame(t, xterm)
	for sequence, wanted := range map[string]bool{
		"\x1b[>4;2m": true, "\x1b[>5u": true, "\x1b[?2004h": true, beginSync: true,
		"\x1b=": false, "\x1b[?9001h": false, "\x1b[>1u": false, "\x1b[0 q": false,
	} {
		if strings.Contains(output, sequence) != wanted {
			t.Errorf("%q is sent: %v", sequence, !wanted)
		}
	}
}

func TestAWindowsConsoleWithNoTypeIsAskedForEveryProtocol(t *testing.T) {
	on, off := keyboardModes(localTerminfo(""), true)
	if on != "\x1b[?2004h\x1b[>4;2m\x1b[>5u\x1b[?9001h" || off != "\x1b[?9001l\x1b[<u\x1b[>4;0m\x1b[?2004l" {
		t.Errorf("%q, and then %q", on, off)
	}
}

func TestLinesAndColumnsCostNoMemory(t *testing.T) {
	t.Setenv("LINES", "1500")
	t.Setenv("COLUMNS", "1500")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	newEmulated(t, 10, 2, xterm)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 16<<20 {
		t.Errorf("setting up took %d bytes", used)
	}
}

func TestAnUnknownTypeIsTakenForXtermAndOnlyALocalOneIsLookedUp(t *testing.T) {
	folder := t.TempDir()
	mark := filepath.Join(folder, "ran")
	if err := os.WriteFile(filepath.Join(folder, "infocmp"), []byte("#!/bin/sh\n: >'"+mark+"'\nexit 1\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	before := *builtIn("eterm-color")
	for _, name := range []string{"unheard-of", "eterm-256color", "-x ../y"} {
		if firstFrame(t, profile{name, theme.Colors256}) != firstFrame(t, xterm) {
			t.Errorf("%q is not taken for xterm", name)
		}
	}
	firstFrame(t, profile{"eterm-color", theme.TrueColor})
	if _, err := os.Stat(mark); err == nil || !reflect.DeepEqual(before, *builtIn("eterm-color")) {
		t.Error("infocmp ran, or a shared description changed")
	}
	info := localTerminfo("unheard-of")
	if _, err := os.Stat(mark); err != nil && !onWindows || info.Name != "xterm-256color" {
		t.Errorf("the local terminal is taken for %s: %v", info.Name, err)
	}
}

func TestTheLocalTerminalsColoursFollowTheEnvironment(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	for _, c := range []struct {
		term, colorTerm, sty string
		want                 int
	}{
		{"vt100", "truecolor", "", theme.NoColors}, {"linux", "", "", theme.Colors8}, {"rxvt-unicode", "rxvt", "", theme.Colors8},
		{"xterm-256color", "truecolor", "", theme.TrueColor}, {"xterm-256color", "", "", theme.Colors256},
		{"xterm-kitty", "", "", theme.TrueColor}, {"screen-256color", "truecolor", "1.pts-0", theme.Colors256},
	} {
		t.Setenv("TERM", c.term)
		t.Setenv("COLORTERM", c.colorTerm)
		t.Setenv("STY", c.sty)
		if screen, err := Local(); err != nil || screen.display.Colors != c.want {
			t.Errorf("%+v: %d colours, %v", c, screen.display.Colors, err)
		}
	}
}
