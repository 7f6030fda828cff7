package arcade

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"typelane/board/career"
	"typelane/board/game"
	"typelane/board/typing"
)

// Save returns the state of the game.
func (g *Game) Save() ([]byte, error) { return json.Marshal(g) }

// RestoreOr returns the Restore of a mode that has both sets of rules.
func RestoreOr(classic func([]byte, string) (game.Game, error), space Space) func([]byte, string) (game.Game, error) {
	return func(state []byte, material string) (game.Game, error) {
		rules, err := game.SavedUnder(state)
		if err != nil {
			return nil, err
		}
		if rules == game.Arcade {
			return restore(state, material, space)
		}
		return classic(state, material)
	}
}

// restore rebuilds a game in a space from what Save returned. The state may be junk.
func restore(state []byte, material string, space Space) (game.Game, error) {
	g := &Game{space: space}
	if err := json.Unmarshal(state, g); err != nil {
		return nil, err
	}
	g.UseExtras(extras())
	if err := g.Resume(material, func(p typing.Place) bool { return game.Within(p.Along, 0, typing.Whole-1) }); err != nil {
		return nil, err
	}
	if g.Route == nil && g.valid() {
		g.launchOlderSave()
	}
	if !g.valid() || !g.voyageValid() || !g.Choice.valid(len(g.Words)) || !g.Wave.valid() || !g.bossValid() ||
		slices.ContainsFunc(g.Words, func(w typing.Word) bool { return !g.wordValid(&w) }) ||
		!slices.IsSortedFunc(g.Words, typing.FurthestFirst) {
		return nil, game.ErrImpossible
	}
	g.UseReferee(referee{g})
	g.alphabet = alphabetOf(g.Deck(), g.WeakKeys)
	g.reserveVoyage()
	return g, nil
}

func (g *Game) valid() bool {
	return !g.Strict && !g.Format.Finite() && slices.Contains(typing.Paces(), g.Pace) &&
		game.Within(g.MaxWords, 1, typing.MaxWords) && game.Within(g.MinWords, 0, g.MaxWords) &&
		game.Counts(g.Limit, g.Unpaid, g.Prizes) && game.Within(g.Lost, -maxShields, g.Limit) &&
		game.Within(g.SharedStart, 0, MaxStartWave) && game.Within(g.Tempo, 100, maxTempo) && game.Within(g.Beat, 0, 99) &&
		game.Within(g.Frozen, 0, maxFreezeTicks) && game.Within(g.Stunned, 0, stunTicks)
}

func (v *Voyage) voyageValid() bool {
	t := v.Tally
	isName := func(name string) bool { return Upgrade(name).Index() >= 0 || Place(name).Index() >= 0 }
	return len(v.Route) > 0 && slices.ContainsFunc(career.Ships(), func(s career.Ship) bool { return s.Name == v.Ship }) &&
		game.Counts(v.Offered, v.Sayings, v.KnownRank, v.Announced, t.LongWords, t.WeakWords, t.CloseShaves, t.Blasted, t.Shielded, t.SafeWaves, t.CleanWaves, t.CleanBosses) &&
		!slices.ContainsFunc(v.Met, func(name string) bool { return !isName(name) }) &&
		!slices.ContainsFunc(v.Route, func(s Stop) bool { return s.Place.Index() < 0 || !game.Counts(s.Waves, s.Misses) }) &&
		len(v.Fittings) <= len(Blueprints) && !slices.ContainsFunc(v.Fittings, func(f Fitting) bool {
		return f.Upgrade.Index() < 0 || !game.Within(f.Need, 0, 100) || !game.Within(f.Charge, 0, f.Need) || f.Letter != 0 && !unicode.IsLetter(f.Letter)
	})
}

func (c *Choice) valid(liveWords int) bool {
	if !game.Within(c.Count, 0, len(c.Offers)) || !game.Within(c.Ticks, 0, patienceTicks) || !game.Within(c.Left, min(c.Count, 1), c.Ticks) {
		return false
	}
	offers := c.Offers[:c.Count]
	return c.Count == 0 || slices.ContainsFunc(offers, func(name string) bool { return strings.HasPrefix(name, c.Typed) }) && (!c.OfRoute || liveWords == 0) &&
		!slices.ContainsFunc(offers, func(name string) bool {
			return c.OfRoute && Place(name).Index() < 0 || !c.OfRoute && Upgrade(name).Index() < 0
		})
}

func (g *Game) bossValid() bool {
	b := &g.Boss
	return game.Within(b.Along, 0, typing.Whole) && game.Within(b.Recoil, 0, typing.Whole) && game.Within(b.Length, 0, maxSentence) &&
		game.Within(b.Spoken, 0, b.Length) && !slices.ContainsFunc(b.Sentence[:], func(entry int) bool { return !g.Holds(entry) }) &&
		(!g.OwesRoute || len(g.Words) == 0)
}

func (w *Wave) valid() bool {
	const maxSize = 1000
	return game.Within(w.Number, 1, game.MaxCount/2) && slices.Contains([]Theme{Scouts, Natives, Onslaught, BossFight}, w.Theme) &&
		game.Within(w.Rest, 0, restTicks+pauseTicks) && game.Within(w.Size, 1, maxSize) && game.Within(w.Left, 0, w.Size) &&
		game.Counts(w.Wait, w.UntilPrize, w.Work, w.Ticks, w.Answers, w.Misses, w.Slips) &&
		game.Within(w.Squad.Shape, 0, len(formations)-1) && game.Within(w.Squad.Left, 0, len(formations[w.Squad.Shape])) &&
		game.Within(w.Squad.Middle, 0, 1000) && game.Within(w.Squad.Owed, -game.MaxCount, game.MaxCount)
}

func (g *Game) wordValid(w *typing.Word) bool {
	mounts := g.space.Mounts()
	if !game.Within(w.Mount, 0, len(mounts)-1) || (Kind(w.Kind) == Carried || Kind(w.Kind) == Gnat) != (g.Wave.Theme == BossFight) {
		return false
	}
	if w.Entry < 0 && g.Wave.Theme != BossFight || Kind(w.Kind) == Carried && w.Along != g.Boss.Along-mounts[w.Mount].Setback {
		return false
	}
	return game.Within(w.Row, 0, g.space.Places(w.Width)-1) && game.Within(w.Kind, 0, int(KindCount)-1) &&
		game.Within(w.Prize, 0, int(PrizeCount)-1) && game.Within(w.Speed, 0, 2*maxSpeed)
}
