package arcade

import (
	"slices"

	"typelane/board/game"
	"typelane/board/typing"
)

const (
	// bossStation is how far a boss has come once it is wholly in view. It is never driven further back.
	bossStation = typing.Whole * 45 / 100
	// glideSpeed is the distance that a boss covers in a tick as it comes in, or is driven back.
	glideSpeed = typing.Whole / 150
)

// Boss carries the prompts of its wave. It comes on steadily, and each answer drives it back.
type Boss struct {
	// Along is where its foremost prompts are, and Recoil how far it has still to be driven back.
	Along  int `json:"along"`
	Recoil int `json:"recoil"`
}

// BossHealth is the number of prompts that the boss has left, or 0 if there is no boss on the board.
func (g *Game) BossHealth() int {
	if g.Wave.Theme != BossFight || g.Wave.Rest > 0 {
		return 0
	}
	return g.Wave.Left + len(g.Words)
}

func (g *Game) moveBoss(beats int) {
	b := &g.Boss
	switch {
	case g.Wave.Theme != BossFight:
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
	for at, mount := range g.space.Mounts() {
		taken := slices.ContainsFunc(g.Words, func(w typing.Word) bool { return w.Mount == at })
		along := g.Boss.Along - mount.Setback
		if taken || g.Wave.Left == 0 || len(g.Words) >= g.MaxWords || !game.Within(along, 0, typing.Whole-1) {
			continue
		}
		g.SkipLive()
		w := g.Upcoming()
		w.Kind, w.Mount, w.Along = int(Carried), at, along
		if g.place(&w, mount.Across, false) {
			g.Add(w)
			g.Wave.Left--
		}
	}
	g.sortWords()
}

// hitBoss drives the boss back by nearly as much as it gains in the time that the wave gives for the answer.
func (g *Game) hitBoss(w *typing.Word) {
	g.Boss.Recoil = min(g.Boss.Recoil+g.beatsFor(w.Card.Effort())*g.speedOf(Scout)*85/100, typing.Whole)
	g.reportBossDown(true)
}

// repelBoss throws back a boss that has reached the wall, so that it costs one miss and not one for each prompt.
func (g *Game) repelBoss() {
	g.Boss = Boss{Along: blastReach, Recoil: blastReach - bossStation}
	for i := range g.Words {
		g.move(&g.Words[i], 0)
	}
	g.reportBossDown(false)
}

func (g *Game) reportBossDown(answered bool) {
	if g.BossHealth() > 0 || g.Over() {
		return
	}
	bonus := 0
	if answered {
		bonus = 3 * g.waveBonus(g.Wave.Number, g.Wave.Number+1)
	}
	g.Award(bonus)
	g.Report(game.Event{Kind: game.BossDown, Along: g.Boss.Along, Amount: bonus, Variety: g.Wave.Number})
}
