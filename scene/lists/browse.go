package lists

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
)

// browse lists the rows of a wordfile, and edits or removes them.
type browse struct {
	screen.Base
	open Screens

	entries *player.Entries
	read    bool
	undoer  undoer
	// gone tells that undoing the making of the wordfile has removed it.
	gone bool
	// left is called on the way out, with the wordfile's name by then.
	left func(key string)
	list ui.List
	// form has the prompt and the answers while editing is set.
	form    ui.Form
	editing bool
	// joining is a prompt that the player has been told another card has.
	joining string
	confirm confirmation
	message ui.Message
}

func (open Screens) browse(key string, left func(key string)) engine.Scene {
	s := &browse{Base: open.Base(), open: open, undoer: open.undoer(false), left: left}
	s.list.Text = func(i int) string { return s.entries.Cards[i].String() }
	s.entries = open.Player.Editor.Entries()
	s.entries.Open(key, func() {
		s.read = true
		s.refill(0)
	})
	return s
}

// Advance gives way to the question about the file's encoding, if there is one.
func (s *browse) Advance(int) engine.Transition {
	question := player.QuestionIn(s.entries.Err)
	if question == nil {
		return engine.Transition{}
	}
	return engine.Replace(s.open.askBefore(question, func() engine.Scene { return s.open.browse(s.entries.Key, s.left) }))
}

// refill follows a new reading of the file.
func (s *browse) refill(at int) {
	count := len(s.entries.Cards)
	s.list.Fill(count, min(at, count-1))
	s.undoer.undo.Refresh(s.entries.Key)
}

func (s *browse) Handle(e engine.Event) engine.Transition {
	s.message = ui.Message{}
	switch {
	case s.confirm.asking():
		s.confirm.handle(e)
		return engine.Transition{}
	case s.editing:
		s.handleEdit(e)
		return engine.Transition{}
	}
	bound := s.Keys.MenuAction(e)
	isFree := bound == nil && !s.list.Filtering()
	_, printable := e.Key.Char()
	removes := s.Keys.Pressed(screen.RemoveKey, e) && (isFree || !printable)
	action := s.list.Handle(e.Key, bound)
	switch at, ok := s.list.Item(); {
	case action == input.Back && s.gone:
		s.left("")
	case action == input.Back:
		s.left(s.entries.Key)
	case isFree && screen.UndoKey.Has(e.Key):
		s.undo(at)
	case isFree && screen.GiveUpKey.Has(e.Key) && s.entries.Secrecy.IsSaved():
		s.confirm = confirmation{screen.GiveUpQuestion, "give it up", func() { s.entries.GiveUpQuiz(func() { s.refill(at) }) }}
	case !ok || action != input.Select && !removes:
	case s.entries.Locked(at) != nil:
		s.message = screen.Failure(s.entries.Locked(at))
	case removes:
		card := s.entries.Cards[at].String()
		s.confirm = confirmation{"Remove " + cell.Clip(card, 80) + "?", "remove it", func() {
			s.entries.Remove(at, func(err error) { s.changed(at, "Removed: "+card, err) })
		}}
	default:
		s.startEdit(s.entries.Written(at))
	}
	return ui.Leave(action)
}

func (s *browse) undo(at int) {
	s.undoer.press(s.entries.Key, func(key string, outcome ui.Message) {
		s.gone = s.gone || key == ""
		s.entries.Open(cmp.Or(key, s.entries.Key), func() {
			s.message = outcome
			s.refill(at)
		})
	})
}

func (s *browse) startEdit(cells wordfiles.Entry) {
	answers := answersLine(cells.Answers)
	if max(len(cells.Prompt), len(answers)) > input.MaxLine {
		s.message = screen.Failure(errors.New("this entry is too long to edit here"))
		return
	}
	s.editing, s.joining = true, ""
	s.form = ui.Form{Fields: []ui.Field{{Label: "Prompt", Text: input.Line(cells.Prompt)}, {Label: "Answers", Text: input.Line(answers)}}, Focus: min(len(cells.Answers), 1)}
}

func (s *browse) handleEdit(e engine.Event) {
	e.Paste = strings.Trim(e.Paste, "\r\n")
	switch {
	case s.form.Handle(s.Keys, e):
	case e.Key == input.Esc:
		s.editing = false
	case e.Key == input.Enter:
		s.save()
	}
}

func (s *browse) save() {
	at, _ := s.list.Item()
	old, cells := s.entries.Written(at), entryOf(s.form.Fields[0].Text, s.form.Fields[1].Text)
	if cells.Prompt == old.Prompt && slices.Equal(cells.Answers, old.Answers) {
		s.editing = false // A built-in list is not copied for nothing.
		return
	}
	s.entries.Edit(at, cells, cells.Prompt == s.joining, func(err error) {
		s.changed(at, "Saved: "+entryText(cells), err)
		if errors.Is(err, edit.ErrDuplicate) {
			s.joining, s.message = cells.Prompt, ui.Message{Text: "That prompt is already in the list. Press Enter again to make one card of both.", Style: cell.Warn}
		}
	})
}

// changed follows a change to a row. If it is refused, any editing goes on, unless the row is no longer what it was.
func (s *browse) changed(at int, outcome string, err error) {
	switch {
	case errors.Is(err, edit.ErrChanged):
		s.message = ui.Message{Text: "Not saved: another window or program has changed that row. Here is the list as it is now.", Style: cell.Bad}
	case err != nil:
		s.message = ui.Message{Text: screen.Sentence(screen.WithoutPath(err)), Style: cell.Bad}
		return
	default:
		s.message = screen.Success(outcome)
	}
	s.editing = false
	s.refill(at)
}

func (s *browse) Draw(g *cell.Grid) {
	area := s.Frame.Page(g, "Browse", "BROWSE")
	footer, hints := s.footer(area)
	list := area.ShowFooter(footerRows, footer...)
	switch {
	case s.gone, player.QuestionIn(s.entries.Err) != nil:
	case s.entries.Err != nil:
		list.Lines(ui.WrapLines(screen.Failure(s.entries.Err).Or(), list.W))
	case s.read:
		s.list.Draw(list, func(row ui.Area, i int, style cell.Style) {
			card, width := s.entries.Cards[i], row.W
			if len(card.Answers) > 0 {
				width = row.W*2/5 - 1
			}
			row.Columns(0, width).Put(0, 0, card.Prompt, style)
			row.Put(row.W*2/5, 0, strings.Join(card.Answers, " | "), cell.Good)
		})
	default:
		list.Put(2, 0, "Reading…", cell.Muted)
	}
	if s.confirm.asking() || s.editing {
		g.IgnorePointer()
	}
	if s.editing {
		_, fields := area.Cut(list.H + 1)
		s.form.Draw(fields)
	}
	ui.PanelHints(g, hints...)
}

// footer returns what stands below the list, and the keys.
func (s *browse) footer(area ui.Area) ([]ui.Line, []ui.Hint) {
	switch {
	case s.confirm.asking():
		return s.confirm.lines(), s.confirm.hints()
	case s.editing:
		var help []ui.Line
		if s.form.Focus == 1 {
			help = ui.Wrap(answersHelp, cell.Muted, area.W)
		}
		hints := []ui.Hint{{Key: "Enter", Does: "save"}, {Key: "↑↓", Does: "field"}, s.Keys.Hint(input.ClearLine, "clear"), {Key: "Esc", Does: "cancel"}}
		return append(make([]ui.Line, len(s.form.Fields)), s.message.Or(help...)...), hints // The first rows are for the form.
	}
	var keys []ui.Line
	if !s.list.Filtering() {
		keys = s.undoer.lines(s.entries.Key, area.W)
	}
	other := screen.RemoveKey
	if s.entries.Secrecy.IsSaved() {
		other = screen.GiveUpKey
	}
	return footerLines(area, s.about(area.W), keys), s.Keys.ListHints(&s.list, s.Keys.Hint(input.Select, "edit"), s.Keys.ShortcutHint(other))
}

func (s *browse) about(width int) []ui.Line {
	facts := " · " + screen.Count(s.entries.Count, "entry", "entries")
	if rows := len(s.entries.Cards); rows > s.entries.Count {
		facts += " in " + screen.Count(rows, "row", "rows")
	}
	var about ui.Line
	if at, ok := s.list.Item(); s.entries.Secrecy.Hides() {
		about = ui.Text(s.entries.Secrecy.Reason(), cell.Warn)
	} else if ok {
		about = ui.Text(s.entries.Cards[at].String(), cell.Plain)
	}
	title := ui.Line{{Text: cell.ClipStart(s.entries.Key, width-cell.Width(facts)), Style: cell.Bold}, {Text: facts, Style: cell.Muted}}
	return append([]ui.Line{title}, s.message.Or(about)...)
}
