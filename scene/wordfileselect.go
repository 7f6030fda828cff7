package scene

import (
	"strconv"
	"strings"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

// wordfileSelect is the list of wordfiles, with a sample of each.
type wordfileSelect struct {
	still
	frame    frame
	controls controls
	settings *player.Settings
	library  *player.Library
	saves    *player.Saves

	catalog *player.Catalog[player.WordfileFacts]
	list    widget.List
	message message
}

type wordfileItem = player.Item[player.WordfileFacts]

func (open screens) wordfileSelect() engine.Scene {
	s := &wordfileSelect{
		frame: open.frame(), controls: open.controls(), settings: open.player.Settings, library: open.player.Library,
		saves: open.player.Saves,
	}
	s.openCatalog()
	return s
}

func (s *wordfileSelect) openCatalog() {
	// A paused quiz must not be able to look up its answers.
	saved := s.saves.Current()
	inQuiz := saved != nil && saved.Summary().Length == "once"
	s.list = widget.List{Text: func(i int) string { return wordfileName(s.catalog.Items[i]) + " " + s.catalog.Items[i].Facts.Title }}
	s.catalog = s.library.Wordfiles(inQuiz, s.list.Fill)
}

func wordfileName(item wordfileItem) string {
	if item.ByPath {
		return cell.ClipStart(item.Key, 20)
	}
	return item.Key
}

func (s *wordfileSelect) Handle(e engine.Event) engine.Transition {
	s.message = message{}
	// A filter that matches nothing is taken for the path of a file.
	if _, matches := s.list.Item(); !matches && e.Key == input.Enter {
		s.choose(s.library.ExpandHome(s.list.Filter()), func() {
			s.catalog.Close()
			s.openCatalog()
		})
		return engine.Transition{}
	}
	action := s.list.Handle(e.Key, s.controls.menuAction(e))
	at, _ := s.list.Item()
	s.catalog.Focus(at)
	switch action {
	case input.Select:
		s.catalog.IfPlayable(at, func(key string) { s.choose(key, func() {}) })
	case input.Back, input.Quit:
		s.catalog.Close()
	}
	return leave(action)
}

// choose selects a wordfile, and a mode that takes one. It calls chosen if the wordfile was found.
func (s *wordfileSelect) choose(nameOrPath string, chosen func()) {
	s.library.Choose(board.Wordfile, nameOrPath, func(err error) {
		if err == nil {
			err = s.settings.SelectModeFor(board.Wordfile)
			chosen()
		}
		if err != nil {
			s.message = failure(err)
		}
	})
}

func (s *wordfileSelect) Draw(g *cell.Grid) {
	const titleColumn, countWidth = 23, 8
	list, footer := s.frame.listPage(g, "Wordfile Select", "WORDS", 4)
	s.list.Draw(list, func(row widget.Area, i int, style cell.Style) {
		item := s.catalog.Items[i]
		markChosen(row, cell.Clip(wordfileName(item), titleColumn-3), item.Key == s.settings.Values().Wordfile, style)
		switch {
		case !item.Read:
			row.Right(0, "…", cell.Muted)
		case item.Broken():
			row.Put(titleColumn, 0, "error: "+withoutPath(item.Err), cell.Bad)
		case item.Err != nil:
			row.Right(0, "pipe", cell.Muted)
		default:
			row.Columns(titleColumn, row.W-titleColumn-countWidth).Put(0, 0, item.Facts.Title, cell.Muted)
			row.Right(0, strconv.Itoa(item.Facts.Entries), cell.Plain)
		}
	})
	switch at, ok := s.list.Item(); {
	case s.message.draw(footer):
	case ok:
		drawWordfile(footer, s.catalog.Items[at])
	case s.list.Count > 0:
		footer.Paragraph(0, "To open a file of your own, type its path here and press Enter.", cell.Plain)
	}
	widget.Hints(g, s.controls.listHints(&s.list, s.controls.hint(input.Select, "choose"))...)
}

func drawWordfile(area widget.Area, item wordfileItem) {
	switch {
	case !item.Read:
		area.Put(0, 0, "Reading…", cell.Muted)
	case item.Broken():
		failure(item.Err).draw(area)
	case item.Err != nil:
		area.Paragraph(0, sentence(item.Err.Error()), cell.Plain)
	default:
		facts := " · " + count(item.Facts.Entries, "entry", "entries") + " · " + item.Origin
		if item.Facts.Notes > 0 {
			facts += " · " + count(item.Facts.Notes, "note", "notes")
		}
		area.Put(area.Put(0, 0, cell.Clip(item.Facts.Title, area.W-cell.Width(facts)), cell.Bold), 0, facts, cell.Muted)
		area.Paragraph(1, joined(item.Facts.Samples, area.W), cell.Good)
	}
}

// withoutPath drops the folders from the file name that an error starts with, since a row has no room for them.
func withoutPath(err error) string {
	text := err.Error()
	place, _, _ := strings.Cut(text, ": ")
	place, _, _ = strings.Cut(place, " is ")
	return text[strings.LastIndexAny(place, `/\`)+1:]
}
