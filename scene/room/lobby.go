package room

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"typelane/engine/ui"

	"typelane/engine/cell"
)

const (
	menuWidth = 26
	// qrMargin is the light border that a camera needs around a code, in modules.
	qrMargin = 2
)

func (v *visit) drawLobby(g *cell.Grid, s *snapshot) {
	const minTextWidth = 44
	invitation := &v.room.invitation
	area := ui.Panel(v.stage(g), "Lobby")
	side := len(invitation.QR) + 2*qrMargin
	if len(invitation.QR) > 0 && s.leader == v.seat.Load() && !g.ASCII && area.W-side-1 >= minTextWidth-2 && area.H >= (side+1)/2 {
		column := area.Columns(area.W-side, side)
		drawQR(column, invitation.QR)
		column.Center((side+1)/2, "scan to join", cell.Muted)
		area = area.Columns(0, area.W-side-1)
	}
	area = v.drawInvitation(area)
	area, foot := area.Cut(-2)
	area.Rule(0, v.room.titleOf(s.choice))
	_, area = area.Cut(1)
	menuRows := v.drawMenu(area.Columns(0, menuWidth), s)
	// A crowd goes on under the menu.
	_, below := area.Cut(menuRows + 1)
	heading, beside := area.Columns(menuWidth+2, area.W).Cut(1)
	heading.Put(0, 0, fmt.Sprintf("%d here", len(s.people)), cell.Muted)
	drawPeople(s, v.seat.Load(), beside, below.Columns(0, menuWidth))
	text, style := v.lobbyNews(s)
	foot.Paragraph(0, text, style)
	hints := []ui.Hint{{Key: "↑↓", Does: "move"}, {Key: "←→", Does: "change"}}
	if s.leader == v.seat.Load() {
		hints = append([]ui.Hint{{Key: "Enter", Does: "start"}}, hints...)
	}
	ui.Hints(g, append(hints, ui.Hint{Key: "Ctrl-C", Does: "leave"})...)
}

// drawInvitation returns the area below it.
func (v *visit) drawInvitation(area ui.Area) ui.Area {
	invitation := &v.room.invitation
	area.Put(area.Put(0, 0, "Code  ", cell.Muted), 0, invitation.Code, cell.Warn|cell.Bold)
	y, addresses := 1, 1
	if v.isHost && area.H > 24 {
		addresses = 3
	}
	for _, ways := range [][]string{invitation.Commands, invitation.Links} {
		for _, way := range ways[:min(len(ways), addresses)] {
			y = area.Paragraph(y, way, cell.Accent|cell.Bold)
		}
	}
	if invitation.Fingerprint != "" && v.isHost && area.H > 17 {
		x := area.Put(0, y, "Host key ", cell.Muted)
		y = area.Columns(x, area.W).Paragraph(y, invitation.Fingerprint, cell.Muted)
	}
	if line := v.seatWordLine(); line != nil {
		area.Line(0, y, line)
		y++
	}
	_, rest := area.Cut(y)
	return rest
}

func (v *visit) lobbyNews(s *snapshot) (string, cell.Style) {
	state := ""
	switch news := v.hostNews(s); {
	case news != "":
		return news, cell.Warn
	case errors.Is(s.problem, errNobodyPlays):
		return "Nobody is here to play yet.", cell.Warn
	case s.problem != nil:
		return "That round cannot start. The host has been told why.", cell.Bad
	case s.dealing:
		return "Dealing…", cell.Plain
	case s.locked:
		state = "The room is locked. "
	case v.isHost && len(s.people) == 1:
		state = "Guests join by the command or the link. "
	}
	if s.leader == nil || s.leader == v.seat.Load() {
		return state + "You lead.", cell.Plain
	}
	return state + s.leader.name + " starts the next round.", cell.Plain
}

// drawPeople lists who is there in as many columns as it takes, with their points.
func drawPeople(s *snapshot, me *seat, areas ...ui.Area) {
	const minWidth, maxWidth = 8, maxNameWidth + 7
	var slots []ui.Area
	for width := maxWidth; width >= minWidth && len(slots) < len(s.people); width-- {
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
	for i, slot := range slots[:min(len(slots), len(s.people))] {
		p, style, points := s.people[i], cell.Plain, ""
		if i == len(slots)-1 && i < len(s.people)-1 {
			slot.Put(0, 0, "+"+strconv.Itoa(len(s.people)-i), cell.Muted)
			return
		}
		switch {
		case p.seat == me:
			style = cell.Good | cell.Bold
		case p.watching:
			style = cell.Muted
		}
		if p.points > 0 {
			points = " " + strconv.Itoa(p.points)
		}
		slot.Put(0, 0, cell.Clip(p.name, slot.W-len(points)), style)
		slot.Right(0, strings.TrimSpace(points), cell.Warn)
	}
}

// drawQR paints dark on light in any theme. With no colours, it is so on a dark terminal.
func drawQR(area ui.Area, modules [][]bool) {
	dark := func(x, y int) bool {
		x, y = x-qrMargin, y-qrMargin
		return x >= 0 && y >= 0 && y < len(modules) && x < len(modules[y]) && modules[y][x]
	}
	side := len(modules) + 2*qrMargin
	for y := range (side + 1) / 2 {
		for x := range side {
			glyph := either(dark(x, 2*y+1), "▀", "█")
			if dark(x, 2*y) {
				glyph = either(dark(x, 2*y+1), " ", "▄")
			}
			area.Grid.PutColor(area.X+x, area.Y+y, glyph, cell.Plain, cell.RGB(255, 255, 255), cell.RGB(0, 0, 0))
		}
	}
}
