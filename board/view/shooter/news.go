package shooter

import (
	"fmt"
	"strconv"
	"strings"

	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

const (
	// newsTicks is how long the news of a wave is told, from the wave's end.
	newsTicks      = 5 * game.TicksPerSecond
	newsStyle      = cell.Warn | cell.Bold
	promotionStyle = cell.Good | cell.Bold | cell.Reverse
)

// news words how the last wave went, briefly or in full. It is empty if there is nothing to tell.
func (p *Picture) news(brief bool) string {
	cleared, ok := p.Last(game.WaveCleared, newsTicks)
	if !ok {
		return ""
	}
	text, points := "", cleared.Amount
	// A boss that the wall took pays nothing, and is no news.
	if down, ok := p.Last(game.BossDown, cleared.Age+2); ok && down.Amount > 0 {
		text, points = " BOSS DOWN!", points+down.Amount
	}
	switch {
	case cleared.Variety > 0 && brief:
		text += fmt.Sprintf(" LEAP %d!", cleared.Variety+1)
	case cleared.Variety > 0:
		text += fmt.Sprintf(" TOO EASY! YOU LEAP %d AHEAD", cleared.Variety+1)
	case cleared.Amount > 0:
		text += " PERFECT!"
	}
	if points == 0 {
		return ""
	}
	return text + " +" + strconv.Itoa(points) + " "
}

// promotion names the rank that the last wave has earned, if it is a new one.
func (p *Picture) promotion() string {
	promoted, ok := p.Last(game.Promoted, newsTicks)
	if cleared, _ := p.Last(game.WaveCleared, newsTicks); !ok || cleared.Age < promoted.Age {
		return ""
	}
	return " PROMOTED: " + strings.ToUpper(arcade.RankName(promoted.Amount)) + " "
}

// drawNews paints the news and the promotion on a row of a field that shows no words.
func (p *Picture) drawNews(field *cell.Grid, y int) {
	columns, _ := field.Size()
	news, promotion := p.news(false), p.promotion()
	if len(news)+len(promotion) > columns {
		news = p.news(true)
	}
	x := (columns - len(news) - len(promotion)) / 2
	field.Paint(x, y, len(news)+len(promotion), 1, p.plate(field))
	field.Put(field.Put(x, y, news, newsStyle), y, promotion, promotionStyle)
}

// drawRunOn announces on the top border a wave that has had no rest, and so no banner.
func (p *Picture) drawRunOn(box *cell.Grid) {
	if _, ok := p.Last(game.WaveCleared, newsTicks); !ok || !p.ranOn {
		return
	}
	// The combo has the end of the border.
	const comboWidth = 22
	columns, _ := view.Inside(box.Size())
	box.Fill(view.Left, view.Top-1, columns-comboWidth, "─", cell.Muted)
	x := box.Put(view.Left+1, view.Top-1, " WAVE "+strconv.Itoa(p.arcade.Wave.Number)+" ", cell.Accent|cell.Bold|cell.Reverse)
	news := p.news(false)
	if x+len(news) > columns-comboWidth {
		news = p.news(true)
	}
	box.Put(x, view.Top-1, news, newsStyle)
}
