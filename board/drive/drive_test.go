package drive

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"typelane/board/game"
	"typelane/board/track"
	"typelane/board/typing"
	"typelane/board/typing/typisttest"
	"typelane/engine/cell"
	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/load"
	"typelane/wordfiles/tracks"
)

func withWords(t *testing.T, setup game.Setup, lines ...string) game.Setup {
	t.Helper()
	var err error
	setup.List, err = load.List(strings.NewReader("Title\n"+strings.Join(lines, "\n")), "test.txt", wordfiles.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func (g *run) answer(w *typing.Word) { g.Do(game.Command{Line: w.Card.Answer()}) }

// driveCleanly answers the nearest prompt as soon as there is one, and returns what is wrong with the drive.
func (g *run) driveCleanly(rows int, bold bool) string {
	for !g.Over() && g.Row < rows {
		if w := g.nearest(bold); w != nil && w.Row < g.Row+promptRows {
			g.answer(w)
			continue
		}
		// The speed does not matter here, and the test has many rows to go.
		g.Run = rowLength - 1
		g.Step()
		if g.arrived() {
			break
		}
		from, r := g.Course.at(g.Row-1).exit(), g.Course.at(g.Row)
		if passed := r.cells[min(from, r.exit()) : max(from, r.exit())+1]; bytes.ContainsAny(passed, "=K") || len(g.Missed) > 0 {
			return fmt.Sprintf("row %d, %s, is crossed from %d to %d, with %d crashes", g.Row, g.Course.Row(g.Row), from, r.exit(), len(g.Missed))
		}
	}
	return ""
}

func TestWhoeverAnswersInTimeIsNeverHit(t *testing.T) {
	for _, name := range tracks.BuiltinNames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			setup, forks := withWords(t, setupOf(t, "english", name), "a", "be", "cat", "door", "eagle", "forest", "giraffe"), 0
			for setup.TrackWidth = 1; setup.TrackWidth <= track.MaxWidth; setup.TrackWidth++ {
				for setup.Level = 0; setup.Level <= setup.TrackWidth; setup.Level++ {
					for range testenv.Seeds(1, 2) {
						setup.Seed++
						bold := setup.Seed%2 == 0
						g := begin(t, setup)
						if fault := g.driveCleanly(270, bold); fault != "" {
							t.Fatalf("width %d, level %d, seed %d: %s", setup.TrackWidth, setup.Level, setup.Seed, fault)
						}
						forks += g.Course.Forks
					}
				}
			}
			if forks < 3*int(setup.Seed) {
				t.Errorf("only %d forks in %d drives", forks, setup.Seed)
			}
		})
	}
}

func TestAnImpassableStretchIsOpenedAndGuarded(t *testing.T) {
	setup := setupOf(t, "english", "default")
	for _, wall := range []string{`= "="`, `K "K"`, `= ".=" "=."`} {
		setup.Track = `repeatedSequenceWhere 100 leftPredefinedPart ` + wall + ` sequenceEnd`
		g := begin(t, setup)
		if fault := g.driveCleanly(1000, false); fault != "" || !g.Summary().Won || g.Kills == 0 {
			t.Errorf("%s: %s %+v", wall, fault, g.Summary().Figures)
		}
	}
}

func TestATrackWithNoRoomForASignIsRefused(t *testing.T) {
	setup := setupOf(t, "english", "default")
	setup.Track = "staticLengthFinitePart 8"
	if _, _, err := start(setup); err == nil || !strings.Contains(err.Error(), "12 rows") {
		t.Error(err)
	}
}

func TestEachUnansweredPromptCostsAHitPoint(t *testing.T) {
	g := begin(t, setupOf(t, "english", "default"))
	first := g.Words[0].Card.Prompt
	for !g.Over() {
		g.Step()
	}
	if s := g.Summary(); g.HP != 0 || len(s.Typing.Missed) != 3 || s.Typing.Missed[0].Prompt != first || s.Won || s.Source != "english · default" {
		t.Errorf("%+v, %+v", s, s.Typing)
	}
}

func TestTheLongWordLeadsPastEnemiesToAHeart(t *testing.T) {
	for way, wantHP := range [...]int{mainWay: 3, sideWay: 4} {
		g := begin(t, setupOf(t, "english", "slalom"))
		atHeartFork := func() bool {
			_, to := forkAt(g.Words[0].Row)
			return g.Course.at(g.Words[0].Row).Mark == sign && to < g.Course.Laid && g.Course.at(to-1).Mark == heart
		}
		for ; !atHeartFork(); g.Step() {
			if g.distanceTo(&g.Words[0]) < 5000 {
				g.answer(&g.Words[0])
			}
		}
		_, to := forkAt(g.Words[0].Row)
		if g.Words[0].Card.Length() >= g.Words[1].Card.Length() {
			t.Errorf("the ways are %s and %s", g.Words[0].Card.Prompt, g.Words[1].Card.Prompt)
		}
		g.answer(&g.Words[way])
		guarded := mark(g.Words[0].Kind) == sideGuard
		if fault := g.driveCleanly(to, false); fault != "" || g.HP != wantHP || guarded != (way == sideWay) {
			t.Errorf("way %d: HP %d, guarded: %t. %s", way, g.HP, guarded, fault)
		}
	}
}

func TestACrashAtAForkBlamesTheWordThatWasBeingTyped(t *testing.T) {
	g := begin(t, withWords(t, setupOf(t, "english", "slalom"), "a", "be", "cat", "door", "eagle", "forest", "giraffe"))
	for ; g.Words[0].Row != g.Words[1].Row; g.Step() {
		g.answer(&g.Words[0])
	}
	long := g.Words[1].Card.Prompt
	for g.Do(game.Command{Char: rune(long[0])}); g.HP == 3; {
		g.Step()
	}
	for _, r := range long[1:] {
		g.Do(game.Command{Char: r})
	}
	if s := g.Summary().Typing; s.Missed[0].Prompt != long || s.Accuracy != 100 || g.Course.at(g.Row).Aside || g.Words[0].Row == g.Row {
		t.Errorf("typing %s: %+v", long, s)
	}
}

func TestAQuizAsksEachEntryOnceWhateverTheTrack(t *testing.T) {
	setup := setupOf(t, "english", "default")
	var lines []string
	for i := range 12 {
		lines = append(lines, fmt.Sprintf("q%d,a%d.", i, i))
	}
	setup.Track, setup.Once = "staticLengthFinitePart 2", true
	g := begin(t, withWords(t, setup, lines...))
	g.Do(game.Command{Action: game.Hint})
	for ; !g.Over(); g.Step() {
		if g.Cleared < 5 && g.distanceTo(&g.Words[0]) < 5000 {
			g.answer(&g.Words[0])
		}
	}
	if s := g.Summary(); s.Verdict != "4 of 12 right, and 1 more with a hint." || s.Course != "" {
		t.Errorf("%+v", s)
	}
}

func TestTheGhostIsTheBestRunAndIsOnTheRoad(t *testing.T) {
	setup := setupOf(t, "english", "default")
	first := begin(t, setup)
	for typist := typisttest.New(40, 0, 1); !first.Over(); first.Step() {
		typist.Tick(first, &first.Field, func() *typing.Word { return first.nearest(false) })
	}
	best := first.Summary()
	if slower := (game.Ghost{Millis: []int{1}, Chars: []int{99}, Score: 5}); !best.Ghost.Valid() || !best.Ghost.Beats(slower) {
		t.Fatalf("%+v", best.Ghost)
	}
	setup.FindGhost = func(course string) game.Ghost { return map[string]game.Ghost{best.Course: best.Ghost}[course] }
	second := begin(t, setup)
	for second.Ticks < 3*game.TicksPerSecond {
		second.Step()
	}
	if screen := draw(second.NewView(), 60, 20, nil); !strings.Contains(screen, "(x)") || !strings.Contains(screen, "BEHIND YOUR GHOST") {
		t.Error(screen)
	}
}

func draw(v game.View, width, height int, palette *cell.Palette) string {
	grid := cell.Grid{Palette: palette}
	grid.Reset(width, height)
	v.Draw(&grid)
	return grid.String()
}

func TestPromptsNeverOverlapAndTheNextIsAlwaysInView(t *testing.T) {
	dice := game.NewRand(1, 1)
	for current := range 120 {
		var lines []string
		for i := range 40 {
			filler := [...]string{"m", "字", "🍄"}[dice.Below(3)]
			length := [...]int{0, 1, 3, 8, 20, 52}[dice.Below(6)] / cell.Width(filler)
			lines = append(lines, fmt.Sprintf("<%02d%s>", i, strings.Repeat(filler, length))+[...]string{"", ",answer" + fmt.Sprint(10+i)}[dice.Below(2)])
		}
		setup := withWords(t, setupOf(t, "english", tracks.BuiltinNames()[current%5]), lines...)
		setup.Seed, setup.TrackWidth, setup.HitPoints = uint64(current), 1+current%track.MaxWidth, 99
		g, width, height := begin(t, setup), 60+current%3*dice.Below(50), 20+current%3*dice.Below(15)
		v, palette := g.NewView(), [...]*cell.Palette{nil, {}}[current%2]
		v.SetEffects(game.FullEffects)
		for range 40 {
			for ticks := dice.Below(second); !g.Over() && (ticks > 0 || len(g.Words) == 0); ticks-- {
				g.Step()
				v.Step()
			}
			if len(g.Words) == 0 {
				break
			}
			// Mostly the nearest is answered, but any may be.
			g.answer(&g.Words[dice.Below(len(g.Words))*dice.Below(2)])
			for _, event := range g.TakeEvents() {
				v.Watch(event)
			}
			screen := draw(v, width, height, palette)
			road := strings.Split(screen, "\n")
			road = road[2 : len(road)-4]
			hidden := func(w typing.Word) bool { return !strings.Contains(strings.Join(road, "\n"), w.Card.Prompt) }
			if g.Over() {
				break
			}
			if slices.ContainsFunc(g.Words, hidden) || g.promptsOnWay() < promptsAhead && g.Prompted < g.Course.Laid {
				t.Fatalf("game %d has the prompts %+v:\n%s", current, g.Words, screen)
			}
		}
	}
}

func TestAWholeDriveResumesExactly(t *testing.T) {
	for i, name := range tracks.BuiltinNames() {
		setup := setupOf(t, [...]string{"english", "emoji-animals"}[i%2], name)
		setup.Practice = i > 1
		var saves [2][]byte
		for attempt, every := range []int{30 * minute, 211} {
			played, material, err := start(setup)
			typist := typisttest.New(70, 0.05, 1)
			for tick := 1; err == nil && !played.Over(); tick++ {
				g := played.(*run)
				g.Step()
				typist.Tick(g, &g.Field, func() *typing.Word { return g.nearest(true) })
				if g.Over() || tick%every == 0 {
					saves[attempt], err = g.Save()
				}
				if err == nil && !g.Over() && tick%every == 0 {
					played, err = restore(saves[attempt], material)
				}
			}
			if err != nil {
				t.Fatalf("%s: %v in %s", name, err, saves[attempt])
			}
		}
		if !bytes.Equal(saves[0], saves[1]) {
			t.Errorf("%s ends as\n%s\nbut with stops as\n%s", name, saves[0], saves[1])
		}
	}
}
