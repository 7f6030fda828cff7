package shooter

import (
	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/board/view"
	"typelane/engine/cell"
)

// bossShape returns the sprite of a place's boss, and its first column and half row when it has come some way.
func (p *Picture) bossShape(field *cell.Grid, place, along int) (sprite view.Sprite, x, y int) {
	const usualWidth = 13
	columns, rows := field.Size()
	x, y, _ = p.board.Locate(typing.Place{Row: typing.Rows / 2, Along: along}, usualWidth, columns, rows, true)
	look := bossLookOf(place)
	if p.falling {
		width, height := look.lander.Size()
		bottom := 2*(y-1-rows/typing.Rows) + 1
		switch arcade.Regions[place].Place {
		case arcade.Belt:
			// The Hive carries no words, and stays so far back that it needs their room.
			bottom = 2*y + 2
		case arcade.Library:
			// The Oracle has no second row of words, and its sentence takes the top row.
			bottom = 2*y - 1
		}
		return look.lander, (columns - width) / 2, bottom - height
	}
	width, height := look.flyer.Size()
	if arcade.Regions[place].Place == arcade.Belt {
		x += 6
	}
	return look.flyer, x - 2 - width, 2*y + 1 - height/2
}

// healTicks is how long a boss shows that it has healed. Typos in a row keep it so, and cannot make it flash.
const healTicks = 45

// drawBoss paints the boss, with a tether to each prompt that it carries.
func (p *Picture) drawBoss(field *cell.Grid) {
	g := p.arcade
	if g == nil || g.BossHealth() == 0 || p.overrun() {
		return
	}
	sprite, left, top := p.bossShape(field, g.Place().Index(), g.Boss.Along)
	width, height := sprite.Size()
	tone := bossTone(g.Place().Index())
	_, healed := p.Last(game.Healed, healTicks)
	if healed {
		tone = cell.Good
	}
	tether, heart, arm := view.Decor(tone, cell.Dim), left+width/2, (top+height/2)/2
	for _, w := range p.words {
		switch middle := w.x + w.Width/2; {
		case arcade.Kind(w.Kind) != arcade.Carried:
		case p.falling:
			drawUpright(field, middle, arm, w.y, "╎", tether)
			drawLevel(field, middle, heart, arm, "━", tether)
		default:
			drawLevel(field, heart, w.x, w.y, "╌", tether)
			drawUpright(field, heart, arm, w.y, "┃", tether)
		}
	}
	sprite.Draw(field, left, top, tone)
	if healed {
		drawTag(field, heart, max(arm+1, 0), " HEALED +1 ", cell.Good)
	}
}

// bossFallTicks is how long a boss takes to blow up.
const bossFallTicks = 70

// drawBossFall paints a boss that breaks up in a string of explosions.
func (p actionLayer) drawBossFall(field *cell.Grid) {
	const blasts, apart = 6, 6
	down, ok := p.Last(game.BossDown, bossFallTicks)
	if !ok {
		return
	}
	sprite, left, top := p.bossShape(field, down.Variety, down.Along)
	width, height := sprite.Size()
	tone := bossTone(down.Variety)
	if down.Age < blasts*apart {
		sprite.Draw(field, left, top, tone)
	}
	for i := range blasts {
		view.Explosion{X: left + view.Hash(i, 1)%width, Y: top + view.Hash(i, 2)%height, Radius: 3.5, Tone: tone, Seed: i}.Draw(field, down.Age-i*apart)
	}
	view.Explosion{X: left + width/2, Y: top + height/2, Radius: 10, Tone: tone, Seed: down.Variety}.Draw(field, down.Age-blasts*apart+view.ExplosionStep)
}

// drawSentence paints the Oracle's whole sentence on the top row, where it holds still and can be read ahead.
func (p wordLayer) drawSentence(field *cell.Grid) {
	g := p.arcade
	// The live word passes through the top row as the Oracle comes down.
	if g == nil || g.Place() != arcade.Library || g.BossHealth() == 0 || len(p.words) == 0 || p.words[0].y == 0 {
		return
	}
	sentence, width := g.Boss.Sentence[:g.Boss.Length], -1
	for _, entry := range sentence {
		width += g.Card(entry).Width() + 1
	}
	columns, _ := field.Size()
	x := (columns - width) / 2
	field.Paint(0, 0, columns, 1, p.plate(field))
	field.Put(x-3, 0, "▸", cell.Special|cell.Bold)
	for i, entry := range sentence {
		card, live, style := g.Card(entry), g.Boss.Spoken-1, cell.Plain
		if i < live {
			style = cell.Muted
		}
		switch {
		case i == live:
			p.DrawWord(field, x, 0, p.words[0].Word, cell.Warn|cell.Bold|cell.Underline)
		case card.Framed():
			field.Put(x, 0, "[", style)
			field.Put(field.Put(x+1, 0, card.Prompt, style), 0, "]", style)
		default:
			field.Put(x, 0, card.Prompt, style)
		}
		x += card.Width() + 1
	}
}
