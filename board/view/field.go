package view

import (
	"strconv"
	"strings"

	"typelane/board/game"
	"typelane/board/typing"
	"typelane/engine/cell"
	"typelane/input"
)

const (
	// BurstFrame is the length of each of a burst's three frames.
	BurstFrame = 9
	// BurstTicks is how long a cleared word leaves its sparks.
	BurstTicks = 3 * BurstFrame
	// TypedStyle lights up the part of a word that has been typed.
	TypedStyle = cell.Accent | cell.Bold | cell.Reverse

	// answerTicks is how long the first answer is shown after another one has cleared a prompt.
	answerTicks = 3 * game.TicksPerSecond
	missTicks   = 4 * game.TicksPerSecond
	// flashTicks is long enough that misses in a row cannot flash more than three times a second.
	flashTicks = 20
)

// Field draws what all fields of prompts have in common.
type Field struct {
	Effects
	// State is the field that is drawn.
	State *typing.Field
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
	wait := game.NextSecond(f.State.Ticks)
	if f.Level > game.NoEffects {
		for burst := range f.Within(game.Cleared, BurstTicks) {
			wait = min(wait, BurstFrame-burst.Age%BurstFrame)
		}
	}
	if cleared, ok := f.Last(game.Cleared, answerTicks); ok && cleared.ByOtherAnswer {
		wait = min(wait, answerTicks-cleared.Age)
	}
	return f.Sooner(f.Sooner(wait, game.Missed, flashTicks), game.Missed, missTicks)
}

// DrawMultiplier paints the multiplier, and the way to the next one, on the top border.
func (f *Field) DrawMultiplier(g *cell.Grid) {
	if _, missed := f.Last(game.Missed, missTicks); missed || f.State.Streak == 0 {
		return
	}
	columns, _ := Inside(g.Size())
	filled := f.State.Streak % typing.StreakStep
	if f.State.Multiplier() == typing.MaxMultiplier {
		filled = typing.StreakStep
	}
	x := g.Put(columns-typing.StreakStep-5, Top-1, " ×"+strconv.Itoa(f.State.Multiplier())+" ", cell.Special|cell.Bold)
	g.Put(DrawBar(g, x, Top-1, "●", filled, typing.StreakStep, cell.Special), Top-1, " ", cell.Muted)
}

// DrawNotices paints the last miss on the top border, and the help on the bottom one.
func (f *Field) DrawNotices(g *cell.Grid) {
	columns, _ := Inside(g.Size())
	if miss, ok := f.Last(game.Missed, missTicks); ok {
		missed := f.State.Card(miss.Entry)
		g.Fill(Left, Top-1, columns, "─", cell.Muted)
		answer := ""
		if missed.Hidden() && !f.State.Sealed {
			answer = cell.Clip(missed.Answer(), columns*2/3)
		}
		drawNotice(g, Top-1, "missed", missed.Prompt, answer, cell.Bad)
	}
	f.DrawHelp(g)
}

// DrawHelp paints the hint on the bottom border, or else the first answer of a prompt that another has cleared.
func (f *Field) DrawHelp(g *cell.Grid) {
	columns, rows := Inside(g.Size())
	if hint, ok := f.State.Hint(); ok {
		shown := cell.ClipStart(hint.Shown, columns*2/3)
		dots := strings.Repeat("·", min(hint.Hidden, columns*2/3-cell.Width(shown)))
		drawNotice(g, Top+rows, "hint", hint.Prompt, shown+dots, cell.Accent)
	} else if cleared, ok := f.Last(game.Cleared, answerTicks); ok && cleared.ByOtherAnswer {
		card := f.State.Card(cleared.Entry)
		drawNotice(g, Top+rows, "right", card.Prompt, cell.Clip(card.Answer(), columns*2/3), cell.Good)
	}
}

// HasNoticeBelow reports whether DrawNotices needs the bottom border.
func (f *Field) HasNoticeBelow() bool {
	_, hinted := f.State.Hint()
	cleared, ok := f.Last(game.Cleared, answerTicks)
	return hinted || ok && cleared.ByOtherAnswer
}

// DrawLine paints the line, with the reason why it has not cleared a word.
func (f *Field) DrawLine(g *cell.Grid) {
	wrong, cue := f.Cue()
	DrawLine(g, &f.State.Session, wrong, cue)
}

// Cue reports whether the line is wrong, and why it has not cleared a word if that needs saying.
func (f *Field) Cue() (wrong bool, cue string) {
	correct, wrong := f.State.BeforeSlip()
	switch {
	case wrong && f.State.CapsLocked():
		cue = CapsLockCue
	case wrong && len(f.State.Line)-len(correct) > 1:
		cue = "Backspace mends it, Space starts afresh"
	case f.State.Waiting() && !f.State.Manual:
		cue = "Enter takes it, or type on"
	}
	return wrong, cue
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
	if _, flashing := f.Last(game.Missed, flashTicks); flashing {
		return cell.Bad | cell.Reverse
	}
	return cell.Bad
}

// DrawWord paints a prompt, with the part that has been typed lit up.
func (f *Field) DrawWord(g *cell.Grid, x, y int, w *typing.Word, style cell.Style) {
	f.drawWord(g, x, y, w, style, false)
}

// DrawFadedWord is DrawWord with dots in place of what has not been typed.
func (f *Field) DrawFadedWord(g *cell.Grid, x, y int, w *typing.Word, style cell.Style) {
	f.drawWord(g, x, y, w, style, true)
}

func (f *Field) drawWord(g *cell.Grid, x, y int, w *typing.Word, style cell.Style, faded bool) {
	frame := style
	if w.Hints > 0 {
		frame |= cell.Reverse
	}
	if w.Card.Framed() {
		x = g.Put(x, y, "[", frame)
	}
	typed, lit := f.State.Typed(w), TypedStyle
	if f.State.Waits(w) {
		style, lit = cell.Warn|cell.Bold|cell.Reverse, cell.Warn|cell.Bold|cell.Reverse|cell.Underline
	}
	// The word that a slip has jammed stays marked, since that is where the player is looking.
	if line := f.State.Line; typed == "" && line != "" && f.State.Covered(w, input.Line([]rune(line)[:1])) != "" {
		if correct, wrong := f.State.BeforeSlip(); wrong {
			typed, lit = f.State.Covered(w, correct), cell.Bad|cell.Bold|cell.Reverse
		}
	}
	x = g.Put(x, y, typed, lit)
	if rest := w.Card.Prompt[len(typed):]; faded {
		g.Fill(x, y, cell.Width(rest), "•", style)
		x += cell.Width(rest)
	} else {
		x = g.Put(x, y, rest, style)
	}
	if w.Card.Framed() {
		g.Put(x, y, "]", frame)
	}
}
