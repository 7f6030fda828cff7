package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/gradebook"
	"typelane/scene/lists"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// sittingReview shows the missed questions of one sitting with what was typed for them, and accepts such answers.
type sittingReview struct {
	screen.Base
	notices *player.Notices
	editor  *player.Editor
	class   *player.Class

	sitting *gradebook.Sitting
	rows    []wrongAnswer
	list    ui.List
	message ui.Message
}

type wrongAnswer struct {
	question gradebook.Question
	*gradebook.Wrong
}

func (open Screens) sitting(class *player.Class, sitting *gradebook.Sitting) engine.Scene {
	s := &sittingReview{Base: open.Base(), notices: open.Player.Notices, editor: open.Player.Editor, class: class}
	s.list.Text = func(i int) string { return s.rows[i].question.Prompt + "\n" + s.rows[i].Typed }
	s.list.Group = func(i int) string {
		q := s.rows[i].question
		return fmt.Sprintf("%d/%d missed · %s", q.Missed, q.Asked, q.Prompt)
	}
	s.show(sitting)
	return s
}

func (s *sittingReview) show(sitting *gradebook.Sitting) {
	s.sitting, s.rows = sitting, nil
	for _, q := range s.class.Questions(sitting) {
		for _, wrong := range q.Wrongs {
			s.rows = append(s.rows, wrongAnswer{q, wrong})
		}
	}
	s.list.Count = len(s.rows)
}

// Handle accepts with a key of its own, since a doubled Enter or a click on a row must change no mark.
func (s *sittingReview) Handle(e engine.Event) engine.Transition {
	s.notices.Dismiss()
	s.message = ui.Message{}
	at, ok := s.list.Item()
	switch {
	case !ok || s.list.Filtering():
	case s.Keys.Pressed(screen.AcceptKey, e) && s.rows[at].Typed != "":
		s.overrule(s.rows[at])
	case s.Keys.Pressed(screen.KeepKey, e) && s.canAdd(s.rows[at]):
		d := player.DisputeOf(s.sitting, s.rows[at].question.Prompt, s.rows[at].Typed)
		s.editor.AddAnswer(d, func(added player.Added, err error) { s.message = lists.EntryMessage(d.Entry, added.List, err) })
	}
	return ui.Leave(s.list.Handle(e.Key, s.Keys.MenuAction(e)))
}

func (s *sittingReview) canAdd(row wrongAnswer) bool {
	return row.Accepted && player.DisputeOf(s.sitting, row.question.Prompt, row.Typed).Wordfile != ""
}

func (s *sittingReview) overrule(row wrongAnswer) {
	s.class.Overrule(s.sitting, row.question.Prompt, row.Wrong, func() {
		if try := s.class.Try(s.sitting.ID); try != nil {
			s.show(try.Sitting)
		}
		// Results may have come in meanwhile, and moved the row.
		at := slices.IndexFunc(s.rows, func(now wrongAnswer) bool {
			return now.question.Prompt == row.question.Prompt && now.Typed == row.Typed
		})
		if at < 0 {
			return
		}
		s.list.MoveTo(at)
		switch now, pupils := s.rows[at], screen.Count(len(s.rows[at].Pupils), "pupil", "pupils"); {
		case now.Accepted == row.Accepted: // It could not be stored, and a notice says why.
		case now.Accepted:
			s.message = screen.Success("Accepted for " + pupils + ".")
		default:
			s.message = screen.Success("Taken back for " + pupils + ".")
		}
	})
}

func (s *sittingReview) Draw(g *cell.Grid) {
	sitting := s.sitting
	area := s.Frame.Page(g, sittingName(sitting), "QUIZ")
	figures := []ui.Line{
		screen.Figure("AVERAGE", sitting.Average().String(), markSpan(sitting.Average()).Style), screen.Figure("PUPILS", strconv.Itoa(len(sitting.Marks)), cell.Plain),
		screen.Figure("QUESTIONS", strconv.Itoa(sitting.Size), cell.Plain), screen.Figure("ON", sitting.Began.Format("2006-01-02 15:04"), cell.Plain),
	}
	for len(ui.Flow(figures, area.W)) > 1 && len(figures) > 1 {
		figures = figures[:len(figures)-1]
	}
	area = area.CenterLines(ui.Flow(figures, area.W))
	if len(s.rows) == 0 {
		reason := cmp.Or(s.class.SecrecyOf(sitting).Reason(), "No missed question is stored for this quiz.")
		area.Middle(area.W, area.H/2).CenterLines(ui.Wrap(reason, cell.Plain, area.W))
		ui.PanelHints(g, s.Keys.Hint(input.Back, "back"), s.Keys.Hint(input.Quit, "quit"))
		return
	}
	_, area = area.Cut(1) // The list has its position and its filter there.
	footerRows := 2
	if area.H >= roomyHeight {
		footerRows = 4
	}
	list, footer := area.CutFooter(footerRows)
	s.list.Draw(list, func(row ui.Area, i int, style cell.Style) { drawWrong(row, s.rows[i], style) })
	var accept, add ui.Hint
	if at, ok := s.list.Item(); ok {
		row := s.rows[at]
		if s.message.Text == "" {
			drawDetails(footer, row)
		} else {
			footer.Paragraph(0, s.message.Text, s.message.Style)
		}
		accept, add = s.hintsFor(row)
	}
	if s.list.Filtering() {
		accept, add = ui.Hint{Does: "done"}, ui.Hint{}
	}
	ui.PanelHints(g, slices.Insert(s.Keys.ListHints(&s.list, accept), 2, add)...) // A narrow screen must keep the way back.
}

func (s *sittingReview) hintsFor(row wrongAnswer) (accept, add ui.Hint) {
	if row.Typed != "" {
		accept = s.Keys.ShortcutHint(screen.AcceptKey)
	}
	if row.Accepted {
		accept.Does = "take back"
	}
	if s.canAdd(row) {
		add = s.Keys.ShortcutHint(screen.KeepKey)
	}
	return accept, add
}

func drawWrong(row ui.Area, wrong wrongAnswer, style cell.Style) {
	x := row.Put(0, 0, fmt.Sprintf("%2d× ", len(wrong.Pupils)), cell.Muted)
	switch {
	case wrong.Typed == "":
		row.Put(x, 0, "(no answer)", cell.Muted)
	case wrong.Accepted:
		const label = " (accepted)"
		row.Put(row.Columns(0, row.W-len(label)).Put(x, 0, wrong.Typed, style), 0, label, cell.Good|cell.Bold)
	default:
		row.Put(x, 0, wrong.Typed, style)
	}
}

// drawDetails gives the whole question, whose heading may be cut or out of view, and who gave the answer.
func drawDetails(area ui.Area, row wrongAnswer) {
	question := row.question.Prompt
	if row.question.Right != "" {
		question += " = " + row.question.Right
	}
	var names []string
	for _, pupil := range row.Pupils {
		names = append(names, pupil.Name)
	}
	y := area.Top(max(area.H-1, 2)).Paragraph(0, question, cell.Plain)
	area.Paragraph(min(y, max(area.H-1, 2)), strings.Join(names, ", "), cell.Muted)
}
