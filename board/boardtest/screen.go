package boardtest

import (
	"regexp"
	"slices"
	"strings"

	"typelane/engine/cell"
)

const (
	// Lit is the style of the typed part of a word.
	Lit = cell.Accent | cell.Bold | cell.Reverse
	// Red is the style of a mistake.
	Red = cell.Bad | cell.Reverse
)

// DrawAt paints the game on the grid, at a size.
func (p *Player) DrawAt(width, height int) {
	p.Grid.Reset(width, height)
	p.Draw(&p.Grid)
}

// ScreenAt draws the game at a size, and returns its text.
func (p *Player) ScreenAt(width, height int) string {
	p.DrawAt(width, height)
	return p.Grid.String()
}

// Screen returns the text of the smallest screen.
func (p *Player) Screen() string { return p.ScreenAt(60, 20) }

// Line returns the typed line as the screen shows it: from its mark up to the cursor.
func (p *Player) Line() string {
	p.DrawAt(60, 20)
	x, y := p.Grid.Cursor()
	row := p.Grid.Window(0, y, x, 1)
	_, typed, found := strings.Cut(row.String(), ">")
	if !found {
		p.T.Fatalf("the cursor is not on the line:\n%s", p.Screen())
	}
	return strings.TrimSpace(typed)
}

// Sees checks that a text is on the screen.
func (p *Player) Sees(text string) {
	p.T.Helper()
	if !strings.Contains(p.Screen(), text) {
		p.T.Fatalf("no %q on the screen:\n%s", text, p.Screen())
	}
}

// Styled returns the text on the screen that has a style.
func (p *Player) Styled(style cell.Style) string {
	p.DrawAt(60, 20)
	var text strings.Builder
	for y := range 20 {
		for _, c := range p.Grid.Row(y) {
			if c.Style == style {
				text.WriteString(c.Text())
			}
		}
	}
	return text.String()
}

var promptPattern = regexp.MustCompile(`\[[^]]+\]|[a-z][a-z_0-9]*`)

// Prompts reads the board of Fly or Fall, the most urgent first.
func (p *Player) Prompts() []string {
	type sighting struct {
		text    string
		urgency int
	}
	var seen []sighting
	for y, line := range strings.Split(p.Screen(), "\n")[2:17] {
		for _, at := range promptPattern.FindAllStringIndex(line, -1) {
			s := sighting{line[at[0]:at[1]], y}
			if p.Mode().Name == "fly" {
				s.urgency = 1000 * (cell.Width(line[:at[0]]) - 1) / max(58-cell.Width(s.text), 1)
			}
			seen = append(seen, s)
		}
	}
	slices.SortStableFunc(seen, func(a, b sighting) int { return b.urgency - a.urgency })
	var prompts []string
	for _, s := range seen {
		prompts = append(prompts, strings.Trim(s.text, "[]"))
	}
	return prompts
}

// UnderCursor returns the text of a row from the cursor on.
func (p *Player) UnderCursor() string {
	p.DrawAt(60, 20)
	x, y := p.Grid.Cursor()
	rest := p.Grid.Window(x, y, 59-x, 1)
	return strings.TrimSpace(rest.String())
}

// Asked returns the first prompt on the screen that is in brackets.
func (p *Player) Asked() string {
	_, after, _ := strings.Cut(p.Screen(), "[")
	prompt, _, _ := strings.Cut(after, "]")
	return prompt
}
