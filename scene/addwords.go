package scene

import (
	"errors"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/widget"
)

// The fields of the form, from the top.
const (
	wordfileField = iota
	promptField
	answersField
	fieldCount
)

// addWords is a form for adding entries to a wordfile.
type addWords struct {
	still
	frame    frame
	controls controls
	adder    *adder

	fields [fieldCount]input.Line
	focus  int
}

func (open screens) addWords() engine.Scene {
	s := &addWords{frame: open.frame(), controls: open.controls(), adder: newAdder(open.player.Library), focus: promptField}
	if wordfile := open.player.Settings.Values().Wordfile; open.player.Library.Fileless(wordfile) != nil {
		s.focus = wordfileField
	} else {
		s.fields[wordfileField] = input.Line(wordfile)
	}
	return s
}

func (s *addWords) Handle(e engine.Event) engine.Transition {
	pasted := e.Paste
	e.Paste = strings.Trim(pasted, "\r\n")
	switch {
	case s.focus == promptField && s.fields[promptField] == "" && isRows(pasted):
		s.addRows(pasted)
	case s.controls.edit(&s.fields[s.focus], e):
	case e.Key == input.Esc:
		return engine.Pop()
	case e.Key == input.Up, e.Key == "Shift-Tab":
		s.focus = (s.focus + fieldCount - 1) % fieldCount
	case e.Key == input.Down, e.Key == input.Tab:
		s.focus = (s.focus + 1) % fieldCount
	case e.Key == input.Enter && s.focus == answersField:
		s.add()
		s.focus = promptField
	case e.Key == input.Enter && strings.TrimSpace(string(s.fields[s.focus])) != "":
		s.focus++
	}
	return engine.Transition{}
}

// addRows adds rows of a spreadsheet, or lines of a wordfile.
func (s *addWords) addRows(text string) {
	const maxSize = 1 << 20 // where the terminal's decoder cuts a paste short
	if len(text) >= maxSize {
		s.adder.log = append(s.adder.log, failure(errors.New("too long to paste; open the file in Wordfile Select")))
	} else if target, ok := s.target(); ok {
		s.adder.paste(target, text)
	}
}

func (s *addWords) add() {
	entry := entryOf(s.fields[promptField], s.fields[answersField])
	if entry.Prompt == "" {
		return
	}
	if target, ok := s.target(); ok {
		s.fields[promptField], s.fields[answersField] = "", ""
		s.adder.addEntry(target, entry)
	}
}

// target returns the wordfile to add to, or complains that there is none.
func (s *addWords) target() (nameOrPath string, ok bool) {
	if nameOrPath = strings.TrimSpace(string(s.fields[wordfileField])); nameOrPath == "" {
		s.adder.log = append(s.adder.log, failure(errors.New("no wordfile is named; type a name in the first field")))
	}
	return s.adder.library.ExpandHome(nameOrPath), nameOrPath != ""
}

func (s *addWords) Draw(g *cell.Grid) {
	area := s.frame.page(g, "Add Words", "ADD WORDS")
	for i, label := range [fieldCount]string{"Wordfile", "Prompt", "Answers"} {
		drawField(area, 1+i, label, s.fields[i], i == s.focus)
	}
	area.Paragraph(5, [fieldCount]string{
		"A new name makes a new wordfile. A built-in one is first copied to your own.",
		"The word, or the question. You can also paste rows from a spreadsheet.",
		answersHelp,
	}[s.focus], cell.Muted)
	area.Rule(7, "")
	for i := range min(len(s.adder.log), area.H) {
		line := s.adder.log[len(s.adder.log)-1-i]
		area.Put(0, 8+i, line.text, line.style)
	}
	enter := widget.Hint{Key: "Enter", Does: "next"}
	if s.focus == answersField {
		enter.Does = "add"
	}
	widget.Hints(g, enter, widget.Hint{Key: "↑↓", Does: "field"}, s.controls.hint(input.ClearLine, "clear"), widget.Hint{Key: "Esc", Does: "back"})
}
