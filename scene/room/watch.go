package room

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"typelane/engine/ui"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
)

func (v *visit) handleWatching(s *snapshot, key input.Key) {
	p := &v.play
	step := ui.Sideways(key)
	if key == input.Tab {
		p.table = !p.table
	}
	if key == input.Enter && v.mayJoinLate(s) {
		v.room.change(func() { v.room.joinLate(s.round, v.seat.Load()) })
	}
	for at, tries := s.places[p.watched], 0; step != 0 && tries < len(s.standings); tries++ {
		if at = around(at, step, len(s.standings)); !s.standings[at].done() {
			p.watched, p.onlooker, p.table = s.standings[at].seat, nil, false
			return
		}
	}
}

// mayJoinLate leaves out the host, who has seen the questions that are missed.
func (v *visit) mayJoinLate(s *snapshot) bool {
	return s.round.quiz && v.play.entry == nil && !v.isHost
}

// drawWatching shows somebody's game, or the table. In a quiz nobody's game is shown, and only the host has the table.
func (v *visit) drawWatching(g *cell.Grid, s *snapshot) {
	if s.round.quiz && !v.isHost {
		v.drawWaiting(g, s)
		return
	}
	p := &v.play
	if p.watched == nil || s.standings[s.places[p.watched]].done() {
		p.watched, p.onlooker = nil, nil
		if at := slices.IndexFunc(s.standings, func(other standing) bool { return !other.done() && other.seat != v.seat.Load() }); at >= 0 {
			p.watched = s.standings[at].seat
		}
	}
	if p.watched == nil || s.round.quiz || p.table != s.round.bySpeed() {
		v.drawTable(g, s)
		return
	}
	// A fault is reported by the room's next beat, and is not the onlooker's.
	_ = s.entryOf(p.watched).use(s.round.start, func(game *board.Game, _ bool) {
		if p.onlooker == nil {
			p.onlooker = game.Onlooker(either(v.effects == "off", "off", "calm"))
		}
		p.onlooker(g, s.rivalsOf(p.watched))
	})
	g.SetCursor(-1, -1)
	ui.Hints(g, ui.Hint{Key: "Watching " + p.watched.name}, ui.Hint{Key: "←→", Does: "others"},
		ui.Hint{Key: "Tab", Does: "table"}, ui.Hint{Key: "Esc", Does: "menu"})
}

// drawWaiting is for a pupil who is done with a quiz, or has not begun it.
func (v *visit) drawWaiting(g *cell.Grid, s *snapshot) {
	lines := []ui.Line{{{Text: "The quiz has begun, but you can still take it.", Style: cell.Warn}}}
	hints := []ui.Hint{{Key: "Esc", Does: "menu"}}
	if at, plays := s.places[v.seat.Load()]; plays {
		lines = []ui.Line{nil, nil, {{Text: "You will see the answers when everybody has finished.", Style: cell.Warn}}}
		if own := s.standings[at]; own.done() { // until the next beat, the last answer is not counted
			lines[0] = ownMark(own, s.round.questions)
		}
	} else {
		hints = append(hints, ui.Hint{Key: "Enter", Does: "take the quiz"})
	}
	lines = append(lines, ui.Line{{Text: s.doneCount()}}, nil, v.seatWordLine())
	ui.Panel(v.stage(g).Middle(engine.MinWidth, len(lines)+2), s.round.title).CenterLines(lines)
	ui.Hints(g, hints...)
}

func (v *visit) drawTable(g *cell.Grid, s *snapshot) {
	area := ui.Panel(v.stage(g), s.round.title)
	if s.round.quiz {
		_, area = area.Cut(area.Paragraph(0, s.attendance(), cell.Warn))
	}
	if news := v.hostNews(s); news != "" {
		_, area = area.Cut(area.Paragraph(0, news, cell.Warn|cell.Bold))
	}
	if len(s.missed) > 0 {
		var foot ui.Area
		area, foot = area.Cut(-4)
		drawMissed(foot, s.missed)
	}
	furthest := 1
	for _, other := range s.standings {
		furthest = max(furthest, other.Progress)
	}
	drawRows(area, len(s.standings), s.places[v.seat.Load()], func(row ui.Area, i int) {
		other := s.standings[i]
		rest := drawPlace(row, either(other.placed(), i+1, 0), other.seat, v.seat.Load())
		rest.Right(0, s.round.noteOn(other), cell.Plain)
		switch length := rest.W - 18; {
		case length <= 4:
		case s.round.quiz:
			questions := s.round.questions
			length = min(length, questions)
			rest.Grid.Fill(rest.X, rest.Y, length, "·", cell.Muted)
			rest.Grid.Fill(rest.X, rest.Y, length*other.Asked/questions, "×", cell.Bad)
			rest.Grid.Fill(rest.X, rest.Y, length*other.Right/questions, "■", cell.Good)
		default:
			rest.Grid.Fill(rest.X, rest.Y, length*other.Progress/furthest, "■", either(other.done(), cell.Muted, cell.Accent))
		}
	})
	hints := []ui.Hint{{Key: "Esc", Does: "menu"}}
	if !s.round.quiz {
		hints = append(hints, ui.Hint{Key: "Tab", Does: "watch a game"})
	}
	ui.Hints(g, hints...)
}

func (s *snapshot) doneCount() string { return fmt.Sprintf("%d of %d done.", s.done, s.players) }

// attendance counts who has finished a quiz, and names the guests who are not taking it.
func (s *snapshot) attendance() string {
	const maxNamesWidth = 40
	var idle []string
	for _, p := range s.people {
		if !p.isHost && s.entryOf(p.seat) == nil {
			idle = append(idle, p.name)
		}
	}
	text := s.doneCount()
	if idle != nil {
		text += " Not taking it: " + cell.Clip(strings.Join(idle, ", "), maxNamesWidth)
	}
	return text
}

func (o *round) noteOn(s standing) string {
	state := ""
	switch {
	case s.fate == finished && (o.quiz || o.bySpeed()):
		state = "done "
	case s.done():
		state = "out "
	case s.away:
		state = "away "
	}
	switch {
	case o.quiz && state == "":
		return fmt.Sprintf("%d/%d, %d to go", s.Right, o.questions, o.questions-s.Asked)
	case o.quiz:
		return fmt.Sprintf("%s%d/%d right", state, s.Right, o.questions)
	case o.bySpeed():
		return state + speedOf(s)
	}
	return state + strconv.Itoa(s.Score)
}

// speedOf words the score of a sprint, which is in tenths of a WPM.
func speedOf(s standing) string { return strconv.Itoa((s.Score+5)/10) + " WPM" }

// drawRows draws a list in two columns if one is too short. Where even those are, the last row is the visitor's own.
func drawRows(area ui.Area, count, own int, draw func(row ui.Area, i int)) {
	columns := 1
	if count > area.H {
		columns = max(area.W/28, 1)
	}
	width, shown := (area.W+2)/columns, min(count, columns*area.H)
	for slot := range shown {
		_, rest := area.Columns(slot/area.H*width, width-2).Cut(slot % area.H)
		if slot == shown-1 {
			draw(rest.Top(1), max(slot, own))
		} else {
			draw(rest.Top(1), slot)
		}
	}
}

// drawPlace begins a row with a place, or a dash for 0, and a name, and returns the rest of it.
func drawPlace(row ui.Area, place int, who, me *seat) ui.Area {
	width, style := min(maxNameWidth, row.W-20), cell.Plain
	if who == me {
		style = cell.Good | cell.Bold
	}
	x := row.Put(0, 0, either(place > 0, fmt.Sprintf("%2d ", place), " - "), cell.Muted)
	row.Put(x, 0, cell.Clip(who.name, width), style)
	return row.Columns(x+width+1, row.W)
}

func drawMissed(area ui.Area, missed []tally) {
	area.Rule(0, "Most missed")
	_, area = area.Cut(1)
	for i, miss := range missed[:min(len(missed), 2*area.H)] {
		column := area.Columns(i/area.H*(area.W/2), area.W/2-1)
		column.Put(column.Put(0, i%area.H, strconv.Itoa(miss.count)+"× ", cell.Bad), i%area.H, miss.prompt, cell.Plain)
	}
}
