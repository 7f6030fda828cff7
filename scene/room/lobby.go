package room

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/match"
)

// qrMargin is the light border that a camera needs around a code, in modules.
const qrMargin = 2

// lobby is the screen between rounds: the invitation, the menu, and who is there.
type lobby struct {
	*visitor
	chooser chooser
	menu    menu
}

func newLobby(v *visitor) *lobby {
	l := &lobby{visitor: v, menu: menu{keys: v.keys}}
	l.chooser = chooser{visitor: v, picked: func() { l.menu.cursor = "" }}
	return l
}

func (l *lobby) items(s *match.Snapshot) (items []item) {
	role := "play"
	if s.Self().Watching {
		role = "watch"
	}
	you := []item{setting("You", role, func(int) { l.ToggleWatching() })}
	if !s.ViewerLeads() {
		return append(you, l.ownItems()...)
	}
	if last := s.LastOutcome; last != nil && last.Round.IsQuiz() && !last.ShowsAnswers {
		items = []item{button("Show the Answers", l.ShowAnswers)}
	}
	return slices.Concat(l.chooser.items(s.Choice), you, items, l.requestItems(s, func() {}), l.doorItems(s), l.ownItems())
}

func (l *lobby) handle(s *match.Snapshot, e engine.Event) engine.Transition {
	transition, action := l.menu.handle(l.items(s), e)
	if action == input.Select && s.ViewerLeads() {
		l.StartRound() // Enter starts from any setting, since the arrows change those.
	}
	return transition
}

func (l *lobby) draw(g *cell.Grid, s *match.Snapshot) {
	const minTextWidth, minRows = 42, 5
	invitation := &l.room.invitation
	area := ui.Panel(l.stage(g), "Lobby")
	check, side := l.chooser.checkOf(s.Choice), len(invitation.QR)+2*qrMargin
	wantsQR := len(invitation.QR) > 0 && s.ViewerLeads() && !g.ASCII && area.W-side-1 >= minTextWidth
	foot, vital := l.footLines(s, check, area.W)
	if spare := area.H - (side+1)/2; wantsQR && len(foot) > spare && len(vital) <= spare {
		foot = vital
	}
	area, below := area.Cut(max(area.H-len(foot), minRows))
	below.Lines(foot)
	if wantsQR && area.H >= (side+1)/2 {
		column := area.Columns(area.W-side, side)
		drawQR(column, invitation.QR)
		column.Center((side+1)/2, "scan to join", cell.Muted)
		area = area.Columns(0, area.W-side-1)
	}
	items := l.items(s)
	area = l.drawInvitation(area, area.H-1-min(len(items), minRows+2))
	size := ""
	if check.Size != "" {
		size = " · " + check.Size
	}
	area.Rule(0, cell.Clip(title(s.Choice), area.W-2-cell.Width(size))+size)
	_, area = area.Cut(1)
	menuRows := l.menu.draw(area.Columns(0, menuWidth), items)
	// A crowd goes on under the menu.
	_, below = area.Cut(menuRows + 1)
	heading, beside := area.Columns(menuWidth+2, area.W).Cut(1)
	// A teacher who only watches is not one of the class, whose numbers should add up.
	present := slices.DeleteFunc(slices.Clone(s.Attendees), func(a match.Attendee) bool { return a.IsHost && a.Watching })
	if count := fmt.Sprintf("%d here", len(present)); heading.W >= len(count) {
		heading.Put(0, 0, count, cell.Muted)
	} else {
		beside.W = 0
	}
	drawAttendees(present, s.Viewer, beside, below.Columns(0, menuWidth))
	hints := []ui.Hint{{Key: "↑↓", Does: "move"}, {Key: "←→", Does: "change"}}
	if s.ViewerLeads() {
		hints = append([]ui.Hint{l.keys.Hint(input.Select, "start")}, hints...)
	}
	ui.PanelHints(g, append(hints, leaveHint)...)
	if l.isHost() {
		g.IgnorePointer() // The terminal keeps its mouse, so that the link can be selected.
	}
}

// footLines have the news of the room. The host is also told who is missing, and all that Ready? would tell. The vital
// lines are those for which the QR code gives way.
func (l *lobby) footLines(s *match.Snapshot, check Check, width int) (all, vital []ui.Line) {
	style := cell.Warn
	if check.Failed {
		style = cell.Bad
	}
	notes, seat := paragraph(strings.Join(check.Notes, " "), style, width), l.seatLines(width)
	missing := nameLines(fmt.Sprintf("%d missing", len(s.Missing)), s.Missing, cell.Special, width)
	message := l.news(s)
	news := ui.Wrap(message.Text, message.Style, width)
	all = slices.Concat(notes, paragraph(check.Columns, cell.Muted, width), missing, news, seat)
	if message.Style == cell.Plain {
		news = nil
	}
	return all, slices.Concat(notes, missing, news, seat)
}

// drawInvitation shows as many of the ways to join as fit some rows, and returns the area below them.
func (l *lobby) drawInvitation(area ui.Area, rows int) ui.Area {
	invitation := &l.room.invitation
	code := []ui.Line{{{Text: "Code  ", Style: cell.Muted}, {Text: invitation.Code, Style: cell.Warn | cell.Bold}}}
	ways := func(addresses int) []ui.Line {
		first := func(all []string) []string { return all[:min(len(all), addresses)] }
		return paragraph(strings.Join(slices.Concat(first(invitation.Commands), first(invitation.Links)), "\n"), cell.Accent|cell.Bold, area.W)
	}
	if !l.isHost() {
		return area.Lines(ui.FirstThatFits(rows, slices.Concat(code, ways(1)), code))
	}
	var key []ui.Line
	if invitation.Fingerprint != "" {
		key = []ui.Line{{{Text: "Host key", Style: cell.Muted}}}
		const label = len("Host key ")
		for i, part := range cell.Wrap(invitation.Fingerprint, area.W-label) {
			if i > 0 {
				key = append(key, ui.Line{{Text: strings.Repeat(" ", label-1)}})
			}
			key[i] = append(key[i], ui.Span{Text: " " + part, Style: cell.Muted})
		}
	}
	const crowdRows = 8
	if all := slices.Concat(code, ways(3), key); len(all)+crowdRows <= rows {
		return area.Lines(all)
	}
	return area.Lines(ui.FirstThatFits(rows, slices.Concat(code, ways(1), key), slices.Concat(code, ways(1)), code))
}

// news returns the most pressing thing that there is to say about the room.
func (l *lobby) news(s *match.Snapshot) ui.Message {
	state := ""
	switch news := l.hostNews(s, "Choose "+giveSeatLabel+"."); {
	case news != "":
		return ui.Message{Text: news, Style: cell.Warn}
	case errors.Is(s.DealErr, match.ErrNoPlayers):
		return ui.Message{Text: "Nobody is here to play yet. To join in, set You to play.", Style: cell.Warn}
	case s.DealErr != nil:
		return ui.Message{Text: "That round cannot start. The host has been told why.", Style: cell.Bad}
	case s.Dealing:
		return ui.Message{Text: "Dealing…"}
	case s.Locked:
		state = "The room is locked. "
	case l.isHost() && len(s.Attendees) == 1:
		state = "Guests join by the command or the link. "
	}
	switch {
	case s.ViewerLeads() && s.Self().Watching:
		return ui.Message{Text: state + "You lead, and watch."}
	case s.Leader == nil, s.ViewerLeads():
		return ui.Message{Text: state + "You lead."}
	}
	return ui.Message{Text: state + s.Leader.Name + " starts the next round."}
}

// drawAttendees lists who is there in as many columns as it takes, with their points.
func drawAttendees(attendees []match.Attendee, viewer *match.Seat, areas ...ui.Area) {
	const minWidth, maxWidth = 8, match.MaxNameWidth + 7
	var slots []ui.Area
	for width := maxWidth; width >= minWidth && len(slots) < len(attendees); width-- {
		slots = slots[:0]
		for _, area := range areas {
			for x := 0; x+min(width, area.W) <= area.W+1 && x < area.W; x += width {
				for y := range area.H {
					_, rest := area.Columns(x, width-1).Cut(y)
					slots = append(slots, rest.Top(1))
				}
			}
		}
	}
	for i, slot := range slots[:min(len(slots), len(attendees))] {
		attendee, style, points := attendees[i], cell.Plain, ""
		if i == len(slots)-1 && i < len(attendees)-1 {
			slot.Put(0, 0, "+"+strconv.Itoa(len(attendees)-i), cell.Muted)
			return
		}
		switch {
		case attendee.Seat == viewer:
			style = cell.Good | cell.Bold
		case attendee.Watching:
			style = cell.Muted
		}
		if attendee.Points > 0 {
			points = " " + strconv.Itoa(attendee.Points)
		}
		slot.Put(0, 0, cell.Clip(attendee.Name, slot.W-len(points)), style)
		slot.Right(0, strings.TrimSpace(points), cell.Warn)
	}
}

// drawQR paints dark on light in any theme. With no colours, it is so on a dark terminal.
func drawQR(area ui.Area, modules [][]bool) {
	// dark returns 1 for a dark module, and 0 for a light one.
	dark := func(x, y int) int {
		x, y = x-qrMargin, y-qrMargin
		if x >= 0 && y >= 0 && y < len(modules) && x < len(modules[y]) && modules[y][x] {
			return 1
		}
		return 0
	}
	side := len(modules) + 2*qrMargin
	for y := range (side + 1) / 2 {
		for x := range side {
			glyph := [2][2]string{{"█", "▀"}, {"▄", " "}}[dark(x, 2*y)][dark(x, 2*y+1)]
			area.Grid.PutColor(area.X+x, area.Y+y, glyph, cell.Plain, cell.RGB(255, 255, 255), cell.RGB(0, 0, 0))
		}
	}
}
