package shooter

import (
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/board/view"
	"typelane/engine/cell"
)

// The bosses face down, and take turns.
var (
	landingBosses = [...]view.Sprite{
		view.Sprite{
			"......*....*..*",
			".-...+d+..+d++d",
			".+-..-++++#####",
			".++.-+#####@@@@",
			"-+#++##########",
			"+#@##+###ddd###",
			"+####+##d---d##",
			"+##+###+d-oo-+#",
			"+#+.+###+d--d##",
			"+#-..+###+++##-",
			".#....+##+#####",
			".@.....+#.s.s.s",
			"........@......",
		}.Mirrored(),
		view.Sprite{
			"....*.......*..",
			"...+d+....-+d++",
			"..+###+.-+##@@@",
			".+#@@##+#######",
			"+##+#######dddd",
			"+#+.+####dd-***",
			"+#-.-+###d-*ooo",
			"##...+###d-*oo-",
			"##+..-+##dd-***",
			"#@#+..-+###dddd",
			"#.+#...+#++####",
			"@..@...+#..+#+.",
			"........@...@..",
		}.Mirrored(),
		view.Sprite{
			"..*....*....*..",
			".dsd..dsd..dsd.",
			"+###++###++####",
			"#@@##########@@",
			"+#dddd#dddd####",
			"+#o-o-#o-o-d+++",
			"+#dddd#dddd+-**",
			"-+########+-*oo",
			".+#+-+#+-+#+-**",
			".dsd.dsd.-+#+++",
			"..s...s...-+###",
			"..s...s....dsd.",
			"............s..",
		}.Mirrored(),
	}
	flyingBosses = [...]view.Sprite{landingBosses[0].Turned(), landingBosses[1].Turned(), landingBosses[2].Turned()}
	bossTones    = [...]cell.Style{cell.Bad, cell.Special, cell.Good, cell.Info}
)

// bossShape returns the sprite of a place's boss, and its first column and half row when it has come some way.
func (p *Picture) bossShape(field *cell.Grid, place, along int) (sprite view.Sprite, x, y int) {
	const usualWidth = 13
	columns, rows := field.Size()
	x, y, _ = p.board.Locate(typing.Place{Row: typing.Rows / 2, Along: along}, usualWidth, columns, rows, true)
	which := place % len(landingBosses)
	if p.falling {
		sprite = landingBosses[which]
		width, height := sprite.Size()
		return sprite, (columns - width) / 2, 2*(y-1-rows/typing.Rows) - height + 1
	}
	sprite = flyingBosses[which]
	width, height := sprite.Size()
	return sprite, x - 2 - width, 2*y + 1 - height/2
}

func bossTone(place int) cell.Style { return bossTones[place%len(bossTones)] }

// drawBoss paints the boss, with a tether to each prompt that it carries.
func (p *Picture) drawBoss(field *cell.Grid) {
	g := p.arcade
	if g == nil || g.BossHealth() == 0 || p.overrun() {
		return
	}
	sprite, left, top := p.bossShape(field, g.Place().Index(), g.Boss.Along)
	width, height := sprite.Size()
	tone := bossTone(g.Place().Index())
	tether := view.Decor(tone, cell.Dim)
	for _, w := range p.words {
		if !p.falling {
			for at := left + width/2; at < w.x; at++ {
				field.PutInk(at, w.y, "╌", tether)
			}
			continue
		}
		middle, arm := w.x+w.Width/2, (top+height/2)/2
		for at := min(middle, left+width/2); at <= max(middle, left+width/2); at++ {
			field.PutInk(at, arm, "━", tether)
		}
		for at := arm + 1; at < w.y; at++ {
			field.PutInk(middle, at, "╎", tether)
		}
	}
	sprite.Draw(field, left, top, tone)
}

// bossFallTicks is how long a boss takes to blow up.
const bossFallTicks = 70

// drawBossFall paints a boss that breaks up in a string of explosions.
func (p *Picture) drawBossFall(field *cell.Grid) {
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
