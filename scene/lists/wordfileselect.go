package lists

import (
	"path/filepath"
	"slices"
	"strings"

	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/wordfiles/library"
)

// wordfileSelect is the list of wordfiles, with a sample of each.
type wordfileSelect struct {
	screen.Base
	settings *player.Settings
	library  *player.Library
	catalogs *player.Catalogs
	editor   *player.Editor
	open     Screens

	catalog *player.Catalog[player.WordfileFacts]
	list    outline
	undoer  undoer
	message ui.Message
	confirm confirmation
	// renaming is the wordfile that newName is being typed for, if any.
	renaming string
	newName  input.Line
	// then, if it is set, says where to go once a wordfile is chosen.
	then      func() engine.Transition
	onlyDecks bool
}

type wordfileItem = player.Item[player.WordfileFacts]

// WordfileSelect returns the list of wordfiles, with the cursor on the selected one.
func (open Screens) WordfileSelect() engine.Scene { return open.wordfileSelect(nil, false) }

// PickWordfile is WordfileSelect for one choice, after which the screen goes where then says.
func (open Screens) PickWordfile(then func() engine.Transition) engine.Scene {
	return open.wordfileSelect(then, false)
}

// DeckSelect returns the list of the wordfiles that have cards. Once one is selected, the screen goes where then says.
func (open Screens) DeckSelect(then func() engine.Transition) engine.Scene {
	return open.wordfileSelect(then, true)
}

func (open Screens) wordfileSelect(then func() engine.Transition, onlyDecks bool) engine.Scene {
	s := &wordfileSelect{
		Base: open.Base(), settings: open.Player.Settings, library: open.Player.Library, open: open,
		catalogs: open.Player.Catalogs, editor: open.Player.Editor, undoer: open.undoer(true), then: then, onlyDecks: onlyDecks,
	}
	s.list.unfolded = map[library.Group]bool{library.Ungrouped: true, library.Flashcards: onlyDecks}
	s.openCatalog("")
	return s
}

// openCatalog lists the wordfiles afresh, with the cursor on one of them, or else on the selected one.
func (s *wordfileSelect) openCatalog(key string) {
	if s.catalog != nil {
		s.catalog.Close()
	}
	s.list = outline{unfolded: s.list.unfolded}
	open := s.catalogs.Wordfiles
	if s.onlyDecks {
		open = s.catalogs.Decks
	}
	s.catalog = open(key, s.list.fill)
	s.undoer.undo.Refresh(key)
}

func wordfileName(item wordfileItem) string {
	const maxPathWidth = 20
	if item.ByPath && cell.Width(item.Key) > maxPathWidth {
		return filepath.Base(item.Key)
	}
	return item.Key
}

// manageKeys act on the list under the cursor.
var manageKeys = []ui.Shortcut{screen.BrowseKey, screen.ColumnsKey, screen.RenameKey, screen.DeleteKey, screen.UndoKey}

func (s *wordfileSelect) Handle(e engine.Event) engine.Transition {
	s.message = ui.Message{}
	switch _, matches := s.list.Item(); {

	case s.confirm.asking():
		s.confirm.handle(e)
		return engine.Transition{}
	case s.renaming != "":
		s.handleRename(e)
		return engine.Transition{}
	case !matches && e.Key == input.Enter:
		// A filter that matches nothing is taken for the path of a file.
		s.choose(s.list.Filter(), func() { s.openCatalog("") })
		return s.Advance(0)
	}
	bound, filtering := s.Keys.MenuAction(e), s.list.Filtering()
	action := s.list.handle(e.Key, bound)
	row, ok := s.list.row()
	at := row.item
	if ok && !row.heading && bound == nil && !filtering && slices.ContainsFunc(manageKeys, func(key ui.Shortcut) bool { return key.Has(e.Key) }) {
		return s.manage(e.Key, s.catalog.Items[at])
	}
	s.catalog.Focus(at)
	switch action {
	case input.Select:
		s.catalog.IfPlayable(at, func(key string) {
			s.choose(key, func() {
				if question := player.QuestionIn(s.catalog.Items[at].Err); question != nil {
					s.ThenPush(s.open.AskThen(question, func() { s.openCatalog(key) }))
				}
			})
		})
		return s.Advance(0)
	case input.Back, input.Quit:
		s.catalog.Close()
	}
	return ui.Leave(action)
}

// manage applies one of the keys that act on a wordfile.
func (s *wordfileSelect) manage(key input.Key, item wordfileItem) engine.Transition {
	switch {
	case screen.BrowseKey.Has(key):
		return engine.Push(s.open.browse(item.Key, s.openCatalog))
	case screen.ColumnsKey.Has(key):
		return engine.Push(s.open.Columns(item.Key, func() { s.openCatalog(item.Key) }))
	case screen.UndoKey.Has(key):
		s.undoer.press(item.Key, func(key string, outcome ui.Message) {
			s.message = outcome
			s.openCatalog(key)
		})
	case !item.Own():
		s.message = ui.Message{Text: "Only a list among your own can be renamed or deleted.", Style: cell.Warn}
	case screen.RenameKey.Has(key):
		s.renaming, s.newName = item.Key, input.Line(item.Key)
	default:
		s.confirm = confirmation{"Delete " + cell.Clip(item.Key, 40) + " and all its entries?", "delete it", func() {
			s.editor.Delete(item.Key, func(err error) { s.moved("", "Deleted "+item.Key+".", err) })
		}}
	}
	return engine.Transition{}
}

func (s *wordfileSelect) handleRename(e engine.Event) {
	switch old, name := s.renaming, strings.TrimSpace(string(s.newName)); {
	case s.Keys.Edit(&s.newName, e):
	case e.Key == input.Esc, e.Key == input.Enter && name == old:
		s.renaming = ""
	case e.Key == input.Enter:
		s.editor.Rename(old, name, func(name string, err error) {
			if name == old && err != nil {
				s.message = screen.Failure(err) // Another name can be tried.
			} else {
				s.moved(name, "Renamed "+old+" to "+name+".", err)
			}
		})
	}
}

func (s *wordfileSelect) moved(key, outcome string, err error) {
	s.renaming, s.message = "", screen.Success(outcome)
	if err != nil {
		s.message = screen.Failure(err)
	}
	s.openCatalog(key)
}

// choose calls stay if the wordfile has been selected and the screen stays open.
func (s *wordfileSelect) choose(nameOrPath string, stay func()) {
	s.catalogs.ChooseToPlay(game.Wordfile, nameOrPath, func(err error) {
		switch {
		case err != nil:
			s.message = screen.Failure(err)
		case s.then != nil:
			s.catalog.Close()
			s.Then(s.then)
		default:
			stay()
		}
	})
}

func (s *wordfileSelect) Draw(g *cell.Grid) {
	title, banner := "Wordfile Select", "WORDS"
	if s.onlyDecks {
		title, banner = "Choose a Deck", "CARDS"
	}
	area := s.Frame.Page(g, title, banner)
	footer, hints := s.footer(area)
	list := area.ShowFooter(footerRows, footer...)
	if s.onlyDecks && !g.Low() {
		list = s.drawOwnDeckTip(list)
	}
	s.list.Draw(list, func(area ui.Area, i int, style cell.Style) {
		if row := s.list.rows[i]; row.heading {
			s.drawHeading(area, row.group)
		} else {
			s.drawItem(area, s.catalog.Items[row.item], style)
		}
	})
	if s.confirm.asking() || s.renaming != "" {
		g.IgnorePointer()
	}
	if s.renaming != "" {
		_, field := area.FitFooter(footerRows, len(ui.WrapLines(footer, area.W)))
		(&ui.Form{Fields: []ui.Field{{Label: "New name", Text: s.newName}}}).Draw(field)
	}
	ui.PanelHints(g, hints...)
}

// footerRows is the usual height of the footer of a list of wordfiles or entries.
const footerRows = 5

// footer returns what stands below the list, and the keys.
func (s *wordfileSelect) footer(area ui.Area) ([]ui.Line, []ui.Hint) {
	row, ok := s.list.row()
	choose := s.Keys.Hint(input.Select, "choose")
	var about, keys []ui.Line
	switch {
	case s.confirm.asking():
		return s.confirm.lines(), s.confirm.hints()
	case s.renaming != "":
		hints := []ui.Hint{{Key: "Enter", Does: "rename"}, s.Keys.Hint(input.ClearLine, "clear"), {Key: "Esc", Does: "cancel"}}
		return append([]ui.Line{nil}, s.message.Or()...), hints // The first row is for the new name.
	case row.heading:
		about, choose.Does = s.aboutGroup(row.group, area), "open"
		if s.list.unfolded[row.group] {
			choose.Does = "fold"
		}
	case ok:
		about, keys = aboutWordfile(s.catalog.Items[row.item], area), s.keyLines(s.catalog.Items[row.item], area)
	case s.list.Count > 0 && s.library.OnPage():
		about = ui.Wrap("To open a file of your own, drop it on this page, or use \"choose a file\" below.", cell.Plain, area.W)
	case s.list.Count > 0:
		about = ui.Wrap("To open a file of your own, type its path here and press Enter.", cell.Plain, area.W)
	}
	return footerLines(area, s.message.Or(about...), keys), s.Keys.ListHints(&s.list.List, choose)
}

// footerLines puts the lines that name keys at the foot of a footer, and cuts the text above them short if it must.
func footerLines(area ui.Area, text, keys []ui.Line) []ui.Line {
	text = ui.WrapLines(text, area.W)
	_, footer := area.FitFooter(footerRows, len(text)+len(keys))
	above := make([]ui.Line, max(footer.H-len(keys), 0))
	copy(above, text)
	return append(above, keys...)
}

// keyLines names the keys that act on a wordfile, for which the last row has no room.
func (s *wordfileSelect) keyLines(item wordfileItem, area ui.Area) []ui.Line {
	if s.list.Filtering() {
		return nil
	}
	hints := []ui.Hint{s.Keys.ShortcutHint(screen.BrowseKey), s.Keys.ShortcutHint(screen.ColumnsKey)}
	if item.Own() {
		hints = append(hints, s.Keys.ShortcutHint(screen.RenameKey), s.Keys.ShortcutHint(screen.DeleteKey))
	}
	if s.message.Text != "" {
		hints = nil
	}
	return append(ui.Flow(ui.HintLines(hints...), area.W), s.undoer.lines(item.Key, area.W)...)
}

func aboutWordfile(item wordfileItem, area ui.Area) []ui.Line {
	switch {
	case !item.Read:
		return []ui.Line{ui.Text("Reading…", cell.Muted)}
	case item.Broken():
		return screen.Failure(item.Err).Or()
	case player.QuestionIn(item.Err) != nil:
		return ui.Wrap(EncodingNotice, cell.Plain, area.W)
	case item.Err != nil:
		return ui.Wrap(screen.Sentence(item.Err.Error()), cell.Plain, area.W)
	}
	origin := item.Origin
	if wordfileName(item) != item.Key {
		origin = cell.ClipStart(filepath.Dir(item.Key), area.W/3)
	}
	facts := " · " + screen.Count(item.Facts.Entries, "entry", "entries") + " · " + origin
	if item.Facts.Notes > 0 {
		facts += " · " + screen.Count(item.Facts.Notes, "note", "notes")
	}
	if area.Grid.Narrow() {
		facts = "" // The row has the count.
	}
	title := ui.Line{{Text: cell.Clip(item.Facts.Title, area.W-cell.Width(facts)), Style: cell.Bold}, {Text: facts, Style: cell.Muted}}
	return append([]ui.Line{title}, sampleLines(item.Facts.Samples, area)...)
}

// sampleLines sets some examples side by side. They are the first thing to give way on a small screen.
func sampleLines(samples []string, area ui.Area) []ui.Line {
	lines := ui.Wrap(screen.Joined(samples, area.W), cell.Good, area.W)
	switch {
	case area.Grid.Low():
		return nil
	case area.Grid.Narrow():
		return lines[:min(len(lines), 2)]
	}
	return lines
}
