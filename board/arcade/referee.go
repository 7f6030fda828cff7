package arcade

import (
	"typelane/board/game"
	"typelane/board/typing"
)

// MaxMultiplier is the most that a combo makes a letter worth.
const MaxMultiplier = 8

// ComboStep is the number of words that raise the multiplier by one.
func (v *Voyage) ComboStep() int {
	if v.Has(Turbo) {
		return 3
	}
	return 4
}

// Multiplier is what the combo makes a letter worth. The combo is the session's streak.
func (g *Game) Multiplier() int { return min(1+g.Streak/g.ComboStep(), MaxMultiplier) }

// referee applies the arcade rules to what the player types.
type referee struct{ *Game }

func (r referee) Points(w *typing.Word, letters int) int {
	points := letters * letterPoints(r.Wave.Number) * r.Multiplier()
	switch {
	case w.Guarded:
		return 0
	case w.Prize != 0, r.Wave.Theme == BossFight && r.Has(Rammer):
		return 2 * points
	case Kind(w.Kind) == Gnat:
		return 2 * points // Finding a letter takes as long as typing it.
	}
	return points
}

func (r referee) Answered(w typing.Word) {
	r.Wave.Work += w.Card.Effort()
	r.Wave.Answers++
	if w.Guarded {
		r.Report(w.Event(game.Deflected, 0))
		r.launcher().replace(&w, Kind(w.Kind))
		return
	}
	r.Tally.countWord(&w)
	if w.Prize != 0 {
		r.armament().winPrize(&w)
	}
	r.bossFight().hit(&w)
	if Kind(w.Kind) != Gnat {
		r.armament().feed(&w)
	}
	r.launcher().leave(&w)
}

func (r referee) Slipped() (keepsStreak bool) {
	r.Wave.Slips++
	r.bossFight().healJudge()
	if aegis := r.fitting(Aegis); aegis != nil {
		aegis.Charge = 0
	}
	grace := r.fitting(Grace)
	if grace == nil || grace.Charge < grace.Need {
		return false
	}
	grace.Charge = 0
	return true
}
