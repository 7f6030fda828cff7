package scene

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
	"typelane/wordfiles"
)

const (
	removeKey input.Key = "d"
	deleteKey input.Key = "Delete"
)

// browse lists the rows of a wordfile, and edits or removes them.
type browse struct {
	still
	frame    frame
	controls controls

	entries *player.Entries
	read    bool
	undoer  undoer
	// gone tells that undoing the making of the wordfile has removed it.
	gone bool
	// left is called on the way out, with the wordfile's name by then.
	left func(key string)
	list widget.List
	// form has the prompt and the answers while editing is set, and focus is the one that is typed into.
	form    [2]input.Line
	focus   int
	editing bool
	// joining is a prompt that the player has been told another card has.
	joining string
	confirm confirmation
	message message
}

func (open screens) browse(key string, left func(key string)) engine.Scene {
	s := &browse{frame: open.frame(), controls: open.controls(), undoer: open.undoer(false), left: left}
	s.list.Text = func(i int) string { return s.entries.Cards[i].String() }
	s.entries = open.player.Library.Entries()
	s.entries.Open(key, func() {
		s.read = true
		s.refill(0)
	})
	return s
}

// refill follows a new reading of the file.
func (s *browse) refill(at int) {
	count := len(s.entries.Cards)
	s.list.Fill(count, min(at, count-1))
	s.undoer.undo.Refresh(s.entries.Key)
}

func (s *browse) Handle(e engine.Event) engine.Transition {
	s.message = message{}
	switch {
	case s.confirm.asking():
		s.confirm.handle(e)
		return engine.Transition{}
	case s.editing:
		s.handleEdit(e)
		return engine.Transition{}
	}
	bound := s.controls.menuAction(e)
	isFree := bound == "" && !s.list.Filtering()
	removes := bound == "" && e.Key == deleteKey || isFree && e.Key == removeKey
	action := s.list.Handle(e.Key, bound)
	switch at, ok := s.list.Item(); {
	case action == input.Back && s.gone:
		s.left("")
	case action == input.Back:
		s.left(s.entries.Key)
	case isFree && e.Key == undoKey:
		s.undo(at)
	case !ok || action != input.Select && !removes:
	case s.entries.Locked(at) != nil:
		s.message = failure(s.entries.Locked(at))
	case removes:
		card := s.entries.Cards[at].String()
		s.confirm = confirmation{"Remove " + cell.Clip(card, 80) + "?", "remove it", func() {
			s.entries.Remove(at, func(err error) { s.changed(at, "Removed: "+card, err) })
		}}
	default:
		s.startEdit(s.entries.Written(at))
	}
	return leave(action)
}

func (s *browse) undo(at int) {
	s.undoer.press(s.entries.Key, func(key string, outcome message) {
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
		s.message = failure(errors.New("this entry is too long to edit here"))
		return
	}
	s.editing, s.joining, s.form, s.focus = true, "", [2]input.Line{input.Line(cells.Prompt), input.Line(answers)}, min(len(cells.Answers), 1)
}

func (s *browse) handleEdit(e engine.Event) {
	e.Paste = strings.Trim(e.Paste, "\r\n")
	switch {
	case s.controls.edit(&s.form[s.focus], e):
	case e.Key == input.Esc:
		s.editing = false
	case e.Key == input.Up, e.Key == input.Down, e.Key == input.Tab, e.Key == "Shift-Tab":
		s.focus = 1 - s.focus
	case e.Key == input.Enter:
		s.save()
	}
}

func (s *browse) save() {
	at, _ := s.list.Item()
	old, cells := s.entries.Written(at), entryOf(s.form[0], s.form[1])
	if cells.Prompt == old.Prompt && slices.Equal(cells.Answers, old.Answers) {
		s.editing = false // a built-in list is not copied for nothing
		return
	}
	s.entries.Edit(at, cells, cells.Prompt == s.joining, func(err error) {
		s.changed(at, "Saved: "+entryText(cells), err)
		if errors.Is(err, wordfiles.ErrDuplicate) {
			s.joining, s.message = cells.Prompt, message{"That prompt is already in the list. Press Enter again to make one card of both.", cell.Warn}
		}
	})
}

// changed follows a change to a row. If it is refused, any editing goes on, unless the row is no longer what it was.
func (s *browse) changed(at int, outcome string, err error) {
	switch {
	case errors.Is(err, wordfiles.ErrChanged):
		s.message = message{"Not saved: another window or program has changed that row. Here is the list as it is now.", cell.Bad}
	case err != nil:
		s.message = message{sentence(withoutPath(err)), cell.Bad}
		return
	default:
		s.message = success(outcome)
	}
	s.editing = false
	s.refill(at)
}

func (s *browse) Draw(g *cell.Grid) {
	list, footer := s.frame.listPage(g, "Browse", "BROWSE", 5)
	switch {
	case s.gone:
	case s.entries.Err != nil:
		failure(s.entries.Err).draw(list)
	case s.read:
		s.list.Draw(list, func(row widget.Area, i int, style cell.Style) {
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
	switch {
	case s.confirm.asking():
		s.confirm.draw(footer)
	case s.editing:
		s.drawForm(footer)
	default:
		s.drawAbout(footer)
		widget.Hints(g, s.controls.listHints(&s.list, s.controls.hint(input.Select, "edit"), s.controls.freeHint(removeKey, "remove"))...)
	}
}

func (s *browse) drawAbout(area widget.Area) {
	facts := " · " + count(s.entries.Count, "entry", "entries")
	if rows := len(s.entries.Cards); rows > s.entries.Count {
		facts += " in " + count(rows, "row", "rows")
	}
	area.Put(area.Put(0, 0, cell.ClipStart(s.entries.Key, area.W-cell.Width(facts)), cell.Bold), 0, facts, cell.Muted)
	_, area = area.Cut(1)
	if !s.list.Filtering() {
		area = s.undoer.draw(area, s.entries.Key)
	}
	switch at, ok := s.list.Item(); {
	case s.message.draw(area):
	case s.entries.Secrecy.Hides():
		area.Paragraph(0, s.entries.Secrecy.Reason(), cell.Warn)
	case ok:
		area.Paragraph(0, s.entries.Cards[at].String(), cell.Plain)
	}
}

func (s *browse) drawForm(area widget.Area) {
	for i, label := range [...]string{"Prompt", "Answers"} {
		drawField(area, i, label, s.form[i], i == s.focus)
	}
	if _, below := area.Cut(2); !s.message.draw(below) && s.focus == 1 {
		below.Paragraph(0, answersHelp, cell.Muted)
	}
	widget.Hints(area.Grid, widget.Hint{Key: "Enter", Does: "save"}, widget.Hint{Key: "↑↓", Does: "field"},
		s.controls.hint(input.ClearLine, "clear"), widget.Hint{Key: "Esc", Does: "cancel"})
}
