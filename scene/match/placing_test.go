package match

import (
	"strings"
	"testing"
	"time"
)

// The waits before a key at about 120 and 40 WPM.
const fast, slow = 100 * time.Millisecond, 300 * time.Millisecond

func words(count int) string { return strings.Repeat("badge ", count) }

func TestJunkNeitherWinsASprintNorCutsTheOthersOff(t *testing.T) {
	for _, right := range []int{0, 1, 18} {
		withRoom(t, "sprint", oneWord, func(r *testRoom) {
			junk, honest := r.join("Junk"), r.join("Honest")
			r.begin()
			r.press(junk, words(right)+strings.Repeat("x ", 25-right), slow)
			r.press(honest, words(24), fast)
			pass(10 * time.Minute)
			expect(t, r.published.Load().Round != nil, true)
		})
	}
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		junk, honest := r.join("Junk"), r.join("Honest")
		r.begin()
		r.press(junk, strings.Repeat("x ", 25), fast)
		r.press(honest, words(3), slow)
		expect(t, table(r.end()), "1 Honest +10, 2 Junk +0")
	})
}

func TestARealFinishStartsTheDeadlineAndSpeedDecides(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		sloppy, stalled, idle := r.join("Sloppy"), r.join("Stalled"), r.join("Idle")
		r.begin()
		r.press(sloppy, "badge "+strings.Repeat("x ", 24), fast)
		r.press(stalled, words(20), fast)
		r.press(idle, words(19)+strings.Repeat("x ", 6), fast)
		took := time.Since(r.published.Load().Round.Start)
		pass(took - time.Second)
		expect(t, r.published.Load().Round != nil, true)
		pass(2 * time.Second)
		// The one who was cut short is placed above a finisher who was slower.
		expect(t, table(r.published.Load().LastOutcome), "1 Idle +10, 2 Stalled +7, 3 Sloppy +5")
		expect(t, r.recorded(), "Idle 19, Sloppy 1, Stalled 20")
	})
}

func TestWhoeverDroppedOutOrPastedTakesNoPlace(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		quitter, gone, paster, stayer := r.join("Quitter"), r.join("Gone"), r.join("Paster"), r.join("Stayer")
		r.begin()
		r.press(quitter, words(5), fast)
		r.contestant(quitter).Stop()
		r.press(gone, words(10), fast)
		gone.Leave(false)
		r.press(paster, words(24), 0)
		r.press(stayer, words(1), slow)
		expect(t, table(r.end()), "1 Stayer +10, 0 Paster +0, 0 Quitter +0, 0 Gone +0")
		expect(t, r.recorded(), "Gone 10 abandoned, Paster 24, Quitter 5 abandoned, Stayer 1")
	})
}

func TestInNoModeDoesAnAbsentOrRemovedPlayerTakeAPlace(t *testing.T) {
	inEveryMode(t, func(r *testRoom) {
		gone, unwanted := r.join("Gone"), r.join("Unwanted")
		r.join("Stayer")
		r.begin()
		gone.Leave(false)
		r.change(func() { r.remove(unwanted.Seat()) })
		pass(time.Second)
		for _, result := range r.end().Results {
			expect(r.t, result.Place, map[string]int{"Stayer": 1}[result.Seat.Name])
		}
	})
}

func TestAGameThatRunsOutWhileItsPlayerIsAwayTakesNoPlace(t *testing.T) {
	withRoom(t, "fly", oneWord, func(r *testRoom) {
		gone := r.join("Gone")
		r.join("Stayer")
		r.begin()
		gone.Leave(false)
		pass(10 * time.Minute)
		expect(t, table(r.published.Load().LastOutcome), "1 Stayer +0, 0 Gone +0")
	})
}

func TestWhoeverLeavesRightAfterFinishingKeepsTheirPlace(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		ada := r.join("Ada")
		r.join("Bo")
		r.begin()
		r.press(ada, words(24)+"badg", fast)
		r.press(ada, "e", fast/2)
		ada.Leave(false)
		expect(t, table(r.end()), "1 Ada +10, 2 Bo +0")
	})
}

func TestThoseWhoTieShareAPlaceAndItsPoints(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		ada, bo, cy := r.join("Ada"), r.join("Bo"), r.join("Cy")
		r.begin()
		for _, key := range words(2) {
			r.press(ada, string(key), fast)
			r.press(bo, string(key), 0)
		}
		r.press(cy, words(1), fast)
		expect(t, table(r.end()), "1 Ada +10, 1 Bo +10, 3 Cy +5")
	})
}
