package shooter

import (
	"strconv"

	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

const (
	slipTicks   = 45
	noticeTicks = 2 * game.TicksPerSecond
	// thawTicks is long enough that short freezes in a row cannot flash more than three times a second.
	thawTicks = 30
)

func (p *Picture) drawStatus(stage *cell.Grid) {
	middle := view.StreakStat(&p.State.Session)
	if p.arcade != nil && !p.arcade.Skirmish {
		middle = view.Stat{Label: "WAVE", Value: strconv.Itoa(p.arcade.Wave.Number), Style: cell.Special}
	}
	last := p.board.LastStat()
	if p.State.Format.Finite() {
		last = view.RemainingStat(p.State)
	}
	view.DrawTypingStatus(stage, &p.State.Session, p.State.Score, middle, last)
}

func (p *Picture) drawBox(box *cell.Grid) {
	view.DrawBox(box, p.State.Source, p.board.Caption())
	g := p.arcade
	if g == nil {
		p.DrawMultiplier(box)
		return
	}
	columns, _ := view.Inside(box.Size())
	tone, filled := cell.Special, g.Streak%g.ComboStep()
	if g.Multiplier() == arcade.MaxMultiplier {
		tone, filled = cell.Warn, g.ComboStep()
	}
	if _, slipped := p.Last(game.Slipped, slipTicks); slipped {
		tone = cell.Bad
	}
	text := " COMBO " + strconv.Itoa(g.Streak) + " ×" + strconv.Itoa(g.Multiplier()) + " "
	x := box.Put(columns-g.ComboStep()-len(text), view.Top-1, text, tone|cell.Bold)
	box.Put(view.DrawBar(box, x, view.Top-1, "●", filled, g.ComboStep(), tone), view.Top-1, " ", cell.Muted)
}

// drawNotices writes on the borders of the box, where no word ever is. marked tells that a word has an upgrade's mark.
func (p *Picture) drawNotices(box *cell.Grid, marked bool) {
	if g := p.arcade; g != nil && !p.board.Over() {
		columns, rows := view.Inside(box.Size())
		y, label, tone := view.Top+rows, "FOES", cell.Muted
		if g.BossHealth() > 0 {
			label, tone = "BOSS", bossTone(g.Place().Index())|cell.Bold
		}
		const length = 10
		left := min(g.Wave.Left+len(g.Words), g.Wave.Size)
		x := box.Put(columns-length-7, y, " "+label+" ", tone)
		box.Put(view.DrawBar(box, x, y, "■", (length*left+g.Wave.Size-1)/g.Wave.Size, length, tone), y, " ", cell.Muted)
		p.drawRunOn(box)
		if !p.HasNoticeBelow() {
			p.drawNoticeBelow(box, y, marked)
		}
	}
	if _, thrown := p.Last(game.Thrown, slipTicks); thrown {
		box.Center(view.Top-1, " THROWN! ", cell.Special|cell.Bold|cell.Reverse)
	}
	p.DrawNotices(box)
}

// drawNoticeBelow tells what has just been won, or else explains the marks, or else names the prize that can be won.
func (p *Picture) drawNoticeBelow(box *cell.Grid, y int, marked bool) {
	g := p.arcade
	announce := func(prize Prize, text string) int {
		x := box.Put(view.Left+1, y, " ", cell.Plain)
		x = box.Put(x, y, prize.Badge, prize.Tone|cell.Bold|cell.Reverse)
		return box.Put(x, y, " "+text+" ", prize.Tone|cell.Bold)
	}
	if promotion := p.promotion(); promotion != "" && p.ranOn {
		box.Put(view.Left+1, y, promotion, promotionStyle)
		return
	}
	if g.Frozen > 0 || p.thaw > 0 {
		text := "FROZEN"
		if seconds := g.Frozen / game.TicksPerSecond; seconds > 0 {
			text += " " + strconv.Itoa(1+seconds)
		}
		announce(Prizes[arcade.Freeze], text)
		return
	}
	if won, ok := p.Last(game.PrizeWon, noticeTicks); ok {
		announce(Prizes[won.Amount], Prizes[won.Amount].Name+"!")
		return
	}
	if _, ok := p.Last(game.Shielded, noticeTicks); ok {
		announce(Prizes[arcade.Shield], "THE SHIELD TOOK IT")
		return
	}
	// By the second choice of an upgrade, the player knows the marks.
	if marked && g.Offered <= 1 {
		fires, charges := feedMarks(box)
		box.Put(view.Left+1, y, " "+fires+" fires an upgrade  "+charges+" charges it ", cell.Plain)
		return
	}
	for i := range g.Words {
		if prize := Prizes[g.Words[i].Prize]; prize.Name != "" {
			box.Put(announce(prize, prize.Name), y, prize.Effect+" ", cell.Muted)
			return
		}
	}
}
