package scene_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"testing"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/scenetest"
)

func TestAMonkeyBreaksNothing(t *testing.T) {
	const rounds, keysPerRound = 28, 1800
	keys := []input.Key{
		input.Enter, input.Enter, input.Enter, input.Down, input.Down, input.Down, input.Up, input.Up, input.Esc, input.Esc,
		input.Backspace, input.Tab, input.Space, input.Left, input.Right, input.Home, input.End, input.PageUp, input.PageDown,
		"a", "b", "o", "c", "d", "r", "h", "j", "k", "l", "1", "9", "-", ",", "/", "é", "字", "\u0301", "🍄", "Ctrl-W", "Ctrl-U", "F5",
	}
	var visited sync.Map
	modes := board.ModeNames()
	play := func(t *testing.T, round uint64) {
		h := scenetest.HomeAt(t, t.TempDir())
		h.Wordfile("short", "a", "c", "h,j", "🍄,k")
		dice := rand.New(rand.NewPCG(round, 0))
		flags := []string{"seed=1", "wordfile=short", "misses=1", "pace=fast", "sprintWords=2", "mode=" + modes[round%uint64(len(modes))],
			"rules=" + []string{"arcade", "classic"}[round/uint64(len(modes))%2]}
		s := h.Launch(flags...)
		// Chance alone seldom gets far down the menu.
		s.MoveTo([]string{"Start", "Wordfile Select", "Track Select", "Key Bindings", "Add Words", "Options", "Statistics"}[round%7])
		s.Press(input.Enter)
		if strings.Contains(s.Screen(), "Wordfile Select ─") {
			s.Press("b")
		}
		for range keysPerRound {
			event := engine.Event{Key: keys[dice.IntN(len(keys))]}
			switch dice.IntN(60) {
			case 0:
				event = engine.Event{Paste: "a\tb\r\x1b[31m字\n"}
			case 1:
				s.Stack.Resize(1+dice.IntN(70), 1+dice.IntN(22))
				s.Screen()
				s.Stack.Resize(60+dice.IntN(30), 20+dice.IntN(10))
			case 2, 3, 4:
				s.Wait(dice.IntN(20))
			case 5, 6:
				// What fits a phone must bear any size from there up, and clicks anywhere.
				width, height := s.Grid.Size()
				s.Stack.Resize(32+dice.IntN(50), 12+dice.IntN(12))
				s.Screen()
				s.Stack.Point(cell.Pointer{Gesture: cell.Click + cell.Gesture(dice.IntN(3)), X: dice.IntN(40), Y: dice.IntN(14)})
				s.Settle()
				s.Stack.Resize(max(width, 60), max(height, 20))
			}
			// A slash could make a path, and the monkey must stay in its own folder.
			if event.Key == "/" && strings.Contains(s.Screen(), "Add Words ─") {
				continue
			}
			s.Stack.Handle(event)
			s.Settle()
			if s.Stack.Done() {
				s.Quit()
				s = h.Launch(flags...)
			}
			for _, title := range strings.Split(s.Screen(), "╭─ ")[1:] {
				title, _, _ = strings.Cut(title, " ─")
				visited.Store(title, true)
			}
		}
		s.Quit()
		for _, notice := range h.Launch().Player.Notices.All() {
			t.Errorf("round %d left a file that does not open: %s", round, notice)
		}
	}
	t.Chdir(t.TempDir())
	t.Run("round", func(t *testing.T) {
		for round := range uint64(rounds) {
			t.Run(strconv.FormatUint(round, 10), func(t *testing.T) {
				t.Parallel()
				play(t, round)
			})
		}
	})
	for _, title := range []string{"typelane", "Mode", "Wordfile Select", "Track Select", "Key Bindings", "Add Words", "Options", "Browse", "Columns",
		"Statistics", "Fly", "Fall", "Race", "Sprint", "short · fast", "short · 2 words", "Results"} {
		if _, seen := visited.Load(title); !seen {
			t.Errorf("never came to %s", title)
		}
	}
}
