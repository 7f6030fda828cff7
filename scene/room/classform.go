package room

import (
	"errors"
	"slices"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/match"
	"typelane/wordfiles/marking"
)

// classForm has a pupil pick their name from the class list. Typing narrows the list.
type classForm struct {
	*door
	line input.Line
	list ui.List
	// picked is the name that the pupil is asked to confirm, since a wrong one would use up a classmate's try.
	picked string
}

// names returns those that hold what has been typed, whatever its case, accents and spacing. One that is typed whole comes first.
func (f *classForm) names() (names []string) {
	fold := func(text string) string { return strings.ReplaceAll(marking.IgnoreAccents.Fold(text), " ", "") }
	typed := fold(string(f.line))
	for _, name := range f.room.offer.Class {
		if fold(name) == typed {
			names = slices.Insert(names, 0, name)
		} else if strings.Contains(fold(name), typed) {
			names = append(names, name)
		}
	}
	f.list.Count = len(names)
	return names
}

func (f *classForm) handle(_ *match.Snapshot, e engine.Event) engine.Transition {
	names, before := f.names(), f.line
	f.refusal = nil
	if name := f.picked; name != "" {
		f.picked = ""
		if e.Key == input.Enter {
			f.submit(name)
		}
		return engine.Transition{}
	}
	_, printable := e.Key.Char()
	if printable || e.Key == input.Backspace || e.Paste != "" {
		f.edit(&f.line, e, match.MaxNameBytes)
	} else if f.list.Handle(e.Key, f.keys.MenuAction(e)) == input.Select {
		at, _ := f.list.Item()
		f.picked = names[at]
	}
	if f.line != before {
		f.list.MoveTo(0)
	}
	return engine.Transition{}
}

func (f *classForm) draw(g *cell.Grid, s *match.Snapshot) {
	const maxWidth, fixedRows = 48, 4
	stage := f.stage(g)
	if f.picked != "" {
		drawNotice(stage, "Is this you?", func(width int) [][]ui.Line {
			return [][]ui.Line{ui.Wrap(f.picked, cell.Good|cell.Bold, width), ui.Wrap("Each name has one seat.", cell.Muted, width)}
		})
		ui.PanelHints(g, ui.Hint{Key: "Enter", Does: "that is me"}, ui.Hint{Key: "Esc", Does: "back"})
		return
	}
	head, list := ui.Panel(stage.Middle(maxWidth, len(f.room.offer.Class)+fixedRows), "Who are you?").Cut(2)
	head.Rule(1, "")
	if errors.Is(f.refusal, match.ErrNameTaken) {
		head.Put(0, 1, "Taken. Ask the teacher. ", cell.Bad|cell.Bold)
	}
	names := f.names()
	if len(names) == 0 {
		list.Paragraph(0, "No name in the class has those letters.", cell.Warn)
	} else {
		f.list.Draw(list, func(row ui.Area, i int, style cell.Style) {
			if slices.ContainsFunc(s.Attendees, func(a match.Attendee) bool { return !a.IsHost && a.Name == names[i] }) {
				row.Right(0, "here", cell.Muted)
				row.W -= len(" here")
			}
			row.Put(0, 0, names[i], style)
		})
	}
	head.Input(head.Put(0, 0, "Your name: ", cell.Accent), 0, f.line)
	ui.PanelHints(g, f.keys.Hint(input.Select, "pick"), ui.Hint{Key: "↑↓", Does: "move"}, ui.Hint{Key: "Type", Does: "to find it"}, leaveHint)
}
