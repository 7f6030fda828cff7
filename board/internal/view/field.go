package view

import (
	"strconv"
	"strings"

	"typelane/board/internal/rules"
	"typelane/board/internal/typing"
	"typelane/engine/cell"
)

const (
	// A burst has three frames of this length.
	burstFrame = 9
	// BurstTicks is how long a cleared word leaves its sparks.
	BurstTicks = 3 * burstFrame
	missTicks  = 4 * rules.TicksPerSecond
	flashTicks = 18
)

// Field draws what all fields of prompts have in common.
type Field struct {
	Effects
	Rules *typing.Field
}

// Urgency is the colour of a prompt that has come part of the whole way.
func Urgency(part, whole int) cell.Style {
	switch {
	case part*4 >= whole*3:
		return cell.Bad | cell.Bold
	case part*2 >= whole:
		return cell.Warn
	}
	return cell.Good
}

// NextChange returns the ticks until the clock or an effect changes the picture.
func (f *Field) NextChange() int {
	wait := rules.NextSecond(f.Rules.Ticks)
	for burst := range f.Within(rules.Cleared, BurstTicks) {
		wait = min(wait, burstFrame-burst.Age%burstFrame)
	}
	return f.Sooner(f.Sooner(wait, rules.Missed, flashTicks), rules.Missed, missTicks)
}

// Remaining is the status item of a game with a finite deck.
func (f *Field) Remaining() Stat {
	return Stat{Label: "LEFT", Value: strconv.Itoa(f.Rules.Undealt() + len(f.Rules.Words))}
}

// DrawMultiplier paints the multiplier, and the way to the next one, on the top border.
func (f *Field) DrawMultiplier(g *cell.Grid) {
	if _, missed := f.Last(rules.Missed, missTicks); missed || f.Rules.Streak == 0 {
		return
	}
	columns, _ := Inside(g.Size())
	filled := f.Rules.Streak % typing.StreakStep
	if f.Rules.Multiplier() == typing.MaxMultiplier {
		filled = typing.StreakStep
	}
	x := g.Put(columns-typing.StreakStep-5, Top-1, " ×"+strconv.Itoa(f.Rules.Multiplier())+" ", cell.Special|cell.Bold)
	x = g.Put(x, Top-1, strings.Repeat("●", filled), cell.Special)
	g.Put(x, Top-1, strings.Repeat("·", typing.StreakStep-filled)+" ", cell.Muted)
}

// DrawFeedback paints the last miss on the top border, the hint on the bottom one, and the line.
func (f *Field) DrawFeedback(g *cell.Grid) {
	columns, rows := Inside(g.Size())
	if miss, ok := f.Last(rules.Missed, missTicks); ok {
		missed := f.Rules.Card(miss.Entry)
		g.Fill(Left, Top-1, columns, "─", cell.Muted)
		answer := ""
		if missed.Hidden() {
			answer = cell.Clip(missed.Answer(), columns*2/3)
		}
		drawNotice(g, Top-1, "missed", missed.Prompt, answer, cell.Bad)
	}
	if hint, ok := f.Rules.Hint(); ok {
		shown := cell.ClipStart(hint.Shown, columns*2/3)
		dots := strings.Repeat("·", min(hint.Hidden, columns*2/3-cell.Width(shown)))
		drawNotice(g, Top+rows, "hint", hint.Prompt, shown+dots, cell.Accent)
	}
	DrawLine(g, &f.Rules.Session, f.Rules.Wrong())
}

func drawNotice(g *cell.Grid, y int, label, prompt, answer string, tone cell.Style) {
	columns, _ := Inside(g.Size())
	x := g.Put(Left+1, y, " "+label+": ", tone)
	if answer == "" {
		g.Put(x, y, cell.Clip(prompt, columns-x-1)+" ", tone|cell.Bold)
		return
	}
	x = g.Put(x, y, cell.Clip(prompt, columns-x-cell.Width(answer)-4)+" = ", cell.Plain)
	g.Put(x, y, answer+" ", tone|cell.Bold)
}

// Wall is the style of the edge at which words are lost.
func (f *Field) Wall() cell.Style {
	if _, flashing := f.Last(rules.Missed, flashTicks); flashing {
		return cell.Bad | cell.Reverse
	}
	return cell.Bad
}

// DrawWord paints a prompt, with the part that has been typed lit up.
func (f *Field) DrawWord(g *cell.Grid, x, y int, w *typing.Word, style cell.Style) {
	frame := style
	if w.Hints > 0 {
		frame |= cell.Reverse
	}
	if w.Card.Framed() {
		x = g.Put(x, y, "[", frame)
	}
	typed := f.Rules.Typed(w)
	x = g.Put(x, y, typed, cell.Accent|cell.Bold|cell.Reverse)
	x = g.Put(x, y, w.Card.Prompt[len(typed):], style)
	if w.Card.Framed() {
		g.Put(x, y, "]", frame)
	}
}

// DrawBurst paints the sparks of a word that started in column x, flying apart around its points.
func DrawBurst(g *cell.Grid, x, y int, burst Effect) {
	columns, rows := Inside(g.Size())
	frame := burst.Age / burstFrame
	glyph := [...]string{"*", "+", "·"}[frame]
	style := [...]cell.Style{cell.Warn | cell.Bold, cell.Warn, cell.Muted}[frame]
	points := "+" + strconv.Itoa(burst.Amount)
	middle, reach := x+burst.Width/2, max(burst.Width/2, len(points))+2*frame
	spark := func(dx, dy int) {
		if rules.Within(middle+dx-Left, 0, columns-1) && rules.Within(y+dy-Top, 0, rows-1) {
			g.Put(middle+dx, y+dy, glyph, style)
		}
	}
	for _, side := range [...]int{-1, 1} {
		spark(side*reach, 0)
		spark(side*reach/2, -1)
		spark(side*reach/2, 1)
	}
	g.Put(min(max(middle-len(points)/2, Left), Left+columns-len(points)), y, points, cell.Special|cell.Bold)
}

// Clearance blanks a column on each side of a prompt, so that no spark reads as part of it.
func Clearance(g *cell.Grid, x, y, width int) {
	columns, _ := Inside(g.Size())
	from, to := max(x-1, Left), min(x+width+1, Left+columns)
	g.Fill(from, y, to-from, " ", cell.Plain)
}
