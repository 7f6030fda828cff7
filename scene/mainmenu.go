package scene

import (
	"fmt"
	"path/filepath"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/widget"
)

type mainMenu struct {
	still
	list widget.List
	// cursor is the label under the cursor, which stays put when Continue comes or goes. Empty means the first.
	cursor string
	said   message
}

type menuItem struct {
	label, value, about string
	open                func() engine.Transition
}

const keyBindingsLabel = "Key Bindings"

func newMainMenu(a *app) *mainMenu { return &mainMenu{still: still{a}} }

// items also brings the list's cursor up to date.
func (m *mainMenu) items() []menuItem {
	a, mode := m.app, m.mode()
	push := func(open func(*app) engine.Scene) func() engine.Transition {
		return func() engine.Transition { return engine.Push(open(a)) }
	}
	var items []menuItem
	if game := a.saved(); game != nil {
		s := game.Summary()
		items = append(items, menuItem{"Continue", fmt.Sprintf("%d points, %s", s.Score, board.Clock(s.Ticks)),
			"Paused: " + mode.Title + " on " + s.Source + ".", m.resume})
	}
	items = append(items,
		menuItem{"Start", "", mode.About, push(func(a *app) engine.Scene { return newReady(a, nil) })},
		menuItem{"Mode", mode.Title, "Choose what to play.", push(newModeSelect)},
		menuItem{"Wordfile Select", filepath.Base(a.Config.Wordfile), "Words, code, emoji, or a list of your own.", push(newWordfileSelect)},
		menuItem{"Track Select", filepath.Base(a.Config.TrackName), "Choose where to race.", push(newTrackSelect)},
		menuItem{keyBindingsLabel, "", "Change the keys. " + a.hint(input.Clear, "").Key + " here restores them all.", push(newKeyBindings)},
		menuItem{"Add Words", "", "Add entries to a wordfile, or begin a new one.", push(newAddWords)},
		menuItem{"Options", "", "Pace, practice, theme and the rest.", push(newOptions)},
		menuItem{"Statistics", "", "Your best games, your speed and your weak keys.", push(newStatistics)},
		menuItem{"Quit", "", "Leave. A game in progress goes on at the next launch.", engine.Quit},
	)
	m.list.Count = len(items)
	m.list.MoveTo(0)
	for i, item := range items {
		if item.label == m.cursor {
			m.list.MoveTo(i)
		}
	}
	return items
}

func (m *mainMenu) resume() engine.Transition {
	if game := m.saved(); game != nil {
		return engine.Restart(resumePlay(m.app, game))
	}
	return engine.Transition{}
}

func (m *mainMenu) Handle(e engine.Event) engine.Transition {
	if e.Key == "" {
		return engine.Transition{}
	}
	m.said, m.seen = message{}, len(m.notices)
	items := m.items()
	action := m.list.Handle(e.Key, m.menuAction(e))
	at, _ := m.list.Item()
	m.cursor = items[at].label
	switch action {
	case input.Select:
		return items[at].open()
	case input.Back:
		return m.resume()
	case input.Clear:
		if m.cursor == keyBindingsLabel {
			m.keys, _ = input.NewBindings(nil)
			m.store.SaveBindings(m.keys, input.Actions()...)
			m.said = good("All keys are restored to their defaults.")
		}
	}
	return leave(action)
}

func (m *mainMenu) Draw(g *cell.Grid) {
	const menuWidth, valueColumn = 40, 18
	items := m.items()
	area := m.page(g, "typelane")
	// The logo and the spacing give way when notices need the room.
	spare := area.H - len(items) - 2
	if logo := widget.LetteringHeight + 1; spare >= logo {
		_, area = area.Cut((spare - logo + 1) / 2)
		widget.Logo(area)
		_, area = area.Cut(logo)
	}
	list, below := area.Cut(min(len(items), area.H-1))
	m.list.Draw(list.Columns((area.W-menuWidth)/2+3, menuWidth), func(row widget.Area, i int, style cell.Style) {
		row.Put(0, 0, items[i].label, style)
		row.Put(valueColumn, 0, items[i].value, cell.Muted)
	})
	at, _ := m.list.Item()
	said := m.said
	if said.text == "" {
		said = message{items[at].about, cell.Muted}
	}
	below.Center(min(1, below.H-1), said.text, said.style)
	hints := []widget.Hint{m.moveHint("move"), m.hint(input.Select, "select")}
	if m.saved() != nil {
		hints = append(hints, m.hint(input.Back, "back to the game"))
	}
	widget.Hints(g, append(hints, m.hint(input.Quit, "quit"))...)
}
