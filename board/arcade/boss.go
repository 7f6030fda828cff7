package arcade

import (
	"slices"
	"strings"

	"typelane/board/game"
	"typelane/board/typing"
)

const (
	// bossStation is how far a boss has come once it is wholly in view. It is never driven further back.
	bossStation = typing.Whole * 45 / 100
	// hiveStation is nearer the start, since the gnats need room to fly.
	hiveStation = typing.Whole * 30 / 100
	// glideSpeed is the distance that a boss covers in a tick as it comes in, or is driven back.
	glideSpeed = typing.Whole / 150
	// maxSentence is the most words in one of the Oracle's.
	maxSentence = 10
)

// Boss is the state of a place's boss. It comes on steadily with the prompts that it carries, and each answer drives it back.
type Boss struct {
	// Along is where its foremost prompts are, and Recoil how far it has still to be driven back.
	Along  int `json:"along"`
	Recoil int `json:"recoil"`
	// Sentence has the entries of the Oracle's Length words, of which the first Spoken have been on the board.
	Sentence [maxSentence]int `json:"sentence,omitzero"`
	Length   int              `json:"length,omitempty"`
	Spoken   int              `json:"spoken,omitempty"`
}

// BossHealth is the number of prompts that the boss has left, or 0 if there is no boss on the board.
func (g *Game) BossHealth() int {
	if g.Wave.Theme != BossFight || g.Wave.Rest > 0 {
		return 0
	}
	return g.Wave.Left + len(g.Words)
}

// bossPercent is the number of a boss's prompts against a plain wave's, so that each boss takes about as long.
func bossPercent(place Place) int {
	switch place {
	case Belt:
		return 170
	case Foundry, Citadel:
		return 70
	}
	return 85
}

func (g *Game) moveBoss(beats int) {
	b := &g.Boss
	switch {
	case g.Wave.Theme != BossFight:
	case g.Place() == Belt:
		b.Along = min(b.Along+glideSpeed, hiveStation)
	case b.Along < bossStation:
		b.Along = min(b.Along+glideSpeed, bossStation)
	default:
		back := min(b.Recoil, glideSpeed)
		b.Recoil -= back
		b.Along = min(max(b.Along+beats*g.speedOf(Scout)-back, bossStation), typing.Whole)
	}
}

// loadBoss gives the boss a prompt on each mount that is empty.
func (g *Game) loadBoss() {
	mounts := g.space.Mounts()
	switch g.Place() {
	case Belt:
		g.launchGnat()
		return
	case Library:
		mounts = mounts[:1]
	case Foundry:
		mounts = mounts[:3]
	}
	for at, mount := range mounts {
		taken := slices.ContainsFunc(g.Words, func(w typing.Word) bool { return w.Mount == at })
		along := g.Boss.Along - mount.Setback
		if taken || g.Wave.Left == 0 || len(g.Words) >= g.MaxWords || !game.Within(along, 0, typing.Whole-1) {
			continue
		}
		w := g.bossWord()
		w.Kind, w.Mount, w.Along, w.Guarded = int(Carried), at, along, g.Place() == Storm
		if !g.place(&w, mount.Across, false) {
			continue
		}
		g.Wave.Left--
		if g.Place() == Library {
			g.Words, g.Boss.Spoken = append(g.Words, w), g.Boss.Spoken+1
		} else {
			g.Add(w)
		}
	}
	g.sortWords()
	g.bareOneSpot()
}

func (g *Game) bossWord() typing.Word {
	switch b := &g.Boss; g.Place() {
	case Library:
		if b.Spoken == b.Length {
			g.compose()
		}
		return g.WordOf(b.Sentence[b.Spoken])
	case Foundry:
		// The second look finds a longer word than the first, if there is one nearby.
		g.SkipTo(typing.Longest)
		g.SkipTo(typing.Longest)
	}
	g.SkipLive()
	return g.Upcoming()
}

// compose gives the Oracle its next sentence: a saying on a deck of English words, and otherwise a row of the deck's own
// prompts. The fight lasts until the last sentence is whole.
func (g *Game) compose() {
	b := &g.Boss
	b.Length, b.Spoken = 0, 0
	if g.alphabet.isEnglish {
		for word := range strings.FieldsSeq(sayings[(g.Dealer.Seed+uint64(g.Sayings))%uint64(len(sayings))]) {
			b.Sentence[b.Length], _ = extraEntry(word)
			b.Length++
		}
		g.Sayings++
	}
	for width := 0; !g.alphabet.isEnglish && b.Length < min(maxSentence, g.Wave.Left); b.Length++ {
		width += g.Upcoming().Width + 1
		if width > typing.Columns-2 && b.Length > 0 {
			break
		}
		b.Sentence[b.Length], _ = g.Deal()
	}
	g.Wave.Left = max(g.Wave.Left, b.Length)
	g.Wave.Size = max(g.Wave.Size, g.Wave.Left)
}

// bareOneSpot keeps one of the Serpent's prompts unguarded.
func (g *Game) bareOneSpot() {
	if len(g.Words) > 0 && !slices.ContainsFunc(g.Words, func(w typing.Word) bool { return !w.Guarded }) {
		g.Words[g.Rand.Below(len(g.Words))].Guarded = false
	}
}

// launchGnat sends a letter out of the Hive, when one is due or the swarm is thin.
func (g *Game) launchGnat() {
	const thinSwarm = 6
	if g.Boss.Along < hiveStation || g.Wave.Left == 0 || len(g.Words) >= g.MaxWords || g.Wave.Wait > 0 && len(g.Words) >= thinSwarm {
		return
	}
	w := g.WordOf(g.alphabet.gnats[g.Rand.Below(len(g.alphabet.gnats))])
	w.Kind, w.Along = int(Gnat), hiveStation
	// A gnat crosses in the time for a number of letters, whatever the deck's words take.
	w.Speed = min(max(g.speedOf(Gnat)*(100+2*g.Effort)/300*(85+g.Rand.Below(31))/100, 1), maxSpeed)
	if g.place(&w, 100+g.Rand.Below(800), false) {
		g.Words = append(g.Words, w)
		g.Wave.Left, g.Wave.Wait = g.Wave.Left-1, g.beatsFor(w.Card.Effort())
		g.sortWords()
	}
}

// IsWeakSpot reports whether a word of the Hydra's hurts it twice. Of several that are as long, only one does.
func (g *Game) IsWeakSpot(w *typing.Word) bool {
	return Kind(w.Kind) == Carried && g.Place() == Reef && !slices.ContainsFunc(g.Words, func(other typing.Word) bool {
		return other.Width > w.Width || other.Width == w.Width && other.Mount < w.Mount
	})
}

// hitBoss drives a boss back by nearly as much as it gains in the time that the wave gives for one of its words.
func (g *Game) hitBoss(w *typing.Word) {
	if g.Wave.Theme != BossFight {
		return
	}
	percent := 92
	if g.Has(Rammer) {
		percent = 115
	}
	if g.IsWeakSpot(w) {
		g.Wave.Left = max(g.Wave.Left-1, 0)
	}
	if Kind(w.Kind) == Carried {
		g.Boss.Recoil = min(g.Boss.Recoil+g.beatsFor(w.Card.Effort())*g.speedOf(Scout)*percent/100, typing.Whole)
	}
	g.reportBossDown(true)
}

// healJudge gives the Judge a prompt back for a typo, and undoes its recoil.
func (g *Game) healJudge() {
	if g.Place() == Citadel && g.BossHealth() > 0 {
		g.Wave.Left, g.Boss.Recoil = min(g.Wave.Left+1, max(g.Wave.Size-len(g.Words), 0)), 0
		g.Report(game.Event{Kind: game.Healed, Along: g.Boss.Along})
	}
}

// repelBoss throws back a boss that has reached the wall, so that it costs one miss and not one for each prompt.
func (g *Game) repelBoss() {
	g.Boss.Along, g.Boss.Recoil = blastReach, blastReach-bossStation
	for i := range g.Words {
		g.move(&g.Words[i], 0)
	}
}

func (g *Game) reportBossDown(answered bool) {
	if g.Wave.Theme != BossFight || g.BossHealth() > 0 || g.Over() || g.stop().Beaten {
		return
	}
	bonus := 0
	if answered {
		bonus, g.stop().Beaten = 3*g.waveBonus(g.Wave.Number, g.Wave.Number+1), true
	}
	g.Award(bonus)
	g.Report(game.Event{Kind: game.BossDown, Along: g.Boss.Along, Amount: bonus, Variety: g.Place().Index()})
}
