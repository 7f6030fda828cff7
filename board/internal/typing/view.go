package typing

import (
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"typelane/board/internal/rules"
	"typelane/engine/cell"
)

// The inside of the box starts here. Above it is the status line; below it are the typed line and the keys.
const (
	Left = 1
	Top  = 2
)

// Inside returns the size of the inside of the box on a screen of the given size.
func Inside(width, height int) (columns, rows int) {
	return max(width-2, Columns), max(height-5, Rows)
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

// DrawStatus paints the status line, with the mode's own item last.
func (s *Session) DrawStatus(g *cell.Grid, score int, last rules.Stat) {
	wpm := "--"
	if s.Ticks >= 2*rules.TicksPerSecond {
		wpm = strconv.Itoa(s.ShownWPM)
	}
	rules.DrawStatus(g,
		rules.Stat{Label: "SCORE", Value: strconv.Itoa(score), Style: cell.Accent},
		rules.Stat{Label: "TIME", Value: rules.Clock(s.Ticks)},
		rules.Stat{Label: "WPM", Value: wpm},
		rules.Stat{Label: "ACC", Value: strconv.Itoa(s.ShownAccuracy) + "%", Optional: true},
		rules.Stat{Label: "STREAK", Value: strconv.Itoa(s.Streak), Style: cell.Special, Optional: true},
		last)
}

// DrawBox paints the box with a caption.
func (s *Session) DrawBox(g *cell.Grid, caption string) {
	columns, rows := Inside(g.Size())
	g.Box(Left-1, Top-1, columns+2, rows+2, cell.Muted)
	g.Put(Left+1, Top-1, " "+cell.Clip(s.Source, columns/3)+" · "+caption+" ", cell.Muted)
}

// DrawLine paints what has been typed, and puts the cursor after it.
func (s *Session) DrawLine(g *cell.Grid, wrong bool) {
	width, height := g.Size()
	mark, style := cell.Accent|cell.Bold, cell.Bold
	if wrong {
		mark, style = cell.Bad|cell.Bold, cell.Bad|cell.Reverse
	}
	x := g.Put(1, height-2, "> ", mark)
	g.SetCursor(g.Put(x, height-2, cell.ClipStart(string(s.Line), width-x-1), style), height-2)
}

// DrawMultiplier paints the multiplier, and the way to the next one, on the top border.
func (f *Field) DrawMultiplier(g *cell.Grid) {
	if f.Streak == 0 || f.MissShown > 0 {
		return
	}
	columns, _ := Inside(g.Size())
	filled := f.Streak % streakStep
	if f.Multiplier() == mostMultiplier {
		filled = streakStep
	}
	x := g.Put(columns-streakStep-5, Top-1, " ×"+strconv.Itoa(f.Multiplier())+" ", cell.Special|cell.Bold)
	x = g.Put(x, Top-1, strings.Repeat("●", filled), cell.Special)
	g.Put(x, Top-1, strings.Repeat("·", streakStep-filled)+" ", cell.Muted)
}

// DrawFeedback paints the last miss on the top border, the hint on the bottom one, and the line.
func (f *Field) DrawFeedback(g *cell.Grid) {
	columns, rows := Inside(g.Size())
	if f.MissShown > 0 {
		missed := f.Card(f.Missed[len(f.Missed)-1])
		g.Fill(Left, Top-1, columns, "─", cell.Muted)
		answer := ""
		if missed.Hidden() {
			answer = cell.Clip(missed.Answer(), columns*2/3)
		}
		drawNotice(g, Top-1, "missed", missed.Prompt, answer, cell.Bad)
	}
	hidden := f.urgentHidden()
	if hidden != nil && hidden.Hints > 0 {
		drawNotice(g, Top+rows, "hint", hidden.Card.Prompt, f.hintText(hidden, columns*2/3), cell.Accent)
	}
	f.DrawLine(g, f.Line != "" && hidden == nil && !f.fit(f.Line).any())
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
	if f.flashing() {
		return cell.Bad | cell.Reverse
	}
	return cell.Bad
}

// DrawWord paints a prompt, with the part that has been typed lit up.
func (f *Field) DrawWord(g *cell.Grid, x, y int, w *Word, style cell.Style) {
	frame := style
	if w.Hints > 0 {
		frame |= cell.Reverse
	}
	if w.Card.framed() {
		x = g.Put(x, y, "[", frame)
	}
	lit := f.lit(w)
	x = g.Put(x, y, w.Card.Prompt[:lit], cell.Accent|cell.Bold|cell.Reverse)
	x = g.Put(x, y, w.Card.Prompt[lit:], style)
	if w.Card.framed() {
		g.Put(x, y, "]", frame)
	}
}

// lit returns how many bytes of a copied word's prompt the line has covered, in whole clusters.
func (f *Field) lit(w *Word) int {
	if f.Line == "" || w.Card.Hidden() {
		return 0
	}
	match := f.matchFor(w.Card)
	typed := fold(string(f.Line), match)
	if !strings.HasPrefix(f.keysOf(w)[0], typed) {
		return 0
	}
	rest := w.Card.Prompt
	for left := len(typed); left > 0 && rest != ""; {
		var cluster string
		cluster, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
		left -= len(fold(cluster, match))
	}
	return len(w.Card.Prompt) - len(rest)
}

// DrawBurst paints the sparks of a word that started in column x, flying apart around its points.
func DrawBurst(g *cell.Grid, x, y int, b Burst) {
	columns, rows := Inside(g.Size())
	frame := b.Age / burstFrame
	glyph := [...]string{"*", "+", "·"}[frame]
	style := [...]cell.Style{cell.Warn | cell.Bold, cell.Warn, cell.Muted}[frame]
	points := "+" + strconv.Itoa(b.Points)
	middle, reach := x+b.Width/2, max(b.Width/2, len(points))+2*frame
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
