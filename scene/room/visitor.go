package room

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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
	host *Host
	keys ui.Keys
	// oldNotices is how many of the host's notices came before the latest round.
	oldNotices int
}

func (v *visitor) isHost() bool { return v.host != nil }

func (v *visitor) theme() string { return cmp.Or(v.Preferences().Theme, "auto") }

func (v *visitor) effects() string {
	if v.isHost() {
		return v.host.Effects
	}
	return cmp.Or(v.Preferences().Effects, "calm")
}

// skipNotices keeps the notices so far out of hostNews.
func (v *visitor) skipNotices() {
	if v.isHost() {
		v.oldNotices = len(v.host.Notices())
	}
}

// hostNews returns what the host must hear of on any screen, or "". remedy is the sentence that tells how to answer a
// guest from that screen.
func (v *visitor) hostNews(s *match.Snapshot, remedy string) string {
	if !v.isHost() {
		return ""
	}
	if news := requestNews(s); news != "" {
		return news + ". " + remedy
	}
	if notices := v.host.Notices(); len(notices) > v.oldNotices {
		return notices[len(notices)-1]
	}
	return ""
}

// requestNews tells of a guest who waits for the host's yes, or is empty.
func requestNews(s *match.Snapshot) string {
	if at := slices.IndexFunc(s.Attendees, func(a match.Attendee) bool { return a.Waiting }); at >= 0 {
		return s.Attendees[at].Name + " is late, and asks to take the quiz"
	}
	if len(s.Requests) > 0 {
		return "Somebody asks for the seat of " + s.Requests[0].Seat.Name
	}
	return ""
}

// seatLines tell a guest what they are called, if that is not what they gave, and the word with which they can come
// back. They are empty for the host.
func (v *visitor) seatLines(width int) (lines []ui.Line) {
	if v.isHost() {
		return nil
	}
	if seat := v.Seat(); seat.Name != seat.Given {
		lines = ui.Wrap(seat.Given+" is taken, so you are "+seat.Name+".", cell.Good|cell.Bold, width)
	}
	word := ui.Line{{Text: "Your seat word is ", Style: cell.Muted}, {Text: v.SeatWord(), Style: cell.Warn | cell.Bold}}
	if whole := append(slices.Clone(word), ui.Span{Text: ", in case you drop out.", Style: cell.Muted}); whole.Width() <= width {
		word = whole
	}
	return append(lines, word)
}

// title names a choice by its mode, and by its words or its track.
func title(choice match.Choice) string {
	text := choice.Mode.Title
	if choice.Once {
		text += " quiz"
	}
	if choice.Mode.Takes(game.Wordfile) {
		text += " · " + choice.Words.Name
	}
	if choice.Mode.Takes(game.Track) {
		text += " · " + choice.Track.Name
	}
	return text
}

// nameLines lists some names after a label, in at most two lines. Those that do not fit are counted.
func nameLines(label string, names []string, style cell.Style, width int) []ui.Line {
	const maxLines = 2
	if len(names) == 0 {
		return nil
	}
	// No more can fit, since a name takes three columns with its comma.
	for shown := min(len(names), maxLines*width/3); ; shown-- {
		text := label + ": " + strings.Join(names[:shown], ", ")
		if shown < len(names) {
			text += " +" + strconv.Itoa(len(names)-shown)
		}
		if lines := ui.Wrap(text, style, width); len(lines) <= maxLines || shown == 0 {
			return lines
		}
	}
}

// stage draws the sky, and returns the space for a panel.
func (v *visitor) stage(g *cell.Grid) ui.Area {
	if v.effects() != "off" {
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

// paragraph wraps a text, and has no line for an empty one.
func paragraph(text string, style cell.Style, width int) []ui.Line {
	if text == "" {
		return nil
	}
	return ui.Wrap(text, style, width)
}

// drawNotice puts some paragraphs in a panel in the middle of an area. They are spaced if there is room.
func drawNotice(area ui.Area, heading string, paragraphs func(width int) [][]ui.Line) {
	const maxWidth, margins, border = 60, 4, 2
	parts := paragraphs(min(area.W, maxWidth) - margins)
	lines := ui.FirstThatFits(area.H-border, ui.Spaced(parts...), slices.Concat(parts...))
	ui.Panel(area.Middle(maxWidth, len(lines)+border), cell.Clip(heading, min(area.W, maxWidth)-6)).CenterLines(lines)
}
