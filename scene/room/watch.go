package room

import (
	"fmt"
	"slices"
	"strconv"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/match"
)

// watch is the screen of a round for somebody who has no game in it, or none any more. It shows another's game, or the
// leaderboard. In a quiz nobody's game is shown, and only the host has the leaderboard.
type watch struct {
	*visitor
	// watched is the contestant whose game is shown, and drawWatched draws it. Both are nil until one is found.
	watched     *match.Seat
	drawWatched func(*cell.Grid, game.Rivals)
	// switched tells that Tab has changed the view. A sprint begins with the leaderboard, and other rounds with a game.
	switched bool
}

func (w *watch) handle(s *match.Snapshot, e engine.Event) engine.Transition {
	switch step := ui.Sideways(e.Key); {
	case e.Key == input.Tab:
		w.switched = !w.switched
	case e.Key == input.Enter && s.Round.IsQuiz() && s.ContestantAt(s.Viewer) == nil:
		w.JoinLate(s.Round)
	case step != 0:
		w.watchNext(s, step)
	}
	return engine.Transition{}
}

// watchNext goes up or down the leaderboard to the next game that is still on.
func (w *watch) watchNext(s *match.Snapshot, step int) {
	at := s.IndexOf(w.watched)
	for range s.Leaderboard {
		at = wrapIndex(at, step, len(s.Leaderboard))
		if card := s.Leaderboard[at]; !card.Done() {
			w.watched, w.drawWatched, w.switched = card.Seat, nil, false
			return
		}
	}
}

func (w *watch) menuHint() ui.Hint { return w.keys.Hint(game.Pause, "menu") }

func (w *watch) draw(g *cell.Grid, s *match.Snapshot) {
	if s.Round.IsQuiz() && !w.isHost() {
		w.drawWaiting(g, s)
		return
	}
	if w.watched == nil || s.Leaderboard[s.IndexOf(w.watched)].Done() {
		w.watched, w.drawWatched = nil, nil
		if at := slices.IndexFunc(s.Leaderboard, func(card match.Scorecard) bool { return !card.Done() && card.Seat != s.Viewer }); at >= 0 {
			w.watched = s.Leaderboard[at].Seat
		}
	}
	if w.watched == nil || s.Round.IsQuiz() || !fits(g, s.Round.Mode) || w.switched != (s.Round.Ranking == match.BySpeed) {
		w.drawLeaderboard(g, s)
	} else {
		w.drawGame(g, s)
	}
}

func (w *watch) drawGame(g *cell.Grid, s *match.Snapshot) {
	effects := "calm"
	if w.effects() == "off" {
		effects = "off"
	}
	s.ContestantAt(w.watched).TryUse(func(game *board.Game) {
		if w.drawWatched == nil {
			w.drawWatched = game.Onlooker(effects)
		}
		rivals := s.RivalsOf(w.watched)
		rivals.Player = w.watched.Name
		w.drawWatched(g, rivals)
	})
	g.SetCursor(-1, -1)
	ui.Hints(g, ui.Hint{Key: "Watching " + cell.Clip(w.watched.Name, match.MaxNameWidth)}, w.menuHint(), ui.Hint{Key: "←→", Does: "others"}, ui.Hint{Key: "Tab", Does: "table"})
}

// drawWaiting is for a pupil who is done with a quiz, or has not begun it.
func (w *watch) drawWaiting(g *cell.Grid, s *match.Snapshot) {
	isOpen, hints := w.room.offer.IsOpenQuiz(), []ui.Hint{w.menuHint()}
	var mark, advice string
	switch {
	case s.Self().Waiting:
		advice = "The quiz has begun. Wait for the host to let you in."
	case s.ContestantAt(s.Viewer) == nil:
		advice = "The quiz has begun, but you can still take it."
		if isOpen {
			advice = fmt.Sprintf("%s, you can take this quiz once. Questions: %d.", s.Viewer.Name, s.Round.Questions)
		}
		hints = slices.Insert(hints, 0, w.keys.Hint(input.Select, "take the quiz"))
	default:
		advice = doneCount(s) + " The answers come when the host shows them."
		if isOpen {
			advice = "The host has your mark. You can leave now."
		}
		// Until the next poll, the last answer is not counted.
		if own := s.Leaderboard[s.IndexOf(s.Viewer)]; own.Done() {
			mark = ownMark(own, s.Round.Questions)
		}
	}
	drawNotice(w.stage(g), title(s.Round.Choice), func(width int) [][]ui.Line {
		return [][]ui.Line{paragraph(mark, cell.Good|cell.Bold, width), ui.Wrap(advice, cell.Warn, width), w.seatLines(width)}
	})
	ui.PanelHints(g, hints...)
}

func (w *watch) drawLeaderboard(g *cell.Grid, s *match.Snapshot) {
	area, hints := ui.Panel(w.stage(g), title(s.Round.Choice)), []ui.Hint{w.menuHint()}
	remedy := "Press Esc, and choose " + giveSeatLabel + "."
	if s.Round.IsQuiz() {
		remedy, hints = "Press Enter.", slices.Insert(hints, 0, w.keys.Hint(input.Select, "end the quiz"))
		if requestNews(s) != "" {
			hints[0].Does = "let them in"
		}
		area = area.Lines(slices.Concat(ui.Wrap(doneCount(s), cell.Warn, area.W),
			nameLines("Not taking it", notTaking(s), cell.Warn, area.W), nameLines("Missing", s.Missing, cell.Special, area.W)))
	} else {
		hints = append(hints, ui.Hint{Key: "Tab", Does: "watch a game"})
	}
	area = area.Lines(paragraph(w.hostNews(s, remedy), cell.Warn|cell.Bold, area.W))
	area = drawMostMissed(area, rowsFor(area, len(s.Leaderboard)), s.MostMissed, false)
	furthest := 1
	for _, card := range s.Leaderboard {
		furthest = max(furthest, card.Progress)
	}
	places := s.Round.Places(s.Leaderboard)
	own := slices.IndexFunc(s.Leaderboard, func(card match.Scorecard) bool { return card.Seat == s.Viewer })
	drawRows(area, len(s.Leaderboard), own, func(row ui.Area, i int) {
		card := s.Leaderboard[i]
		rest := drawPlace(row, places[i], card.Seat, s.Viewer)
		rest.Right(0, progressText(s.Round, card), cell.Plain)
		drawProgressBar(rest, s.Round, card, furthest)
	})
	ui.PanelHints(g, hints...)
}

// drawProgressBar leaves the end of the row for the progress in words. In a quiz the bar is out of the questions, and
// otherwise out of the furthest that anybody has come.
func drawProgressBar(row ui.Area, round *match.Round, card match.Scorecard, furthest int) {
	fill := func(length int, glyph string, style cell.Style) { row.Grid.Fill(row.X, row.Y, length, glyph, style) }
	switch length := row.W - 18; {
	case length <= 4:
	case round.IsQuiz():
		length = min(length, round.Questions)
		fill(length, "·", cell.Muted)
		fill(length*card.Asked/round.Questions, "×", cell.Bad)
		fill(length*card.Right/round.Questions, "■", cell.Good)
	case card.Done():
		fill(length*card.Progress/furthest, "■", cell.Muted)
	default:
		fill(length*card.Progress/furthest, "■", cell.Accent)
	}
}

func doneCount(s *match.Snapshot) string { return fmt.Sprintf("%d of %d done.", s.Done, s.Contestants) }

// notTaking names the guests who are there, and have not begun the quiz.
func notTaking(s *match.Snapshot) []string {
	return namesOf(slices.DeleteFunc(slices.Clone(s.Attendees), func(a match.Attendee) bool { return a.IsHost || s.ContestantAt(a.Seat) != nil }))
}

// progressText words a scorecard of a round that is still on.
func progressText(round *match.Round, card match.Scorecard) string {
	state := ""
	switch {
	case card.Status == match.Finished && (round.IsQuiz() || round.Ranking == match.BySpeed):
		state = "done "
	case card.Done():
		state = "out "
	case card.Away:
		state = "away "
	}
	switch {
	case round.IsQuiz() && state == "":
		return fmt.Sprintf("%d/%d, %d to go", card.Right, round.Questions, round.Questions-card.Asked)
	case round.IsQuiz():
		return fmt.Sprintf("%s%d/%d right", state, card.Right, round.Questions)
	case round.Ranking == match.BySpeed:
		return state + speedOf(card, false)
	}
	return state + strconv.Itoa(card.Score)
}
