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

// A bossFight applies the rules of the place's boss.
type bossFight struct{ *Game }

func (g *Game) bossFight() bossFight { return bossFight{g} }

func (f bossFight) advance(beats int) {
	b := &f.Boss
	switch {
	case f.Wave.Theme != BossFight:
	case f.Place() == Belt:
		b.Along = min(b.Along+glideSpeed, hiveStation)
	case b.Along < bossStation:
		b.Along = min(b.Along+glideSpeed, bossStation)
	default:
		back := min(b.Recoil, glideSpeed)
		b.Recoil -= back
		b.Along = min(max(b.Along+beats*f.speedOf(Scout)-back, bossStation), typing.Whole)
	}
}

// load gives the boss a prompt on each mount that is empty.
func (f bossFight) load() {
	mounts := f.space.Mounts()
	switch f.Place() {
	case Belt:
		f.launchGnat()
		return
	case Library:
		mounts = mounts[:1]
	case Foundry:
		mounts = mounts[:3]
	}
	for at, mount := range mounts {
		along := f.Boss.Along - mount.Setback
		if f.Wave.Left == 0 || len(f.Words) >= f.MaxWords || !game.Within(along, 0, typing.Whole-1) ||
			slices.ContainsFunc(f.Words, func(w typing.Word) bool { return w.Mount == at }) {
			continue
		}
		w := f.bossWord()
		w.Kind, w.Mount, w.Along, w.Guarded = int(Carried), at, along, f.Place() == Storm
		if !f.launcher().place(&w, mount.Across, false) {
			continue
		}
		f.Wave.Left--
		if f.Place() == Library {
			f.Words, f.Boss.Spoken = append(f.Words, w), f.Boss.Spoken+1
		} else {
			f.Add(w)
		}
	}
	f.sortWords()
	f.bareOneSpot()
}

func (f bossFight) bossWord() typing.Word {
	switch b := &f.Boss; f.Place() {
	case Library:
		if b.Spoken == b.Length {
			f.compose()
		}
		return f.WordOf(b.Sentence[b.Spoken])
	case Foundry:
		// The second look finds a longer word than the first, if there is one nearby.
		f.SkipTo(typing.Longest)
		f.SkipTo(typing.Longest)
	}
	f.SkipLive()
	return f.Upcoming()
}

// compose gives the Oracle its next sentence: a saying on a deck of English words, and otherwise a row of the deck's own
// prompts. The fight lasts until the last sentence is whole.
func (f bossFight) compose() {
	b := &f.Boss
	b.Length, b.Spoken = 0, 0
	if f.alphabet.isEnglish {
		for word := range strings.FieldsSeq(sayings[(f.Dealer.Seed+uint64(f.Sayings))%uint64(len(sayings))]) {
			b.Sentence[b.Length], _ = extraEntry(word)
			b.Length++
		}
		f.Sayings++
	}
	for width := 0; !f.alphabet.isEnglish && b.Length < min(maxSentence, f.Wave.Left); b.Length++ {
		width += f.Upcoming().Width + 1
		if width > typing.Columns-2 && b.Length > 0 {
			break
		}
		b.Sentence[b.Length], _ = f.Deal()
	}
	f.Wave.Left = max(f.Wave.Left, b.Length)
	f.Wave.Size = max(f.Wave.Size, f.Wave.Left)
}

// bareOneSpot keeps one of the Serpent's prompts unguarded.
func (f bossFight) bareOneSpot() {
	if len(f.Words) > 0 && !slices.ContainsFunc(f.Words, func(w typing.Word) bool { return !w.Guarded }) {
		f.Words[f.Rand.Below(len(f.Words))].Guarded = false
	}
}

// launchGnat sends a letter out of the Hive, when one is due or the swarm is thin.
func (f bossFight) launchGnat() {
	const thinSwarm = 6
	if f.Boss.Along < hiveStation || f.Wave.Left == 0 || len(f.Words) >= f.MaxWords || f.Wave.Wait > 0 && len(f.Words) >= thinSwarm {
		return
	}
	w := f.WordOf(f.alphabet.gnats[f.Rand.Below(len(f.alphabet.gnats))])
	w.Kind, w.Along = int(Gnat), hiveStation
	// A gnat crosses in the time for a number of letters, whatever the deck's words take.
	w.Speed = min(max(f.speedOf(Gnat)*(100+2*f.Effort)/300*(85+f.Rand.Below(31))/100, 1), maxSpeed)
	if f.launcher().place(&w, 100+f.Rand.Below(800), false) {
		f.Words = append(f.Words, w)
		f.Wave.Left, f.Wave.Wait = f.Wave.Left-1, f.beatsFor(w.Card.Effort())
		f.sortWords()
	}
}

// IsWeakSpot reports whether a word of the Hydra's hurts it twice. Of several that are as long, only one does.
func (g *Game) IsWeakSpot(w *typing.Word) bool {
	return Kind(w.Kind) == Carried && g.Place() == Reef && !slices.ContainsFunc(g.Words, func(other typing.Word) bool {
		return other.Width > w.Width || other.Width == w.Width && other.Mount < w.Mount
	})
}

// hit drives a boss back by nearly as much as it gains in the time that the wave gives for one of its words.
func (f bossFight) hit(w *typing.Word) {
	if f.Wave.Theme != BossFight {
		return
	}
	percent := 92
	if f.Has(Rammer) {
		percent = 115
	}
	if f.IsWeakSpot(w) {
		f.Wave.Left = max(f.Wave.Left-1, 0)
	}
	if Kind(w.Kind) == Carried {
		f.Boss.Recoil = min(f.Boss.Recoil+f.beatsFor(w.Card.Effort())*f.speedOf(Scout)*percent/100, typing.Whole)
	}
	f.reportDown(true)
}

// healJudge gives the Judge a prompt back for a typo, and undoes its recoil.
func (f bossFight) healJudge() {
	if f.Place() == Citadel && f.BossHealth() > 0 {
		f.Wave.Left, f.Boss.Recoil = min(f.Wave.Left+1, max(f.Wave.Size-len(f.Words), 0)), 0
		f.Report(game.Event{Kind: game.Healed, Along: f.Boss.Along})
	}
}

// repel throws back a boss that has reached the wall, so that it costs one miss and not one for each prompt.
func (f bossFight) repel() {
	f.Boss.Along, f.Boss.Recoil = blastReach, blastReach-bossStation
	for i := range f.Words {
		f.move(&f.Words[i], 0)
	}
}

func (f bossFight) reportDown(answered bool) {
	if f.Wave.Theme != BossFight || f.BossHealth() > 0 || f.Over() || f.stop().Beaten {
		return
	}
	bonus := 0
	if answered {
		bonus, f.stop().Beaten = 3*f.waveBonus(f.Wave.Number, f.Wave.Number+1), true
	}
	f.Award(bonus)
	f.Report(game.Event{Kind: game.BossDown, Along: f.Boss.Along, Amount: bonus, Variety: f.Place().Index()})
}
