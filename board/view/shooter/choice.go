package shooter

import (
	"slices"
	"strconv"
	"strings"

	"typelane/board/arcade"
	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
)

const (
	// A card has its border, a picture, a name and the lines that say what it is. A route's picture is a row lower.
	pictureRows, aboutRows = 3, 5
	cardRows               = 2 + pictureRows + 1 + aboutRows
	// lastCallTicks is the time left at which a player who is alone is told of it.
	lastCallTicks = 5 * game.TicksPerSecond
)

func (p *Picture) choosing() bool { return p.arcade != nil && p.arcade.Choosing() }

// choiceLayout has the rows of the parts of a choice. A field with rows to spare has air between the parts, and a
// tall one has the pictures at twice their size.
type choiceLayout struct{ news, heading, cards, cardHeight, clock, air, scale int }

func layOutChoice(rows int) choiceLayout {
	const airyRows, tallRows, clockRows = 18, 24, 2
	at := choiceLayout{air: min(rows/airyRows, 1), scale: 1 + min(rows/tallRows, 1)}
	at.cardHeight = cardRows + at.air + (at.scale-1)*pictureRows
	at.news = (rows - 2*(1+at.air) - at.cardHeight - clockRows) / 2
	at.heading = at.news + 1 + at.air
	at.cards = at.heading + 1 + at.air
	at.clock = at.cards + at.cardHeight
	return at
}

// The choiceLayer paints the offers side by side. They take the place of the words, which nobody can answer meanwhile.
type choiceLayer struct{ *Picture }

func (p choiceLayer) draw(field *cell.Grid) {
	c := &p.arcade.Choice
	columns, rows := field.Size()
	at := layOutChoice(rows)
	heading, widest := " CHOOSE AN UPGRADE ", 26
	if c.OfRoute {
		heading, widest = " CHOOSE YOUR ROUTE ", 38
	}
	advice := " type its name or number "
	if c.Made {
		heading, advice = " CHOSEN: "+strings.ToUpper(c.Typed)+" ", ""
	}
	x := (columns - len(heading) - len(advice)) / 2
	field.Paint(x, at.heading, len(heading)+len(advice), 1, p.plate(field))
	field.Put(field.Put(x, at.heading, heading, cell.Bold|cell.Reverse), at.heading, advice, cell.Plain)

	offers := c.Offers[:c.Count]
	gap := min((columns-57)/6, 3)
	width := min((columns-(c.Count+1)*gap)/c.Count, widest)
	left := (columns - c.Count*(width+gap) + gap) / 2
	// Where all offers are new, saying so sets none apart.
	someAreKnown := slices.ContainsFunc(offers, func(name string) bool { return !slices.Contains(p.unmet, name) })
	for i, name := range offers {
		card := field.Window(left+i*(width+gap), at.cards, width, at.cardHeight)
		p.drawCard(&card, i, at)
		card.OnClick(0, 0, width, at.cardHeight, strconv.Itoa(i+1))
		if someAreKnown && slices.Contains(p.unmet, name) {
			card.Put(width-7, 0, " NEW ", cell.Good|cell.Bold|cell.Reverse)
		}
	}
	p.drawChoiceClock(field, at.clock)
}

// plate is the background that sets text off from the scenery.
func (p *Picture) plate(field *cell.Grid) cell.Color {
	if p.Level == game.NoEffects {
		return 0
	}
	return view.Panel(field)
}

// drawCard paints an offer. One that does not begin with what has been typed is muted.
func (p choiceLayer) drawCard(card *cell.Grid, offer int, at choiceLayout) {
	g := p.arcade
	name, typed := g.Choice.Offers[offer], g.Choice.Typed
	width, height := card.Size()
	var tone cell.Style
	nameStyle, textStyle := cell.Bold, cell.Plain
	if g.Choice.OfRoute {
		tone = crafts[arcade.Place(name).Region().Native].tone
	} else {
		tone = toneOf(arcade.Upgrade(name))
	}
	if !strings.HasPrefix(name, typed) {
		typed, tone, nameStyle, textStyle = "", cell.Muted, cell.Muted, cell.Muted
	}
	card.Paint(0, 0, width, height, p.plate(card))
	card.Box(0, 0, width, height, tone)
	card.Put(2, 0, " "+strconv.Itoa(offer+1)+" ", tone|cell.Bold|cell.Reverse)

	nameRow := 1 + pictureRows*at.scale + at.air
	if g.Choice.OfRoute {
		nameRow -= at.scale
		region := arcade.Place(name).Region()
		enemy := enlarged(crafts[region.Native].landers[0], at.scale)
		enemyWidth, enemyHeight := enemy.Size()
		enemy.Draw(card, (width-enemyWidth)/2, 2*nameRow-enemyHeight-1, tone)
		text := card.Window(1, nameRow+1, width-2, height-nameRow-2)
		drawFoes(&text, region, textStyle)
	} else {
		u := arcade.Upgrade(name)
		enlarged(emblems[u], at.scale).Draw(card, (width-emblemWidth*at.scale)/2, 2+at.air, tone)
		card.Center(height-1, " "+families[u.Blueprint().Family].name+" ", tone)
		lines := cell.Wrap(g.About(u), width-4)
		view.CenterLines(card, nameRow+1+min(aboutRows-len(lines), 1), lines, textStyle)
	}
	x := card.Put((width-len(name))/2, nameRow, typed, view.TypedStyle)
	card.Put(x, nameRow, name[len(typed):], nameStyle|cell.Underline)
}

// drawFoes tells of a place's enemy and its boss.
func drawFoes(text *cell.Grid, region *arcade.Region, style cell.Style) {
	width, rows := text.Size()
	enemyStyle, bossStyle := cell.Warn|cell.Bold, cell.Bad|cell.Bold
	if style == cell.Muted {
		enemyStyle, bossStyle = style, style
	}
	enemyRule, bossRule := cell.Wrap(region.EnemyRule, width), cell.Wrap(region.BossRule, width)
	spare := max(rows-2-len(enemyRule)-len(bossRule), 0)
	y := (spare + 1) / 3
	text.Center(y, "Foes: "+region.Enemy, enemyStyle)
	y = view.CenterLines(text, y+1, enemyRule, style) + min(spare, 1)
	text.Center(y, "Boss: the "+region.Boss, bossStyle)
	view.CenterLines(text, y+1, bossRule, style)
}

// drawChoiceClock paints the time that is left, and below it what the game is waiting for.
func (p choiceLayer) drawChoiceClock(field *cell.Grid, y int) {
	const length = 20
	g, c := p.arcade, &p.arcade.Choice
	columns, _ := field.Size()
	seconds := strconv.Itoa((c.Left + game.TicksPerSecond - 1) / game.TicksPerSecond)
	text, tone, glyph := " The game waits for you ", cell.Muted, "─"
	switch {
	case c.Made:
		text, tone, glyph = " The round goes on in "+seconds+" ", cell.Good|cell.Bold, "━"
	case g.SharedStart > 0 || c.Left <= lastCallTicks:
		text, tone, glyph = " Choose in "+seconds+", or you get "+strings.ToUpper(c.Leading())+" ", cell.Warn|cell.Bold, "━"
	case len(g.Words) > 0:
		text = " The words stand still until you have chosen "
	}
	field.Paint((columns-length)/2-1, y, length+2, 1, p.plate(field))
	view.DrawBar(field, (columns-length)/2, y, glyph, (length*c.Left+c.Ticks-1)/max(c.Ticks, 1), length, tone)
	p.drawLabel(field, y+1, text, tone)
}

// drawLabel centres a text on a plate.
func (p *Picture) drawLabel(field *cell.Grid, y int, text string, style cell.Style) {
	columns, _ := field.Size()
	field.Paint((columns-cell.Width(text))/2, y, cell.Width(text), 1, p.plate(field))
	field.Center(y, text, style)
}
