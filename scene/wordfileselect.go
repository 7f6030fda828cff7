package scene

import (
	"slices"
	"strconv"
	"strings"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

const (
	browseKey input.Key = "b"
	renameKey input.Key = "r"
)

// wordfileSelect is the list of wordfiles, with a sample of each.
type wordfileSelect struct {
	still
	frame    frame
	controls controls
	settings *player.Settings
	library  *player.Library
	open     screens

	catalog *player.Catalog[player.WordfileFacts]
	list    widget.List
	undoer  undoer
	message message
	confirm confirmation
	// renaming is the wordfile that newName is being typed for, if any.
	renaming string
	newName  input.Line
}

type wordfileItem = player.Item[player.WordfileFacts]

func (open screens) wordfileSelect() engine.Scene {
	s := &wordfileSelect{
		frame: open.frame(), controls: open.controls(), settings: open.player.Settings, library: open.player.Library, open: open,
		undoer: open.undoer(true),
	}
	s.openCatalog("")
	return s
}

// openCatalog lists the wordfiles afresh, with the cursor on one of them, or else on the selected one.
func (s *wordfileSelect) openCatalog(key string) {
	if s.catalog != nil {
		s.catalog.Close()
	}
	s.list = widget.List{Text: func(i int) string { return wordfileName(s.catalog.Items[i]) + " " + s.catalog.Items[i].Facts.Title }}
	s.catalog = s.library.Wordfiles(key, s.list.Fill)
	s.undoer.undo.Refresh(key)
}

func wordfileName(item wordfileItem) string {
	if item.ByPath {
		return cell.ClipStart(item.Key, 20)
	}
	return item.Key
}

func (s *wordfileSelect) Handle(e engine.Event) engine.Transition {
	s.message = message{}
	switch _, matches := s.list.Item(); {
	case s.confirm.asking():
		s.confirm.handle(e)
		return engine.Transition{}
	case s.renaming != "":
		s.handleRename(e)
		return engine.Transition{}
	case !matches && e.Key == input.Enter:
		// A filter that matches nothing is taken for the path of a file.
		s.choose(s.library.ExpandHome(s.list.Filter()), func() { s.openCatalog("") })
		return engine.Transition{}
	}
	bound, filtering := s.controls.menuAction(e), s.list.Filtering()
	action := s.list.Handle(e.Key, bound)
	at, ok := s.list.Item()
	if ok && bound == "" && !filtering && slices.Contains([]input.Key{browseKey, columnsKey, renameKey, removeKey, deleteKey, undoKey}, e.Key) {
		return s.manage(e.Key, s.catalog.Items[at])
	}
	s.catalog.Focus(at)
	switch action {
	case input.Select:
		s.catalog.IfPlayable(at, func(key string) { s.choose(key, func() {}) })
	case input.Back, input.Quit:
		s.catalog.Close()
	}
	return leave(action)
}

// manage applies one of the keys that act on a wordfile.
func (s *wordfileSelect) manage(key input.Key, item wordfileItem) engine.Transition {
	switch {
	case key == browseKey:
		return engine.Push(s.open.browse(item.Key, s.openCatalog))
	case key == columnsKey:
		return engine.Push(s.open.columns(item.Key, func() { s.openCatalog(item.Key) }))
	case key == undoKey:
		s.undoer.press(item.Key, func(key string, outcome message) {
			s.message = outcome
			s.openCatalog(key)
		})
	case !item.Own():
		s.message = message{"Only a list among your own can be renamed or deleted.", cell.Warn}
	case key == renameKey:
		s.renaming, s.newName = item.Key, input.Line(item.Key)
	default:
		s.confirm = confirmation{"Delete " + cell.Clip(item.Key, 40) + " and all its entries?", "delete it", func() {
			s.library.Delete(item.Key, func(err error) { s.moved("", "Deleted "+item.Key+".", err) })
		}}
	}
	return engine.Transition{}
}

func (s *wordfileSelect) handleRename(e engine.Event) {
	switch old, name := s.renaming, strings.TrimSpace(string(s.newName)); {
	case s.controls.edit(&s.newName, e):
	case e.Key == input.Esc, e.Key == input.Enter && name == old:
		s.renaming = ""
	case e.Key == input.Enter:
		s.library.Rename(old, name, func(name string, err error) {
			if name == old && err != nil {
				s.message = failure(err) // another name can be tried
			} else {
				s.moved(name, "Renamed "+old+" to "+name+".", err)
			}
		})
	}
}

func (s *wordfileSelect) moved(key, outcome string, err error) {
	if s.renaming, s.message = "", success(outcome); err != nil {
		s.message = failure(err)
	}
	s.openCatalog(key)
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
	list, footer := s.frame.listPage(g, "Wordfile Select", "WORDS", 5)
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
	at, ok := s.list.Item()
	if ok && !s.confirm.asking() && s.renaming == "" && !s.list.Filtering() {
		footer = s.undoer.draw(footer, s.catalog.Items[at].Key)
	}
	switch {
	case s.confirm.asking():
		s.confirm.draw(footer)
		return
	case s.renaming != "":
		drawField(footer, 0, "New name", s.newName, true)
		_, below := footer.Cut(1)
		s.message.draw(below)
		widget.Hints(g, widget.Hint{Key: "Enter", Does: "rename"}, s.controls.hint(input.ClearLine, "clear"), widget.Hint{Key: "Esc", Does: "cancel"})
		return
	case s.message.draw(footer):
	case ok:
		about, keys := footer.Cut(-1)
		drawWordfile(about, s.catalog.Items[at])
		s.drawKeys(keys, s.catalog.Items[at])
	case s.list.Count > 0 && s.library.OnPage():
		footer.Paragraph(0, "To open a file of your own, drop it on this page, or use \"choose a file\" below.", cell.Plain)
	case s.list.Count > 0:
		footer.Paragraph(0, "To open a file of your own, type its path here and press Enter.", cell.Plain)
	}
	widget.Hints(g, s.controls.listHints(&s.list, s.controls.hint(input.Select, "choose"))...)
}

// drawKeys names the keys that act on a wordfile, for which the last row has no room.
func (s *wordfileSelect) drawKeys(area widget.Area, item wordfileItem) {
	hints := []widget.Hint{s.controls.freeHint(browseKey, "browse and edit"), s.controls.freeHint(columnsKey, "columns")}
	if item.Own() {
		hints = append(hints, s.controls.freeHint(renameKey, "rename"), s.controls.freeHint(removeKey, "delete"))
	}
	var line widget.Line
	for _, hint := range hints {
		if hint.Key != "" && !s.list.Filtering() {
			line = append(line, widget.Span{Text: hint.Key, Style: cell.Accent}, widget.Span{Text: " " + hint.Does + "  ", Style: cell.Muted})
		}
	}
	area.Line(0, 0, line)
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
