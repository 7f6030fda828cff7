package room

import (
	"slices"
	"strconv"
	"strings"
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
	case !p.live && p.isHost() && p.round.IsQuiz() && e.Key == input.Enter:
		p.proceed(s)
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

// proceed is the host's Enter on the board of a quiz. It leads to whatever waits for them, and ends the quiz at once only
// if that shuts nobody out.
func (p *play) proceed(s *match.Snapshot) {
	p.menu = &menu{keys: p.keys}
	switch waiting := slices.Concat(p.admitItems(s, p.closeMenu), p.requestItems(s, p.closeMenu)); {
	case len(waiting) > 0:
		p.menu.picker = waiting[0].open()
	case s.Idle() && len(notTaking(s))+len(s.Missing) == 0:
		p.EndRound(p.round)
	}
}

func (p *play) closeMenu() { p.menu = nil }

// giveUpItem asks first in a quiz, of which a pupil has only one try.
func (p *play) giveUpItem() item {
	const label = "Give Up"
	giveUp := func() {
		p.contestant.Stop()
		p.closeMenu()
	}
	if !p.round.IsQuiz() {
		return button(label, giveUp)
	}
	return submenu(label, "", func() *picker {
		answers := []func(){p.closeMenu, giveUp}
		question := newPicker("Give up the quiz?", []string{"No, go on", "Yes, give up"}, func(i int) { answers[i]() })
		question.advice = "You get no other try"
		return question
	})
}

func (p *play) items(s *match.Snapshot) []item {
	items := []item{button("Back", p.closeMenu)}
	if p.isHost() {
		items = slices.Concat(items, p.admitItems(s, p.closeMenu), p.requestItems(s, p.closeMenu))
	}
	if p.live {
		items = append(items, p.giveUpItem())
	}
	if s.ViewerLeads() {
		items = append(items, button("End the Round", func() { p.EndRound(p.round) }))
		items = append(items, p.doorItems(s)...)
	}
	return append(items, p.ownItems()...)
}

// wait returns the ticks until the next frame.
func (p *play) wait(s *match.Snapshot) int {
	if left := time.Until(p.round.Start); left > 0 {
		return int(left%time.Second/match.Tick) + 1
	}
	switch {
	case p.live:
		return p.frameTicks
	case s.Idle():
		return 0
	}
	return pollTicks
}

func (p *play) draw(g *cell.Grid, s *match.Snapshot) {
	switch left := time.Until(p.round.Start); {
	case s.Saving:
		drawNotice(p.stage(g), title(p.round.Choice), func(width int) [][]ui.Line {
			return [][]ui.Line{ui.Wrap("Saving the results…", cell.Plain, width)}
		})
		return
	case left > 0:
		p.drawCountdown(g, int((left+time.Second-1)/time.Second))
	default:
		p.useGame(func(game *board.Game) {
			if fits(g, p.round.Mode) { // Only the menu is shown on a screen that is too small.
				p.drawGame(g, s, game)
			}
		})
		if !p.live {
			p.watch.draw(g, s)
		}
	}
	if p.menu != nil {
		p.drawMenu(g, s)
	}
}

func fits(g *cell.Grid, mode game.Mode) bool { return mode.Compact || !g.Small() }

func (p *play) drawGame(g *cell.Grid, s *match.Snapshot, game *board.Game) {
	game.SetEffects(p.effects())
	if !p.round.IsQuiz() {
		game.ShowRivals(s.RivalsOf(s.Viewer))
	}
	game.Draw(g)
	p.drawStatusLine(g, s)
	p.frameTicks = min(game.Wait(g.Size()), pollTicks)
	if !p.isHost() && p.effects() != "full" {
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
	g.IgnorePointer()
	heading := "The clock runs on"
	if unfinished := s.Contestants - s.Done + len(notTaking(s)) + len(s.Missing); p.isHost() && p.round.IsQuiz() {
		heading = strconv.Itoa(unfinished) + " not finished"
	}
	p.menu.draw(ui.Panel(ui.Stage(g).Middle(menuWidth+12, rows+border), heading), items)
}

// briefing gives the rules of a round in a few lines.
func briefing(round *match.Round) []string {
	switch {
	case round.Ranking == match.ByMark:
		return []string{"Answer each question, and press Enter.", "Only you and the host see your mark."}
	case round.Ranking == match.BySurvival:
		return []string{round.Mode.About, "A streak throws words at a rival.", winningRule(round)}
	case round.Ranking == match.BySpeed:
		return []string{"Type the text. Space ends a word.", winningRule(round)}
	case round.Mode.Keys == game.RaceKeys:
		return []string{round.Mode.About, "Left and Right steer, and j and k swing.", winningRule(round)}
	}
	return []string{round.Mode.About, winningRule(round)}
}

func (p *play) drawCountdown(g *cell.Grid, seconds int) {
	const noticeRows = 12
	stage := p.stage(g)
	number, rest := stage.Cut(min(stage.H*2/5, max(stage.H-noticeRows, 0)))
	if number.H >= widget.LettersRows(1) {
		widget.Headline(number, "", strconv.Itoa(seconds), cell.Warn, cell.Warn)
	}
	drawNotice(rest.Top(noticeRows), "Round "+strconv.Itoa(p.round.Number)+" starts in "+strconv.Itoa(seconds), func(width int) [][]ui.Line {
		rules := ui.Wrap(strings.Join(briefing(p.round), "\n"), cell.Plain, width)
		if p.contestant == nil && p.round.IsQuiz() && !p.isHost() {
			rules = append(rules, ui.Wrap("You can join in once it has begun.", cell.Warn, width)...)
		} else if p.contestant == nil {
			rules = append(rules, ui.Wrap("You watch this round.", cell.Warn, width)...)
		}
		return [][]ui.Line{{{{Text: cell.Clip(title(p.round.Choice), width), Style: cell.Good | cell.Bold}}}, rules, p.seatLines(width)}
	})
}

// drawStatusLine takes the row of the keys for the player's place, and those of the best. A quiz shows no places.
func (p *play) drawStatusLine(g *cell.Grid, s *match.Snapshot) {
	stage := g.Stage()
	width, height := stage.Size()
	row := ui.Area{Grid: &stage, X: 1, Y: height - 1, W: width - 2, H: 1}
	putRight := func(line ui.Line) {
		row.W -= line.Width()
		ui.Area{Grid: &stage, X: row.X + row.W, Y: row.Y, W: line.Width(), H: 1}.Line(0, 0, line)
		row.W -= 2
	}
	putRight(p.keys.Hint(game.Pause, "menu").Line())
	// An ssh guest has no ticket. When their line dies, the word is still on the screen that has frozen.
	if !p.isHost() && p.Ticket == "" {
		putRight(ui.Line{{Text: "seat word " + p.SeatWord(), Style: cell.Muted}})
	}
	switch {
	case p.isHost() && requestNews(s) != "":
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
