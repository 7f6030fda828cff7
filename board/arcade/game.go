// Package arcade is the arcade rules of Fly and Fall: a ladder of waves on a voyage through places, with bosses, upgrades,
// prizes and a combo.
package arcade

import (
	"cmp"
	"slices"

	"typelane/board/game"
	"typelane/board/typing"
)

// Game is a game under the arcade rules. Its exported fields are stored in the save.
type Game struct {
	typing.Field
	Rules    game.Rules `json:"rules"`
	Pace     string     `json:"pace"`
	MinWords int        `json:"minWords"`
	MaxWords int        `json:"maxWords"`
	// The game ends when Lost reaches Limit. Each shield takes one off Lost, so it can be below 0.
	Lost  int `json:"lost"`
	Limit int `json:"limit"`

	Voyage
	Wave Wave `json:"wave"`
	Boss Boss `json:"boss,omitzero"`
	// Unpaid is the pay for the waves below the first. It is due, and Proved is set, once a wave is cleared with no miss.
	Unpaid int  `json:"unpaid"`
	Proved bool `json:"proved"`
	Prizes int  `json:"prizes"`

	// Words move in beats. Tempo is the beats in a hundred ticks, and Beat the hundredths of one that are left over.
	Tempo int `json:"tempo"`
	Beat  int `json:"beat"`
	// Frozen and Stunned count down the ticks of a freeze, and of the slow moment after a miss.
	Frozen  int       `json:"frozen"`
	Stunned int       `json:"stunned"`
	Rand    game.Rand `json:"rand"`

	space Space
	// SharedStart is the first wave of a game with rivals, and otherwise 0.
	SharedStart int `json:"sharedStart,omitempty"`
	// A Skirmish is one wave and then a boss, after which it is Won.
	Skirmish bool `json:"skirmish,omitempty"`
	Won      bool `json:"-"`
}

const (
	// Halfway is where a word turns yellow, and where it drops its prize.
	Halfway = typing.Whole / 2
	// A miss destroys the words that are past blastReach, so that misses come one at a time.
	blastReach    = typing.Whole * 92 / 100
	stunTicks     = 9 * game.TicksPerSecond / 4
	stunnedTempo  = 30
	anchoredTempo = 84
	maxTempo      = 400
)

// Chosen reports whether a setup asks for the arcade rules, and is a game that they suit. A quiz, a drill, the due cards
// and the steady pace promise the same time for every prompt.
func Chosen(setup *game.Setup) bool {
	return setup.Rules == game.Arcade && !setup.Once && !setup.Due && setup.Drill == nil && setup.Pace != typing.SteadyPace
}

// Start begins a game in a space. It ends at limit misses.
func Start(setup game.Setup, space Space, limit int) (game.Game, string, error) {
	session, err := typing.NewSession(setup)
	if err != nil {
		return nil, "", err
	}
	g := &Game{
		Field: typing.NewField(session), Rules: game.Arcade, Pace: cmp.Or(setup.Pace, "normal"), MinWords: setup.MinWords,
		MaxWords: setup.MaxWords, Limit: limit, Tempo: 100, Rand: game.NewRand(setup.Seed, 1), space: space,
	}
	g.UseReferee(referee{g})
	g.UseExtras(extras())
	g.embark(&setup)
	first := g.firstWave(&setup)
	g.Unpaid = g.waveBonus(1, first)
	if setup.Together {
		g.SharedStart, g.Unpaid = first, 0
		g.AllowThrows(&setup)
	}
	if setup.LearnerWPM > 0 {
		g.Skirmish, g.Unpaid = setup.Skirmish, 0
	}
	g.beginWave(first, openingTicks)
	if g.Unpaid > 0 {
		g.openWithRush()
	}
	return g, g.Material(), nil
}

// NewView returns something that draws the game.
func (g *Game) NewView() game.View { return g.space.NewView(g) }

// Over reports whether the last miss has come, or a skirmish has been won.
func (g *Game) Over() bool { return g.Lost >= g.Limit || g.Won }

// Shields is the number of misses that will be forgiven.
func (g *Game) Shields() int { return max(-g.Lost, 0) }

// Step runs one tick.
func (g *Game) Step() {
	if g.Choosing() {
		g.Pass()
		g.chooser().wait()
		return
	}
	g.Tick()
	if g.Wave.Rest > 0 {
		g.Wave.Rest--
		if g.Wave.Rest == restTicks {
			g.chooser().open()
		}
		g.launchOrEndWave()
		return
	}
	g.Wave.Ticks++
	beats := g.beats()
	g.Wave.Wait = max(g.Wave.Wait-beats, 0)
	g.bossFight().advance(beats)
	for i := range g.Words {
		g.move(&g.Words[i], beats)
	}
	g.sortWords()
	g.launcher().breed(beats)
	if len(g.Words) > 0 && g.Words[0].Along >= typing.Whole {
		g.miss()
	}
	g.launchOrEndWave()
}

// Do applies a command.
func (g *Game) Do(c game.Command) {
	if g.Choosing() {
		g.chooser().press(c)
		return
	}
	cleared := g.Cleared
	g.Field.Do(c)
	g.launchOrEndWave()
	if g.awaitsFirstOffer(latestOfferTicks) && g.Cleared > cleared && g.Line == "" {
		g.OwesUpgrade = true
		g.chooser().open()
	}
}

// launchOrEndWave brings the words that are due, or ends a wave that has none left.
func (g *Game) launchOrEndWave() {
	g.launcher().dropGuard()
	lastCall := g.awaitsFirstOffer(lastCallTicks) && g.Wave.Theme != BossFight
	if lastCall {
		g.Wave.Left = 0
	}
	switch {
	case g.Over() || g.Wave.Rest > 0:
	case g.Wave.Left == 0 && (len(g.Words) == 0 || !lastCall && g.outruns()):
		g.endWave()
	case g.Wave.Theme == BossFight:
		g.bossFight().load()
	default:
		g.launcher().launch()
	}
}

// beats returns the beats of this tick. The swarm rushes while it is far from the wall, so nobody waits for words and a
// good typist is through an easy wave at once. Near the wall it has the wave's own speed, which is the same for everyone.
func (g *Game) beats() int {
	calmFrom := g.calmFrom()
	front := 0
	if len(g.Words) > 0 {
		front = g.Words[0].Along
	}
	wanted := paceOf(g.Pace).rush
	g.Wave.Rushing = g.Wave.Rushing && front < Halfway
	if !g.Wave.Rushing {
		wanted = 100 + (wanted-100)*max(calmFrom-front, 0)/calmFrom
	}
	g.Tempo += min(max(wanted-g.Tempo, -4), 2)
	switch {
	case g.Frozen > 0:
		g.Frozen--
	case g.Stunned > 0:
		g.Stunned--
		g.Beat += stunnedTempo
	case front >= Red && g.Has(Anchor):
		g.Beat += anchoredTempo
	default:
		g.Beat += g.Tempo
	}
	beats := g.Beat / 100
	g.Beat %= 100
	return beats
}

// calmFrom is how far the foremost word must have come for the rush to end.
func (g *Game) calmFrom() int {
	if g.forgiving() {
		// A forgiving game has harder waves, which bring words past half way by themselves.
		return typing.Whole * 40 / 100
	}
	return typing.Whole * 63 / 100
}

func (g *Game) move(w *typing.Word, beats int) {
	if Kind(w.Kind) == Carried {
		w.Along = g.Boss.Along - g.space.Mounts()[w.Mount].Setback
		return
	}
	w.Along += w.Speed * beats
	if w.Prize != 0 && w.Along >= Halfway {
		g.Report(w.Event(game.PrizeLost, w.Prize))
		w.Prize = 0
	}
}

// sortWords keeps the most urgent word first. Few ticks change the order, and a sort copies every word that it compares.
func (g *Game) sortWords() {
	for i := 1; i < len(g.Words); i++ {
		if g.Words[i].Along > g.Words[i-1].Along {
			slices.SortStableFunc(g.Words, typing.FurthestFirst)
			return
		}
	}
}

func (g *Game) miss() {
	shielded := g.Lost < 0
	g.Lost++
	g.Wave.Misses++
	g.stop().Misses++
	g.Words[0].Along = typing.Whole - 1
	combo, lost := g.Streak, g.Words[0]
	g.Lose()
	if shielded {
		g.Streak = combo
		g.Tally.Shielded++
		g.Report(lost.Event(game.Shielded, 0))
	}
	g.Stunned = stunTicks
	if Kind(lost.Kind) == Carried {
		g.bossFight().repel()
	}
	for len(g.Words) > 0 && g.Words[0].Along >= blastReach && Kind(lost.Kind) != Carried {
		g.Destroy(0, 0)
	}
	if g.Has(Nova) && g.Lost%2 == 0 && !g.Over() {
		g.armament().blast(g.armament().victim(Nova, &lost))
	}
	g.bossFight().reportDown(false)
}
