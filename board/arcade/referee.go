package arcade

import "typelane/board/typing"

// The multiplier rises by one for each ComboStep words of the combo, up to MaxMultiplier.
const (
	ComboStep     = 4
	MaxMultiplier = 8
)

// Multiplier is what the combo makes a letter worth. The combo is the session's streak.
func (g *Game) Multiplier() int { return min(1+g.Streak/ComboStep, MaxMultiplier) }

// referee applies the arcade rules to what the player types.
type referee struct{ *Game }

func (r referee) Points(w *typing.Word, letters int) int {
	points := letters * letterPoints(r.Wave.Number) * r.Multiplier()
	if w.Prize != 0 {
		points *= 2
	}
	return points
}

func (r referee) Answered(w typing.Word) {
	r.Wave.Work += w.Card.Effort()
	switch {
	case w.Prize != 0:
		r.winPrize(&w)
	case Kind(w.Kind) == Splitter:
		r.split(&w)
	case Kind(w.Kind) == Carried:
		r.hitBoss(&w)
	}
}

// split puts a shard on each side of a word that has been answered. One that has no room is left out.
func (g *Game) split(parent *typing.Word) {
	const spread, furthest = 130, typing.Whole * 55 / 100
	across := 1000 * (2*parent.Row + 1) / (2 * g.space.Places(parent.Width))
	for _, side := range [...]int{-spread, spread} {
		w := g.nextWord(Shard)
		w.Along = min(parent.Along, furthest)
		if len(g.Words) < g.MaxWords && g.place(&w, across+side, false) {
			g.Add(w)
		}
	}
	g.sortWords()
}
