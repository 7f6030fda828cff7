//go:build unix

package main_test

import (
	"strings"
	"testing"
	"unicode"

	"typelane/cmd/internal/ptytest"
)

const lineModeAdvice = "play fall --plain"

func TestAnUnknownTerminalPlays(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		screen := m.begin(h.with("TERM=no-such-terminal"))
		m.leaveMark(t, screen)
		quit(t, screen)
	})
}

func TestWithNoUsableTerminalTheErrorPointsToLineMode(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		for _, args := range [][]string{m.play(nil), {"--mode", m.name}} {
			for _, term := range []string{"TERM=dumb", "TERM=", "TERM"} {
				screen := h.with(term).start(args...)
				expectEnd(t, screen, 1)
				screen.Await("TERM", lineModeAdvice)
			}
			out, problem, status := h.pipe(args...)
			expectText(t, problem, lineModeAdvice)
			if out != "" || status != 1 {
				t.Errorf("with no terminal: status %d, output %q", status, out)
			}
		}
	})
}

func TestAnASCIILocaleGetsOnlyASCII(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		screen := m.begin(h.with("LANG=C"))
		m.leaveMark(t, screen)
		if strings.ContainsFunc(screen.Screen(), func(r rune) bool { return r > unicode.MaxASCII || r == '?' }) {
			t.Errorf("not plain ASCII:\n%s", screen.Screen())
		}
		quit(t, screen)
	})
}

func TestAnASCIILocaleExplainsWhyEmojiCannotBePlayed(t *testing.T) {
	t.Parallel()
	screen := newHome(t).with("LANG=C").start("play", "fly", "emoji-food")
	expectEnd(t, screen, 1)
	screen.Await("emoji-food", "UTF-8")
}

func TestAnUnplayableFileIsNamedAfterExit(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		files := map[string]string{"empty.txt": "", "title.txt": "Only a title\n"}
		if m.name == race.name {
			files = map[string]string{"bad.track": "noSuchWord"}
		}
		names := []string{"missing.txt", "./missing"}
		for name, content := range files {
			h.write(name, content)
			names = append(names, name)
		}
		for _, name := range names {
			screen := h.start("play", m.name, name)
			expectEnd(t, screen, 1)
			screen.Await("typelane:", name)
			// The file matters more than the lack of a terminal.
			_, problem, status := h.pipe("play", m.name, name)
			expectText(t, problem, name)
			if status != 1 {
				t.Errorf("%s with no terminal: status %d", name, status)
			}
		}
	})
}

func (h *home) startPiped(input string, args ...string) *ptytest.Terminal {
	h.t.Helper()
	command := h.command(args...)
	command.Stdin = strings.NewReader(input)
	return ptytest.Start(h.t, command)
}

func TestASourceOnStandardInputPlaysAgainAndResumes(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		input, args := oneWord, append([]string{"-"}, m.brief[1:]...)
		if m.name == race.name {
			input, args = "staticLengthFinitePart 50", append([]string{"-"}, m.brief...)
		}
		screen := beginGame(t, h.startPiped(input, m.play(args)...))
		m.finish(t, screen)
		screen.Await("play again")
		m.playAgain(screen)
		screen.Until("a second game", func() bool { return !strings.Contains(screen.Screen(), "Results") })
		screen.Match(statusLine)
		quit(t, screen)

		screen = h.resume()
		m.finish(t, screen)
		quit(t, screen)
		if results := h.results(); len(results) != 2 {
			t.Errorf("results: %v", results)
		}
	})
}

func TestAPassageOnStandardInputPlays(t *testing.T) {
	t.Parallel()
	screen := beginGame(t, newHome(t).startPiped("to be\nor not", "play", "sprint", "--text", "-"))
	screen.Send("to be or not")
	screen.Await("Results", "ACCURACY 100%")
}

func TestARaceEndsByItselfAndLeadsBackToTheMenu(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.write("wall.track", `middlePredefinedPart = ".===." staticLengthFinitePart 9`)
	screen := h.start("play", "race", "wall.track", "-s", "60", "--character-hit-points", "1")
	screen.Await("Ready?")
	screen.Send(keyEnter)
	screen.Await("Results", "play again")
	screen.Send(keyEnter)
	screen.Await("* Start")
}
