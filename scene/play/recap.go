package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"typelane/board/game"
	"typelane/board/learn"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/lists"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/scene/widget"
	"typelane/wordfiles"
)

// recap is Results for a game of Cards: what was learnt, and what comes next.
type recap struct {
	*results
	// age is how many ticks it has been shown, up to doubledKeyTicks.
	age int
}

// doubledKeyTicks is the time within which an Enter is taken for a repeat of the one that ended the game.
const doubledKeyTicks = engine.TicksPerSecond / 2

func (s *recap) Advance(ticks int) engine.Transition {
	s.age = min(s.age+ticks, doubledKeyTicks)
	return engine.Transition{}
}

func (s *recap) Wait() int { return doubledKeyTicks - s.age }

// hasMore reports whether another portion is waiting.
func (s *recap) hasMore() bool {
	agenda := s.result.Agenda
	return agenda != nil && agenda.Due+agenda.Fresh > 0
}

func (s *recap) Handle(e engine.Event) engine.Transition {
	s.overruler.handle(s.Keys.Action(game.TypingKeys, e.Key), game.Dispute{})
	switch action := s.Keys.MenuAction(e); {
	case action == input.Select && s.age < doubledKeyTicks:
		return engine.Transition{}
	case screen.ReviseKey.Has(e.Key):
		return s.open.another(s.dealer.Revise(s.summary.Spec), false)
	case action == input.Select && s.hasMore():
		s.selectMode()
		return s.open.another(s.dealer.Again(s.summary), false)
	case action == input.Select, action == input.Back:
		return engine.Restart(s.open.MainMenu())
	default:
		s.pager.Handle(action)
		return ui.Leave(action)
	}
}

func (s *recap) Draw(g *cell.Grid) {
	const maxWidth = 84
	stage, width, fixed := s.Frame.Column(g, maxWidth)
	figures, next := s.figures(width), s.outlook(width)
	spare := stage.H - fixed - len(figures) - len(next) - 5
	if g.Small() {
		spare = 2 * (1 + len(s.summary.Recap.Learnt) + len(s.summary.Typing.Missed)) // It scrolls, so all are listed.
	}
	learnt := cardList("Learnt", s.summary.Recap.Learnt, cell.Good, width, spare)
	missed := cardList("Missed", s.summary.Typing.Missed, cell.Warn, width, max(spare/2, spare-len(learnt)))
	learnt = cardList("Learnt", s.summary.Recap.Learnt, cell.Good, width, spare-len(missed))
	lines := ui.Spaced(figures, learnt, missed, next)
	if g.Small() {
		lines = ui.FirstThatFits(stage.H-fixed, ui.WrapLines(lines, width), ui.WrapLines(slices.Concat(figures, next, learnt, missed), width))
	}
	headline, panel := screen.CutHeadline(stage, fixed+len(lines))
	title := "ALL DONE"
	if s.hasMore() {
		title = "GOOD"
	}
	widget.Headline(headline, title, "", cell.Good, cell.Good)
	area := s.Frame.Panel(panel.Middle(panel.W, min(fixed+len(lines)+2, panel.H)), "Results")
	s.pager.Center(area, lines)
	if s.overruler.draw(g, game.Dispute{}, false) {
		return
	}
	hints := []ui.Hint{s.Keys.Hint(input.Select, "menu"), screen.ReviseKey.Hint()}
	if s.hasMore() {
		hints = []ui.Hint{s.Keys.Hint(input.Select, "go on"), screen.ReviseKey.Hint(), s.Keys.Hint(input.Back, "menu")}
	}
	ui.PanelHints(g, append(hints, s.pager.Hint(), s.Keys.Hint(input.Quit, "quit"))...)
}

// figures leaves out those that are 0.
func (s *recap) figures(width int) []ui.Line {
	t, r := s.summary.Typing, s.summary.Recap
	var items []ui.Line
	for i, count := range []int{len(r.Learnt), t.Asked - len(r.Learnt), r.Almost, len(t.Missed)} {
		if count > 0 {
			label := [...]string{"LEARNT", "REVIEWED", "ALMOST", "MISSED"}[i]
			items = append(items, screen.Figure(label, strconv.Itoa(count), cell.Accent))
		}
	}
	return ui.Flow(append(items, screen.Figure("TIME", game.Clock(s.summary.Ticks), cell.Plain)), width)
}

// cardList returns a heading, and then as many cards with their answers as fit. The heading tells if some do not.
func cardList(heading string, cards []wordfiles.Entry, tone cell.Style, width, height int) []ui.Line {
	items := make([]ui.Line, len(cards))
	for i, card := range cards {
		items[i] = lists.CardLine(player.Card{Prompt: card.Prompt, Answers: card.Answers[:1]}, max(width, engine.MinWidth-4))
	}
	shown := 0
	for shown < len(items) && len(ui.Flow(items[:shown+1], width)) < height {
		shown++
	}
	if shown == 0 {
		return nil
	}
	if shown < len(cards) {
		heading += fmt.Sprintf(" (%d of %d shown)", shown, len(cards))
	}
	return slices.Insert(ui.Flow(items[:shown], width), 0, ui.Line{{Text: heading, Style: tone | cell.Bold}})
}

// outlook has a gauge of the whole list, and says what is due next. It is blank until the reviews have been stored.
func (s *recap) outlook(width int) []ui.Line {
	a := s.result.Agenda
	if a == nil {
		return []ui.Line{nil, nil}
	}
	count := fmt.Sprintf("  %d of %d begun, %d known", a.Learning+a.Known, a.All(), a.Known)
	length := min(width-len(count), 24)
	if length < 10 {
		length = width // The count goes on a line of its own.
	}
	share := func(cards int) int { return (cards*length + a.All() - 1) / max(a.All(), 1) }
	known, begun := share(a.Known), share(a.Learning+a.Known)
	gauge := ui.Line{
		{Text: strings.Repeat("█", known), Style: cell.Good}, {Text: strings.Repeat("■", begun-known), Style: cell.Warn},
		{Text: strings.Repeat("·", length-begun), Style: cell.Muted}, {Text: count},
	}
	return append([]ui.Line{gauge}, ui.Wrap(whatIsNext(*a, s.settings.Values().NewCards), cell.Accent|cell.Bold, width)...)
}

func whatIsNext(a learn.Agenda, newCards int) string {
	fresh := min(a.New, newCards)
	switch {
	case a.Due > 0:
		return fmt.Sprintf("Still due: %d. Go on now, or another time.", a.Due)
	case a.Fresh > 0:
		return fmt.Sprintf("Still to meet today: %d new.", a.Fresh)
	case fresh > 0:
		return fmt.Sprintf("Tomorrow: %d due, and %d new.", a.Tomorrow, fresh)
	case a.Tomorrow > 0:
		return fmt.Sprintf("Tomorrow: %d due.", a.Tomorrow)
	}
	return "Nothing is due tomorrow. The next card is " + learn.When(a.Wait) + "."
}
