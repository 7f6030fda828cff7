package match

import (
	"strings"
	"testing"
	"time"

	"typelane/board"
	"typelane/board/boardtest"
)

func TestAChoiceStopsNobodysClockAndTakesAsLongHoweverSoonItIsMade(t *testing.T) {
	type state struct {
		Ticks  int
		Choice struct {
			Offers []string
			Count  int
		}
		Upgrades []struct{ Name string }
		Words    []struct{ Along int }
	}
	withRoom(t, "fly", oneWord, func(r *testRoom) {
		look := func(a *arrival) (s state) {
			r.contestant(a).TryUse(func(g *board.Game) { s = boardtest.ReadSave[state](&boardtest.Player{T: t, Game: g}) })
			return s
		}
		quick, dawdler := r.join("Quick"), r.join("Dawdler")
		r.begin()
		for look(quick).Choice.Count == 0 {
			pass(50 * time.Millisecond)
			if len(look(quick).Words) == 0 {
				continue
			}
			for key := range strings.SplitSeq("badge", "") {
				r.press(quick, key, 150*time.Millisecond)
				r.press(dawdler, key, 0)
			}
		}
		opened := look(quick)
		r.press(quick, opened.Choice.Offers[1], 100*time.Millisecond)
		before := look(quick).Ticks
		pass(2 * time.Second)
		for _, a := range []*arrival{quick, dawdler} {
			expect(t, look(a).Ticks, before+120)
			expect(t, look(a).Choice.Count, 3)
		}
		pass(3 * time.Second)
		expect(t, look(quick).Upgrades[0].Name, opened.Choice.Offers[1])
		expect(t, look(dawdler).Upgrades[0].Name, opened.Choice.Offers[0])
		expect(t, look(dawdler).Ticks, before+300)
	})
}
