package ui

import (
	"slices"
	"strings"

	"typelane/engine/cell"
	"typelane/input"
)

// Hint is a key and what it does. Key may name several, as in "←→ h/l". A click on one of the names presses that key,
// and a click on Does the last of them. If Key is anything else than names of keys, the hint is only text.
type Hint struct{ Key, Does string }

// upDown begins the hint of whatever the wheel scrolls.
const upDown = "↑↓"

var arrows = map[string]input.Key{"↑": input.Up, "↓": input.Down, "←": input.Left, "→": input.Right}

// Line returns the hint as text that can be clicked. It is empty for a hint with no key.
func (h Hint) Line() Line {
	if h.Key == "" {
		return nil
	}
	line := keySpans(h.Key)
	return append(line, Span{" " + h.Does, cell.Muted, line[len(line)-1].Key})
}

// keySpans cuts a hint's keys into their names, each with the space or the slash after it.
func keySpans(names string) (line Line) {
	for rest := names; rest != ""; {
		first := string([]rune(rest)[0])
		name, key := first, arrows[first]
		if key == "" {
			name = rest[:len(first)+strings.IndexAny(rest[len(first):]+" ", " /")]
			key, _ = input.ParseKey(name)
		}
		if key == "" {
			return Line{{Text: names, Style: cell.Accent}}
		}
		after := rest[len(name):]
		for _, separator := range []string{" or ", " ", "/"} {
			if strings.HasPrefix(after, separator) {
				after = after[len(separator):]
				break
			}
		}
		line, rest = append(line, Span{rest[:len(rest)-len(after)], cell.Accent, key}), after
	}
	return line
}

// Hints names keys on the last row of the stage. Those that do not fit, or have no key, are left out.
func Hints(screen *cell.Grid, hints ...Hint) { NewHintBar(hints...).Draw(screen) }

// PanelHints is Hints below a panel. On a narrow screen, it also takes the row of the panel's lower border if it must.
func PanelHints(screen *cell.Grid, hints ...Hint) {
	if screen.Narrow() {
		NewHintBar(hints...).draw(screen, 2)
	} else {
		Hints(screen, hints...)
	}
}

// A HintBar is Hints for a game, which draws the same ones many times a second. It lays them out once for each width.
type HintBar struct {
	hints []Hint
	width int
	lines []Line
}

// NewHintBar returns a bar of some hints.
func NewHintBar(hints ...Hint) *HintBar { return &HintBar{hints: hints} }

// Draw paints the hints on the last row of the stage.
func (b *HintBar) Draw(screen *cell.Grid) { b.draw(screen, 1) }

func (b *HintBar) draw(screen *cell.Grid, rows int) {
	stage := screen.Stage()
	width, height := stage.Size()
	if slices.ContainsFunc(b.hints, func(hint Hint) bool { return strings.HasPrefix(hint.Key, upDown) }) {
		stage.OnWheel([]string{string(input.Up)}, []string{string(input.Down)})
	}
	if width != b.width {
		b.width, b.lines = width, flow(HintLines(b.hints...), Line{{Text: "  "}}, width-1)
	}
	lines := b.lines[:min(len(b.lines), rows)]
	for i, line := range lines {
		x, y := max(width-line.Width()+1, 0)/2, height-len(lines)+i
		if y < height-1 {
			stage.Fill(x-1, y, line.Width()+2, " ", cell.Plain)
		}
		Area{&stage, 0, y, width, 1}.Line(x, 0, line)
	}
}

// HintLines returns a line for each hint that has a key, for [Flow].
func HintLines(hints ...Hint) (lines []Line) {
	for _, hint := range hints {
		if hint.Key != "" {
			lines = append(lines, hint.Line())
		}
	}
	return lines
}
