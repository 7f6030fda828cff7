package play

import (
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
		return []ui.Line{{
			{Text: "Name: ", Style: cell.Muted}, {Text: cell.Clip(p.settings.Values().Player, max(width-24, 12)), Style: cell.Bold},
			{Text: "   " + screen.NameKey.Hint().Key, Style: cell.Accent, Key: screen.NameKey.Keys[0]},
			{Text: " " + screen.NameKey.Does, Style: cell.Muted, Key: screen.NameKey.Keys[0]},
		}}
	}
	lines := []ui.Line{{
		{Text: "Your name: ", Style: cell.Accent}, {Text: cell.ClipStart(string(p.line), width-13), Style: cell.Bold}, {Text: " ", Style: cell.Reverse},
	}}
	if p.message.Text != "" {
		lines = append(lines, ui.Wrap(p.message.Text, p.message.Style, width)...)
	}
	return lines
}
