package lists

import (
	"strconv"

	"typelane/board/learn"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/wordfiles/library"
)

const titleColumn, countWidth = 23, 8

var groupTexts = map[library.Group]string{
	library.Words:      "The commonest words of a language, to type as they are shown.",
	library.Code:       "The keywords and the standard library of a programming language.",
	library.Flashcards: "Decks to start with: see a picture or a kana, and type what it is.",
	library.Emoji:      "See an emoji, and type its name.",
	library.Installed:  "The lists that are installed for everyone, and those of other games.",
}

func (s *wordfileSelect) drawItem(row ui.Area, item wordfileItem, style cell.Style) {
	screen.MarkChosen(row, cell.Clip(wordfileName(item), min(titleColumn, row.W-countWidth+1)-3), item.Key == s.settings.Values().Wordfile, style)
	switch narrow := row.Grid.Narrow(); {
	case !item.Read:
		row.Right(0, "…", cell.Muted)
	case narrow && item.Broken():
		row.Right(0, "error", cell.Bad)
	case narrow && player.QuestionIn(item.Err) != nil:
		row.Right(0, "?", cell.Muted)
	case narrow && item.Facts.Cards.Begun():
		drawDue(row, item.Facts.Cards)
	case item.Broken():
		row.Put(titleColumn, 0, "error: "+screen.WithoutPath(item.Err), cell.Bad)
	case player.QuestionIn(item.Err) != nil:
		row.Put(titleColumn, 0, "asks one question first", cell.Muted)
	case item.Err != nil:
		row.Right(0, "pipe", cell.Muted)
	case narrow:
		row.Right(0, strconv.Itoa(item.Facts.Entries), cell.Plain)
	default:
		drawDue(row, item.Facts.Cards).Put(0, 0, item.Facts.Title, cell.Muted)
		row.Right(0, strconv.Itoa(item.Facts.Entries), cell.Plain)
	}
}

// drawDue tells how many cards are due, if any were begun, and returns the room that is left for a title.
func drawDue(row ui.Area, cards learn.Census) (title ui.Area) {
	title = row.Columns(titleColumn, row.W-titleColumn-countWidth)
	if row.Grid.Narrow() {
		title = row.Columns(row.W-countWidth, countWidth)
	}
	if !cards.Begun() {
		return title
	}
	due, style := strconv.Itoa(cards.Due)+" due", cell.Warn|cell.Bold
	if cards.Due == 0 {
		style = cell.Good
	}
	title.Right(0, due, style)
	return title.Columns(0, title.W-len(due)-2)
}

// members returns the names of a group's lists, and the sum of their cards.
func (s *wordfileSelect) members(group library.Group) (names []string, sum learn.Census) {
	for _, item := range s.catalog.Items {
		if cards := item.Facts.Cards; item.Group == group {
			names = append(names, item.Key)
			sum = learn.Census{New: sum.New + cards.New, Learning: sum.Learning + cards.Learning, Known: sum.Known + cards.Known, Due: sum.Due + cards.Due}
		}
	}
	return names, sum
}

func (s *wordfileSelect) drawHeading(row ui.Area, group library.Group) {
	if s.list.unfolded[group] {
		row.Rule(0, "▾ "+group.String())
		return
	}
	row.Put(0, 0, "▸ "+group.String(), cell.Special|cell.Bold)
	names, cards := s.members(group)
	drawDue(row, cards).Put(0, 0, screen.Count(len(names), "list", "lists"), cell.Muted)
}

func (s *wordfileSelect) aboutGroup(group library.Group, area ui.Area) []ui.Line {
	names, _ := s.members(group)
	lines := ui.Wrap(groupTexts[group], cell.Plain, area.W)
	if !area.Grid.Small() {
		lines = append(lines, nil)[:2]
	}
	return append(lines, sampleLines(names, area)...)
}

// drawOwnDeckTip takes the last rows of an area, and returns the rest.
func (s *wordfileSelect) drawOwnDeckTip(area ui.Area) ui.Area {
	how := "typelane play cards FILE"
	if s.library.OnPage() {
		how = "drop it on this page"
	}
	lines := ui.WrapLines([]ui.Line{{{Text: "Your own spreadsheet: ", Style: cell.Muted}, {Text: how, Style: cell.Accent}}}, area.W-2)
	rest, tip := area.Cut(-len(lines))
	tip.Columns(2, tip.W).Lines(lines)
	return rest
}
