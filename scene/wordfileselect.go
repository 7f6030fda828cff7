package scene

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/widget"
	"typelane/wordfiles"
)

type wordfileSelect struct {
	still
	items []wordfileItem
	list  widget.List
	said  message
	// The reader in the background goes on from focus, until the screen is closed.
	focus  atomic.Int64
	closed atomic.Bool
}

type wordfileItem struct {
	// key is what the configuration calls it.
	key, name, origin string
	wordfileFacts
}

type wordfileFacts struct {
	read           bool
	title          string
	samples        []string
	entries, notes int
	err            error
}

func newWordfileSelect(a *app) engine.Scene {
	s := &wordfileSelect{still: still{a}}
	for _, source := range a.library.Sources() {
		s.items = append(s.items, wordfileItem{key: source.Name, name: source.Name, origin: source.Origin})
	}
	// A path, or a file that has gone, is still on the list.
	for _, key := range []string{a.sources.launched, a.Config.Wordfile} {
		if s.index(key) < 0 {
			s.items = slices.Insert(s.items, 0, wordfileItem{key: key, name: cell.ClipStart(key, 20), origin: "file"})
		}
	}
	s.list = widget.List{Count: len(s.items), Text: func(i int) string { return s.items[i].name + " " + s.items[i].title }}
	s.list.MoveTo(s.index(a.Config.Wordfile))
	s.focus.Store(int64(s.index(a.Config.Wordfile)))
	// A paused quiz must not be able to look up its answers.
	quiz := a.saved() != nil && a.saved().Summary().Length == "once"
	unread := slices.Clone(s.items)
	a.background(func() func() {
		s.readAll(unread, quiz)
		return func() {}
	})
	return s
}

func (s *wordfileSelect) index(key string) int {
	return slices.IndexFunc(s.items, func(item wordfileItem) bool { return item.key == key })
}

func (s *wordfileSelect) readAll(items []wordfileItem, quiz bool) {
	for range items {
		i := int(s.focus.Load())
		for items[i].read {
			i = (i + 1) % len(items)
		}
		if s.closed.Load() {
			return
		}
		items[i].read = true
		list, _, err := s.sources.load(items[i].key, nil)
		facts := factsOf(list, err, quiz)
		s.mailbox.post(func() { s.items[i].wordfileFacts = facts })
	}
}

func factsOf(list *wordfiles.List, err error, quiz bool) wordfileFacts {
	const mostSamples = 12
	if err != nil {
		return wordfileFacts{read: true, err: err}
	}
	var samples []string
	step, i := max(list.Len()/mostSamples, 1), 0
	for entry := range list.All() {
		if i++; i%step != 0 {
			continue
		}
		sample := entry.Prompt
		if entry.Answers[0] != entry.Prompt && !quiz {
			sample += " = " + entry.Answers[0]
		}
		samples = append(samples, strings.Clone(cell.Clip(sample, 50)))
	}
	// The texts are cloned so that they do not keep the whole list in memory.
	return wordfileFacts{true, strings.Clone(list.Title), samples, list.Len(), len(list.Notes), nil}
}

func (s *wordfileSelect) Handle(e engine.Event) engine.Transition {
	s.said = message{}
	if _, matches := s.list.Item(); !matches && e.Key == input.Enter {
		return s.choosePath(s.list.Filter())
	}
	action := s.list.Handle(e.Key, s.menuAction(e))
	at, _ := s.list.Item()
	s.focus.Store(int64(at))
	if item := s.items[at]; action == input.Select && item.err == nil {
		if err := errors.Join(s.chooseWordfile(item.key), s.chooseModeFor(false)); err != nil {
			s.said = bad(err)
		}
	}
	s.closed.Store(action == input.Back || action == input.Quit)
	return leave(action)
}

// choosePath takes a filter that matches nothing for the path of a file.
func (s *wordfileSelect) choosePath(path string) engine.Transition {
	if rest, atHome := strings.CutPrefix(path, "~/"); atHome {
		home, _ := os.UserHomeDir() // without one, the file is simply not found
		path = filepath.Join(home, rest)
	}
	if err := s.chooseWordfile(path); err != nil {
		s.said = bad(err)
		return engine.Transition{}
	}
	if err := s.chooseModeFor(false); err != nil {
		s.said = bad(err)
	}
	s.closed.Store(true)
	return engine.Replace(newWordfileSelect(s.app))
}

func (s *wordfileSelect) Draw(g *cell.Grid) {
	const titleColumn, countWidth = 23, 8
	list, footer := s.listPage(g, "Wordfile Select", 4)
	s.list.Draw(list, func(row widget.Area, i int, style cell.Style) {
		item := s.items[i]
		markChosen(row, cell.Clip(item.name, titleColumn-3), item.key == s.Config.Wordfile, style)
		switch {
		case !item.read:
			row.Right(0, "…", cell.Muted)
		case item.err != nil:
			row.Put(titleColumn, 0, "error: "+withoutPath(item.err), cell.Bad)
		default:
			row.Columns(titleColumn, row.W-titleColumn-countWidth).Put(0, 0, item.title, cell.Muted)
			row.Right(0, strconv.Itoa(item.entries), cell.Plain)
		}
	})
	switch at, ok := s.list.Item(); {
	case s.said.draw(footer):
	case ok:
		s.items[at].draw(footer)
	default:
		footer.Paragraph(0, "To open a file of your own, type its path here and press Enter.", cell.Plain)
	}
	widget.Hints(g, s.listHints(&s.list, s.hint(input.Select, "choose"))...)
}

func (item wordfileItem) draw(area widget.Area) {
	switch {
	case !item.read:
		area.Put(0, 0, "Reading…", cell.Muted)
	case item.err != nil:
		bad(item.err).draw(area)
	default:
		facts := " · " + count(item.entries, "entry", "entries") + " · " + item.origin
		if item.notes > 0 {
			facts += " · " + count(item.notes, "note", "notes")
		}
		area.Put(area.Put(0, 0, cell.Clip(item.title, area.W-cell.Width(facts)), cell.Bold), 0, facts, cell.Muted)
		area.Paragraph(1, joined(item.samples, area.W), cell.Good)
	}
}

// withoutPath drops the folders from the file name that an error starts with, since a row has no room for them.
func withoutPath(err error) string {
	text := err.Error()
	place, _, _ := strings.Cut(text, ": ")
	place, _, _ = strings.Cut(place, " is ")
	return text[strings.LastIndexAny(place, `/\`)+1:]
}
