//go:build unix

package main_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"typelane/cmd/internal/ptytest"
)

const (
	keyEnter = "\r"
	keyEsc   = "\x1b"
	keyDown  = "\x1b[B"
	keyCtrlC = "\x03"
	keyCtrlU = "\x15"
	keyCtrlZ = "\x1a"
)

// gameMode is how to play one mode from outside.
type gameMode struct {
	name string
	// lasting are the options of a game that outlasts any test.
	lasting []string
	// mark are keys that change the game for good, and marked is the pattern that shows it.
	mark, marked string
	// brief are the options of a game that finishing ends, and no other keys.
	brief     []string
	finishing string
}

// statusLine is on the screen of any game. A quiz shows no score.
const statusLine = `SCORE .*TIME|TIME .*LEFT`

// oneWord is a wordfile with one entry.
const oneWord = "Pets\nyak\n"

func typingMode(name string, lasting ...string) gameMode {
	return gameMode{name: name, lasting: append(lasting, "--pace", "gentle"), mark: keyCtrlU + "zqx", marked: `(?m)^ +> zqx( |$)`,
		brief: []string{"pets.txt", "--once", "--pace", "gentle"}, finishing: "yak"}
}

var (
	fly = typingMode("fly", "--misses", "1000")
	// No miss ends a quiz.
	fall = typingMode("fall", "--once")
	// Letters past the end of a word show in the text.
	sprint = gameMode{name: "sprint", lasting: []string{"--max-word-length", "3"}, mark: keyCtrlU + "zzzzqx", marked: `zqx `,
		brief: []string{"pets.txt", "--words", "1"}, finishing: fly.finishing}
	quiz  = gameMode{name: "quiz", lasting: []string{"--wordfile", "english"}, mark: fly.mark, marked: `> zqx `, brief: []string{"pets.txt", "--once"}, finishing: "yak" + keyEnter}
	drive = typingMode("drive", "--character-hit-points", "1000")
	// The runner all but stands still in the opening corridor, where a strafe hits the wall.
	race = gameMode{name: "race", lasting: []string{"-s", "0.01", "--character-hit-points", "100"}, mark: "h", marked: `HP 99\b`,
		brief: []string{"-s", "0.01", "--character-hit-points", "1"}, finishing: "h"}
	gameModes = []gameMode{fly, fall, race, sprint, drive, quiz}
)

// inEveryMode runs a test once for each mode, at the same time, each in a home of its own.
func inEveryMode(t *testing.T, test func(t *testing.T, h *home, m gameMode)) {
	t.Parallel()
	for _, m := range gameModes {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			h := newHome(t)
			h.write("pets.txt", oneWord)
			test(t, h, m)
		})
	}
}

func (m gameMode) saveFile() string { return savesDir + "/" + m.name + ".json" }

func (m gameMode) play(options []string) []string {
	return append([]string{"play", m.name}, options...)
}

func beginGame(t *testing.T, screen *ptytest.Terminal) *ptytest.Terminal {
	t.Helper()
	screen.Await("Ready?")
	screen.Send(keyEnter)
	screen.Match(statusLine)
	return screen
}

// begin starts a game that lasts.
func (m gameMode) begin(h *home) *ptytest.Terminal {
	h.t.Helper()
	return beginGame(h.t, h.start(m.play(m.lasting)...))
}

// beginBrief starts a game that finish ends.
func (m gameMode) beginBrief(h *home) *ptytest.Terminal {
	h.t.Helper()
	return beginGame(h.t, h.start(m.play(m.brief)...))
}

func (m gameMode) finish(t *testing.T, screen *ptytest.Terminal) {
	t.Helper()
	screen.Send(m.finishing)
	screen.Await("Results")
}

// playAgain starts a second brief game from Results. A quiz stops at Ready?, where the next pupil gives their name.
func (m gameMode) playAgain(screen *ptytest.Terminal) {
	screen.Send("r")
	if slices.Contains(m.brief, "--once") {
		screen.Await("Ready?")
		screen.Send(keyEnter)
	}
}

// leaveMark also shows that keys work.
func (m gameMode) leaveMark(t *testing.T, screen *ptytest.Terminal) {
	t.Helper()
	screen.Send(m.mark)
	screen.Match(m.marked)
}

// resume launches the menu and continues the saved game.
func (h *home) resume() *ptytest.Terminal {
	h.t.Helper()
	screen := h.start()
	screen.Await("* Continue")
	screen.Send(keyEnter)
	screen.Match(statusLine)
	return screen
}

// expectMarkSaved shows that the next launch goes on with the marked game.
func (m gameMode) expectMarkSaved(h *home) {
	h.t.Helper()
	screen := h.resume()
	screen.Match(m.marked)
	screen.Close()
}

// expectEnd waits for the program to end, and to give the terminal back as it found it.
func expectEnd(t *testing.T, screen *ptytest.Terminal, status int) {
	t.Helper()
	if got := screen.Wait(); got != status || !screen.Cooked() || !screen.Normal() {
		t.Fatalf("status %d, want %d; modes restored: %t; screen restored: %t\n%s", got, status, screen.Cooked(), screen.Normal(), screen.Screen())
	}
}

func quit(t *testing.T, screen *ptytest.Terminal) {
	t.Helper()
	screen.Send(keyCtrlC)
	expectEnd(t, screen, 0)
}

// clockAfter reads the first m:ss after a label, in seconds.
func clockAfter(t *testing.T, screen *ptytest.Terminal, label string) int {
	t.Helper()
	groups := screen.Match(regexp.QuoteMeta(label) + `.*?(\d+):(\d\d)`)
	minutes, _ := strconv.Atoi(groups[1])
	seconds, _ := strconv.Atoi(groups[2])
	return 60*minutes + seconds
}

func expectText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// openItem selects an item of the list that is on the screen.
func openItem(t *testing.T, screen *ptytest.Terminal, label string) {
	t.Helper()
	screen.Await(label)
	const cursor = `(?m)^[ │]*\* (\w+(?: \w+)*)`
	for at := screen.Match(cursor)[1]; at != label; at = screen.Match(cursor)[1] {
		screen.Send(keyDown)
		screen.Until(fmt.Sprintf("the cursor to leave %q", at), func() bool { return screen.Match(cursor)[1] != at })
	}
	screen.Send(keyEnter)
}
