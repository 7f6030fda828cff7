//go:build unix

package main_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"typelane/cmd/internal/ptytest"
)

func TestKeysWorkAfterFiftySuspensions(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		screen := h.with("PS1=ready$ ", "GAME="+binary).running("sh", "-i").start()
		screen.Await("ready$")
		screen.Send(`"$GAME" `, strings.Join(m.play(m.lasting), " "), keyEnter)
		beginGame(t, screen)
		for round := range 50 {
			screen.Send(keyCtrlZ)
			screen.Until("the shell's screen", screen.Normal)
			// The second command is typed at a terminal that the game has surely let go of.
			screen.Match(`ready\$\s*\z`)
			screen.Send(fmt.Sprintf("echo round$((%d))", round), keyEnter)
			screen.Match(fmt.Sprintf(`round%d *\n *ready\$\s*\z`, round))
			screen.Send("fg", keyEnter)
			screen.Await("TIME", "Paused")
		}
		m.leaveMark(t, screen)

		// A suspended game is saved already, since it may never get to run again.
		screen.Send(keyCtrlZ)
		screen.Match(`ready\$\s*\z`)
		m.expectMarkSaved(h)
		screen.Send("fg; echo status $?; exit", keyEnter)
		screen.Match(statusLine)
		screen.Send(keyCtrlC)
		screen.Await("status 0")
		expectEnd(t, screen, 0)
	})
}

func TestKeysWorkAfterAStormOfResizes(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		screen := m.begin(h)
		sizes := rand.New(rand.NewPCG(1, 2))
		for i := range 500 {
			screen.Resize(1+sizes.IntN(ptytest.Width), 1+sizes.IntN(ptytest.Height))
			if i%10 == 0 {
				// A key that does nothing holds the storm to a speed at which the game sees much of it.
				screen.Resize(1, 1)
				screen.Send("\x0c")
				screen.AwaitRead()
			}
		}
		screen.Resize(40, 10)
		screen.Await("too small", "40x10")
		screen.Resize(ptytest.Width, ptytest.Height)
		screen.Await("TIME", "Paused")
		m.leaveMark(t, screen)
		quit(t, screen)
	})
}

func TestKeysWorkAfterOddInput(t *testing.T) {
	t.Parallel()
	for name, input := range map[string]string{
		"invalid UTF-8": "\xff\xfe\x80\xc3\xe2\x82\xf0\x9f\xed\xa0\x80\xc0\xaf.",
		"10,000 keys":   strings.Repeat("z", 10_000),
		"10,000 edits":  strings.Repeat("z\x7f \r\x17", 2000),
		"tabs":          strings.Repeat("z\t", 30), // each restarts a sprint
		"reports":       "\x1b[I\x1b[O\x1b[<0;1;1M\x1b[?1;2c\x1b[999999999999;1~",
	} {
		t.Run(name, func(t *testing.T) {
			inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
				screen := m.begin(h)
				screen.Send(input)
				m.leaveMark(t, screen)
				quit(t, screen)
			})
		})
	}
}

func TestEscBeforeTheStartOfAStringSequenceSwallowsNothing(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		screen := m.begin(h)
		for _, key := range []string{"]", "X", "^", "_", "P"} {
			screen.Send(keyEsc, key)
			screen.Await("* Continue")
			screen.Send(keyEnter)
			screen.Match(statusLine)
		}
		m.leaveMark(t, screen)
		screen.Send(keyEsc, "]")
		quit(t, screen)
	})
}

func TestAPasteIsNotPlayed(t *testing.T) {
	inEveryMode(t, func(t *testing.T, h *home, m gameMode) {
		screen := m.begin(h)
		// As keys, these would fill the line, or hit the wall and quit.
		screen.Send("\x1b[200~", strings.Repeat("hello q\rl", 100), "\x1b[201~", strings.TrimPrefix(m.mark, keyCtrlU))
		screen.Match(m.marked)
		quit(t, screen)
	})
}
