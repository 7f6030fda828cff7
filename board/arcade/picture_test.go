package arcade_test

import (
	"slices"
	"strings"
	"testing"

	"typelane/board/arcade"
	"typelane/board/fly"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/engine/cell"
)

// watched is a game with its view.
type watched struct {
	*arcade.Game
	view game.View
	grid cell.Grid
}

func watch(g *arcade.Game, level game.EffectLevel) *watched {
	w := &watched{Game: g, view: g.NewView()}
	w.view.SetEffects(level)
	return w
}

func (w *watched) step() {
	w.view.Step()
	w.Step()
}

func (w *watched) draw(width, height int) string {
	for _, event := range w.TakeEvents() {
		w.view.Watch(event)
	}
	w.grid.Reset(width, height)
	w.view.Draw(&w.grid)
	return w.grid.String()
}

// standsClear reports whether a text is on the screen with nothing beside it but a blank or the box.
func standsClear(screen, text string) bool {
	return strings.Contains(strings.ReplaceAll(strings.ReplaceAll(screen, "│", " "), "┃", " "), " "+text+" ")
}

func TestNothingCoversOrTouchesAWord(t *testing.T) {
	for _, mode := range modes {
		for i, size := range [][2]int{{60, 20}, {80, 24}, {130, 40}} {
			setup := builtin(t, "english")
			setup.Wave, setup.Seed = 18, uint64(i)
			w, typist := watch(start(t, mode, setup), game.FullEffects), style{90, 0.03, greedy}.pilot(1)
			if i > 0 {
				w.grid.Palette = &cell.Palette{}
			}
			for ; !w.Over() && w.Ticks < 90*second; w.view.Step() {
				typist.tick(w.Game)
				if w.Ticks%7 != 0 {
					continue
				}
				screen := w.draw(size[0], size[1])
				for _, word := range w.Words {
					if !w.Choosing() && !w.Faded(&word) && !standsClear(screen, word.Card.Prompt) {
						t.Fatalf("%s: %q is crowded:\n%s", mode.Name, word.Card.Prompt, screen)
					}
				}
			}
		}
	}
}

func TestTheWallFlashesAtMostThreeTimesASecond(t *testing.T) {
	setup := builtin(t, "english")
	setup.Wave, setup.Misses = 60, 40
	w := watch(start(t, &fly.Mode, setup), game.FullEffects)
	var flashes []int
	for wasLit := false; !w.Over(); w.step() {
		w.draw(60, 20)
		lit := w.grid.Row(9)[59].Style&cell.Reverse != 0
		if lit && !wasLit {
			flashes = append(flashes, w.Ticks)
		}
		wasLit = lit
	}
	if len(flashes) < 10 {
		t.Fatalf("only %d flashes", len(flashes))
	}
	for i := 3; i < len(flashes); i++ {
		if flashes[i]-flashes[i-3] < second {
			t.Fatalf("flashes at ticks %v", flashes[i-3:i+1])
		}
	}
}

func TestTheGunFiresAtARightKeyUnlessTheAnswerIsHidden(t *testing.T) {
	for list, fires := range map[string]bool{"english": true, "emoji-animals": false} {
		var boards [2]string
		for i := range boards {
			w := watch(start(t, &fly.Mode, builtin(t, list)), game.FullEffects)
			for w.Ticks < 3*second {
				w.step()
			}
			w.Do(game.Command{Char: [...]rune{rune(w.Words[0].Card.Answer()[0]), '~'}[i]})
			w.draw(80, 24)
			w.step()
			boards[i] = strings.Join(strings.Split(w.draw(80, 24), "\n")[2:21], "\n")
		}
		if (boards[0] != boards[1]) != fires {
			t.Errorf("%s, after a right key:\n%s\nand after a wrong one:\n%s", list, boards[0], boards[1])
		}
	}
}

func TestWithCalmEffectsOrASlowTerminalOnlyTheWordsMove(t *testing.T) {
	for _, c := range []struct {
		level           game.EffectLevel
		strained, moves bool
	}{{game.FullEffects, false, true}, {game.FullEffects, true, false}, {game.CalmEffects, false, false}, {game.NoEffects, false, false}} {
		w := watch(atWave(t, &fly.Mode, 3), c.level)
		w.grid.Strained = c.strained
		for w.Ticks < 3*second {
			w.step()
		}
		before := w.draw(80, 24)
		for range second {
			w.view.Step()
		}
		if moved := w.draw(80, 24) != before; moved != c.moves {
			t.Errorf("%+v: the picture moved: %t", c, moved)
		}
	}
}

func TestALargeScreenHasTheLineNearTheWords(t *testing.T) {
	w := watch(atWave(t, &fly.Mode, 3), game.FullEffects)
	rows := strings.Split(w.draw(200, 60), "\n")
	top := slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "SCORE 0") })
	if x, y := w.grid.Cursor(); top != 13 || y-top != 32 || x != 45 {
		t.Errorf("the stage starts on row %d, and the cursor is at %d,%d", top, x, y)
	}
}

func TestASlipMarksItsWordAndSaysWhatToDo(t *testing.T) {
	w := watch(atWave(t, &fly.Mode, 4), game.NoEffects)
	stepUntil(t, w.Game, "a word", func() bool { return len(w.Words) > 0 })
	start := slices.MaxFunc(w.Words, func(a, b typing.Word) int { return a.Width - b.Width }).Card.Prompt[:4]
	for _, r := range start + "##" {
		w.Do(game.Command{Char: r})
	}
	screen, marked := w.draw(60, 20), ""
	for y := 2; y < 17; y++ {
		for _, c := range w.grid.Row(y) {
			if c.Style == cell.Bad|cell.Bold|cell.Reverse {
				marked += c.Text()
			}
		}
	}
	if marked != start || !strings.Contains(screen, "Backspace mends it") {
		t.Errorf("%q is marked:\n%s", marked, screen)
	}
}
