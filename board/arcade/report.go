package arcade

import (
	"fmt"
	"strconv"

	"typelane/board/game"
	"typelane/board/report"
)

// ranks lists each rank with the wave that earns it at the normal pace.
var ranks = [...]struct {
	name string
	wave int
}{
	{"Recruit", -99}, {"Cadet", -10}, {"Scout", 4}, {"Pilot", 10}, {"Gunner", 14}, {"Ranger", 18}, {"Ace", 22},
	{"Captain", 25}, {"Commander", 28}, {"Admiral", 31}, {"Legend", 35},
}

func (p pace) rankIndex(wave int) (rank int) {
	for rank+1 < len(ranks) && wave+p.offset >= ranks[rank+1].wave {
		rank++
	}
	return rank
}

// rank is the index of the rank that the game has earned. Anybody can start at wave 99, so a wave counts only for a player
// who has held their own.
func (g *Game) rank() int {
	if !g.Proved {
		return 0
	}
	return paceOf(g.Pace).rankIndex(g.Wave.Number)
}

// RankName names a rank by its index.
func RankName(rank int) string { return ranks[min(rank, len(ranks)-1)].name }

// promote announces a rank that the player has never had.
func (g *Game) promote() {
	if rank := g.rank(); rank > max(g.KnownRank, g.Announced) && !g.Skirmish && g.SharedStart == 0 {
		g.Announced = rank
		g.Report(game.Event{Kind: game.Promoted, Amount: rank})
	}
}

// WaveTitle names the wave that is being played, and says what is special about it.
func (g *Game) WaveTitle() string {
	switch region := g.Place().Region(); g.Wave.Theme {
	case Natives:
		return region.Enemy + ": " + region.EnemyRule
	case BossFight:
		return "The " + region.Boss + ": " + region.BossRule
	case Onslaught:
		return "Onslaught"
	}
	return "Scouts"
}

// Summary returns the game's figures.
func (g *Game) Summary() game.Summary {
	summary := g.Field.Summary()
	summary.Spec.Rules = game.Arcade
	summary.Pace, summary.Length, summary.Verdict = g.Pace, string(game.Arcade), g.space.Wording(g).Verdict
	summary.LastWave = g.Wave.Number
	if g.Won {
		summary.Verdict, summary.Won = "You beat the boss!", true
	}
	summary.Figures = []game.Figure{
		{Label: "WORDS", Value: strconv.Itoa(g.Cleared)},
		{Label: "BEST COMBO", Value: strconv.Itoa(g.BestStreak)},
		{Label: "PRIZES", Value: strconv.Itoa(g.Prizes)},
	}
	if !g.Skirmish {
		summary.Voyage = g.account()
	}
	if !g.Proved {
		summary.Wave, summary.Rank, summary.NextRank = 1, ranks[0].name, "Clear a wave with no miss to earn a rank."
		return summary
	}
	offset, rank := paceOf(g.Pace).offset, g.rank()
	summary.Wave, summary.Rank, summary.NextRank = g.Wave.Number, ranks[rank].name, "There is no higher rank."
	if rank+1 < len(ranks) {
		summary.NextRank = fmt.Sprintf("Reach wave %d to make %s.", ranks[rank+1].wave-offset, ranks[rank+1].name)
	}
	return summary
}

// Briefing gives the rules in a few sentences.
func (g *Game) Briefing() (text, notes []string) {
	words := g.space.Wording(g)
	text = report.Goal(&g.Field, words.Deadline)
	if g.Manual {
		text = append(text, "Submit each word to clear it.")
	}
	if g.Skirmish {
		return append(text, "Clear one wave, and then beat its boss."), g.Notes()
	}
	text = append(text, "Marked words hold a prize until they are half way.", words.End+" A typo halves your combo.",
		"Between waves, type an upgrade's name to take it.")
	if g.Unpaid > 0 {
		text = append(text, fmt.Sprintf("You start at wave %d, and are paid for those below.", g.Wave.Number))
	}
	return text, g.Notes()
}

// RankAt returns the index of the rank that a recorded wave has earned at a pace. Wave 1 earns none, since a game in which
// no wave was cleared is recorded so too.
func RankAt(wave int, pace string) int {
	if wave <= 1 {
		return 0
	}
	return paceOf(pace).rankIndex(wave)
}
