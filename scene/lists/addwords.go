package lists

import (
	"errors"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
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
	screen.Base
	library *player.Library
	adder   *Adder

	form ui.Form
}

// AddWords returns the form that adds entries, to the selected wordfile at first.
func (open Screens) AddWords() engine.Scene {
	s := &addWords{Base: open.Base(), library: open.Player.Library, adder: NewAdder(open.Player.Editor)}
	s.adder.ask = func(question *player.EncodingQuestion, retry func()) { s.ThenPush(open.AskThen(question, retry)) }
	s.form = ui.Form{Fields: []ui.Field{{Label: "Wordfile"}, {Label: "Prompt"}, {Label: "Answers"}}, Focus: promptField}
	if wordfile := open.Player.Settings.Values().Wordfile; s.library.Fileless(wordfile) != nil {
		s.form.Focus = wordfileField
	} else {
		s.form.Fields[wordfileField].Text = input.Line(wordfile)
	}
	return s
}

func (s *addWords) Handle(e engine.Event) engine.Transition {
	pasted := e.Paste
	e.Paste = strings.Trim(pasted, "\r\n")
	switch {
	case s.form.Focus == promptField && s.form.Fields[promptField].Text == "" && isRows(pasted):
		s.addRows(pasted)
	case s.form.Handle(s.Keys, e):
	case e.Key == input.Esc:
		return engine.Pop()
	case e.Key == input.Enter && s.form.Focus == answersField:
		s.add()
		s.form.Focus = promptField
	case e.Key == input.Enter && strings.TrimSpace(string(s.form.Fields[s.form.Focus].Text)) != "":
		s.form.Focus++
	}
	return engine.Transition{}
}

// addRows adds rows of a spreadsheet, or lines of a wordfile.
func (s *addWords) addRows(text string) {
	const maxSize = 1 << 20 // The terminal's decoder cuts a paste short here.
	if len(text) >= maxSize {
		s.adder.Log = append(s.adder.Log, screen.Failure(errors.New("too long to paste; open the file in Wordfile Select")))
	} else if target, ok := s.target(); ok {
		s.adder.paste(target, text)
	}
}

func (s *addWords) add() {
	entry := entryOf(s.form.Fields[promptField].Text, s.form.Fields[answersField].Text)
	if entry.Prompt == "" {
		return
	}
	if target, ok := s.target(); ok {
		s.form.Fields[promptField].Text, s.form.Fields[answersField].Text = "", ""
		s.adder.addEntry(target, entry)
	}
}

// target returns the wordfile to add to, or complains that there is none.
func (s *addWords) target() (nameOrPath string, ok bool) {
	nameOrPath = strings.TrimSpace(string(s.form.Fields[wordfileField].Text))
	if nameOrPath == "" {
		s.adder.Log = append(s.adder.Log, screen.Failure(errors.New("no wordfile is named; type a name in the first field")))
	}
	return s.library.ExpandHome(nameOrPath), nameOrPath != ""
}

func (s *addWords) Draw(g *cell.Grid) {
	area := s.Frame.Page(g, "Add Words", "ADD WORDS")
	help := ui.Wrap([fieldCount]string{
		"A new name, or one like german, makes a new wordfile. Built-in ones are copied.",
		"The word, or the question. You can also paste rows from a spreadsheet.",
		answersHelp,
	}[s.form.Focus], cell.Muted, area.W)
	// The help keeps its rows from field to field. On a low screen it gives way to the log.
	gap, helpRows := 1, 2
	if g.Narrow() {
		helpRows = 4
	}
	if g.Low() {
		gap = 0
	}
	if g.Low() && len(s.adder.Log) > 0 {
		helpRows = 0
	}
	_, area = area.Cut(gap)
	s.form.Draw(area)
	_, area = area.Cut(fieldCount + gap)
	about, area := area.Cut(helpRows)
	about.Lines(help)
	area.Rule(0, "")
	_, area = area.Cut(1)
	for i := range min(len(s.adder.Log), area.H) {
		lines := s.adder.Log[len(s.adder.Log)-1-i].Or()
		if g.Narrow() {
			lines = ui.WrapLines(lines, area.W)
		}
		area = area.Lines(lines)
	}
	enter := ui.Hint{Key: "Enter", Does: "next"}
	if s.form.Focus == answersField {
		enter.Does = "add"
	}
	ui.PanelHints(g, enter, ui.Hint{Key: "↑↓", Does: "field"}, s.Keys.Hint(input.ClearLine, "clear"), ui.Hint{Key: "Esc", Does: "back"})
}
