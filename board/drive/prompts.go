package drive

import (
	"slices"

	"typelane/board/game"
	"typelane/board/track"
	"typelane/board/typing"
)

// A word has its row of the track in Row, its column in Along, and its mark in Kind. Its Mount is its way.
const (
	mainWay = iota
	sideWay
)

const (
	// Prompts are dealt once they are within promptRows, and sooner if the player has fewer than promptsAhead to answer.
	promptRows   = 9
	promptsAhead = 2
	maxWords     = 2 * (rowsLaid + forkRows)

	letterPoints = 3
	guardPoints  = 20
	gemPoints    = 60
	finishPoints = 250
)

func (g *run) dealPrompts() {
	for ; g.Prompted < g.Course.Laid && g.Undealt() != 0; g.Prompted++ {
		if g.Prompted > g.Row+promptRows && g.promptsOnWay() >= promptsAhead {
			return
		}
		switch r := g.Course.at(g.Prompted); {
		case r.Mark == sign && r.Side != none:
			g.dealFork()
		case r.Mark == sign, r.Mark == guard:
			g.deal(mainWay)
		case r.Mark == sideGuard:
			g.deal(sideWay)
		}
	}
}

func (g *run) promptsOnWay() (count int) {
	for i := range g.Words {
		if w := &g.Words[i]; w.Mount == mainWay || g.Course.at(w.Row).Aside {
			count++
		}
	}
	return count
}

func (g *run) deal(way int) {
	g.SkipLive()
	w := g.Upcoming()
	w.Row, w.Along = g.Prompted, g.Course.column(g.Prompted, way == sideWay)
	w.Kind, w.Mount = int(g.Course.at(g.Prompted).Mark), way
	g.Add(w)
}

// dealFork gives the main way the easier prompt.
func (g *run) dealFork() {
	g.SkipTo(typing.Shortest)
	g.deal(mainWay)
	g.SkipTo(typing.Longest)
	g.deal(sideWay)
	if easy, hard := &g.Words[len(g.Words)-2], &g.Words[len(g.Words)-1]; easy.Card.Effort() > hard.Card.Effort() {
		easy.Place, easy.Traits, hard.Place, hard.Traits = hard.Place, hard.Traits, easy.Place, easy.Traits
		*easy, *hard = *hard, *easy
	}
}

// choose settles the way from a sign, and takes the other way's prompts off the board.
func (g *run) choose(signRow, way int) {
	g.Course.at(signRow).Mark = noMark
	if g.Course.at(signRow).Side == none {
		return
	}
	from, to := forkAt(signRow)
	for n := from; n < to; n++ {
		if r := g.Course.at(n); way == sideWay {
			r.Aside = true
		} else if r.Mark == sideGuard {
			r.Mark = noMark
		}
	}
	for {
		at := slices.IndexFunc(g.Words, func(w typing.Word) bool {
			return w.Row == signRow || game.Within(w.Row, signRow, to-1) && w.Mount != way
		})
		if at < 0 {
			return
		}
		g.Destroy(at, 0)
	}
}

// strike kills a guard, and with it the enemies around that have no prompt of their own.
func (g *run) strike(w *typing.Word) {
	g.Course.at(w.Row).Mark = noMark
	for n := max(w.Row-guardedRows/2, g.Course.First); n < min(w.Row+guardedRows/2, g.Course.Laid); n++ {
		r := g.Course.at(n)
		for x, symbol := range r.cells {
			posted := (r.Mark == guard || r.Mark == sideGuard) && x == g.Course.column(n, r.Mark == sideGuard)
			if symbol == track.Enemy && !posted {
				r.cells[x] = track.DeadEnemy
				g.Kills++
				g.Report(game.Event{Kind: game.Killed, Row: n, Along: x})
			}
		}
	}
}

// enterRow lets the runner meet what waits in its row.
func (g *run) enterRow() {
	r := g.Course.at(g.Row)
	switch {
	case r.Aside && (r.Mark == heart || r.Mark == gem):
		points := gemPoints * g.Multiplier()
		if r.Mark == heart && g.HP < g.MaxHP {
			g.HP, points = g.HP+1, 0
		}
		g.Award(points)
		g.Report(game.Event{Kind: game.PrizeWon, Row: g.Row, Along: r.Side, Amount: points, Variety: int(r.Mark)})
		r.Mark = noMark
	case len(g.Words) > 0 && g.Words[0].Row <= g.Row:
		// At a fork, the word to blame is the one that the player was typing.
		if g.aim() != &g.Words[0] {
			g.Words[0], g.Words[1] = g.Words[1], g.Words[0]
		}
		g.crash(g.Words[0])
	}
}

// aim returns the nearest prompt, or at a fork the one that is being typed. It never goes by a hidden answer.
func (g *run) aim() *typing.Word {
	if w := g.Words; len(w) > 1 && w[1].Row == w[0].Row && w[1].Begun && !w[0].Begun && !w[1].Card.Hidden() && !w[0].Card.Hidden() {
		return &w[1]
	}
	return &g.Words[0]
}

func (g *run) crash(w typing.Word) {
	g.Lose()
	if mark(w.Kind) == sign {
		// A finished word that only waited for the lost one has now cleared, and may have chosen the side way.
		if g.Course.at(w.Row).Mark == sign {
			g.choose(w.Row, mainWay)
		}
	} else {
		g.Course.at(w.Row).Mark, g.Course.at(w.Row).cells[w.Along] = noMark, track.DeadEnemy
	}
	if !g.Format.Finite() {
		g.HP--
	}
	g.Speed, g.Stun, g.AnsweredAt, g.OwnWordTicks = 0, stunTicks, g.Ticks, min(g.OwnWordTicks*4/3, maxWordTicks)
	g.endSurge()
	g.Report(game.Event{Kind: game.Crashed, Row: w.Row, Along: g.Course.at(w.Row - 1).exit()})
}

// referee applies Drive's rules to what the player types.
type referee struct{ *run }

func (r referee) Points(w *typing.Word, letters int) int {
	points := letters * letterPoints
	if mark(w.Kind) != sign {
		points += guardPoints
	}
	return points * r.Multiplier()
}

func (referee) Slipped() (keepsStreak bool) { return false }

func (r referee) Answered(w typing.Word) {
	r.measureOwnSpeed(&w)
	r.rewardNearMiss(&w)
	if mark(w.Kind) == sign {
		r.choose(w.Row, w.Mount)
	} else {
		r.strike(&w)
	}
}
