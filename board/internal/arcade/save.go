package arcade

import (
	"encoding/json"
	"slices"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
)

// Save returns the state of the game.
func (g *Game) Save() ([]byte, error) { return json.Marshal(g) }

// Restore rebuilds a game in a space from what Save returned. The state may be junk.
func Restore(state []byte, material string, space Space) (rules.Game, error) {
	g := &Game{space: space}
	if err := json.Unmarshal(state, g); err != nil {
		return nil, err
	}
	if err := g.Resume(material, func(p typing.Place) bool { return rules.Within(p.Along, 0, typing.Whole-1) }); err != nil {
		return nil, err
	}
	if !g.valid() || !g.waveValid() || slices.ContainsFunc(g.Words, func(w typing.Word) bool { return !g.wordValid(&w) }) ||
		!slices.IsSortedFunc(g.Words, func(a, b typing.Word) int { return b.Along - a.Along }) {
		return nil, rules.ErrImpossible
	}
	g.Referee = referee{g}
	return g, nil
}

func (g *Game) valid() bool {
	return !g.Strict && !g.Dealer.Finite && slices.Contains(typing.Paces(), g.Pace) &&
		rules.Within(g.MaxWords, 1, typing.MaxWords) && rules.Within(g.MinWords, 0, g.MaxWords) &&
		rules.Counts(g.Limit, g.Unpaid, g.Prizes) && rules.Within(g.Lost, -maxShields, g.Limit) &&
		rules.Within(g.SharedStart, 0, MaxStartWave) && rules.Within(g.Tempo, 100, maxTempo) && rules.Within(g.Beat, 0, 99) &&
		rules.Within(g.Frozen, 0, maxFreezeTicks) && rules.Within(g.Stunned, 0, stunTicks) &&
		rules.Within(g.Boss.Along, 0, typing.Whole) && rules.Within(g.Boss.Recoil, 0, typing.Whole)
}

func (g *Game) waveValid() bool {
	const maxSize = 1000
	w := &g.Wave
	return rules.Within(w.Number, 1, rules.MaxCount/2) && rules.Within(int(w.Theme), 0, int(themeCount)-1) &&
		rules.Within(w.Rest, 0, restTicks) && rules.Within(w.Size, 1, maxSize) && rules.Within(w.Left, 0, w.Size) &&
		rules.Counts(w.Wait, w.UntilPrize, w.Work, w.Ticks, w.Misses) &&
		rules.Within(w.Squad.Shape, 0, len(formations)-1) && rules.Within(w.Squad.Left, 0, len(formations[w.Squad.Shape])) &&
		rules.Within(w.Squad.Middle, 0, 1000) && rules.Within(w.Squad.Owed, -rules.MaxCount, rules.MaxCount)
}

func (g *Game) wordValid(w *typing.Word) bool {
	mounts := g.space.Mounts()
	if !rules.Within(w.Mount, 0, len(mounts)-1) || (Kind(w.Kind) == Carried) != (g.Wave.Theme == BossFight) {
		return false
	}
	if Kind(w.Kind) == Carried && w.Along != g.Boss.Along-mounts[w.Mount].Setback {
		return false
	}
	return rules.Within(w.Row, 0, g.space.Places(w.Width)-1) && rules.Within(w.Kind, 0, int(KindCount)-1) &&
		rules.Within(w.Prize, 0, int(PrizeCount)-1) && rules.Within(w.Speed, 0, 2*maxSpeed)
}
