package room

import (
	"strconv"
	"time"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/match"
	"typelane/scene/widget"
)

const (
	// pollTicks is the longest wait between two frames of a round, so that each poll of the match is seen.
	pollTicks = int(match.PollInterval / match.Tick)
	// A guest who has not asked for full effects gets a frame for each key, and otherwise one every guestFrameTicks.
	guestFrameTicks = 10
)

// play is the screen of a round: its countdown, and then the visitor's game. Once they have none, it shows watch.
type play struct {
	*visitor
	round *match.Round
	// contestant is nil for somebody who only watches, and live tells that its game is still on.
	contestant *match.Contestant
	live       bool
	// frameTicks is how long the last frame of the game lasts.
	frameTicks int
	watch      watch
	// menu is nil while it is closed.
	menu *menu
}

func newPlay(v *visitor, round *match.Round) *play {
	return &play{visitor: v, round: round, frameTicks: 1, watch: watch{visitor: v}}
}

// findContestant looks for the visitor's game until they have one, since they may join after the round has begun.
func (p *play) findContestant(s *match.Snapshot) {
	if p.contestant == nil {
		p.contestant = s.ContestantAt(s.Viewer)
		p.live = p.contestant != nil
	}
}

// useGame calls work if the visitor's game is still on. It lets a panic through, so that it ends this visit as any other would.
func (p *play) useGame(work func(game *board.Game)) {
	if p.contestant == nil {
		return
	}
	err := p.contestant.Use(func(game *board.Game, live bool) {
		p.live = live
		if live {
			work(game)
		}
	})
	if err != nil {
		panic(err)
	}
}

func (p *play) handle(s *match.Snapshot, e engine.Event) engine.Transition {
	context := p.round.Mode.Keys
	command := game.Command{Action: p.keys.Action(context, e.Key)}
	switch {
	case s.Saving:
	case p.menu != nil:
		transition, action := p.menu.handle(p.items(s), e)
		if action == input.Back {
			p.closeMenu()
		}
		return transition
	case command.Action == game.Pause, command.Action == input.Quit:
		p.menu = &menu{keys: p.keys}
	case time.Now().Before(p.round.Start):
	case !p.live:
		return p.watch.handle(s, e)
	default:
		if context == game.TypingKeys && p.isHost() {
			e.Key = p.host.Emulator.Press(e.Key)
		}
		if context == game.TypingKeys && command.Action == nil {
			command.Backspace = e.Key == input.Backspace
			if r, printable := e.Key.Char(); printable {
				command.Char = r
			}
		}
		p.useGame(func(g *board.Game) { g.Do(command) })
	}
	return engine.Transition{}
}

func (p *play) closeMenu() { p.menu = nil }

func (p *play) items(s *match.Snapshot) []item {
	items := append([]item{button("Back", p.closeMenu)}, p.requestItems(s, p.closeMenu)...)
	if p.live {
		items = append(items, button("Give Up", func() {
			p.contestant.Stop()
			p.closeMenu()
		}))
	}
	if s.ViewerLeads() {
		items = append(items, button("End the Round", func() { p.EndRound(p.round) }))
		items = append(items, p.doorItems(s)...)
	}
	return append(items, p.ownItems()...)
}

// wait returns the ticks until the next frame.
func (p *play) wait() int {
	if left := time.Until(p.round.Start); left > 0 {
		return int(left%time.Second/match.Tick) + 1
	}
	if !p.live {
		return pollTicks
	}
	return p.frameTicks
}

func (p *play) draw(g *cell.Grid, s *match.Snapshot) {
	switch left := time.Until(p.round.Start); {
	case s.Saving:
		ui.Panel(p.stage(g).Middle(engine.MinWidth, 5), p.title(p.round.Choice)).Center(1, "Saving the results…", cell.Plain)
		return
	case left > 0:
		p.drawCountdown(g, int((left+time.Second-1)/time.Second))
	default:
		p.useGame(func(game *board.Game) { p.drawGame(g, s, game) })
		if !p.live {
			p.watch.draw(g, s)
		}
	}
	if p.menu != nil {
		p.drawMenu(g, s)
	}
}

func (p *play) drawGame(g *cell.Grid, s *match.Snapshot, game *board.Game) {
	game.SetEffects(p.effects)
	if !p.round.IsQuiz() {
		game.ShowRivals(s.RivalsOf(s.Viewer))
	}
	game.Draw(g)
	p.drawStatusLine(g, s)
	p.frameTicks = min(game.Wait(g.Size()), pollTicks)
	if !p.isHost() && p.effects != "full" {
		p.frameTicks = max(p.frameTicks, guestFrameTicks)
	}
}

func (p *play) drawMenu(g *cell.Grid, s *match.Snapshot) {
	const border, pickerRows = 2, 10
	items := p.items(s)
	rows := len(items)
	if p.menu.picker != nil {
		rows = pickerRows
	}
	g.SetCursor(-1, -1)
	p.menu.draw(ui.Panel(ui.Stage(g).Middle(menuWidth+12, rows+border), "The clock runs on"), items)
}

// briefing gives the rules of a round in a few lines.
func briefing(round *match.Round) []string {
	switch {
	case round.Ranking == match.ByMark:
		return []string{"A quiz: answer each [prompt], and press Enter.", "Only you and the host see your mark."}
	case round.Ranking == match.BySurvival:
		return []string{round.Mode.About, "A streak throws words at a rival.", "The last one standing wins."}
	case round.Ranking == match.BySpeed:
		return []string{"Type the text. Space ends a word.", "The fastest wins."}
	case round.Mode.Keys == game.RaceKeys:
		return []string{round.Mode.About, "Left and Right steer, and j and k swing.", "The best score wins."}
	}
	return []string{round.Mode.About, "The best score wins."}
}

func (p *play) drawCountdown(g *cell.Grid, seconds int) {
	stage := p.stage(g)
	number, rest := stage.Cut(stage.H * 2 / 5)
	widget.Headline(number, "", strconv.Itoa(seconds), cell.Warn, cell.Warn)
	lines := []ui.Line{{{Text: p.title(p.round.Choice), Style: cell.Good | cell.Bold}}, nil}
	for _, rule := range briefing(p.round) {
		lines = append(lines, ui.Line{{Text: rule}})
	}
	if p.contestant == nil {
		lines = append(lines, ui.Line{{Text: "You watch this round.", Style: cell.Warn}})
	}
	if line := p.seatWordLine(); line != nil {
		lines = append(lines, nil, line)
	}
	panel := rest.Top(len(lines)+2).Middle(engine.MinWidth, rest.H)
	ui.Panel(panel, "Round "+strconv.Itoa(p.round.Number)+" starts in "+strconv.Itoa(seconds)).CenterLines(lines)
}

// drawStatusLine takes the row of the keys for the player's place, and those of the best. A quiz shows no places.
func (p *play) drawStatusLine(g *cell.Grid, s *match.Snapshot) {
	stage := g.Stage()
	width, height := stage.Size()
	row := ui.Area{Grid: &stage, X: 1, Y: height - 1, W: width - 2, H: 1}
	putRight := func(text string) {
		row.Right(0, text, cell.Muted)
		row.W -= len(text) + 2
	}
	putRight("Esc menu")
	// An ssh guest has no ticket. When their line dies, the word is still on the screen that has frozen.
	if !p.isHost() && p.Ticket == "" {
		putRight("seat word " + p.SeatWord())
	}
	switch {
	case len(s.Requests) > 0:
		row.Put(0, 0, requestNews(s), cell.Warn)
	case p.round.IsQuiz():
		row.Put(0, 0, s.Viewer.Name, cell.Good|cell.Bold)
	default:
		drawTopThree(row, s)
	}
}

// drawTopThree puts the viewer's place on a row, and then as many of the first three as fit.
func drawTopThree(row ui.Area, s *match.Snapshot) {
	survival := s.Round.Ranking == match.BySurvival
	x := row.Put(0, 0, "#"+strconv.Itoa(s.IndexOf(s.Viewer)+1)+" of "+strconv.Itoa(s.Contestants), cell.Good|cell.Bold)
	if survival {
		x = row.Put(x, 0, ", "+strconv.Itoa(s.Contestants-s.Done)+" standing", cell.Warn)
	}
	for i, card := range s.Leaderboard[:min(len(s.Leaderboard), 3)] {
		text, style := "   "+strconv.Itoa(i+1)+". "+card.Seat.Name, cell.Plain
		if card.Done() && survival {
			style = cell.Muted
		}
		if x+cell.Width(text) <= row.W {
			x = row.Put(x, 0, text, style)
		}
	}
}
