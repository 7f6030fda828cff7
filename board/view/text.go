package view

import (
	"strings"

	"typelane/board/typing"
	"typelane/engine/cell"
)

const (
	mistakeStyle = cell.Bad | cell.Reverse
	caretStyle   = cell.Accent | cell.Bold | cell.Underline
	// lineEnd shows that a line of code or a paragraph ends here.
	lineEnd = "¬"
)

// typesetter walks through running text, and wraps it to a width.
type typesetter struct {
	flow  *typing.Flow
	width int
	// The next cluster goes at x in a line. A line that wraps goes on at indent.
	x, line, indent int
	// put is called for each piece of the words that are not skipped.
	put func(x, line int, text string, style cell.Style, caret bool)
}

func (t *typesetter) wrap() { t.x, t.line = t.indent, t.line+1 }

// word sets a word and its joint. One that is skipped only takes its room.
func (t *typesetter) word(word int, skipped bool) {
	f := t.flow
	text := f.Card(f.Text[word]).Prompt + f.Surplus(word)
	columns := cell.Width(text)
	if t.x > t.indent && t.x+columns > t.width && t.indent+columns <= t.width {
		t.wrap()
	}
	// Only the current word and the wrong ones have more than one style.
	switch done := word < len(f.Typed) && f.Typed[word] == ""; {
	case t.x+columns > t.width, !skipped && !done && word <= len(f.Typed):
		t.clusters(word, text, done)
	case skipped:
		t.x += columns
	case done:
		t.whole(text, columns, cell.Muted)
	default:
		t.whole(text, columns, cell.Plain)
	}
	joint := f.Joint(word)
	if lines := strings.Count(joint, "\n"); lines > 0 {
		t.x = min(len(joint)-1-strings.LastIndexByte(joint, '\n'), t.width/2)
		t.line += lines
		if f.Code {
			t.indent = t.x + 2
		}
	} else {
		t.x += len(joint)
	}
}

func (t *typesetter) whole(text string, columns int, style cell.Style) {
	t.put(t.x, t.line, text, style, false)
	t.x += columns
}

func (t *typesetter) clusters(word int, text string, done bool) {
	current := word == len(t.flow.Typed)
	for cluster, mark := range t.flow.Marks(word) {
		if text == "" {
			// This is the place of the joint.
			if strings.Contains(t.flow.Joint(word), "\n") && current {
				t.put(t.x, t.line, lineEnd, cell.Accent, mark == typing.Next)
			} else if mark == typing.Next {
				t.put(t.x, t.line, cluster, caretStyle, true)
			}
			return
		}
		if t.x+cell.Width(cluster) > t.width {
			t.wrap()
		}
		style := cell.Muted
		if !done {
			style = markStyle(mark, current)
		}
		t.put(t.x, t.line, cluster, style, mark == typing.Next)
		t.x, text = t.x+cell.Width(cluster), text[len(cluster):]
		// A long phrase breaks at its spaces.
		if next, _, _ := strings.Cut(text, " "); cluster == " " && t.x+cell.Width(next) > t.width {
			t.wrap()
		}
	}
}

// DrawText paints the lines of running text around the current word, with the mistakes in place and the cursor in it.
// It keeps up to some lines that have been typed in view, and needs a column to spare on the right.
func DrawText(g *cell.Grid, f *typing.Flow, spacing, linesBefore int) {
	width, rows := g.Size()
	lines, current := (rows+spacing-1)/spacing, min(len(f.Typed), len(f.Text)-1)
	caretLine := 0
	t := typesetter{flow: f, width: width - 1, put: func(_, line int, _ string, _ cell.Style, caret bool) {
		if caret {
			caretLine = line
		}
	}}
	start := t
	for word := 0; word <= current; word++ {
		t.word(word, word < current)
	}
	first := max(caretLine-min(linesBefore, lines-1), 0)
	t = start
	t.put = func(x, line int, text string, style cell.Style, caret bool) {
		if caret && f.Stuck {
			style = mistakeStyle
		}
		g.Put(x, (line-first)*spacing, text, style)
		if caret {
			g.SetCursor(x, (line-first)*spacing)
		}
	}
	for word := 0; word < len(f.Text) && t.line < first+lines; word++ {
		t.word(word, t.line+1 < first)
	}
}

func markStyle(mark typing.Mark, current bool) cell.Style {
	switch {
	case mark == typing.Mistyped:
		return mistakeStyle
	case mark == typing.Unfinished:
		return cell.Warn | cell.Underline
	case mark == typing.Right && !current:
		return cell.Bad
	case mark == typing.Right:
		return cell.Good
	case mark == typing.Next:
		return caretStyle
	case current:
		return cell.Bold
	}
	return cell.Plain
}
