package menu

import (
	"path/filepath"
	"slices"

	"typelane/board"
	"typelane/board/daily"
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/config"
	"typelane/scene/lists"
	"typelane/scene/play"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/scene/widget"
)

// Main is the main menu, which leads to every other screen, and back to a paused game.
type Main struct {
	screen.Base
	settings *player.Settings
	saves    *player.Saves
	notices  *player.Notices
	dealer   *player.Dealer
	party    *player.Party
	links    *player.Links
	results  *player.LastResults
	open     Screens

	agenda agenda

	list ui.List
	// cursor is the label under the cursor, which stays put when Continue comes or goes. If there is no such
	// item, the cursor is on Continue, or else on Start.
	cursor  string
	message ui.Message
}

const (
	continueLabel    = "Continue"
	startLabel       = "Start"
	modeLabel        = "Mode"
	keyBindingsLabel = "Key Bindings"
)

// Main returns the main menu.
func (open Screens) Main() *Main {
	p := open.Player
	return &Main{
		Base: open.Base(), settings: p.Settings, saves: p.Saves, notices: p.Notices,
		dealer: p.Dealer, party: p.Party, links: p.Links, results: p.LastResults, open: open,
		agenda: agenda{records: p.Records, saves: p.Saves, dailies: p.Dailies, paused: map[string]game.Summary{}},
	}
}

// PointAtStart puts the cursor on Start, for a launch on which Continue would go back to another game than the one meant.
func (m *Main) PointAtStart() { m.cursor = startLabel }

// Announce shows a message until the next key.
func (m *Main) Announce(message ui.Message) { m.message = message }

// items returns the items that the menu has now, and moves the list's cursor to the one that it was on.
func (m *Main) items() []ui.Item {
	values, mode := m.settings.Own()
	push := func(open func() engine.Scene) func() engine.Transition {
		return func() engine.Transition { return engine.Push(open()) }
	}
	visit := func(mode string, open func() engine.Scene) func() engine.Transition {
		return func() engine.Transition {
			m.settings.Visit(mode)
			return engine.Push(open())
		}
	}
	ready := func() engine.Scene { return play.Screens(m.open).Ready(m.dealer.New()) }
	items := append(m.pausedItems(),
		ui.Item{Label: startLabel, Value: m.agenda.rank(), About: aboutStart(mode, values), Choose: push(ready)},
		m.agenda.dailyItem(visit(daily.Name, ready)),
		ui.Item{Label: "Learn", Value: m.agenda.lesson(), About: m.agenda.aboutLesson(), Choose: visit(board.LearnMode, ready)},
		ui.Item{Label: "Cards", Value: m.agenda.cards(), Notable: true, About: "Flashcards: your daily review.", Choose: visit(board.CardsMode, play.Screens(m.open).ChooseDeck)},
		ui.Item{Label: modeLabel, Value: mode.Title, About: "Choose what to play.", Choose: push(m.open.modeSelect)},
		ui.Item{Label: "Wordfile Select", Value: filepath.Base(values.Wordfile), About: "Words, code, emoji, or a list of your own.", Choose: push(lists.Screens(m.open).WordfileSelect)},
		ui.Item{Label: "Track Select", Value: filepath.Base(values.TrackName), About: "Choose where to race.", Choose: push(m.open.trackSelect)},
		ui.Item{Label: keyBindingsLabel, About: "Change the keys. " + m.Keys.Hint(input.Clear, "").Key + " here restores them all.", Choose: push(m.open.keyBindings)},
		ui.Item{Label: "Add Words", About: "Add entries to a wordfile, or begin a new one.", Choose: push(lists.Screens(m.open).AddWords)},
		ui.Item{Label: "Options", About: "Pace, practice, theme and the rest.", Choose: push(m.open.options)},
		ui.Item{Label: "Statistics", About: "Your best games, your speed and your weak keys.", Choose: push(m.open.statistics)},
	)
	if m.party.Possible() {
		items = append(items, ui.Item{Label: "Host a Game", About: "Open a room that others join with ssh or a link.", Choose: m.host})
	}
	if m.links.Offered() {
		items = append(items, ui.Item{Label: "Copy Link", About: "A link to this game, with your list in it.", Choose: m.copyLink})
	}
	if score, found := m.results.Score(); found {
		items = append(items, ui.Item{Label: "Last Results", Value: screen.Count(score, "point", "points"), About: "See again how the last game went.", Choose: m.lastResults})
	}
	items = append(items, ui.Item{Label: "Quit", About: "Leave. A game in progress goes on at the next launch.", Choose: engine.Quit})
	for _, label := range []string{m.cursor, continueLabel, startLabel} {
		if at := slices.IndexFunc(items, func(item ui.Item) bool { return item.Label == label }); at >= 0 {
			m.list.Fill(len(items), at)
			break
		}
	}
	return items
}

// pausedItems returns Continue, and then an item for the game in progress of each other mode.
func (m *Main) pausedItems() (items []ui.Item) {
	add := func(label string, mode game.Mode, s game.Summary, known bool) {
		item := ui.Item{Label: label, About: "Paused: " + mode.Title + ".", Choose: func() engine.Transition { return m.resume(mode.Name) }}
		if known {
			item.Value, item.About = standing(s), "Paused: "+mode.Title+" on "+s.Source+"."
		}
		items = append(items, item)
	}
	if g := m.saves.Front(); g != nil {
		add(continueLabel, g.Mode(), g.Summary(), true)
	}
	for _, mode := range m.saves.Behind() {
		summary, known := m.agenda.paused[mode.Name]
		add("Back to "+mode.Title, mode, summary, known)
	}
	return items
}

// standing says how far a paused game has come.
func standing(s game.Summary) string {
	if s.Recap != nil {
		return screen.Count(s.Recap.Left, "card left", "cards left")
	}
	points := screen.Count(s.Score, "point", "points")
	if s.Score >= 100000 { // A long score leaves no room for the time.
		return points
	}
	return points + ", " + game.Clock(s.Ticks)
}

// aboutStart says what Start leads to, since a link or a stored option may have made that a quiz.
func aboutStart(mode game.Mode, values config.Values) string {
	switch {
	case !mode.Takes(game.Wordfile):
	case values.IsQuiz():
		return "A quiz: each question comes once."
	case values.Due:
		return "The cards that are due today."
	}
	return mode.About
}

func (m *Main) lastResults() engine.Transition {
	m.results.Open(func(last *player.Result) { m.ThenPush(play.Screens(m.open).Results(last)) })
	return m.Advance(0)
}

func (m *Main) resume(mode string) engine.Transition {
	m.saves.Return(mode)
	m.Then(m.openSaved)
	return m.Advance(0)
}

func (m *Main) host() engine.Transition {
	m.openRoom()
	return m.Advance(0)
}

func (m *Main) openRoom() {
	m.party.Open(func(err error) {
		if err == nil {
			m.ThenPush(m.open.Lobby())
		}
		m.mend(err, m.openRoom)
	})
}

func (m *Main) copyLink() engine.Transition {
	m.links.Copy(func(err error) { m.mend(err, func() { m.copyLink() }) })
	return engine.Transition{}
}

// mend asks the question in an error and tries again, or else tells of the error, if there is one.
func (m *Main) mend(err error, retry func()) {
	if question := player.QuestionIn(err); question != nil {
		m.ThenPush(lists.Screens(m.open).AskThen(question, retry))
	} else if err != nil {
		m.notices.Add(err.Error())
	}
}

// openSaved goes on with the game that has been looked up, unless another window has ended or replaced it.
func (m *Main) openSaved() engine.Transition {
	if m.saves.Current() == nil {
		m.message = ui.Message{Text: "That game is no longer saved.", Style: cell.Warn}
		return engine.Transition{}
	}
	if m.saves.Swapped() {
		m.message = ui.Message{Text: "Another window has saved a different game. It is this one.", Style: cell.Warn}
		return engine.Transition{}
	}
	return engine.Restart(play.Screens(m.open).Resume(m.saves.Current()))
}

// Handle applies a key, which also dismisses the message and the notices.
func (m *Main) Handle(e engine.Event) engine.Transition {
	if e.Key == "" {
		return engine.Transition{}
	}
	m.message = ui.Message{}
	m.notices.Dismiss()
	m.settings.EndVisit()
	items := m.items()
	action := m.list.Handle(e.Key, m.Keys.MenuAction(e))
	at, _ := m.list.Item()
	m.cursor = items[at].Label
	switch action {
	case input.Select:
		m.agenda.outdate()
		return items[at].Choose()
	case input.Back:
		if g := m.saves.Front(); g != nil {
			return m.resume(g.Mode().Name)
		}
		return engine.Transition{}
	case nil:
		if step := ui.Sideways(e.Key); step != 0 && cyclesMode(items[at]) {
			m.cycleMode(step)
		}
	case input.Clear:
		if m.cursor == keyBindingsLabel {
			m.Keys.Reset()
			m.message = screen.Success("All keys are restored to their defaults.")
		}
	}
	return ui.Leave(action)
}

// cycleMode selects the mode before or after this one.
func (m *Main) cycleMode(step int) {
	var names []string
	for _, mode := range groupedModes() {
		names = append(names, mode.Name)
	}
	name := screen.Next(names, m.settings.Mode().Name, step)
	if err := m.settings.Set("mode", name); err != nil {
		m.message = screen.Failure(err)
	}
	m.agenda.askPaused()
}

// Draw shows the items, and beside them a picture of the selected mode if there is room.
func (m *Main) Draw(g *cell.Grid) {
	const listWidth, minStillWidth, minStillRows = 38, 28, 6
	m.agenda.ask()
	items := m.items()
	_, mode := m.settings.Own()
	at, _ := m.list.Item()
	list := m.drawFrame(g, len(items), m.message.Or(ui.Text(items[at].About, cell.Muted)))
	if list.W >= listWidth+2+minStillWidth && list.H >= minStillRows && !g.ASCII {
		screen.DrawStill(list.Columns(listWidth+2, list.W), mode.Name)
		list = list.Columns(0, listWidth)
	}
	m.list.Draw(list.Middle(list.W, len(items)), func(row ui.Area, i int, style cell.Style) {
		items[i].Draw(row, style)
	})
	hints := []ui.Hint{m.Keys.MoveHint("move"), m.Keys.Hint(input.Select, "select")}
	if m.saves.Front() != nil {
		hints = append(hints, m.Keys.Hint(input.Back, "back to the game"))
	} else if cyclesMode(items[at]) {
		hints = append(hints, ui.Hint{Key: "←→", Does: "mode"})
	}
	ui.PanelHints(g, append(hints, m.Keys.Hint(input.Quit, "quit"))...)
}

// drawFrame draws the logo above a panel with a footer, and returns the space for the items.
func (m *Main) drawFrame(g *cell.Grid, items int, about []ui.Line) ui.Area {
	stage, width, fixed := m.Frame.Column(g, screen.MaxPanelWidth)
	aboutRows := 2
	if g.Small() {
		about = ui.WrapLines(about, width)
	}
	if g.Narrow() {
		aboutRows++
	}
	listRows := max(items, stage.H/2) // The mode's picture needs this height.
	rows := min(fixed+listRows+aboutRows, stage.H)
	// Some of the spare rows go below the panel, where the horizon is. The logo gives way when notices need the room.
	spare := stage.H - rows
	logo, below := stage.Cut(spare - min(max(spare-widget.LettersRows(1)-2, 0), (stage.H+9)/8))
	switch {
	case logo.H < widget.LettersRows(1):
	case m.saves.Paused() && !g.ASCII:
		widget.Headline(ui.Stage(g).Top(logo.H), "PAUSED", "", cell.Warn, cell.Warn)
	default:
		widget.Logo(ui.Stage(g).Top(logo.H))
	}
	list, footer := m.Frame.Panel(below.Top(rows), "typelane").FitFooter(1, len(about))
	footer.CenterLines(about)
	return list
}

func cyclesMode(item ui.Item) bool { return item.Label == startLabel || item.Label == modeLabel }
