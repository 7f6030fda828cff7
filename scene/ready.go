package scene

import (
	"fmt"
	"slices"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

const continueKey input.Key = "c"

// ready introduces a game that is being dealt, and begins it.
type ready struct {
	still
	frame    frame
	controls controls
	settings *player.Settings
	saves    *player.Saves
	notices  *player.Notices
	work     *player.Work
	open     screens

	deal *player.Deal
	// accepted tells that the player asked to begin while the game was still loading.
	accepted bool
	// quitOnError ends the program if the game cannot be made.
	quitOnError bool
}

func (open screens) ready(deal *player.Deal) *ready {
	open.player.Saves.Refresh()
	return &ready{
		frame: open.frame(), controls: open.controls(), settings: open.player.Settings, saves: open.player.Saves,
		notices: open.player.Notices, work: open.player.Work, open: open, deal: deal,
	}
}

func (s *ready) Advance(int) engine.Transition {
	switch {
	case !s.deal.Done():
	case s.deal.Err != nil && s.quitOnError:
		return engine.Quit()
	case s.deal.Err != nil && s.accepted:
		s.notices.Add(s.deal.Err.Error()) // the player has not seen it here
		return engine.Pop()
	case s.work.Busy():
	case s.accepted, s.deal.Repeats && s.saves.Current() == nil:
		return s.begin()
	}
	return engine.Transition{}
}

func (s *ready) begin() engine.Transition {
	return engine.Restart(s.open.play(s.saves.Begin(s.deal.Game)))
}

func (s *ready) Handle(e engine.Event) engine.Transition {
	action := s.controls.menuAction(e)
	switch {
	case e.Key == continueKey && s.saves.Current() != nil:
		s.deal.Abandon()
		return engine.Restart(s.open.resume(s.saves.Current()))
	case action == input.Select && !s.deal.Done():
		s.accepted = true
		s.deal.HoldKeys()
	case action == input.Select && s.deal.Err != nil:
		return engine.Pop()
	case action == input.Select:
		return s.begin()
	case action == input.Back:
		s.deal.Abandon()
	}
	return leave(action)
}

func (s *ready) Draw(g *cell.Grid) {
	area := s.frame.page(g, s.settings.Mode().Title)
	width := min(area.W, 72)
	var lines []message
	add := func(style cell.Style, texts ...string) {
		for _, text := range texts {
			for _, line := range cell.Wrap(text, width) {
				lines = append(lines, message{line, style})
			}
		}
	}
	hints := []widget.Hint{s.controls.hint(input.Select, "begin")}
	var brief briefing
	switch {
	case !s.deal.Done():
		const bar = 30
		filled := s.deal.Percent * bar / 100
		add(cell.Bold, fmt.Sprintf("Loading… %d%%", s.deal.Percent), "")
		add(cell.Accent, strings.Repeat("█", filled)+strings.Repeat("·", bar-filled))
	case s.deal.Err != nil:
		add(cell.Bold, "This game cannot start.", "")
		add(cell.Bad, sentence(s.deal.Err.Error()))
		hints = nil
	default:
		add(cell.Good|cell.Bold, "Ready?")
		brief = briefingOf(s.deal.Dealt)
		title := brief.title
		if s.settings.FromFlag("player") {
			title = s.settings.Values().Player + " · " + title
		}
		add(cell.Muted, cell.Clip(title, width), "")
		add(cell.Plain, brief.text...)
		add(cell.Accent, "")
		add(cell.Accent, joined(s.keyNames(), width))
	}
	if s.saves.Current() != nil {
		add(cell.Warn|cell.Bold, "")
		add(cell.Warn|cell.Bold, savedGame(s.saves.Current(), s.settings.Values().Player))
		add(cell.Warn|cell.Bold, s.savedChoices())
		hints = append(hints, widget.Hint{Key: string(continueKey), Does: "continue"})
	}
	if len(brief.notes) > 0 {
		add(cell.Warn, "")
		add(cell.Warn, brief.notes...)
	}
	// Where it does not all fit, the spacing goes first, and then the keys, which the game shows again.
	for _, spare := range []func(message) bool{
		func(line message) bool { return line.text == "" },
		func(line message) bool { return line.style == cell.Accent },
	} {
		if len(lines) > area.H {
			lines = slices.DeleteFunc(lines, spare)
		}
	}
	for i, line := range lines {
		area.Center(max(area.H-len(lines), 0)/2+i, line.text, line.style)
	}
	widget.Hints(g, append(hints, s.controls.hint(input.Back, "back"), s.controls.hint(input.Quit, "quit"))...)
}

func (s *ready) savedChoices() string {
	if s.deal.Err != nil {
		return "c continues it."
	}
	return "Enter replaces it; c continues it."
}

func (s *ready) keyNames() []string {
	var names []string
	for _, hint := range s.controls.gameHints(s.deal.Game.Actions()) {
		if hint.Key != "" {
			names = append(names, hint.Key+" "+hint.Does)
		}
	}
	return names
}
