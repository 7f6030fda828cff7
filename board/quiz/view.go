package quiz

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"typelane/board/game"
	"typelane/board/view"
	"typelane/engine/cell"
	"typelane/input"
)

// A picture draws a paper.
type picture struct {
	view.Effects
	paper    *paper
	backdrop view.Backdrop
}

func (p *paper) NewView() game.View { return &picture{paper: p} }

func (p *picture) Wait(int, int) int { return game.NextSecond(p.paper.Ticks) }

// A row is one line of the prompt or of an option, or a blank one.
type row struct {
	text string
	// option is an index, or -1 for a row of the prompt. first tells that the option begins here.
	option int
	first  bool
}

// rows lays a question out, with blank rows between its parts if it is spaced.
func (q *question) rows(width int, spaced bool) (rows []row) {
	for _, line := range cell.Wrap(q.card.Prompt, width) {
		rows = append(rows, row{text: line, option: -1})
	}
	for i, o := range q.options {
		if spaced {
			rows = append(rows, row{option: -1})
		}
		for n, line := range cell.Wrap(o.text, width-q.indent()) {
			rows = append(rows, row{line, i, n == 0})
		}
	}
	return rows
}

// indent is the width of the cursor's mark and the longest label.
func (q *question) indent() int {
	if len(q.options) == 0 {
		return 0
	}
	return len(q.options[len(q.options)-1].label) + 4
}

func (p *picture) Draw(screen *cell.Grid) {
	if p.Level > game.NoEffects {
		p.backdrop.Draw(screen, view.DrawSurround)
	}
	paper, stage := p.paper, screen.Stage()
	if paper.Over() {
		return
	}
	p.drawStatus(&stage)
	width, height := stage.Size()
	// The status line, its bar and the keys take three rows. The sheet's border and the typed line take three more.
	const outside, inside, ruleAndAdvice = 3, 3, 2
	sheetWidth, room := min(width, max(58, width*2/3)), height-outside-inside
	rows, padding := paper.question.rows(sheetWidth-4, true), 1
	if len(rows)+ruleAndAdvice+2*padding > room {
		rows, padding = paper.question.rows(sheetWidth-4, false), 0
	}
	if len(paper.question.options) == 0 {
		padding = min(max(room-ruleAndAdvice-len(rows), 0)/4, 3)
	}
	advice, tone := paper.advice()
	pages := (len(rows) + room - 1) / room
	if pages > 1 {
		page := paper.Page % pages
		rows = rows[min(page*room, len(rows)-room):][:room]
		if !paper.Refused {
			advice, tone = fmt.Sprintf("Tab shows more (%d/%d)", page+1, pages), cell.Warn
		}
	}
	extra := min(room-len(rows)-2*padding, 1)
	sheetHeight := inside + len(rows) + 2*padding + extra
	x, y := (width-sheetWidth)/2, 2+(height-outside-sheetHeight)/2
	sheet := stage.Window(x, y, sheetWidth, sheetHeight)
	drawSheet(&sheet, paper.caption())
	sheet.Center(sheetHeight-1, " "+cell.Clip(advice, sheetWidth-4)+" ", tone)
	face := sheet.Window(2, 1+padding, sheetWidth-4, sheetHeight-2-padding)
	paper.question.draw(&face, rows, paper.chosen())
	paper.takeClicks(&face, rows)
	if pages > 1 {
		sheet.OnClick(0, sheetHeight-1, sheetWidth, 1, string(input.Tab))
	}
	at := len(rows) + padding
	face.Fill(0, at, extra*(sheetWidth-4), "─", cell.Muted|cell.Decor)
	p.drawLine(&face, at+extra)
}

func drawSheet(g *cell.Grid, caption string) {
	width, height := g.Size()
	g.Paint(0, 0, width, height, view.Panel(g))
	g.Box(0, 0, width, height, cell.Special)
	g.Put(2, 0, " "+caption+" ", cell.Special|cell.Bold)
}

// draw paints some of the question's rows. One with no options stands in the middle, as a card does.
func (q *question) draw(g *cell.Grid, rows []row, chosen int) {
	width, _ := g.Size()
	for y, r := range rows {
		switch {
		case len(q.options) == 0:
			g.Center(y, r.text, cell.Accent|cell.Bold)
			continue
		case r.option < 0:
			g.Put(0, y, r.text, cell.Accent|cell.Bold)
			continue
		}
		style := cell.Plain
		if r.option == chosen {
			style = cell.Bold
			if g.Palette != nil {
				g.Tint(0, y, width, 1, g.Palette.Haze[len(g.Palette.Haze)-1])
			}
		}
		if r.first && r.option == chosen {
			g.Put(0, y, "*", cell.Accent|cell.Bold)
		}
		if label := q.options[r.option].label; r.first && label != "" {
			g.Put(2, y, label+")", cell.Warn|cell.Bold)
		}
		g.Put(q.indent(), y, r.text, style)
	}
}

// takeClicks has a click choose an option, and a second click answer with it, so that one stray tap costs no mark.
func (p *paper) takeClicks(g *cell.Grid, rows []row) {
	width, _ := g.Size()
	for y, r := range rows {
		if r.option < 0 || !g.Clicked(0, y, width, 1) {
			continue
		}
		keys := []string{string(input.Enter)}
		if o := p.question.options[r.option]; r.option != p.chosen() {
			keys = slices.Repeat([]string{string(input.Backspace)}, len(p.Line))
			for _, char := range cmp.Or(o.label, o.text) {
				keys = append(keys, string(input.Char(char)))
			}
		}
		g.OnClick(0, y, width, 1, keys...)
	}
}

func (p *paper) chosen() int { return p.question.chosen(strings.TrimSpace(string(p.Line))) }

func (p *picture) drawLine(g *cell.Grid, y int) {
	width, _ := g.Size()
	q, line, x := &p.paper.question, string(p.paper.Line), 0
	if len(q.options) == 0 {
		line = q.key.Shown(line)
		x = max(min(width/2-10, width-cell.Width(line)-3), 0)
	}
	x = g.Put(x, y, "> ", cell.Special|cell.Bold)
	g.SetCursor(g.Put(x, y, cell.ClipStart(line, width-x-1), cell.Bold), y)
}

func (p *picture) drawStatus(g *cell.Grid) {
	paper := p.paper
	width, _ := g.Size()
	view.DrawStatus(g, view.Stat{Value: cell.Clip(paper.Source, width-23), Style: cell.Accent},
		view.Stat{Label: "TIME", Value: game.Clock(paper.Ticks)}, view.Stat{Label: "LEFT", Value: strconv.Itoa(paper.left())})
	view.DrawBar(g, 1, 1, "━", (width-2)*len(paper.Sheet)/paper.Deck().Size(), width-2, cell.Info)
}

func (p *paper) caption() string {
	if p.Returned {
		return "Left for later"
	}
	return fmt.Sprintf("Question %d of %d", p.Dealer.Dealt, p.Deck().Size())
}

// advice is short enough for the smallest screen.
func (p *paper) advice() (string, cell.Style) {
	switch {
	case p.Refused:
		return "Choose one of the options", cell.Bad | cell.Bold
	case p.Line != "":
		return "Enter answers", cell.Muted
	case p.Returned:
		return "Enter alone gives no answer", cell.Warn
	}
	return "Enter alone: later", cell.Muted
}

// still paints a question with its options.
func still(g *cell.Grid) {
	width, height := g.Size()
	sheetWidth, sheetHeight := min(width, 30), min(height, 7)
	sheet := g.Window((width-sheetWidth)/2, (height-sheetHeight)/2, sheetWidth, sheetHeight)
	drawSheet(&sheet, "Question 3 of 10")
	q := question{options: []option{{label: "a"}, {label: "b"}, {label: "c"}}}
	face := sheet.Window(2, 1, sheetWidth-4, sheetHeight-2)
	q.draw(&face, []row{{"Which planet is red?", -1, false}, {"Venus", 0, true}, {"Mars", 1, true}, {"Saturn", 2, true}}, 1)
}
