package scene

import (
	"slices"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/config"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

const nameKey input.Key = "e"

// quizOptions are those that change what a quiz asks, or how it is marked.
var quizOptions = []string{"pace", "minWords", "maxWords", "reverse", "due", "newCards", "match", "submit", "minWordLength", "maxWordLength"}

// storedQuizOptions names those that come from the configuration, where an earlier player may have left them.
func storedQuizOptions(settings *player.Settings) (notes []string) {
	var named []string
	for _, option := range config.Options() {
		value := option.Value(settings.Values())
		counts := slices.Contains(quizOptions, option.Key) && value != option.Value(settings.Defaults()) ||
			option.Key == "sprintWords" && settings.Values().Questions > 0
		if counts && !settings.FromFlag(option.Key) {
			named = append(named, option.Label+" "+value)
		}
	}
	if named == nil {
		return nil
	}
	return []string{"Stored options change this quiz: " + strings.Join(named, ", ") + "."}
}

// pupil is the name under which a quiz is recorded, which the next pupil can change.
type pupil struct {
	controls controls
	settings *player.Settings
	editing  bool
	line     input.Line
	message  message
}

// edit applies a key to the name, and reports whether that has changed.
func (p *pupil) edit(e engine.Event) (changed bool) {
	p.message = message{}
	switch name := strings.TrimSpace(string(p.line)); {
	case p.controls.edit(&p.line, e):
	case e.Key == input.Esc, e.Key == input.Enter && name == "":
		p.editing = false
	case e.Key == input.Enter:
		if err := p.settings.TakeTurn(name); err != nil {
			p.message = failure(err)
			return false
		}
		p.editing = false
		return true
	}
	return false
}

func (p *pupil) hints() []widget.Hint {
	stay := "go on as " + cell.Clip(p.settings.Values().Player, 24)
	if strings.TrimSpace(string(p.line)) == "" {
		return []widget.Hint{{Key: "Enter", Does: stay}}
	}
	return []widget.Hint{{Key: "Enter", Does: "done"}, {Key: "Esc", Does: stay}}
}

func (p *pupil) lines(width int) []widget.Line {
	if !p.editing {
		return []widget.Line{{
			{Text: "Name: ", Style: cell.Muted}, {Text: cell.Clip(p.settings.Values().Player, width-24), Style: cell.Bold},
			{Text: "   " + string(nameKey), Style: cell.Accent}, {Text: " enter yours", Style: cell.Muted},
		}}
	}
	lines := []widget.Line{{
		{Text: "Your name: ", Style: cell.Accent}, {Text: cell.ClipStart(string(p.line), width-13), Style: cell.Bold}, {Text: " ", Style: cell.Reverse},
	}}
	if p.message.text != "" {
		lines = append(lines, widget.Wrap(p.message.text, p.message.style, width)...)
	}
	return lines
}
