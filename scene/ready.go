package scene

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"typelane/board"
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
	dealer   *player.Dealer
	open     screens

	deal    *player.Deal
	choices choices
	pupil   pupil
	// accepted tells that the player asked to begin while the game was still loading.
	accepted bool
	// quitOnError ends the program if the game cannot be made.
	quitOnError bool
	// asked tells that Columns has been open.
	asked bool
}

func (open screens) ready(deal *player.Deal) *ready {
	open.player.Saves.Refresh()
	return &ready{
		frame: open.frame(), controls: open.controls(), settings: open.player.Settings, saves: open.player.Saves,
		notices: open.player.Notices, work: open.player.Work, open: open, deal: deal,
		dealer: open.player.Dealer, choices: choices{settings: open.player.Settings},
		pupil: pupil{controls: open.controls(), settings: open.player.Settings, editing: open.player.Settings.TakesTurns()},
	}
}

func (s *ready) Advance(int) engine.Transition {
	switch {
	case !s.deal.Done():
	case s.deal.Err != nil && s.quitOnError:
		return engine.Quit()
	case s.deal.Err != nil && s.accepted:
		s.notices.Add(player.TowardsColumns(s.deal.Err).Error()) // the player has not seen it here
		return engine.Pop()
	case s.work.Busy():
	case s.mustAsk():
		return s.openColumns()
	case s.accepted, s.deal.Repeats && s.saves.Current() == nil:
		return s.begin()
	}
	return engine.Transition{}
}

func (s *ready) begin() engine.Transition {
	return engine.Restart(s.open.play(s.saves.Begin(s.deal.Game)))
}

// isQuiz goes by the options until the game is dealt.
func (s *ready) isQuiz() bool {
	if !s.deal.Done() {
		return s.settings.Values().Once
	}
	return s.deal.Err == nil && s.deal.Game.Summary().Length == "once"
}

func (s *ready) asksName() bool { return s.pupil.editing && s.isQuiz() }

func (s *ready) Handle(e engine.Event) engine.Transition {
	if s.asksName() {
		if s.pupil.edit(e) {
			s.dealAgain()
		}
		return engine.Transition{}
	}
	action := s.controls.menuAction(e)
	switch {
	case e.Key == nameKey && action == "" && s.isQuiz():
		s.pupil.editing, s.pupil.line = true, ""
	case e.Key == continueKey && s.saves.Current() != nil:
		s.deal.Abandon()
		return engine.Restart(s.open.resume(s.saves.Current()))
	case action == input.Select && s.mustAsk(), action == "" && e.Key == columnsKey && s.deal.Preview != nil:
		return s.openColumns()
	case action == input.Select && !s.deal.Done():
		s.accepted = true
		s.deal.HoldKeys()
	case action == input.Select && s.deal.Err != nil:
		return engine.Pop()
	case action == input.Select:
		return s.begin()
	case action == input.Back:
		s.deal.Abandon()
	case action == "":
		s.choose(e.Key)
	}
	return leave(action)
}

// noteChoices keeps those of the last deal while the next is under way. Starting over can always be undone.
func (s *ready) noteChoices() {
	if s.deal.Done() && s.deal.Err == nil {
		s.choices.offered = s.deal.Game.Choices() | s.choices.offered&board.ChooseStart
	}
}

func (s *ready) choose(key input.Key) {
	s.noteChoices()
	changed, err := s.choices.handle(key)
	if err != nil {
		s.notices.Add(err.Error())
	}
	if changed {
		s.dealAgain()
	}
}

func (s *ready) dealAgain() {
	deal := s.dealer.New
	if s.choices.startOver {
		deal = s.dealer.StartOver
	}
	s.deal.Abandon()
	s.deal = deal()
}

func (s *ready) Draw(g *cell.Grid) {
	const maxWidth, margins, border, stillRows = 76, 4, 2, 9
	stage := s.frame.stage(g)
	stage = stage.Middle(maxWidth, stage.H)
	fixed := border + len(s.frame.noticeLines(stage.W-margins))
	lines := s.lines(stage.W-margins, stage.H-fixed)
	headline, below := cutHeadline(stage, fixed+len(lines))
	spare, still := below.H-fixed-len(lines), 0
	if spare > stillRows && s.deal.Err == nil {
		still = stillRows
	}
	panel := below.Middle(below.W, fixed+len(lines)+still+min(spare-still, 3)/3*2)
	headline.Y += (panel.Y - below.Y + 1) / 2
	mode := s.settings.Mode()
	widget.Headline(headline, mode.Title, "", cell.Accent, cell.Accent)
	picture, text := s.frame.panel(panel, mode.Title).Cut(still)
	if still > 0 {
		drawStill(picture.Top(still-1), mode.Name)
	}
	text.Middle(text.W, len(lines)).CenterLines(lines)

	if s.asksName() {
		widget.Hints(g, s.pupil.hints()...)
		return
	}
	var hints []widget.Hint
	if s.deal.Err == nil {
		hints = append(hints, s.controls.hint(input.Select, "begin"))
	}
	if s.saves.Current() != nil {
		hints = append(hints, widget.Hint{Key: string(continueKey), Does: "continue"})
	}
	widget.Hints(g, append(hints, s.controls.hint(input.Back, "back"), s.controls.hint(input.Quit, "quit"))...)
}

// lines lays the text out in paragraphs. Where it does not all fit, the columns go first, since the sample shows them.
// Then go the spacing, the keys, which the game shows again, and what the prizes do.
func (s *ready) lines(width, height int) []widget.Line {
	var head, text, legend, keys, saved, notes, columns []widget.Line
	switch {
	case !s.deal.Done():
		const bar = 30
		filled := s.deal.Percent * bar / 100
		head = widget.Wrap(fmt.Sprintf("Loading… %d%%", s.deal.Percent), cell.Bold, width)
		text = widget.Wrap(strings.Repeat("█", filled)+strings.Repeat("·", bar-filled), cell.Accent, width)
	case errors.Is(s.deal.Err, board.ErrNothingDue):
		head = widget.Wrap("You are done for today.", cell.Good|cell.Bold, width)
		text = widget.Wrap(sentence(s.deal.Err.Error())+"\nTo play on, turn Due off in Options.", cell.Plain, width)
	case s.deal.Err != nil:
		head = widget.Wrap("This game cannot start.", cell.Bold, width)
		text = append(widget.Wrap(s.failureText(), cell.Bad, width), s.sampleLines(width)...)
	default:
		brief := briefingOf(s.deal.Dealt)
		if s.settings.FromFlag("player") && !s.isQuiz() {
			brief.title = s.settings.Values().Player + " · " + brief.title
		}
		head = []widget.Line{{{Text: "Ready?", Style: cell.Good | cell.Bold}}, {{Text: cell.Clip(brief.title, width), Style: cell.Muted}}}
		head = append(head, s.sampleLines(width)...)
		text = widget.Wrap(strings.Join(brief.text, "\n"), cell.Plain, width)
		keys = widget.Flow(s.keyNames(), width)
		s.noteChoices()
		legend = s.choices.lines(width)
		if s.isQuiz() {
			legend, brief.notes = s.pupil.lines(width), append(storedQuizOptions(s.settings), brief.notes...)
		}
		if s.deal.Game.Summary().Wave > 0 {
			legend = prizeLegend(width)
		}
		if brief.columns != "" {
			columns = widget.Wrap(brief.columns, cell.Muted, width)
		}
		for _, note := range brief.notes {
			notes = append(notes, widget.Wrap(note, cell.Warn, width)...)
		}
	}
	if game := s.saves.Current(); game != nil {
		saved = widget.Wrap(savedGame(game, s.settings.Values().Player)+"\n"+s.savedChoices(), cell.Warn|cell.Bold, width)
	}
	return widget.FirstThatFits(height,
		widget.Spaced(slices.Concat(head, columns), text, legend, keys, saved, notes),
		widget.Spaced(head, text, legend, keys, saved, notes),
		slices.Concat(head, text, legend, keys, saved, notes),
		slices.Concat(head, text, legend, saved, notes),
		slices.Concat(head, text, legend[:min(len(legend), 1)], saved, notes))
}

func (s *ready) savedChoices() string {
	if s.deal.Err != nil {
		return "c continues it."
	}
	return "Enter replaces it; c continues it."
}

func (s *ready) keyNames() []widget.Line {
	var names []widget.Line
	for _, hint := range s.controls.gameHints(s.deal.Game.Actions()) {
		if hint.Key != "" {
			names = append(names, widget.Line{{Text: hint.Key, Style: cell.Accent}, {Text: " " + hint.Does, Style: cell.Muted}})
		}
	}
	return names
}
