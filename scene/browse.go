package scene

import (
	"errors"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

const (
	removeKey input.Key = "d"
	deleteKey input.Key = "Delete"
)

// browse lists the entries of a wordfile, and edits or removes them.
type browse struct {
	still
	frame    frame
	controls controls

	entries *player.Entries
	read    bool
	// left is called on the way out, with the wordfile's name by then.
	left func(key string)
	list widget.List
	// form has the prompt and the answers while editing is set, and focus is the one that is typed into.
	form    [2]input.Line
	focus   int
	editing bool
	confirm confirmation
	message message
}

func (open screens) browse(key string, left func(key string)) engine.Scene {
	s := &browse{frame: open.frame(), controls: open.controls(), left: left}
	s.list.Text = func(i int) string { return s.entries.Cards[i].String() }
	s.entries = open.player.Library.Entries(key, func(count int) { s.read, s.list.Count = true, count })
	return s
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
	removes := bound == "" && (e.Key == deleteKey || e.Key == removeKey && !s.list.Filtering())
	action := s.list.Handle(e.Key, bound)
	switch at, ok := s.list.Item(); {
	case action == input.Back:
		s.left(s.entries.Key)
	case !ok || action != input.Select && !removes:
	case s.entries.Locked(s.entries.Cards[at]) != nil:
		s.message = failure(s.entries.Locked(s.entries.Cards[at]))
	case removes:
		card := s.entries.Cards[at]
		s.confirm = confirmation{"Remove " + cell.Clip(card.String(), 80) + "?", "remove it", func() {
			s.entries.Remove(card.Prompt, s.changed(at, "Removed: "+card.String()))
		}}
	default:
		s.startEdit(s.entries.Cards[at])
	}
	return leave(action)
}

func (s *browse) startEdit(card player.Card) {
	answers := answersLine(card.Answers)
	if max(len(card.Prompt), len(answers)) > input.MaxLine {
		s.message = failure(errors.New("this entry is too long to edit here"))
		return
	}
	s.editing, s.form, s.focus = true, [2]input.Line{input.Line(card.Prompt), input.Line(answers)}, min(len(card.Answers), 1)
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
		at, _ := s.list.Item()
		card, entry := s.entries.Cards[at], entryOf(s.form[0], s.form[1])
		if entry.Prompt == card.Prompt && answersLine(entry.Answers) == answersLine(card.Answers) {
			s.editing = false // a built-in list is not copied for nothing
			return
		}
		s.entries.Replace(card.Prompt, entry, s.changed(at, "Saved: "+entryText(entry)))
	}
}

// changed returns what to do after a change to an entry. If it is refused, any editing goes on.
func (s *browse) changed(at int, outcome string) func(error) {
	return func(err error) {
		if err != nil {
			s.message = message{sentence(withoutPath(err)), cell.Bad}
			return
		}
		count := len(s.entries.Cards)
		s.list.Fill(count, min(at, count-1))
		s.editing, s.message = false, success(outcome)
	}
}

func (s *browse) Draw(g *cell.Grid) {
	list, footer := s.frame.listPage(g, "Browse", "BROWSE", 4)
	switch {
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
	facts := " · " + count(len(s.entries.Cards), "entry", "entries")
	area.Put(area.Put(0, 0, cell.ClipStart(s.entries.Key, area.W-cell.Width(facts)), cell.Bold), 0, facts, cell.Muted)
	_, area = area.Cut(1)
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
