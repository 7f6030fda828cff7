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
	menu menu
}

func newLobby(v *visitor) *lobby { return &lobby{visitor: v, menu: menu{keys: v.keys}} }

func (l *lobby) items(s *match.Snapshot) []item {
	var items []item
	if s.ViewerLeads() {
		items = slices.Concat(l.choiceItems(s), l.requestItems(s, func() {}), l.doorItems(s))
	}
	if at := slices.IndexFunc(s.Attendees, func(a match.Attendee) bool { return a.Seat == s.Viewer }); at >= 0 {
		role := "play"
		if s.Attendees[at].Watching {
			role = "watch"
		}
		items = append(items, setting("You", role, func(int) { l.ToggleWatching() }))
	}
	return append(items, l.ownItems()...)
}

func (l *lobby) handle(s *match.Snapshot, e engine.Event) engine.Transition {
	transition, action := l.menu.handle(l.items(s), e)
	if action == input.Select && s.ViewerLeads() {
		l.StartRound() // Enter starts from any setting, since the arrows change those.
	}
	return transition
}

func (l *lobby) draw(g *cell.Grid, s *match.Snapshot) {
	const minTextWidth = 44
	invitation := &l.room.invitation
	area := ui.Panel(l.stage(g), "Lobby")
	side := len(invitation.QR) + 2*qrMargin
	if len(invitation.QR) > 0 && s.ViewerLeads() && !g.ASCII && area.W-side-1 >= minTextWidth-2 && area.H >= (side+1)/2 {
		column := area.Columns(area.W-side, side)
		drawQR(column, invitation.QR)
		column.Center((side+1)/2, "scan to join", cell.Muted)
		area = area.Columns(0, area.W-side-1)
	}
	area = l.drawInvitation(area)
	area, foot := area.Cut(-2)
	area.Rule(0, l.title(s.Choice))
	_, area = area.Cut(1)
	menuRows := l.menu.draw(area.Columns(0, menuWidth), l.items(s))
	// A crowd goes on under the menu.
	_, below := area.Cut(menuRows + 1)
	heading, beside := area.Columns(menuWidth+2, area.W).Cut(1)
	heading.Put(0, 0, fmt.Sprintf("%d here", len(s.Attendees)), cell.Muted)
	drawAttendees(s, beside, below.Columns(0, menuWidth))
	l.news(s).Draw(foot)
	hints := []ui.Hint{{Key: "↑↓", Does: "move"}, {Key: "←→", Does: "change"}}
	if s.ViewerLeads() {
		hints = append([]ui.Hint{l.keys.Hint(input.Select, "start")}, hints...)
	}
	ui.Hints(g, append(hints, leaveHint)...)
	if l.isHost() {
		g.IgnorePointer() // The terminal keeps its mouse, so that the link can be selected.
	}
}

// drawInvitation shows the ways to join, and returns the area below them.
func (l *lobby) drawInvitation(area ui.Area) ui.Area {
	invitation := &l.room.invitation
	area.Put(area.Put(0, 0, "Code  ", cell.Muted), 0, invitation.Code, cell.Warn|cell.Bold)
	y, addresses := 1, 1
	if l.isHost() && area.H > 24 {
		addresses = 3
	}
	for _, ways := range [][]string{invitation.Commands, invitation.Links} {
		for _, way := range ways[:min(len(ways), addresses)] {
			y = area.Paragraph(y, way, cell.Accent|cell.Bold)
		}
	}
	if invitation.Fingerprint != "" && l.isHost() && area.H > 17 {
		x := area.Put(0, y, "Host key ", cell.Muted)
		y = area.Columns(x, area.W).Paragraph(y, invitation.Fingerprint, cell.Muted)
	}
	if line := l.seatWordLine(); line != nil {
		area.Line(0, y, line)
		y++
	}
	_, rest := area.Cut(y)
	return rest
}

// news returns the most pressing thing that there is to say about the room.
func (l *lobby) news(s *match.Snapshot) ui.Message {
	state := ""
	switch news := l.hostNews(s, "Choose"); {
	case news != "":
		return ui.Message{Text: news, Style: cell.Warn}
	case errors.Is(s.DealErr, match.ErrNoPlayers):
		return ui.Message{Text: "Nobody is here to play yet.", Style: cell.Warn}
	case s.DealErr != nil:
		return ui.Message{Text: "That round cannot start. The host has been told why.", Style: cell.Bad}
	case s.Dealing:
		return ui.Message{Text: "Dealing…"}
	case s.Locked:
		state = "The room is locked. "
	case l.isHost() && len(s.Attendees) == 1:
		state = "Guests join by the command or the link. "
	}
	if s.Leader == nil || s.ViewerLeads() {
		return ui.Message{Text: state + "You lead."}
	}
	return ui.Message{Text: state + s.Leader.Name + " starts the next round."}
}

// drawAttendees lists who is there in as many columns as it takes, with their points.
func drawAttendees(s *match.Snapshot, areas ...ui.Area) {
	const minWidth, maxWidth = 8, match.MaxNameWidth + 7
	var slots []ui.Area
	for width := maxWidth; width >= minWidth && len(slots) < len(s.Attendees); width-- {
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
	for i, slot := range slots[:min(len(slots), len(s.Attendees))] {
		attendee, style, points := s.Attendees[i], cell.Plain, ""
		if i == len(slots)-1 && i < len(s.Attendees)-1 {
			slot.Put(0, 0, "+"+strconv.Itoa(len(s.Attendees)-i), cell.Muted)
			return
		}
		switch {
		case attendee.Seat == s.Viewer:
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
