package room

import (
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/match"
	"typelane/scene/widget"
)

// leaveHint names the key with which the engine ends any program.
var leaveHint = ui.Hint{Key: string(input.CtrlC), Does: "leave"}

// visitor is what the screens of one guest, or of the host, have in common.
type visitor struct {
	*match.Visit
	room *Room
	// host is nil for a guest.
	host           *Host
	keys           ui.Keys
	theme, effects string
	// oldNotices is how many of the host's notices came before the latest round.
	oldNotices int
}

func (v *visitor) isHost() bool { return v.host != nil }

// skipNotices keeps the notices so far out of hostNews.
func (v *visitor) skipNotices() {
	if v.isHost() {
		v.oldNotices = len(v.host.Notices())
	}
}

// hostNews returns what the host must hear of on any screen, or "". wayToMenu begins the sentence that tells how to
// reach an item of the menu from that screen.
func (v *visitor) hostNews(s *match.Snapshot, wayToMenu string) string {
	if !v.isHost() {
		return ""
	}
	if len(s.Requests) > 0 {
		return requestNews(s) + ". " + wayToMenu + " " + giveSeatLabel + "."
	}
	if notices := v.host.Notices(); len(notices) > v.oldNotices {
		return notices[len(notices)-1]
	}
	return ""
}

func requestNews(s *match.Snapshot) string {
	return "Somebody asks for the seat of " + s.Requests[0].Seat.Name
}

// seatWordLine tells a guest the word with which they can come back. It is empty for the host.
func (v *visitor) seatWordLine() ui.Line {
	if v.isHost() {
		return nil
	}
	return ui.Line{
		{Text: "Your seat word is ", Style: cell.Muted}, {Text: v.SeatWord(), Style: cell.Warn | cell.Bold},
		{Text: ", in case you drop out.", Style: cell.Muted},
	}
}

// title names a choice by its mode, and by its words or its track.
func (v *visitor) title(choice match.Choice) string {
	offer, title := &v.room.offer, choice.Mode.Title
	if choice.Mode.Takes(game.Wordfile) {
		if offer.Quiz {
			title += " quiz"
		}
		title += " · " + offer.Words[choice.Words]
	}
	if choice.Mode.Takes(game.Track) {
		title += " · " + offer.Tracks[choice.Track]
	}
	return title
}

// stage draws the sky, and returns the space for a panel.
func (v *visitor) stage(g *cell.Grid) ui.Area {
	if v.effects != "off" {
		widget.Sky(g)
	}
	return ui.Stage(g)
}

// edit applies an event to a line of text, unless that would make the line longer than maxBytes.
func (v *visitor) edit(line *input.Line, e engine.Event, maxBytes int) {
	edited := *line
	v.keys.Edit(&edited, e)
	if len(edited) <= maxBytes {
		*line = edited
	}
}

// quit takes the visitor out of the room.
func (v *visitor) quit() engine.Transition {
	if v.isHost() {
		v.host.Left()
	}
	return engine.Pop()
}

// putParagraph draws a text, which may be empty, at the top of an area, and returns the area below it.
func putParagraph(area ui.Area, text string, style cell.Style) ui.Area {
	if text != "" {
		_, area = area.Cut(area.Paragraph(0, text, style))
	}
	return area
}
