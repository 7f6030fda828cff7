package menu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"typelane/board/game"
	"typelane/board/keyboard"
	"typelane/board/learn"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/scene/widget"
)

var statisticsTabs = [...]string{"Best", "Speed", "Keys", "Coach", "Cards", "Feats"}

// statistics shows the player's records, on several tabs.
type statistics struct {
	screen.Base
	notices *player.Notices

	playerName string
	layout     *keyboard.Layout
	stats      player.Statistics
	loaded     bool
	tab        int
	// row is the index of the kind of game under Best and Speed, and of the first row in view on the other pages.
	row int
	// classPages follow the player's own.
	classPages []classPage
}

func (open Screens) statistics() engine.Scene {
	s := &statistics{
		Base: open.Base(), notices: open.Player.Notices,
		playerName: open.Player.Settings.Values().Player, layout: open.Player.Settings.Layout(),
	}
	open.Player.Records.Read(func(stats player.Statistics) {
		if !s.loaded {
			s.classPages = open.classPages(stats.Class, stats.Today)
		}
		s.stats, s.loaded = stats, true
	})
	return s
}

func (s *statistics) tabs() []string {
	names := statisticsTabs[:]
	for _, page := range s.classPages {
		names = append(names, page.name)
	}
	return names
}

// classPage returns the page in view, if it is one of the class.
func (s *statistics) classPage() (page classPage, ok bool) {
	if s.tab < len(statisticsTabs) {
		return page, false
	}
	page = s.classPages[s.tab-len(statisticsTabs)]
	page.list.Count = page.count()
	return page, true
}

func (s *statistics) Handle(e engine.Event) engine.Transition {
	s.notices.Dismiss()
	if page, ok := s.classPage(); ok {
		next, used := page.handle(e.Key, s.Keys.MenuAction(e))
		if used {
			return next
		}
	}
	switch action := s.Keys.MenuAction(e); {
	case action == input.MenuUp:
		s.row--
	case action == input.MenuDown:
		s.row++
	case action == input.Select, action == nil && (e.Key == input.Right || e.Key == input.Tab):
		s.tab, s.row = (s.tab+1)%len(s.tabs()), 0
	case action == nil && e.Key == input.Left:
		s.tab, s.row = (s.tab+len(s.tabs())-1)%len(s.tabs()), 0
	default:
		return ui.Leave(action)
	}
	return engine.Transition{}
}

// drawTabs closes them up where they do not fit, and then leaves out the first, as far as it must to show the next one.
func (s *statistics) drawTabs(tabs ui.Area) {
	names, gap, first, x := s.tabs(), 1, 0, 0
	if len(strings.Join(names, "   "))+2 > tabs.W {
		gap = 0
	}
	for len(strings.Join(names[first:min(s.tab+2, len(names))], "  "))+2 > tabs.W && first < s.tab {
		first++
	}
	for i := first; i < len(names); i++ {
		if i == s.tab {
			x = tabs.Put(x, 0, "["+names[i]+"]", cell.Accent|cell.Bold|cell.Reverse) + gap
		} else {
			tabs.Top(1).Columns(x, len(names[i])+2).OnClick(slices.Repeat([]input.Key{input.Right}, (i-s.tab+len(names))%len(names))...)
			x = tabs.Put(x, 0, " "+names[i]+" ", cell.Plain) + gap
		}
	}
	if room := min(16, tabs.W-x); room >= min(cell.Width(s.playerName), 4) {
		tabs.Right(0, cell.Clip(s.playerName, room), cell.Muted)
	}
}

func (s *statistics) Draw(g *cell.Grid) {
	area := s.Frame.Page(g, "Statistics", "STATISTICS")
	tabs, area := area.Cut(min(max(area.H/8, 1), 2))
	s.drawTabs(tabs)
	if page, ok := s.classPage(); ok {
		page.draw(area)
		ui.PanelHints(g, s.Keys.ListHints(page.list, s.Keys.Hint(input.Select, "open"), ui.Hint{Key: "←→", Does: "page"})...)
		return
	}
	hints := []ui.Hint{{Key: "←→ " + s.Keys.Hint(input.Select, "").Key, Does: "page"}}
	if s.loaded {
		hints = append(hints, [...]func(ui.Area) ui.Hint{s.drawBests, s.drawSpeed, s.drawKeys, s.drawCoach, s.drawCards, s.drawFeats}[s.tab](area))
	} else {
		area.Put(0, 0, "Reading…", cell.Muted)
	}
	ui.PanelHints(g, append(hints, s.Keys.Hint(input.Back, "back"), s.Keys.Hint(input.Quit, "quit"))...)
}

func drawEmpty(area ui.Area, what, how string) ui.Hint {
	lines := ui.Spaced(ui.Wrap(what, cell.Bold, area.W), ui.Wrap(how, cell.Plain, min(area.W, 52)))
	area.Middle(area.W, len(lines)).CenterLines(lines)
	return ui.Hint{}
}

// wrapRow wraps the row around at the ends of a list of kinds, and returns it.
func (s *statistics) wrapRow(kinds int) int {
	s.row = (s.row%kinds + kinds) % kinds
	return s.row
}

// scroll keeps the first row in view within some rows, of which so many can be seen. It names the keys if there are more.
func (s *statistics) scroll(rows, inView int) ui.Hint {
	s.row = max(min(s.row, rows-inView), 0)
	if rows <= inView {
		return ui.Hint{}
	}
	return s.Keys.MoveHint("scroll")
}

// drawKind names one of several kinds. Its variant gets the second row if one is not enough.
func drawKind(area ui.Area, kind game.Kind, at, kinds int) {
	place := fmt.Sprintf("%d/%d", at+1, kinds)
	width := area.W - len(place) - 2
	if cell.Width(screen.KindName(kind)) > width {
		area.Put(0, 1, cell.ClipStart(kind.Variant, area.W), cell.Plain)
		kind.Variant = ""
	}
	area.Put(0, 0, cell.Clip(screen.KindName(kind), width), cell.Bold)
	area.Right(0, place, cell.Muted)
}

func (s *statistics) drawBests(area ui.Area) ui.Hint {
	if len(s.stats.Tables) == 0 {
		return drawEmpty(area, "No games yet.", "Go back and choose Start. Every game that you finish is listed here.")
	}
	table := s.stats.Tables[s.wrapRow(len(s.stats.Tables))]
	drawKind(area, table.Kind, s.row, len(s.stats.Tables))
	format := "%2s %8s%.0s %4s %5s %6s  %-10s  %s"
	switch {
	case area.Grid.Narrow():
		format = "%2s %7s%.0s %4s %5s %6s%.0s%.0s"
	case table.Bests[0].Wave > 0:
		format = strings.Replace(format, "%.0s", " %4s", 1)
	}
	area.Put(0, 2, fmt.Sprintf(format, "#", "SCORE", "WAVE", "WPM", "ACC", "TIME", "DATE", "PLAYER"), cell.Muted)
	for i, r := range table.Bests {
		wpm, accuracy, style := "-", "-", cell.Plain
		if r.WPM > 0 {
			wpm = fmt.Sprintf("%.0f", r.WPM)
		}
		if r.RawWPM > 0 || r.Accuracy > 0 {
			accuracy = screen.Percent(r.Accuracy)
		}
		if i == 0 {
			style = cell.Accent | cell.Bold
			area.Highlight(3)
		}
		area.Put(0, 3+i, fmt.Sprintf(format, strconv.Itoa(i+1), strconv.Itoa(r.Score), strconv.Itoa(r.Wave), wpm, accuracy,
			game.Clock(int(r.Seconds*engine.TicksPerSecond)), r.Time.Format("2006-01-02"), r.Player), style)
	}
	area.Put(0, 4+len(table.Bests), fmt.Sprintf("%s here, %d in all.", screen.Count(table.Games, "game", "games"), s.stats.Games), cell.Muted)
	return s.Keys.MoveHint("other lists")
}

func (s *statistics) drawKeys(area ui.Area) ui.Hint {
	if len(s.stats.Memory.Keys) == 0 {
		return drawEmpty(area, "No keys timed yet.", "Go back, choose Start, and type for a minute.")
	}
	rows := widget.Keyboard(area, s.layout, s.heat())
	_, area = area.Cut(rows + min(area.H/12, 1))
	var texts []string
	for _, f := range s.stats.Findings {
		if f.Trend != learn.Mended {
			texts = append(texts, cell.Clean(f.Text))
		}
	}
	if len(texts) == 0 {
		area.CenterLines(ui.Wrap("No key, pair or word stands out as weak.", cell.Plain, area.W))
		return ui.Hint{}
	}
	heading := "Weakest"
	if !area.Grid.Narrow() {
		heading += ", with their figures under Coach"
	}
	area.Rule(0, heading)
	area.Paragraph(1, screen.Joined(texts, area.W), cell.Plain)
	return ui.Hint{}
}

// drawFootnotes takes the last rows of an area for a text, unless the table needs them, and returns the rest.
func drawFootnotes(area ui.Area, text string) ui.Area {
	rest, foot := area.Cut(-area.Rows(text))
	if rest.H < 2*foot.H {
		return area
	}
	foot.Paragraph(0, text, cell.Muted)
	return rest
}

func (s *statistics) drawCards(area ui.Area) ui.Hint {
	decks := s.stats.Decks
	if len(decks) == 0 {
		return drawEmpty(area, "No cards yet.", "Play a wordfile with answers, such as hiragana or your own vocabulary.")
	}
	format := "%6s %9s %6s %6s"
	if area.Grid.Narrow() {
		format = "%5s%.0s %5s %4s"
	}
	heading := fmt.Sprintf(format, "new", "learning", "known", "due")
	area.Put(0, 0, "WORDFILE", cell.Muted)
	area.Right(0, heading, cell.Muted)
	rows := drawFootnotes(area, "Cards, in the main menu, asks those that are due.")
	hint := s.scroll(len(decks), rows.H-1)
	for i, c := range decks[s.row:] {
		rows.Put(0, 1+i, cell.ClipStart(c.Name, area.W-len(heading)-1), cell.Bold)
		rows.Right(1+i, fmt.Sprintf(format, strconv.Itoa(c.New), strconv.Itoa(c.Learning), strconv.Itoa(c.Known), strconv.Itoa(c.Due)), cell.Plain)
	}
	return hint
}
