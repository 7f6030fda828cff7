//go:build unix

package main_test

import (
	"cmp"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"typelane/cmd/internal/ptytest"
	"typelane/persist/testenv"
)

// tmux is a server of the test's own.
type tmux struct{ h *home }

func startTmux(h *home) tmux {
	if _, err := exec.LookPath("tmux"); err != nil {
		testenv.Skip(h.t, err.Error())
	}
	// The socket is within the home, which is the working folder.
	server := tmux{h.with("SHELL=/bin/sh").running("tmux", "-u", "-f", "/dev/null", "-S", "socket")}
	if _, problem, _ := server.h.pipe("start-server", ";", "set", "-g", "exit-empty", "off"); problem != "" {
		testenv.Skip(h.t, "tmux does not start: "+problem)
	}
	h.t.Cleanup(func() { _ = exec.Command("tmux", "-S", h.path("socket"), "kill-server").Run() })
	return server
}

func (server tmux) run(args ...string) string {
	server.h.t.Helper()
	out, problem, status := server.h.pipe(args...)
	if status != 0 {
		server.h.t.Fatalf("tmux %v: %s", args, problem)
	}
	return out
}

func (server tmux) open(session string, command ...string) {
	server.h.t.Helper()
	server.run(append([]string{"new-session", "-d", "-s", session, "-x", strconv.Itoa(ptytest.Width), "-y", strconv.Itoa(ptytest.Height)}, command...)...)
}

// await returns a screen that shows a text and was the same twice in a row, so it is not half drawn.
func (server tmux) await(session, text string) string {
	server.h.t.Helper()
	screen := ""
	if !ptytest.Poll(func() bool {
		first, second, _ := strings.Cut(server.run("capture-pane", "-pt", session, ";", "display", "-p", "<cut>", ";",
			"run-shell", "true", ";", "capture-pane", "-pt", session), "<cut>\n")
		screen = second
		return first == second && strings.Contains(screen, text)
	}) {
		server.h.t.Fatalf("waited in vain for %q in:\n%s", text, screen)
	}
	return screen
}

// rendering is what tmux makes of a text: versions differ in what they keep of it, and in the columns that they give it.
type rendering struct {
	text    string
	columns int
}

func (server tmux) measure(session, text string) rendering {
	server.h.t.Helper()
	server.open(session, "sh", "-c", `printf '<%s>' "$0"; read line`, text)
	shown := strings.TrimSpace(server.await(session, ">"))
	cursor, err := strconv.Atoi(strings.TrimSpace(server.run("display", "-pt", session, "#{cursor_x}")))
	server.h.must(err)
	return rendering{strings.Trim(shown, "<>"), cursor - 2}
}

// hardTexts are those on whose width terminals disagree.
var hardTexts = []string{
	"❤️", "☀️", // with a variation selector
	"👩‍🚀", "🏳️‍🌈", // joined
	"🇳🇿", "7️⃣", "👍🏽", // a flag, a keycap, a skin tone
	"🪼", "🥲", // recent
	"日本語", "한글", "น้ำที่", "q̣̇x̃",
}

func TestHardTextCrossesTheBoardInTmuxAndLeavesNoTrace(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	server := startTmux(h)
	var renderings []rendering
	for i, text := range hardTexts {
		// The letters around each tell it from the others, and show if tmux swallows or shifts its neighbours.
		prompt := fmt.Sprintf("%c%s%c", 'A'+i, text, 'a'+i)
		h.write("hard.txt", cmp.Or(h.read("hard.txt"), "Hard\n")+prompt+"\n")
		renderings = append(renderings, server.measure(fmt.Sprint("sample", i), prompt))
	}
	server.open("game", binary, "play", "fly", "hard.txt", "--once", "--pace", "fast", "--min-words", "20", "--seed", "1",
		"--effects", "off")
	server.await("game", "Ready?")
	server.run("send-keys", "-t", "game", "Enter")
	server.await("game", "SCORE")

	places := make([]map[int]bool, len(renderings))
	for i := range places {
		places[i] = map[int]bool{}
	}
	const enoughPlaces = 12
	for slices.ContainsFunc(places, func(seen map[int]bool) bool { return len(seen) < enoughPlaces }) {
		screen := server.await("game", "")
		if strings.Contains(screen, "Results") {
			break // a slow machine has seen fewer frames
		}
		columns, err := readBoard(screen, renderings)
		if err != nil {
			t.Fatalf("%v:\n%s", err, screen)
		}
		for i, column := range columns {
			places[i][column] = true
		}
	}
	for i, seen := range places {
		if len(seen) < 2 {
			t.Errorf("%s was seen in %d places", hardTexts[i], len(seen))
		}
	}
}

// readBoard returns the column of each prompt on the board. It fails on anything else there, and on a displaced border.
func readBoard(screen string, prompts []rendering) (columns map[int]int, err error) {
	columns = map[int]int{}
	for y, row := range strings.Split(screen, "\n")[2 : ptytest.Height-3] {
		rest, left := strings.CutPrefix(row, "│")
		rest, right := strings.CutSuffix(rest, "┃")
		x := 1
		for rest != "" {
			r, size := utf8.DecodeRuneInString(rest)
			if r == ' ' || r == '╌' {
				x, rest = x+1, rest[size:]
				continue
			}
			i := int(r - 'A')
			if _, twice := columns[i]; twice || i < 0 || i >= len(prompts) {
				return nil, fmt.Errorf("row %d has a ghost at %+q", y, rest)
			}
			// The game leaves room for the widest that any terminal draws, so blanks may come within a prompt.
			end := strings.IndexRune(rest, rune('a'+i)) + 1
			if strings.ReplaceAll(rest[:end], " ", "") != prompts[i].text {
				return nil, fmt.Errorf("row %d has %+q for %+q", y, rest, prompts[i].text)
			}
			columns[i] = x
			x, rest = x+prompts[i].columns+strings.Count(rest[:end], " "), rest[end:]
		}
		if !left || !right || x != ptytest.Width-1 {
			return nil, fmt.Errorf("row %d has no border, or one at column %d", y, x)
		}
	}
	return columns, nil
}
