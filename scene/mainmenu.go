package scene

import (
	"fmt"
	"path/filepath"
	"slices"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/config"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
)

// mainMenu leads to every other screen, and back to a paused game.
type mainMenu struct {
	frame    frame
	controls controls
	settings *player.Settings
	saves    *player.Saves
	notices  *player.Notices
	keys     *player.Keys
	dealer   *player.Dealer
	work     *player.Work
	party    *player.Party
	library  *player.Library
	open     screens

	list widget.List
	// cursor is the label under the cursor, which stays put when Continue comes or goes. Empty means the first.
	cursor  string
	message message
	// resuming tells that the player chose Continue, and the newest state of the game is being looked for.
	resuming bool
	// hosting tells that a room has been opened, and its lobby comes next.
	hosting bool
}

type menuItem struct {
	label, value, about string
	choose              func() engine.Transition
}

const (
	startLabel       = "Start"
	modeLabel        = "Mode"
	keyBindingsLabel = "Key Bindings"
)

func (i menuItem) turnsMode() bool { return i.label == startLabel || i.label == modeLabel }

func (open screens) mainMenu() *mainMenu {
	p := open.player
	return &mainMenu{
		frame: open.frame(), controls: open.controls(), settings: p.Settings, saves: p.Saves, notices: p.Notices, keys: p.Keys,
		dealer: p.Dealer, work: p.Work, party: p.Party, library: p.Library, open: open,
	}
}

// items also brings the list's cursor up to date.
func (m *mainMenu) items() []menuItem {
	mode, values := m.settings.Mode(), m.settings.Values()
	push := func(open func() engine.Scene) func() engine.Transition {
		return func() engine.Transition { return engine.Push(open()) }
	}
	var items []menuItem
	if game := m.saves.Current(); game != nil {
		s := game.Summary()
		items = append(items, menuItem{"Continue", fmt.Sprintf("%d points, %s", s.Score, board.Clock(s.Ticks)),
			"Paused: " + mode.Title + " on " + s.Source + ".", m.resume})
	}
	items = append(items,
		menuItem{startLabel, "", aboutStart(mode, values), push(func() engine.Scene { return m.open.ready(m.dealer.New()) })},
		menuItem{modeLabel, mode.Title, "Choose what to play.", push(m.open.modeSelect)},
		menuItem{"Wordfile Select", filepath.Base(values.Wordfile), "Words, code, emoji, or a list of your own.", push(m.open.wordfileSelect)},
		menuItem{"Track Select", filepath.Base(values.TrackName), "Choose where to race.", push(m.open.trackSelect)},
		menuItem{keyBindingsLabel, "", "Change the keys. " + m.controls.hint(input.Clear, "").Key + " here restores them all.", push(m.open.keyBindings)},
		menuItem{"Add Words", "", "Add entries to a wordfile, or begin a new one.", push(m.open.addWords)},
		menuItem{"Options", "", "Pace, practice, theme and the rest.", push(m.open.options)},
		menuItem{"Statistics", "", "Your best games, your speed and your weak keys.", push(m.open.statistics)},
	)
	if m.party.Possible() {
		items = append(items, menuItem{"Host a Game", "", "Open a room that others join with ssh or a link.", m.host})
	}
	if m.library.OnPage() {
		items = append(items, menuItem{"Copy Link", "", "A link to this game, with your list in it.", m.copyLink})
	}
	if last := m.saves.LastResult(); last != nil {
		items = append(items, menuItem{"Last Results", count(last.Summary.Score, "point", "points"), "See again how the last game went.",
			push(func() engine.Scene { return m.open.results(last) })})
	}
	items = append(items, menuItem{"Quit", "", "Leave. A game in progress goes on at the next launch.", engine.Quit})
	m.list.Count = len(items)
	m.list.MoveTo(0)
	for i, item := range items {
		if item.label == m.cursor {
			m.list.MoveTo(i)
		}
	}
	return items
}

// aboutStart says what Start leads to, since a link or a stored option may have made that a quiz.
func aboutStart(mode board.Mode, values config.Values) string {
	switch {
	case !mode.Takes(board.Wordfile):
	case values.Once:
		return "A quiz: each question comes once."
	case values.Due:
		return "The cards that are due today."
	}
	return mode.About
}

func (m *mainMenu) resume() engine.Transition {
	if m.saves.Current() != nil {
		m.resuming = true
		m.saves.Refresh()
	}
	return m.Advance(0)
}

func (m *mainMenu) host() engine.Transition {
	m.party.Open(func(err error) {
		m.hosting = err == nil
		if err != nil {
			m.notices.Add(err.Error())
		}
	})
	return m.Advance(0)
}

func (m *mainMenu) copyLink() engine.Transition {
	m.dealer.CopyLink(func(err error) {
		if err != nil {
			m.notices.Add(err.Error())
		}
	})
	return engine.Transition{}
}

func (m *mainMenu) Advance(int) engine.Transition {
	if m.hosting {
		m.hosting = false
		return engine.Push(m.party.Lobby())
	}
	if !m.resuming || m.work.Busy() {
		return engine.Transition{}
	}
	m.resuming = false
	if m.saves.Swapped() {
		m.message = message{"Another window has saved a different game. It is this one.", cell.Warn}
		return engine.Transition{}
	}
	return engine.Restart(m.open.resume(m.saves.Current()))
}

func (m *mainMenu) Wait() int { return 0 }

func (m *mainMenu) Handle(e engine.Event) engine.Transition {
	if e.Key == "" {
		return engine.Transition{}
	}
	m.message = message{}
	m.notices.Dismiss()
	items := m.items()
	action := m.list.Handle(e.Key, m.controls.menuAction(e))
	at, _ := m.list.Item()
	m.cursor = items[at].label
	switch action {
	case input.Select:
		return items[at].choose()
	case input.Back:
		return m.resume()
	case "":
		if items[at].turnsMode() {
			m.turnMode(e.Key)
		}
	case input.Clear:
		if m.cursor == keyBindingsLabel {
			m.keys.Reset()
			m.message = success("All keys are restored to their defaults.")
		}
	}
	return leave(action)
}

// turnMode selects the mode before or after this one, if the key is Left or Right.
func (m *mainMenu) turnMode(key input.Key) {
	step := widget.Sideways(key)
	if step == 0 {
		return
	}
	names := board.ModeNames()
	at := slices.Index(names, m.settings.Mode().Name) + step + len(names)
	if err := m.settings.Set("mode", names[at%len(names)]); err != nil {
		m.message = failure(err)
	}
}

func (m *mainMenu) Draw(g *cell.Grid) {
	const listWidth, valueColumn, minStillWidth = 38, 18, 28
	items := m.items()
	list, about := m.drawFrame(g, len(items))
	if list.W >= listWidth+2+minStillWidth && !g.ASCII {
		drawStill(list.Columns(listWidth+2, list.W), m.settings.Mode().Name)
		list = list.Columns(0, listWidth)
	}
	m.list.Draw(list.Middle(list.W, len(items)), func(row widget.Area, i int, style cell.Style) {
		row.Put(0, 0, items[i].label, style)
		row.Put(valueColumn, 0, items[i].value, cell.Muted)
	})
	at, _ := m.list.Item()
	footer := m.message
	if footer.text == "" {
		footer = message{items[at].about, cell.Muted}
	}
	about.Rule(about.H-2, "")
	about.Center(about.H-1, footer.text, footer.style)
	hints := []widget.Hint{m.controls.moveHint("move"), m.controls.hint(input.Select, "select")}
	if m.saves.Current() != nil {
		hints = append(hints, m.controls.hint(input.Back, "back to the game"))
	} else if items[at].turnsMode() {
		hints = append(hints, widget.Hint{Key: "←→", Does: "mode"})
	}
	widget.Hints(g, append(hints, m.controls.hint(input.Quit, "quit"))...)
}

// drawFrame draws the logo above a panel, and returns the space for the items and for a line about one of them.
func (m *mainMenu) drawFrame(g *cell.Grid, items int) (list, about widget.Area) {
	const border, aboutRows = 2, 2
	stage := m.frame.stage(g)
	listRows := max(items, stage.H/2) // for the sake of the still
	rows := border + listRows + aboutRows + len(m.frame.noticeLines(stage.W-4))
	// Some of the spare rows go below the panel, where the horizon is. The logo gives way when notices need the room.
	spare := stage.H - rows
	logo, below := stage.Cut(spare - min(max(spare-widget.LettersRows(1)-2, 0), (stage.H+9)/8))
	switch {
	case logo.H < widget.LettersRows(1):
	case m.saves.Paused() && !g.ASCII:
		widget.Headline(widget.Stage(g).Top(logo.H), "PAUSED", "", cell.Warn, cell.Warn)
	default:
		widget.Logo(widget.Stage(g).Top(logo.H))
	}
	return m.frame.panel(below.Top(rows), "typelane").Cut(-aboutRows)
}
