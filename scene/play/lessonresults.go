package play

import (
	"slices"
	"strconv"
	"strings"

	"typelane/board"
	"typelane/board/daily"
	"typelane/board/syllabus"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/screen"
	"typelane/scene/widget"
)

// lessonResults is Results for a game of Learn. It shows the map of the course, and Enter goes on to what is next.
type lessonResults struct {
	*results
	outcome syllabus.Outcome
}

// scene returns the screen that suits the game.
func (s *results) scene() engine.Scene {
	switch {
	case s.summary.Outcome != nil:
		return &lessonResults{s, *s.summary.Outcome}
	case s.summary.Recap != nil:
		return &recap{results: s}
	case s.summary.Spec.Mode == daily.Name:
		return s.open.dailyResults(s)
	}
	return s
}

// endedInView reports whether the learner saw the end coming, as in a lesson. Enter and Esc then need not wait.
func (s *lessonResults) endedInView() bool { return s.outcome.Activity == syllabus.Lesson }

func (s *lessonResults) Handle(e engine.Event) engine.Transition {
	action := s.Keys.MenuAction(e)
	_, printable := e.Key.Char()
	switch {
	case s.quietTicks > 0 && (printable || !s.endedInView()):
		s.ignore(e.Key)
	case action == input.Select && e.Key != input.Space:
		s.selectMode()
		// A battle has rules to read first.
		return s.open.another(s.dealer.New(), s.outcome.Learner.Progress.Next() != syllabus.Battle)
	case action == input.Back:
		return engine.Restart(s.open.MainMenu())
	case action == input.Quit:
		return engine.Quit()
	}
	return engine.Transition{}
}

func (s *lessonResults) Draw(g *cell.Grid) {
	stage, width, fixed := s.Frame.Column(g, screen.MaxPanelWidth)
	above, below := s.praise(width), ui.Wrap(board.NextInCourse(s.outcome.Learner), cell.Accent|cell.Bold, width)
	rows := fixed + len(above) + board.MapRows + len(below) + 1
	headline, panel := screen.CutHeadline(stage, rows)
	widget.Headline(headline, s.headline(), "", cell.Good, cell.Good)
	if panel.H >= rows+2 {
		rows, above, below = rows+2, append(above, nil), slices.Insert(below, 0, nil)
	}
	area := s.Frame.Panel(panel.Middle(panel.W, min(rows+max(panel.H-rows-4, 0), rows+6)), "Results").CenterLines(above)
	picture, foot := area.Cut(-len(below))
	board.DrawMap(picture.Window(), s.outcome.Learner)
	foot.CenterLines(below)
	if s.quietTicks == 0 || s.endedInView() {
		ui.PanelHints(g, s.Keys.Hint(input.Select, "go on"), s.Keys.Hint(input.Back, "menu"), s.Keys.Hint(input.Quit, "quit"))
	}
}

func (s *lessonResults) headline() string {
	switch o := s.outcome; {
	case o.Activity == syllabus.Battle && s.summary.Won:
		return "VICTORY!"
	case o.Activity == syllabus.Battle, o.Activity == syllabus.Placement && o.Gained == "", s.summary.Typing.Pasted:
		return "GOOD TRY"
	case len([]rune(o.Gained)) == 1:
		return "NEW KEY!"
	case o.Gained != "":
		return "NEW KEYS!"
	}
	return [...]string{"", "KEEP GOING", "GOOD!", "SUPER!"}[s.outcome.Stars]
}

// praise has the stars and the figures, and then what the game has earned.
func (s *lessonResults) praise(width int) []ui.Line {
	t, o := s.summary.Typing, s.outcome
	var items []ui.Line
	if o.Stars > 0 {
		items = append(items, ui.Line{
			{Text: strings.Repeat("★ ", o.Stars), Style: cell.Warn | cell.Bold}, {Text: strings.Repeat("· ", syllabus.MaxStars-o.Stars), Style: cell.Muted},
		})
	}
	for _, figure := range FigureRows(s.summary)[0][2:] {
		items = append(items, screen.Figure(figure.Label, figure.Value, cell.Accent))
	}
	items = append(items, screen.Figure("STARS", strconv.Itoa(o.Learner.Progress.Stars), cell.Warn))
	verdict := s.summary.Verdict
	switch gained := len([]rune(o.Gained)); {
	case t.Pasted:
		verdict = "Text came in a burst, like a paste, so this does not count."
	case o.Activity == syllabus.Placement && gained > 2:
		verdict = "You know some keys already, and skip them."
	case o.Activity == syllabus.Placement:
		verdict = "We will take the keys one by one."
	case gained == 1:
		verdict = "You have earned a new key!"
	case gained > 1:
		verdict = "You have earned new keys!"
	}
	return append(ui.Flow(items, width), ui.Wrap(verdict, cell.Good|cell.Bold, width)...)
}
