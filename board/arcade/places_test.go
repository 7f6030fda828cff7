package arcade_test

import (
	"slices"
	"strings"
	"testing"

	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/engine/cell"
)

var effectLevels = []game.EffectLevel{game.FullEffects, game.CalmEffects, game.NoEffects}

// distinctPalette has another colour for each ink.
func distinctPalette() *cell.Palette {
	p := &cell.Palette{Background: cell.RGB(0, 0, 20), Panel: cell.RGB(0, 0, 5), Silhouette: cell.RGB(0, 0, 9)}
	for tone := range p.Inks {
		for shade := range p.Inks[tone] {
			p.Inks[tone][shade] = cell.RGB(uint8(30*tone), uint8(250-30*tone), uint8(60*shade))
		}
	}
	return p
}

// inEveryWay runs a check in both modes at each level of effects.
func inEveryWay(t *testing.T, check func(t *testing.T, mode *game.Mode, level game.EffectLevel)) {
	t.Helper()
	for _, mode := range modes {
		for _, level := range effectLevels {
			t.Run(mode.Name, func(t *testing.T) { check(t, mode, level) })
		}
	}
}

// field draws the game at 80x24, and returns the rows inside the box.
func (w *watched) field() string {
	return strings.Join(strings.Split(w.draw(80, 24), "\n")[2:21], "\n")
}

// styledInRow returns the text of a row that has a style.
func (w *watched) styledInRow(y int, style cell.Style) (text string) {
	for _, c := range w.grid.Row(y)[1:69] {
		if c.Style == style {
			text += c.Text()
		}
	}
	return text
}

func emojiAt(t *testing.T, mode *game.Mode, place arcade.Place) *arcade.Game {
	setup := builtin(t, "emoji-animals")
	setup.Wave, setup.Outfit.Place = 14, string(place)
	return start(t, mode, setup)
}

func TestNothingCoversOrTouchesAWordInAnyPlace(t *testing.T) {
	for m, mode := range modes {
		for r, region := range arcade.Regions {
			for i, size := range [][2]int{{60, 20}, {80, 24}, {160, 50}} {
				for _, g := range []*arcade.Game{atPlace(t, mode, region.Place), toBoss(t, atPlace(t, mode, region.Place))} {
					w, typist := watch(g, effectLevels[(m+r+i)%3]), style{70, 0.05, greedy}.pilot(1)
					if w.grid.ASCII = i == 0; i > 0 {
						w.grid.Palette = distinctPalette()
					}
					for end := w.Ticks + 9*second; !w.Over() && !w.Choosing() && w.Ticks < end; w.view.Step() {
						if w.Ticks%13 == 0 {
							checkWordsStandClear(t, w, size[0], size[1])
						}
						typist.tick(g)
					}
				}
			}
		}
	}
}

func checkWordsStandClear(t *testing.T, w *watched, width, height int) {
	t.Helper()
	screen := w.draw(width, height)
	if w.grid.ASCII {
		screen = strings.ReplaceAll(screen, "|", " ")
	}
	for _, word := range w.Words {
		if !w.Faded(&word) && !standsClear(screen, word.Card.Prompt) {
			t.Fatalf("%s: %q is crowded:\n%s", w.Place(), word.Card.Prompt, screen)
		}
	}
}

func TestOneViewShowsAnotherSkyAtEachPlace(t *testing.T) {
	for _, mode := range modes {
		for _, palette := range []*cell.Palette{nil, distinctPalette()} {
			w := watch(atPlace(t, mode, arcade.Orbit), game.CalmEffects)
			w.grid.Palette, w.Wave.Rest = palette, 0
			var skies [][]cell.Cell
			for _, region := range arcade.Regions {
				w.Route[0].Place = region.Place
				w.draw(60, 20)
				var sky []cell.Cell
				for y := 2; y < 17; y++ {
					sky = append(sky, w.grid.Row(y)...)
				}
				if at := slices.IndexFunc(skies, func(other []cell.Cell) bool { return cell.Equal(other, sky) }); at >= 0 {
					t.Errorf("%s: %s looks like %s", mode.Name, region.Place, arcade.Regions[at].Place)
				}
				skies = append(skies, sky)
			}
		}
	}
}

func TestEachKindHasAShipOfItsOwn(t *testing.T) {
	for _, mode := range modes {
		w, seen := watch(atPlace(t, mode, arcade.Orbit), game.FullEffects), map[string]arcade.Kind{}
		stepUntil(t, w.Game, "a word", func() bool { return len(w.Words) > 0 })
		w.Words = w.Words[:1]
		for kind := range arcade.KindCount {
			w.Words[0].Traits, w.Words[0].Along = typing.Traits{Kind: int(kind)}, typing.Whole/4
			picture := w.field()
			if other, ok := seen[picture]; ok {
				t.Errorf("%s: the kinds %d and %d look alike:\n%s", mode.Name, other, kind, picture)
			}
			seen[picture] = kind
		}
	}
}

func TestEachBossHasAShapeOfItsOwn(t *testing.T) {
	for _, mode := range modes {
		w, seen := watch(toBoss(t, atPlace(t, mode, arcade.Orbit)), game.NoEffects), map[string]bool{}
		w.Words = nil
		for _, region := range arcade.Regions {
			w.Route[0].Place = region.Place
			picture := w.field()
			if seen[picture] || strings.Count(picture, "█")+strings.Count(picture, "▄") < 30 {
				t.Errorf("%s: the %s:\n%s", mode.Name, region.Boss, picture)
			}
			seen[picture] = true
		}
	}
}

func TestAGuardedWordShowsItsShieldItsWardenAndTheBounce(t *testing.T) {
	inEveryWay(t, func(t *testing.T, mode *game.Mode, level game.EffectLevel) {
		w := watch(atPlace(t, mode, arcade.Citadel), level)
		stepUntil(t, w.Game, "a warden", func() bool { return indexOf(w.Game, arcade.Warden) >= 0 })
		guarded := w.Words[slices.IndexFunc(w.Words, func(word typing.Word) bool { return word.Guarded })]
		warden := w.Words[indexOf(w.Game, arcade.Warden)]
		guarded.Row, guarded.Along, warden.Row, warden.Along = 12, typing.Whole*6/10, 5, typing.Whole/4
		w.Words = append(w.Words[:0], guarded, warden)
		picture := w.field()
		for _, want := range []string{"(( " + guarded.Card.Prompt + " ))", ">> " + warden.Card.Prompt + " <<", "╎"} {
			if !strings.Contains(picture, want) {
				t.Errorf("no %q in\n%s", want, picture)
			}
		}
		answer(w.Game, 0)
		if picture = w.field(); !strings.Contains(picture, "BLOCKED") || level == game.CalmEffects && strings.Contains(picture, "*") {
			t.Errorf("after an answer:\n%s", picture)
		}
	})
}

func TestAFadedWordShowsOnlyWhatHasBeenTyped(t *testing.T) {
	inEveryWay(t, func(t *testing.T, mode *game.Mode, level game.EffectLevel) {
		for _, g := range []*arcade.Game{atPlace(t, mode, arcade.Nebula), emojiAt(t, mode, arcade.Nebula)} {
			isFaded := func(word typing.Word) bool { return g.Faded(&word) && word.Width > 2 }
			stepUntil(t, g, "a faded word", func() bool { return slices.ContainsFunc(g.Words, isFaded) })
			word := g.Words[slices.IndexFunc(g.Words, isFaded)]
			g.Words = append(g.Words[:0], word)
			typed, dots := word.Card.Answer()[:2], strings.Repeat("•", word.Width-2)
			typeText(g, typed)
			want := typed + dots
			if word.Card.Framed() {
				want = "[" + dots + "]"
			}
			if picture := watch(g, level).field(); !standsClear(picture, want) || strings.Contains(picture, word.Card.Prompt) {
				t.Errorf("%q should be %q:\n%s", word.Card.Prompt, want, picture)
			}
		}
	})
}

func TestTheJudgeShowsSteadilyThatTyposHealIt(t *testing.T) {
	inEveryWay(t, func(t *testing.T, mode *game.Mode, level game.EffectLevel) {
		w := watch(toBoss(t, atPlace(t, mode, arcade.Citadel)), level)
		changes, was := 0, false
		for tick := range 2 * second {
			if tick < second && tick%15 == 5 {
				w.Do(game.Command{Char: '#'})
				w.Line = ""
			}
			if shown := strings.Contains(w.field(), "HEALED"); shown != was {
				changes, was = changes+1, shown
			}
			w.step()
		}
		if changes != 2 {
			t.Errorf("the notice came or went %d times", changes)
		}
	})
}

func TestTheOraclesSentenceIsOneLineThatFollowsTheTyping(t *testing.T) {
	inEveryWay(t, func(t *testing.T, mode *game.Mode, level game.EffectLevel) {
		w := watch(toBoss(t, atPlace(t, mode, arcade.Library)), level)
		var words []string
		for _, entry := range w.Boss.Sentence[:w.Boss.Length] {
			words = append(words, w.Card(entry).Prompt)
		}
		answer(w.Game, 0)
		answer(w.Game, 0)
		picture, done, live := w.field(), w.styledInRow(2, cell.Muted), w.styledInRow(2, cell.Warn|cell.Bold|cell.Underline)
		if !strings.Contains(picture, strings.Join(words, " ")) || done != words[0]+words[1] || live != words[2] {
			t.Errorf("%q is done and %q is live:\n%s", done, live, picture)
		}

		w = watch(toBoss(t, emojiAt(t, mode, arcade.Library)), level)
		picture = w.field()
		for _, entry := range w.Boss.Sentence[:w.Boss.Length] {
			if card := w.Card(entry); !strings.Contains(picture, "["+card.Prompt+"]") || strings.Contains(picture, card.Answer()) {
				t.Errorf("%s is %s:\n%s", card.Prompt, card.Answer(), picture)
			}
		}
	})
}

func TestArrowsMarkTheSpotsOfTheSerpentAndTheHydra(t *testing.T) {
	inEveryWay(t, func(t *testing.T, mode *game.Mode, level game.EffectLevel) {
		for _, place := range []arcade.Place{arcade.Storm, arcade.Reef} {
			w := watch(toBoss(t, atPlace(t, mode, place)), level)
			picture := w.field()
			for i, word := range w.Words {
				want := place == arcade.Storm && !word.Guarded || w.IsWeakSpot(&w.Words[i])
				if strings.Contains(picture, ">> "+word.Card.Prompt+" <<") != want {
					t.Errorf("%q should be marked: %t\n%s", word.Card.Prompt, want, picture)
				}
			}
		}
	})
}
