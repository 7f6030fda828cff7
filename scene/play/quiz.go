package play

import (
	"slices"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// pupil is the name under which a quiz is recorded, which the next pupil can change.
type pupil struct {
	keys     ui.Keys
	settings *player.Settings
	editing  bool
	line     input.Line
	message  ui.Message
}

// edit applies a key to the name, and reports whether a new name has been entered.
func (p *pupil) edit(e engine.Event) (changed bool) {
	p.message = ui.Message{}
	switch name := strings.TrimSpace(string(p.line)); {
	case p.keys.Edit(&p.line, e):
	case e.Key == input.Esc, e.Key == input.Enter && name == "":
		p.editing = false
	case e.Key == input.Enter:
		if err := p.settings.TakeTurn(name); err != nil {
			p.message = screen.Failure(err)
			return false
		}
		p.editing = false
		return true
	}
	return false
}

func (p *pupil) hints() []ui.Hint {
	stay := "go on as " + cell.Clip(p.settings.Values().Player, 24)
	if strings.TrimSpace(string(p.line)) == "" {
		return []ui.Hint{{Key: "Enter", Does: stay}}
	}
	return []ui.Hint{{Key: "Enter", Does: "done"}, {Key: "Esc", Does: stay}}
}

func (p *pupil) lines(width int) []ui.Line {
	if !p.editing {
		name := screen.Figure("Name:", cell.Clip(p.settings.Values().Player, max(width-24, 12)), cell.Plain)
		return []ui.Line{slices.Concat(name, ui.Text("   ", cell.Plain), screen.NameKey.Hint().Line())}
	}
	lines := []ui.Line{{
		{Text: "Your name: ", Style: cell.Accent}, {Text: cell.ClipStart(string(p.line), width-13), Style: cell.Bold}, {Text: " ", Style: cell.Reverse},
	}}
	return append(lines, ui.WrapLines(p.message.Or(), width)...)
}
