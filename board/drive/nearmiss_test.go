package drive

import (
	"slices"
	"strings"
	"testing"

	"typelane/board/game"
	"typelane/engine/cell"
)

// approach drives on until the next prompt is within a distance.
func (g *run) approach(distance int) {
	for g.distanceTo(&g.Words[0]) > distance {
		g.Step()
	}
}

func TestOnlyAnAnswerInTheLastRowIsANearMiss(t *testing.T) {
	for _, c := range []struct {
		distance, bonus int
		quiz            bool
	}{{distance: 1100}, {distance: 1000, bonus: 8}, {distance: 100, bonus: 8}, {distance: 500, quiz: true}} {
		setup := withWords(t, setupOf(t, "english", "default"), "cat", "dog", "owl")
		setup.Once = c.quiz
		g := begin(t, setup)
		g.approach(c.distance)
		g.TakeEvents()
		// This is 72 km/h.
		g.Speed = 2000
		before, v := g.Score, g.NewView()
		g.answer(&g.Words[0])
		v.SetEffects(game.FullEffects)
		for _, event := range g.TakeEvents() {
			v.Watch(event)
		}
		screen := draw(v, 60, 20, &cell.Palette{})
		counted := slices.Contains(g.Summary().Figures, game.Figure{Label: "NEAR MISSES", Value: "1"})
		if want := c.bonus > 0; g.Score-before != 3*letterPoints+c.bonus || counted != want || strings.Contains(screen, "NEAR MISS! +8") != want {
			t.Errorf("%+v: %d points, counted: %t\n%s", c, g.Score-before, counted, screen)
		}
	}
}

func TestAWordThatACrashClearsIsNoNearMiss(t *testing.T) {
	g := begin(t, setupOf(t, "english", "default"))
	w := g.Words[0]
	for g.Row < w.Row {
		g.Step()
	}
	g.rewardNearMiss(&w)
	if g.NearMisses != 0 {
		t.Error("it was counted")
	}
}

func TestASurgeSparesTheLastRowAndEveryEvenPace(t *testing.T) {
	for _, c := range []struct {
		pace         string
		distance     int
		quiz, surges bool
	}{
		{pace: "normal", distance: 2000, surges: true},
		{pace: "normal", distance: nearMissDistance},
		{pace: "normal", distance: 2000, quiz: true},
		{pace: "steady", distance: 2000},
	} {
		setup := setupOf(t, "english", "default")
		setup.Pace, setup.Once = c.pace, c.quiz
		g := begin(t, setup)
		g.approach(c.distance)
		g.OwnWordTicks, g.Surge = second, 0
		atRest := g.wantedSpeed()
		g.Surge = surgeTicks
		if surging := g.wantedSpeed(); surging > atRest != c.surges {
			t.Errorf("%+v: the speed goes from %d to %d", c, atRest, surging)
		}
	}
}

func TestANearMissOrACrashEndsTheSurge(t *testing.T) {
	g := begin(t, setupOf(t, "english", "default"))
	g.approach(nearMissDistance)
	g.answer(&g.Words[0])
	if g.Surge != -restTicks {
		t.Errorf("the surge is at %d after a near miss", g.Surge)
	}
	for g.HP == 3 {
		g.Step()
	}
	if g.Surge != -restTicks {
		t.Errorf("the surge is at %d after a crash", g.Surge)
	}
}
