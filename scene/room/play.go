package room

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"typelane/board/game"
	"typelane/engine/ui"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/widget"
)

const (
	// beatTicks is the wait between two frames of anything that follows the room's beat.
	beatTicks = int(beat / tick)
	// A guest who has not asked for full effects gets a frame for each key, and otherwise one every guestFrameTicks.
	guestFrameTicks = 10
	maxRivalsShown  = 5
)

// play is a visitor's part in a round.
type play struct {
	round *round
	// entry is nil for somebody who watches from the start, and live tells that its game is still on.
	entry  *entry
	live   bool
	inMenu bool
	wait   int
	// watched is the player whom they look at once they do not play, or nil for the table.
	watched  *seat
	onlooker func(*cell.Grid, game.Rivals)
	table    bool
}

// useGame lets a panic through, so that it ends this visit as any other would.
func (v *visit) useGame(work func(game *board.Game)) {
	p := &v.play
	if p.entry == nil {
		return
	}
	if err := p.entry.use(p.round.start, func(game *board.Game, live bool) {
		if p.live = live; live {
			work(game)
		}
	}); err != nil {
		panic(err)
	}
}

func (v *visit) handleRound(s *snapshot, key input.Key) {
	context := s.round.mode.Keys
	command := game.Command{Action: v.keys.Action(context, key)}
	switch {
	case command.Action == game.Pause, command.Action == input.Quit:
		v.play.inMenu, v.menu = true, menu{}
	case time.Now().Before(s.round.start):
	case !v.play.live:
		v.handleWatching(s, key)
	default:
		if context == game.TypingKeys && command.Action == nil {
			command.Backspace = key == input.Backspace
			if r, printable := key.Char(); printable {
				command.Char = r
			}
		}
		v.useGame(func(g *board.Game) { g.Do(command) })
	}
}

func (v *visit) roundWait() int {
	if left := time.Until(v.play.round.start); left > 0 {
		return int(left%time.Second/tick) + 1
	}
	if !v.play.live {
		return beatTicks
	}
	return v.play.wait
}

func (v *visit) drawRound(g *cell.Grid, s *snapshot) {
	if left := time.Until(s.round.start); left > 0 {
		v.drawCountdown(g, s.round, int((left+time.Second-1)/time.Second))
	} else {
		v.useGame(func(game *board.Game) {
			game.SetEffects(v.effects)
			if !s.round.quiz {
				game.ShowRivals(s.rivalsOf(v.seat.Load()))
			}
			game.Draw(g)
			v.play.wait = min(game.Wait(g.Size()), beatTicks)
			if !v.isHost && v.effects != "full" {
				v.play.wait = max(v.play.wait, guestFrameTicks)
			}
		})
		if v.play.live {
			v.drawStrip(g, s)
		} else {
			v.drawWatching(g, s)
		}
	}
	if v.play.inMenu {
		g.SetCursor(-1, -1)
		v.drawRoundMenu(g, s)
	}
}

// rivalsOf returns the leader, and those who are nearest to a player. They keep the order of their seats, so that lanes stay put.
func (s *snapshot) rivalsOf(me *seat) game.Rivals {
	place := s.places[me]
	from := max(min(place-maxRivalsShown/2, len(s.standings)-maxRivalsShown-1), 0)
	near := slices.Clone(s.standings[from:min(from+maxRivalsShown+1, len(s.standings))])
	near[0] = s.standings[0]
	slices.SortFunc(near, func(a, b standing) int { return strings.Compare(a.seat.name, b.seat.name) })
	rivals := game.Rivals{Place: place + 1}
	for _, other := range near {
		if other.seat != me {
			rivals.Nearest = append(rivals.Nearest, game.Rival{Name: other.seat.name, Standing: other.Standing})
		}
	}
	return rivals
}

func rulesOf(mode game.Mode, quiz bool) []string {
	switch {
	case quiz:
		return []string{"A quiz: answer each [prompt], and press Enter.", "Only you and the host see your mark."}
	case mode.LastStanding:
		return []string{mode.About, "A streak throws words at a rival.", "The last one standing wins."}
	case mode.Keys == game.RaceKeys:
		return []string{mode.About, "Left and Right steer, and j and k swing.", "The best score wins."}
	case mode.Takes(game.Track):
		return []string{mode.About, "The best score wins."}
	}
	return []string{"Type the text. Space ends a word.", "The fastest wins."}
}

func (v *visit) drawCountdown(g *cell.Grid, current *round, seconds int) {
	stage := v.stage(g)
	number, rest := stage.Cut(stage.H * 2 / 5)
	widget.Headline(number, "", strconv.Itoa(seconds), cell.Warn, cell.Warn)
	lines := []ui.Line{{{Text: current.title, Style: cell.Good | cell.Bold}}, nil}
	for _, rule := range current.rules {
		lines = append(lines, ui.Line{{Text: rule}})
	}
	if v.play.entry == nil {
		lines = append(lines, ui.Line{{Text: "You watch this round.", Style: cell.Warn}})
	}
	if line := v.seatWordLine(); line != nil {
		lines = append(lines, nil, line)
	}
	panel := rest.Top(len(lines)+2).Middle(engine.MinWidth, rest.H)
	ui.Panel(panel, "Round "+strconv.Itoa(current.number)+" starts in "+strconv.Itoa(seconds)).CenterLines(lines)
}

// drawStrip takes the row of the keys for the player's place, and those of the best. A quiz shows no places.
func (v *visit) drawStrip(g *cell.Grid, s *snapshot) {
	stage, me := g.Stage(), v.seat.Load()
	width, height := stage.Size()
	row := ui.Area{Grid: &stage, X: 1, Y: height - 1, W: width - 2, H: 1}
	row.Right(0, "Esc menu", cell.Muted)
	row.W -= 10
	// An ssh guest has no ticket. When their line dies, the word is still on the screen that has frozen.
	if !v.isHost && v.guest.Ticket == "" {
		word := "seat word " + me.word.text
		row.Right(0, word, cell.Muted)
		row.W -= len(word) + 2
	}
	switch {
	case len(s.requests) > 0:
		row.Put(0, 0, "Somebody asks for the seat of "+s.requests[0].seat.name, cell.Warn)
		return
	case s.round.quiz:
		row.Put(0, 0, me.name, cell.Good|cell.Bold)
		return
	}
	x := row.Put(0, 0, "#"+strconv.Itoa(s.places[me]+1)+" of "+strconv.Itoa(s.players), cell.Good|cell.Bold)
	if s.round.mode.LastStanding {
		x = row.Put(x, 0, ", "+strconv.Itoa(s.players-s.done)+" standing", cell.Warn)
	}
	for i, other := range s.standings[:min(len(s.standings), 3)] {
		text, style := "   "+strconv.Itoa(i+1)+". "+other.seat.name, cell.Plain
		if other.done() && s.round.mode.LastStanding {
			style = cell.Muted
		}
		if x+cell.Width(text) <= row.W {
			x = row.Put(x, 0, text, style)
		}
	}
}
