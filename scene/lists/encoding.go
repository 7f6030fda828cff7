package lists

import (
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/wordfiles"
)

// EncodingNotice announces the question about a file's encoding.
const EncodingNotice = "This file does not say how its letters are stored. Enter shows a few spellings, and you pick the right one."

// spellingKeys has the key of each row.
const spellingKeys = "123456789abcdefghi"

// encoding shows a line of a file that is not UTF-8 as each encoding spells it, for the player to pick one.
type encoding struct {
	screen.Base
	readings *player.Readings

	question  *player.EncodingQuestion
	spellings []wordfiles.Spelling
	covered   bool
	then      func(answered bool) engine.Transition
	list      ui.List
	// seen tells that the spellings have been drawn. A key that was typed ahead of them is no answer.
	seen bool
}

// Encoding returns the screen that asks a question. It leaves by the transition that then returns.
func (open Screens) Encoding(question *player.EncodingQuestion, then func(answered bool) engine.Transition) engine.Scene {
	s := &encoding{Base: open.Base(), readings: open.Player.Readings, question: question, then: then}
	open.Player.Editor.LearnSecrecy(func(secrecy player.Secrecy) {
		s.spellings, s.covered = question.Spellings(secrecy)
		s.list.Count = len(s.spellings)
	})
	return s
}

// askBefore returns the screen that asks a question, and once that is answered gives way to the next screen, if any.
func (open Screens) askBefore(question *player.EncodingQuestion, next func() engine.Scene) engine.Scene {
	return open.Encoding(question, func(answered bool) engine.Transition {
		if answered {
			return engine.Replace(next())
		}
		return engine.Pop()
	})
}

// AskThen returns the screen that asks a question, and calls retry on its way out if that is answered.
func (open Screens) AskThen(question *player.EncodingQuestion, retry func()) engine.Scene {
	return open.Encoding(question, func(answered bool) engine.Transition {
		if answered {
			retry()
		}
		return engine.Pop()
	})
}

func (s *encoding) Handle(e engine.Event) engine.Transition {
	char, _ := e.Key.Char()
	at, action := strings.IndexRune(spellingKeys, char), input.Select
	if at < 0 || at >= len(s.spellings) {
		action = s.list.Handle(e.Key, s.Keys.MenuAction(e))
		at, _ = s.list.Item()
	}
	switch {
	case action == input.Back:
		return s.then(false)
	case action == input.Select && s.seen:
		s.readings.Answer(s.question, s.spellings[at].Encoding, func() {
			s.Then(func() engine.Transition { return s.then(true) })
		})
		return s.Advance(0)
	}
	return ui.Leave(action)
}

func (s *encoding) Draw(g *cell.Grid) {
	const cursorWidth, keyWidth, gap = 2, 3, 2
	const reason = " does not say how its letters are stored."
	area, about, labelWidth := s.Frame.Page(g, "Encoding", "LETTERS"), ui.Text(s.about(g.ASCII), cell.Muted), 0
	head := []ui.Line{ui.Text("Which of these looks right?", cell.Bold)}
	if g.Low() && g.Narrow() {
		head[0][0].Text = "Which looks right?" // The list puts its position on this row.
	} else if !g.Low() {
		head = append(head, ui.Text(cell.Clip(s.question.File, max(area.W, engine.MinWidth-4)-len(reason))+reason, cell.Muted), nil)
	}
	if at, ok := s.list.Item(); ok && g.Narrow() { // The rows have no room for the names.
		area = area.ShowFooter(2, ui.Text(s.spellings[at].Label, cell.Plain), about)
	} else {
		area = area.ShowFooter(2, about)
		for _, spelling := range s.spellings {
			labelWidth = max(labelWidth, len(spelling.Label))
		}
	}
	list := area.Lines(ui.WrapLines(head, area.W))
	samples, width := s.samples(list.W - cursorWidth - keyWidth - gap - labelWidth)
	s.list.Draw(list, func(row ui.Area, i int, style cell.Style) {
		row.Put(0, 0, spellingKeys[i:i+1], cell.Accent)
		row.Columns(keyWidth, width).Put(0, 0, samples[i], style)
		row.Columns(keyWidth+width+gap, labelWidth).Put(0, 0, s.spellings[i].Label, cell.Muted)
	})
	s.seen = s.spellings != nil
	picks := "1"
	if count := len(s.spellings); count > 1 {
		picks += "-" + spellingKeys[count-1:count]
	}
	ui.PanelHints(g, ui.Hint{Key: picks, Does: "pick"}, s.Keys.MoveHint("move"), s.Keys.Hint(input.Select, "select"), s.Keys.Hint(input.Back, "back"))
}

// samples returns the text of each row, and their width. Two spellings may differ only at the end, so where there is no
// room, the words in ASCII are left out first.
func (s *encoding) samples(room int) (samples []string, width int) {
	tooWide := slices.ContainsFunc(s.spellings, func(spelling wordfiles.Spelling) bool { return cell.Width(spelling.Text) > room })
	for _, spelling := range s.spellings {
		text := spelling.Text
		if tooWide {
			words := strings.FieldsFunc(strings.ReplaceAll(text, " … ", " "), func(r rune) bool { return r < '@' })
			text = strings.Join(slices.DeleteFunc(words, func(word string) bool { return len(word) == utf8.RuneCountInString(word) }), " ")
		}
		samples, width = append(samples, text), max(width, cell.Width(text))
	}
	return samples, min(width, room)
}

func (s *encoding) about(ascii bool) string {
	switch {
	case ascii:
		return "This locale shows only ASCII, so go by the names."
	case s.covered:
		return "A quiz hides the words, so go by the names and the letters that are left."
	case !s.question.Remembered:
		return "Your choice holds until you leave."
	case s.question.IsClass:
		return "Your choice is remembered, until the file is saved as UTF-8."
	case s.question.IsPassage:
		return "Your choice is remembered. Ready? can change it."
	}
	return "Your choice is remembered. Columns can change it."
}
