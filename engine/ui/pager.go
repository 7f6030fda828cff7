package ui

import (
	"typelane/engine/cell"
	"typelane/input"
)

// Pager shows lines in a panel, and scrolls if they do not all fit.
type Pager struct {
	// Top is the first row in view, and Scrolls tells that not all rows fitted when they were last drawn.
	Top     int
	Scrolls bool
}

// Handle scrolls by a menu's Up and Down.
func (p *Pager) Handle(action *input.Action) {
	switch action {
	case input.MenuUp:
		p.Top = max(p.Top-1, 0)
	case input.MenuDown:
		p.Top++
	}
}

// Fit keeps the view within some rows, of which so many can be seen at once.
func (p *Pager) Fit(rows, inView int) {
	p.Top, p.Scrolls = max(min(p.Top, rows-inView), 0), rows > inView
}

// View wraps lines to the inside of a panel, and returns those that are in view. Arrows on its border tell of the others.
func (p *Pager) View(a Area, lines []Line) []Line {
	lines = WrapLines(lines, a.W)
	p.Fit(len(lines), a.H)
	border := Area{a.Grid, a.X + a.W + 1, a.Y, 1, a.H}
	if p.Top > 0 {
		border.Line(0, 0, Line{{"↑", cell.Accent | cell.Bold, input.Up}})
	}
	if p.Top+a.H < len(lines) {
		border.Line(0, a.H-1, Line{{"↓", cell.Accent | cell.Bold, input.Down}})
	}
	return lines[p.Top:min(p.Top+a.H, len(lines))]
}

// Center draws the lines that are in view in the middle of the area.
func (p *Pager) Center(a Area, lines []Line) {
	lines = p.View(a, lines)
	a.Middle(a.W, len(lines)).CenterLines(lines)
}

// Hint names the keys, if there is anything to scroll to.
func (p *Pager) Hint() Hint {
	if !p.Scrolls {
		return Hint{}
	}
	return Hint{upDown, "scroll"}
}
