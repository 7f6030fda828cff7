package scene

import (
	"errors"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
	"typelane/wordfiles"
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
	library  *player.Library

	fields [fieldCount]input.Line
	focus  int
	// log has the outcome of each entry, the newest last.
	log []message
}

func (open screens) addWords() engine.Scene {
	s := &addWords{frame: open.frame(), controls: open.controls(), library: open.player.Library, focus: promptField}
	if wordfile := open.player.Settings.Values().Wordfile; wordfile == player.StandardInput {
		s.focus = wordfileField
	} else {
		s.fields[wordfileField] = input.Line(wordfile)
	}
	return s
}

func (s *addWords) Handle(e engine.Event) engine.Transition {
	e.Paste = strings.Trim(e.Paste, "\r\n")
	switch {
	case s.focus == promptField && s.fields[promptField] == "" && strings.ContainsAny(e.Paste, "\t\r\n"):
		s.addRows(e.Paste)
	case s.controls.edit(&s.fields[s.focus], e):
	case e.Key == input.Esc:
		return engine.Pop()
	case e.Key == input.Up, e.Key == "Shift-Tab":
		s.focus = (s.focus + fieldCount - 1) % fieldCount
	case e.Key == input.Down, e.Key == input.Tab:
		s.focus = (s.focus + 1) % fieldCount
	case e.Key == input.Enter && s.focus == answersField:
		s.add(append([]string{string(s.fields[promptField])}, strings.Split(string(s.fields[answersField]), ",")...))
		s.focus = promptField
	case e.Key == input.Enter && strings.TrimSpace(string(s.fields[s.focus])) != "":
		s.focus++
	}
	return engine.Transition{}
}

// addRows adds rows of a spreadsheet, or lines of a wordfile.
func (s *addWords) addRows(text string) {
	const maxRows = 500 // each is written and synced by itself
	rows := strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' })
	if len(rows) > maxRows || len(text) > maxRows*input.MaxLine {
		s.log = append(s.log, failure(errors.New("too long to paste; use typelane words import")))
		return
	}
	separator := ","
	if strings.Contains(text, "\t") {
		separator = "\t"
	}
	for _, row := range rows {
		s.add(strings.Split(row, separator))
	}
}

// add appends an entry, given as its prompt and then its answers.
func (s *addWords) add(cells []string) {
	target := strings.TrimSpace(string(s.fields[wordfileField]))
	entry, ok := entryOf(cells)
	switch {
	case !ok:
	case target == "":
		s.log = append(s.log, failure(errors.New("no wordfile is named; type a name in the first field")))
	default:
		s.fields[promptField], s.fields[answersField] = "", ""
		s.library.AddEntry(target, entry, func(name string, err error) { s.log = append(s.log, entryMessage(entry, name, err)) })
	}
}

func entryOf(cells []string) (entry wordfiles.Entry, ok bool) {
	entry.Prompt = strings.TrimSpace(cells[0])
	for _, answer := range cells[1:] {
		if answer = strings.TrimSpace(answer); answer != "" {
			entry.Answers = append(entry.Answers, answer)
		}
	}
	return entry, entry.Prompt != ""
}

// entryMessage says what became of an entry that was to be added to a wordfile.
func entryMessage(entry wordfiles.Entry, wordfile string, err error) message {
	shown := entry.Prompt
	if len(entry.Answers) > 0 {
		shown += " = " + strings.Join(entry.Answers, ", ")
	}
	switch {
	case errors.Is(err, wordfiles.ErrDuplicate):
		return message{"Not added, a duplicate: " + shown + " is already in the list.", cell.Warn}
	case errors.Is(err, player.ErrPending):
		return message{"Waiting to be written: " + shown, cell.Warn}
	case err != nil:
		return message{"Not added: " + shown, cell.Bad}
	}
	return success("Added to " + wordfile + ": " + shown)
}

func (s *addWords) Draw(g *cell.Grid) {
	const textColumn = 12
	area := s.frame.page(g, "Add Words", "ADD WORDS")
	for i, label := range [fieldCount]string{"Wordfile", "Prompt", "Answers"} {
		y := 1 + i
		if i == s.focus {
			area.Highlight(y)
			area.Put(0, y, "* "+label, cell.Accent|cell.Bold)
			widget.Field(area, textColumn, y, s.fields[i])
		} else {
			area.Put(2, y, label, cell.Plain)
			area.Put(textColumn, y, cell.ClipStart(string(s.fields[i]), area.W-textColumn), cell.Plain)
		}
	}
	area.Paragraph(5, [fieldCount]string{
		"A name or a path. A new one makes a new wordfile. A built-in one is first copied to your own.",
		"The word, or the question. You can also paste rows from a spreadsheet.",
		"Separate them with commas. Leave this empty for a word that is typed as it stands.",
	}[s.focus], cell.Muted)
	area.Rule(7, "")
	for i := range min(len(s.log), area.H) {
		line := s.log[len(s.log)-1-i]
		area.Put(0, 8+i, line.text, line.style)
	}
	enter := widget.Hint{Key: "Enter", Does: "next"}
	if s.focus == answersField {
		enter.Does = "add"
	}
	widget.Hints(g, enter, widget.Hint{Key: "↑↓", Does: "field"}, s.controls.hint(input.ClearLine, "clear"), widget.Hint{Key: "Esc", Does: "back"})
}
