package arcade

import "typelane/board/game"

const (
	// MaxStartWave is the highest wave that a game can begin at. The waves after it are no faster.
	MaxStartWave = 99
	// A common English word gets firstWordBeats in wave 1, and each wave asks stepPercent of the speed of the one before.
	firstWordBeats = 4 * game.TicksPerSecond
	stepPercent    = 108
	// The gentle pace begins stepsBelow the normal one, and the fast pace stepsAbove it.
	stepsBelow, stepsAbove = 17, 6
	// runUp is how far below their best a returning player starts, since they begin with no upgrades.
	runUp = 13
	// maxLeap makes a good typist climb in a few strides, each of which they can feel.
	maxLeap = 7
	// Rivals start at firstSharedWave, and are a wave further every sharedWaveTicks.
	firstSharedWave = 7
	sharedWaveTicks = 8 * game.TicksPerSecond
)

// pace shifts the ladder.
type pace struct {
	// offset is how many waves of the normal pace this one is ahead.
	offset int
	// rush is the tempo while the swarm is far away.
	rush int
	// margin is how much faster than a wave asks, in percent, a player still is after leaping to it.
	margin int
}

func paceOf(name string) pace {
	switch name {
	case game.GentlePace:
		return pace{offset: -stepsBelow, rush: 300, margin: 125}
	case "fast":
		return pace{offset: stepsAbove, rush: maxTempo, margin: 90}
	}
	return pace{rush: 340, margin: 92}
}

// beatsByStep has the wordBeats of each step of the ladder, from the first wave of the gentle pace. Every tick asks for one.
var beatsByStep = func() (beats [stepsBelow + MaxStartWave + stepsAbove]int) {
	beats[stepsBelow] = 100 * firstWordBeats
	for step := stepsBelow - 1; step >= 0; step-- {
		beats[step] = beats[step+1] * stepPercent / 100
	}
	for step := stepsBelow + 1; step < len(beats); step++ {
		beats[step] = beats[step-1] * 100 / stepPercent
	}
	return beats
}()

// wordBeats is the time that a wave gives for a common English word, in hundredths of a beat.
func (p pace) wordBeats(wave int) int {
	return max(beatsByStep[stepsBelow+p.offset+min(wave, MaxStartWave)-1], 100)
}

// wordCount is the number of words in a wave. Prompts that take longer come in smaller numbers.
func (g *Game) wordCount(wave int) int {
	level := min(paceOf(g.Pace).level(wave), 45)
	return max((7+level*level/24)*150/(50+max(g.Effort, 100)), 6)
}

// level is the wave of the normal pace that is as hard as a wave of this one, or 1 if none is that easy.
func (p pace) level(wave int) int { return max(min(wave, MaxStartWave)+p.offset, 1) }

// letterPoints is what a letter is worth in a wave, before the combo. It rises ever faster, so that most of a score is
// typed in the waves that were hard, and little is lost by leaping over the others.
func letterPoints(wave int) int {
	wave = min(wave, MaxStartWave)
	return 3 + wave*wave*(wave+20)/360
}

// waveBonus is the score for skipping the waves from one up to another. It is small, so that it never dwarfs what was typed.
func (g *Game) waveBonus(from, to int) int {
	const letters = 2
	points := 0
	for wave := from; wave < to; wave++ {
		points += g.wordCount(wave) * letters * letterPoints(wave)
	}
	return points
}

// forgiving reports whether the game takes several misses, and so can afford to push the player harder.
func (g *Game) forgiving() bool { return g.Limit > 2 }

// bossStride is the fewest waves from a boss to the next place, so that the ladder keeps up with the upgrades.
func (g *Game) bossStride() int {
	if g.forgiving() {
		return 3
	}
	return 2
}

func (g *Game) firstWave(setup *game.Setup) int {
	first := setup.Wave
	if first == 0 && setup.Together {
		first = firstSharedWave
	}
	if first == 0 && setup.LearnerWPM > 0 {
		// A word is about six keys and a second of reading, and a learner needs time to spare.
		needed := 120 * (6*12*game.TicksPerSecond/setup.LearnerWPM + game.TicksPerSecond)
		for wave := 1; wave < MaxStartWave && (first == 0 || paceOf(g.Pace).wordBeats(wave) >= needed); wave++ {
			first = wave
		}
	}
	if first == 0 && setup.BestWave != nil {
		best := setup.BestWave(g.Source, g.Pace, string(game.Arcade))
		first = best - runUp
		if best > 1 {
			// The player may have earned their rank before there were careers.
			g.KnownRank = max(g.KnownRank, paceOf(g.Pace).rankIndex(best))
		}
	}
	return min(max(first, 1), MaxStartWave)
}

// nextWave leaps over the waves that the player has just shown to be too easy.
func (g *Game) nextWave() int {
	// Among rivals the clock sets the wave, or the best typist would be punished with the hardest.
	if g.SharedStart > 0 {
		return max(g.SharedStart+g.Ticks/sharedWaveTicks, g.Wave.Number)
	}
	next := g.Wave.Number + 1
	if g.Wave.Misses > 0 || g.Wave.Work == 0 {
		return next
	}
	margin := paceOf(g.Pace).margin
	if g.forgiving() {
		margin -= 25
	}
	if g.Origin.Cards > 0 {
		// A few cards that were well known say little about the others.
		margin += 30
	}
	// This is the player's time for a common English word, in hundredths of a tick, with the margin.
	needed := int(int64(g.Wave.Ticks) * 100 * int64(margin) / int64(g.Wave.Work))
	for next < min(g.Wave.Number+maxLeap, MaxStartWave) && paceOf(g.Pace).wordBeats(next+1) >= needed {
		next++
	}
	return next
}
