package lists

import (
	"slices"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/wordfiles"
)

// columns shows how a wordfile is read, and lets the player correct the guesses.
type columns struct {
	screen.Base
	open Screens

	key  string
	file *player.Columns
	// left is called on the way out.
	left func()
	list ui.List
	// cursor is the label under the cursor, which stays put when rows come or go.
	cursor string
}

// Columns returns the screen that shows how a wordfile is read. The screen calls left on the way out.
func (open Screens) Columns(key string, left func()) engine.Scene {
	return &columns{Base: open.Base(), open: open, key: key, file: open.Player.Readings.Columns(key), left: left}
}

// Advance gives way to the question about the file's encoding, if there is one.
func (s *columns) Advance(int) engine.Transition {
	question := player.QuestionIn(s.file.Err)
	if question == nil {
		return engine.Transition{}
	}
	s.left()
	return engine.Replace(s.open.askBefore(question, func() engine.Scene { return s.open.Columns(s.key, s.left) }))
}

// rows also brings the list's cursor up to date.
func (s *columns) rows() []settingRow {
	rows := settingRows(s.file)
	at := slices.IndexFunc(rows, func(row settingRow) bool { return row.id() == s.cursor })
	s.list.Fill(len(rows), max(at, 0))
	return rows
}

func (s *columns) Handle(e engine.Event) engine.Transition {
	rows, bound := s.rows(), s.Keys.MenuAction(e)
	action := s.list.Handle(e.Key, bound)
	at, _ := s.list.Item()
	row := rows[at]
	s.cursor = row.id()
	switch digit, _ := e.Key.Char(); {
	case action == input.Quit:
		s.file.Accept()
		return engine.Quit()
	case action == input.Select, action == input.Back:
		s.file.Accept()
		s.left()
		return engine.Pop()
	case row.step == nil:
	case action == input.Clear:
		s.file.Change(row.setting, wordfiles.Options{})
	case bound != nil:
	case e.Key == input.Right, e.Key == input.Space:
		s.file.Change(row.setting, row.step(1))
	case e.Key == input.Left:
		s.file.Change(row.setting, row.step(-1))
	case row.pick != nil && digit >= '1' && int(digit-'0') <= min(tableWidth(s.file), 9):
		s.file.Change(row.setting, row.pick(int(digit-'0')))
	}
	return engine.Transition{}
}

func (s *columns) Draw(g *cell.Grid) {
	const valueColumn = 12
	area := s.Frame.Page(g, "Columns", "COLUMNS")
	if !s.file.Read || player.QuestionIn(s.file.Err) != nil {
		area.Put(0, 0, "Reading…", cell.Muted)
		return
	}
	rows := s.rows()
	at, _ := s.list.Item()
	about := ui.WrapLines(s.about(rows[at], at == 0).Or(), area.W)
	table, cards, list, footer := s.layOut(area, len(about))
	drawTable(table, s.file)
	s.drawCards(cards)
	if tags := len(s.file.Reading.Tags); tags > 0 {
		list.Rule(0, "Settings, then "+screen.Count(tags, "lesson or tag", "lessons or tags")) // They may be out of sight.
	} else {
		list.Rule(0, "Settings")
	}
	_, list = list.Cut(1)
	s.list.Draw(list, func(row ui.Area, i int, style cell.Style) {
		row.Put(0, 0, rows[i].label, style)
		style = cell.Plain
		if rows[i].chosen {
			style = cell.Good | cell.Bold
		}
		if rows[i].step != nil && s.file.Locked() == "" {
			row.Setting(valueColumn, ui.Span{Text: rows[i].value, Style: style, Key: input.Right}, i == at)
		} else {
			row.OnClick()
			row.Put(valueColumn, 0, rows[i].value, style)
		}
	})
	footer.Lines(about)
	hints := []ui.Hint{s.Keys.Hint(input.Select, "done")}
	if s.file.Locked() == "" {
		hints = append(hints, ui.Hint{Key: "←→", Does: "change"}, ui.Hint{Key: "↑↓", Does: "move"}, s.Keys.Hint(input.Clear, "guess"))
	}
	ui.PanelHints(g, append(hints, s.Keys.Hint(input.Back, "back"))...)
}

// layOut shares an area among the screen's parts. A low one has no table, since the cards tell more.
func (s *columns) layOut(area ui.Area, aboutRows int) (table, cards, list, footer ui.Area) {
	const usualRows, minListRows, minRowsForTable = 17, 3, 12
	// Rows beyond the usual ones are shared among the table, the cards and the settings.
	spare := max(area.H-usualRows, -3)
	tableRows, cardRows, footerRows := 5+spare/3, 3+max(spare, 0)/3, 2
	if area.Grid.Small() {
		if area.H < minRowsForTable+aboutRows {
			tableRows, cardRows = 0, 2
		}
		if s.file.Err != nil {
			cardRows = max(cardRows, min(1+area.Rows(s.failure()), area.H/2))
		}
		footerRows = min(max(aboutRows, area.H/5), area.H-tableRows-cardRows-minListRows)
	}
	table, area = area.Cut(tableRows)
	cards, area = area.Cut(cardRows)
	list, footer = area.Cut(area.H - footerRows)
	return table, cards, list, footer
}

// failure tells why there are no cards.
func (s *columns) failure() string {
	return screen.Sentence(wordfiles.Reworded(s.file.Err, func(e *wordfiles.Error) { e.File = "" }).Error())
}

// about says what matters most now. The doubt is shown where the cursor starts, and has a row of its own too.
func (s *columns) about(row settingRow, first bool) ui.Message {
	switch doubts := s.file.Reading.Doubts; {
	case row.step == nil:
		return ui.Message{Text: row.about, Style: cell.Warn}
	case s.file.Locked() != "":
		return ui.Message{Text: s.file.Locked(), Style: cell.Warn}
	case first && len(doubts) > 0:
		return ui.Message{Text: screen.NoteText(s.file.Secrecy, doubts[0]), Style: cell.Warn | cell.Bold}
	case first && s.file.Secrecy.Hides():
		return ui.Message{Text: s.file.Secrecy.Reason(), Style: cell.Warn}
	}
	return ui.Message{Text: row.about, Style: cell.Muted}
}

func (s *columns) drawCards(area ui.Area) {
	area.Rule(0, screen.Count(s.file.Count, "card", "cards"))
	_, area = area.Cut(1)
	if s.file.Err != nil {
		area.Paragraph(0, s.failure(), cell.Bad)
	}
	for y, card := range s.file.Cards {
		area.Line(2, y, CardLine(card, area.W-2))
	}
}

// CardLine writes a card in at most some width, of which the answers get at least a third.
func CardLine(card player.Card, width int) ui.Line {
	if len(card.Answers) == 0 {
		return ui.Line{{Text: cell.Clip(card.Prompt, width), Style: cell.Bold}}
	}
	answers := " = " + strings.Join(card.Answers, " | ")
	prompt := cell.Clip(card.Prompt, max(width*2/3, width-cell.Width(answers)))
	return ui.Line{{Text: prompt, Style: cell.Bold}, {Text: cell.Clip(answers, width-cell.Width(prompt)), Style: cell.Good}}
}
