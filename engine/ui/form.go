package ui

import (
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

// Form is lines of text to fill in, of which one has the focus.
type Form struct {
	Fields []Field
	Focus  int
}

// Field is a labelled line of a form.
type Field struct {
	Label string
	Text  input.Line
}

// Handle edits the field with the focus, or moves the focus with the arrows and Tab. It reports whether it used the event.
// Enter and Esc are left to the screen.
func (f *Form) Handle(keys Keys, e engine.Event) bool {
	switch {
	case keys.Edit(&f.Fields[f.Focus].Text, e):
	case e.Key == input.Up, e.Key == "Shift-Tab":
		f.Focus = (f.Focus + len(f.Fields) - 1) % len(f.Fields)
	case e.Key == input.Down, e.Key == input.Tab:
		f.Focus = (f.Focus + 1) % len(f.Fields)
	default:
		return false
	}
	return true
}

// Draw paints a row for each field, and scrolls to the focus if there are too many.
func (f *Form) Draw(a Area) {
	const textColumn = 12
	first := max(f.Focus-a.H+1, 0)
	for y, field := range f.Fields[first:] {
		if y < a.H {
			a.Grid.OnClick(a.X, a.Y+y, a.W, 1, moves(first+y-f.Focus)...)
		}
		label := cell.Clip(field.Label, textColumn-3)
		if first+y == f.Focus {
			a.Highlight(y)
			a.Put(0, y, "* "+label, cell.Accent|cell.Bold)
			a.Input(textColumn, y, field.Text)
		} else {
			a.Put(2, y, label, cell.Plain)
			a.Put(textColumn, y, cell.ClipStart(string(field.Text), a.W-textColumn), cell.Plain)
		}
	}
}

// Input draws text that is being edited, and puts the cursor after it.
func (a Area) Input(x, y int, line input.Line) {
	a.Grid.SetCursor(a.X+a.Put(x, y, cell.ClipStart(string(line), a.W-x-1), cell.Bold), a.Y+y)
}
