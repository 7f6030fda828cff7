package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/lists"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/scene/widget"
)

// ready introduces a game that is being dealt, and begins it.
type ready struct {
	screen.Base
	settings *player.Settings
	saves    *player.Saves
	notices  *player.Notices
	work     *player.Work
	dealer   *player.Dealer
	open     Screens

	deal    *player.Deal
	choices choices
	pupil   pupil
	pager   ui.Pager
	// daily is set for a daily run, which never begins before the player has seen whether it counts.
	daily *dailyIntro
	// accepted tells that the player asked to begin while the game was still loading.
	accepted bool
	// quitOnError ends the program if the game cannot be made.
	quitOnError bool
	// asked tells that Columns has been open.
	asked bool
}

func (open Screens) ready(deal *player.Deal) *ready {
	open.Player.Saves.Refresh()
	return &ready{
		Base: open.Base(), settings: open.Player.Settings, saves: open.Player.Saves,
		notices: open.Player.Notices, work: open.Player.Work, open: open, deal: deal,
		dealer: open.Player.Dealer, choices: choices{settings: open.Player.Settings},
		daily: open.dailyIntro(),
		pupil: pupil{keys: open.Keys(), settings: open.Player.Settings, editing: open.Player.Settings.TakesTurns()},
	}
}

func (s *ready) Advance(int) engine.Transition {
	switch {
	case !s.deal.Done():
	case s.question() != nil:
		// A saved game needs no answer, so it is offered first.
		if !s.work.Busy() && (s.accepted || s.savedGame() == nil) {
			return s.askEncoding(s.question())
		}
	case s.deal.NeedsDeck:
		s.settings.VisitFlaggedMode()
		return engine.Replace(s.open.ChooseDeck())
	case errors.Is(s.deal.Err, player.ErrQuizSaved):
		return engine.Replace(s.open.savedQuiz(s.deal.Preview))
	case s.isDone():
		// That is no failure, and the screen offers a game on the day's cards.
	case s.deal.Err != nil && s.quitOnError:
		return engine.Quit()
	case s.deal.Err != nil && s.accepted:
		s.notices.Add(player.TowardsColumns(s.deal.Err).Error()) // The player has not seen it here.
		return engine.Pop()
	case s.work.Busy():
	case s.needsLayout():
		return s.openLayout()
	case s.mustAsk():
		return s.openColumns()
	case s.accepted, s.deal.Repeats && s.savedGame() == nil && s.daily == nil:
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
		return s.settings.Values().IsQuiz()
	}
	return s.deal.Game != nil && s.deal.Game.Spec().Format == game.Quiz
}

func (s *ready) asksName() bool { return s.pupil.editing && s.isQuiz() }

func (s *ready) Handle(e engine.Event) engine.Transition {
	if s.asksName() {
		if s.pupil.edit(e) {
			s.dealAgain()
		}
		return engine.Transition{}
	}
	action := s.Keys.MenuAction(e)
	switch {
	case s.Keys.Pressed(screen.NameKey, e) && s.isQuiz():
		s.pupil.editing, s.pupil.line = true, ""
	case screen.ContinueKey.Has(e.Key) && s.savedGame() != nil:
		s.deal.Abandon()
		return engine.Restart(s.open.Resume(s.savedGame()))
	case s.Keys.Pressed(screen.ShareKey, e) && s.canShare():
		s.daily.share(s.deal.Game.Spec().Date)
	case screen.ReviseKey.Has(e.Key) && s.isDone():
		return engine.Replace(s.open.ready(s.dealer.Revise(game.Spec{})))
	case action == input.Select && s.question() != nil:
		return s.askEncoding(s.question())
	case s.Keys.Pressed(screen.ColumnsKey, e) && s.deal.Answered != nil:
		return s.askEncoding(s.deal.Answered)
	case action == input.Select && s.mustAsk(), s.Keys.Pressed(screen.ColumnsKey, e) && s.deal.Preview != nil:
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
	case action == nil:
		s.choose(e.Key)
	}
	s.pager.Handle(action)
	return ui.Leave(action)
}

// noteChoices keeps those of the last deal while the next is under way. Starting over can always be undone.
func (s *ready) noteChoices() {
	if s.deal.Game != nil {
		s.choices.offered = s.deal.Game.Choices() | s.choices.offered&game.ChooseStart
		s.choices.deeds = s.deal.Career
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
	const maxWidth, stillRows, minMapRows = 76, 9, 7
	stage, width, fixed := s.Frame.Column(g, maxWidth)
	lines := s.lines(width, stage.H-fixed, g.Small())
	// The map of the course says more than a headline or a picture of the mode, so it is the last to go.
	learner, hasMap := s.learner()
	still := 0
	if hasMap && stage.H-fixed-len(lines) > minMapRows {
		still = min(stage.H-fixed-len(lines), board.MapRows+1)
	}
	headline, below := screen.CutHeadline(stage, fixed+len(lines)+still)
	spare := below.H - fixed - len(lines)
	if spare > stillRows && s.deal.Err == nil && !hasMap {
		still = stillRows
	}
	panel := below.Middle(below.W, fixed+len(lines)+still+min(spare-still, 3)/3*2)
	headline.Y += (panel.Y - below.Y + 1) / 2
	mode := s.settings.Mode()
	widget.Headline(headline, mode.Title, "", cell.Accent, cell.Accent)
	picture, text := s.Frame.Panel(panel, mode.Title).Cut(still)
	if still > 0 && hasMap {
		board.DrawMap(picture.Top(still-1).Window(), learner)
	} else if still > 0 {
		screen.DrawStill(picture.Top(still-1), mode.Name)
	}
	s.pager.Center(text, lines)

	if s.asksName() {
		ui.PanelHints(g, s.pupil.hints()...)
		return
	}
	var hints []ui.Hint
	if s.deal.Err == nil {
		hints = append(hints, s.Keys.Hint(input.Select, "begin"))
	}
	if s.canShare() {
		hints = append(hints, screen.ShareKey.Hint())
	}
	if s.isDone() {
		hints = append(hints, screen.ReviseKey.Hint())
	}
	if s.savedGame() != nil {
		hints = append(hints, screen.ContinueKey.Hint())
	}
	ui.PanelHints(g, append(hints, s.Keys.Hint(input.Back, "back"), s.pager.Hint(), s.Keys.Hint(input.Quit, "quit"))...)
}

// lines lays the text out in paragraphs. Where it does not all fit, the columns go first, since the sample shows them.
// Then go the spacing, the keys, which the game shows again, what the prizes do, and the career. A small screen
// scrolls instead, with what can be chosen or lost at the top.
func (s *ready) lines(width, height int, small bool) []ui.Line {
	var head, text, legend, goals, keys, saved, notes, columns []ui.Line
	switch {
	case !s.deal.Done():
		bar := min(width, 30)
		filled := s.deal.Percent * bar / 100
		head = ui.Wrap(fmt.Sprintf("Loading… %d%%", s.deal.Percent), cell.Bold, width)
		text = ui.Wrap(strings.Repeat("█", filled)+strings.Repeat("·", bar-filled), cell.Accent, width)
	case s.isDone():
		head = ui.Wrap("You are done for today.", cell.Good|cell.Bold, width)
		text = ui.Wrap(screen.Sentence(s.deal.Err.Error()), cell.Plain, width)
		if s.settings.Mode().Name != board.CardsMode {
			text = append(text, ui.Wrap("To play on, turn Due off in Options.", cell.Plain, width)...)
		}
	case s.question() != nil:
		head, text = ui.Wrap("One question first.", cell.Bold, width), ui.Wrap(lists.EncodingNotice, cell.Plain, width)
	case s.deal.Err != nil:
		head = ui.Wrap("This game cannot start.", cell.Bold, width)
		text = append(ui.Wrap(FailureText(s.deal.Dealt), cell.Bad, width), s.sampleLines(width)...)
	default:
		brief := BriefingOf(s.deal.Dealt)
		if s.settings.FromFlag("player") && !s.isQuiz() {
			brief.Title = s.settings.Values().Player + " · " + brief.Title
		}
		head = []ui.Line{{{Text: "Ready?", Style: cell.Good | cell.Bold}}, {{Text: cell.Clip(brief.Title, width), Style: cell.Muted}}}
		head = append(head, s.sampleLines(width)...)
		if s.daily != nil {
			head = s.daily.lines(s.deal.Game.Spec().Date, width)
		}
		separator := "\n"
		if small {
			separator = " "
		}
		text = ui.Wrap(strings.Join(brief.Text, separator), cell.Plain, width)
		keys = ui.Flow(s.keyNames(), width)
		s.noteChoices()
		legend = s.choices.lines(width)
		if s.isQuiz() {
			legend = s.pupil.lines(width)
		}
		if isVoyage := s.deal.Game.Summary().Voyage != nil; isVoyage && small {
			text = append(text, prizeList(width)...)
		} else if isVoyage {
			legend = prizeLegend(width)
		}
		goals = careerLines(s.deal.Career, s.settings.Values().Ship, width)
		if brief.Columns != "" {
			columns = ui.Wrap(brief.Columns, cell.Muted, width)
		}
		for _, note := range brief.Notes {
			notes = append(notes, ui.Wrap(note, cell.Warn, width)...)
		}
	}
	if game := s.savedGame(); game != nil {
		saved = ui.Wrap(screen.SavedGame(game, s.settings.Values().Player)+"\n"+s.savedChoices(), cell.Warn|cell.Bold, width)
	}
	if small {
		return ui.FirstThatFits(height,
			ui.WrapLines(ui.Spaced(head, text, legend, goals, saved, notes), width),
			ui.WrapLines(slices.Concat(head, saved, legend, notes, text, goals), width))
	}
	return ui.FirstThatFits(height,
		ui.Spaced(slices.Concat(head, columns), text, legend, goals, keys, saved, notes),
		ui.Spaced(head, text, legend, goals, keys, saved, notes),
		slices.Concat(head, text, legend, goals, keys, saved, notes),
		slices.Concat(head, text, legend, goals, saved, notes),
		slices.Concat(head, text, legend[:min(len(legend), 1)], goals, saved, notes),
		slices.Concat(head, text, legend[:min(len(legend), 1)], saved, notes))
}

func (s *ready) savedChoices() string {
	if s.deal.Err != nil {
		return "c continues it."
	}
	return "Enter replaces it; c continues it."
}

// keyNames takes no clicks, since the game's keys mean other things here.
func (s *ready) keyNames() []ui.Line {
	var names []ui.Line
	for _, hint := range screen.GameHints(s.Keys, s.deal.Game.Actions()) {
		if hint.Key != "" {
			names = append(names, ui.Line{{Text: hint.Key, Style: cell.Accent}, {Text: " " + hint.Does, Style: cell.Muted}})
		}
	}
	return names
}

// ReadyOrQuit is Ready for a game that the command line has asked for. If it cannot be made, the program ends.
func (open Screens) ReadyOrQuit(deal *player.Deal) engine.Scene {
	s := open.ready(deal)
	s.quitOnError = true
	return s
}

// Ready returns the screen that introduces a game while it is dealt.
func (open Screens) Ready(deal *player.Deal) engine.Scene { return open.ready(deal) }
