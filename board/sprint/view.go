package sprint

import (
	"strconv"
	"strings"

	"typelane/board/game"
	"typelane/board/typing"
	"typelane/board/view"
	"typelane/engine/cell"
)

// frameTicks is how often the cars move while no key is pressed.
const frameTicks = 6

const minRowsForQuestionAndLanes = 11

// picture draws a run. Its State is set only where prompts are asked one at a time.
type picture struct {
	view.Field
	game     *run
	backdrop view.Backdrop
}

func (g *run) NewView() game.View { return &picture{Field: view.Field{State: g.Ask}, game: g} }

func (p *picture) Wait(int, int) int {
	g := p.game
	if !g.Started {
		return 0
	}
	wait := frameTicks - g.Ticks%frameTicks
	if g.Ask != nil {
		return p.Sooner(min(wait, p.NextChange()), game.Cleared, view.BurstTicks)
	}
	return wait
}

// drawBackdrop keeps the sky away from the stage, since nothing should distract from the text.
func drawBackdrop(screen *cell.Grid) {
	view.DrawSurround(screen)
	stage := screen.Stage()
	width, height := stage.Size()
	stage.Paint(0, 0, width, height, view.Panel(screen))
}

func (p *picture) Draw(screen *cell.Grid) {
	if p.Level > game.NoEffects {
		p.backdrop.Draw(screen, drawBackdrop)
	}
	g, stage := p.game, screen.Stage()
	p.drawFrame(&stage)
	columns, rows := view.Inside(stage.Size())
	// Long lines are hard to follow, so a wide screen gets margins. Code keeps its lines, and a long block needs every row.
	width, laneRows, gap := min(columns-4, 80), 2*laneCount, 1
	top := 1 + max(rows-19, 0)/3
	if g.typesCode() || screen.Narrow() {
		width = min(columns-2, 102)
	}
	if screen.Low() || g.typesCode() && top+laneRows+2+p.codeLines() > rows {
		top, laneRows, gap = 0, laneCount, 0
	}
	x, y := view.Left+(columns-width)/2, view.Top+top
	// A question may need all the rows of a low screen.
	if g.Ask == nil || rows >= minRowsForQuestionAndLanes {
		road, lanes := stage.Window(x, y, width, laneRows), p.lanes(laneRows)
		drawLanes(&road, lanes, g.roadLength(lanes), p.UsesSprites(screen))
		stage.Put(x, y+laneRows+gap, cell.ClipStart(cell.Clean(g.Credit), width), cell.Special)
		y += laneRows + gap + 1
	}
	page := stage.Window(x, y, width, view.Top+rows-y)
	if !g.Started && screen.Narrow() {
		stage.Center(view.Top+rows+1, "Your first key starts the clock", cell.Muted)
	} else if !g.Started {
		stage.Center(view.Top+rows+1, "The clock starts at your first key", cell.Muted)
	}
	if g.Ask != nil {
		p.drawQuestion(&page)
		p.DrawHelp(&stage)
		return
	}
	p.drawText(&page)
	if g.Flow.CapsLocked() {
		stage.Center(view.Top+rows+1, " "+view.CapsLockCue+" ", view.CueStyle)
	}
}

func (p *picture) codeLines() int {
	lines := 1
	for word := range p.game.Flow.Text {
		lines += strings.Count(p.game.Flow.Joint(word), "\n")
	}
	return lines
}

func (p *picture) drawFrame(stage *cell.Grid) {
	g := p.game
	left := view.Stat{Label: "LEFT", Value: strconv.Itoa(g.left())}
	if g.Seconds > 0 {
		left.Value = strconv.Itoa(g.Seconds-g.Ticks/game.TicksPerSecond) + "s"
	}
	view.DrawTypingStatus(stage, g.Session, g.ShownScore, view.StreakStat(g.Session), left)
	caption := g.Length
	if g.Book.Fingerprint != "" {
		caption += " · " + strconv.Itoa(g.percentRead()) + "% read"
	}
	view.DrawBox(stage, g.Source, caption)
}

func (p *picture) drawText(page *cell.Grid) {
	const maxLines = 5
	width, rows := page.Size()
	if p.game.Flow.Code {
		view.DrawText(page, p.game.Flow, 1, rows*2/3)
		return
	}
	spacing := 2
	if rows < maxLines {
		spacing = 1
	}
	text := page.Window(0, 0, width, min(rows, 2*maxLines))
	view.DrawText(&text, p.game.Flow, spacing, 1)
}

// drawQuestion paints the prompt, and the answer right under it.
func (p *picture) drawQuestion(page *cell.Grid) {
	field := p.game.Ask
	width, rows := page.Size()
	y := max(rows-8, 0) / 3
	if len(field.Words) > 0 {
		y = p.drawPrompt(page, y, &field.Words[0])
	}
	wrong, cue := p.Cue()
	line := page.Window(max(min(width/2-12, width-cell.Width(string(field.Line))-5), 0), y, width, 2)
	view.DrawLine(&line, &field.Session, wrong, "")
	switch _, right := p.Last(game.Cleared, view.BurstTicks); {
	case cue != "":
		for i, text := range cell.Wrap(cue, width-2) {
			page.Center(y+1+i, " "+text+" ", view.CueStyle)
		}
	case right:
		page.Center(min(y+2, rows-1), "Right!", cell.Good|cell.Bold)
	case len(field.Missed) > 0 && field.Streak == 0:
		// The correction stays for as long as the next prompt does, where the player is looking.
		card := field.Card(field.Missed[len(field.Missed)-1])
		missed := "missed: " + cell.Clip(card.Prompt, width-8)
		if !field.Sealed {
			missed += " = " + card.Answer()
		}
		lines := cell.Wrap(missed, width)
		for i, text := range lines[:min(len(lines), 2)] {
			page.Center(min(y+2, rows-min(len(lines), 2))+i, text, cell.Warn|cell.Bold)
		}
	}
}

// drawPrompt returns the row for the answer.
func (p *picture) drawPrompt(page *cell.Grid, y int, w *typing.Word) int {
	const style = cell.Accent | cell.Bold
	width, rows := page.Size()
	if w.Card.Width() <= width {
		p.DrawWord(page, (width-w.Card.Width())/2, y, w, style)
		return y + 2
	}
	text := w.Card.Prompt
	if w.Card.Framed() {
		text = "[" + text + "]"
	}
	lines := cell.Wrap(text, width)
	lines = lines[:min(len(lines), rows-y-1)] // The answer needs its row.
	for i, line := range lines {
		page.Center(y+i, line, style)
	}
	return y + len(lines)
}
