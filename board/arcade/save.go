package arcade

import (
	"encoding/json"
	"slices"

	"typelane/board/game"
	"typelane/board/typing"
)

// Save returns the state of the game.
func (g *Game) Save() ([]byte, error) { return json.Marshal(g) }

// Restore rebuilds a game in a space from what Save returned. The state may be junk.
func Restore(state []byte, material string, space Space) (game.Game, error) {
	g := &Game{space: space}
	if err := json.Unmarshal(state, g); err != nil {
		return nil, err
	}
	if err := g.Resume(material, func(p typing.Place) bool { return game.Within(p.Along, 0, typing.Whole-1) }); err != nil {
		return nil, err
	}
	if !g.valid() || !g.waveValid() || slices.ContainsFunc(g.Words, func(w typing.Word) bool { return !g.wordValid(&w) }) ||
		!slices.IsSortedFunc(g.Words, typing.FurthestFirst) {
		return nil, game.ErrImpossible
	}
	g.UseReferee(referee{g})
	return g, nil
}

func (g *Game) valid() bool {
	return !g.Strict && !g.Format.Finite() && slices.Contains(typing.Paces(), g.Pace) &&
		game.Within(g.MaxWords, 1, typing.MaxWords) && game.Within(g.MinWords, 0, g.MaxWords) &&
		game.Counts(g.Limit, g.Unpaid, g.Prizes) && game.Within(g.Lost, -maxShields, g.Limit) &&
		game.Within(g.SharedStart, 0, MaxStartWave) && game.Within(g.Tempo, 100, maxTempo) && game.Within(g.Beat, 0, 99) &&
		game.Within(g.Frozen, 0, maxFreezeTicks) && game.Within(g.Stunned, 0, stunTicks) &&
		game.Within(g.Boss.Along, 0, typing.Whole) && game.Within(g.Boss.Recoil, 0, typing.Whole)
}

func (g *Game) waveValid() bool {
	const maxSize = 1000
	w := &g.Wave
	return game.Within(w.Number, 1, game.MaxCount/2) && game.Within(int(w.Theme), 0, int(themeCount)-1) &&
		game.Within(w.Rest, 0, restTicks) && game.Within(w.Size, 1, maxSize) && game.Within(w.Left, 0, w.Size) &&
		game.Counts(w.Wait, w.UntilPrize, w.Work, w.Ticks, w.Misses) &&
		game.Within(w.Squad.Shape, 0, len(formations)-1) && game.Within(w.Squad.Left, 0, len(formations[w.Squad.Shape])) &&
		game.Within(w.Squad.Middle, 0, 1000) && game.Within(w.Squad.Owed, -game.MaxCount, game.MaxCount)
}

func (g *Game) wordValid(w *typing.Word) bool {
	mounts := g.space.Mounts()
	if !game.Within(w.Mount, 0, len(mounts)-1) || (Kind(w.Kind) == Carried) != (g.Wave.Theme == BossFight) {
		return false
	}
	if Kind(w.Kind) == Carried && w.Along != g.Boss.Along-mounts[w.Mount].Setback {
		return false
	}
	return game.Within(w.Row, 0, g.space.Places(w.Width)-1) && game.Within(w.Kind, 0, int(KindCount)-1) &&
		game.Within(w.Prize, 0, int(PrizeCount)-1) && game.Within(w.Speed, 0, 2*maxSpeed)
}
