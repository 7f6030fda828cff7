package room

import (
	"fmt"
	"slices"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine/ui"
	"typelane/scene/match"
)

const giveSeatLabel = "Give a Seat Back"

// choiceItems let the leader pick the next round, and start it.
func (v *visitor) choiceItems(s *match.Snapshot) []item {
	offer, choice := &v.room.offer, s.Choice
	items := []item{
		button("Start", v.StartRound),
		setting("Mode", choice.Mode.Title, func(step int) {
			v.Choose(func(c *match.Choice) {
				c.Mode, _ = board.FindMode(cycle(board.RoomModeNames(), c.Mode.Name, step)) // The name is from its own list.
			})
		}),
	}
	if choice.Mode.Takes(game.Wordfile) {
		items = append(items, submenu("Words", offer.Words[choice.Words], func() *picker {
			p := newPicker("Words", offer.Words, func(i int) { v.Choose(func(c *match.Choice) { c.Words = i }) })
			p.list.MoveTo(choice.Words)
			return p
		}))
	}
	if choice.Mode.Takes(game.Track) {
		items = append(items, setting("Track", offer.Tracks[choice.Track], func(step int) {
			v.Choose(func(c *match.Choice) { c.Track = wrapIndex(c.Track, step, len(offer.Tracks)) })
		}))
	}
	return items
}

// requestItems let the host give a seat back, if anybody asks for one. granted is called when they have.
func (v *visitor) requestItems(s *match.Snapshot, granted func()) []item {
	if len(s.Requests) == 0 {
		return nil
	}
	return []item{submenu(giveSeatLabel, "", func() *picker {
		var names []string
		for _, request := range s.Requests {
			names = append(names, fmt.Sprintf("%d: %s", request.Claim.Number, request.Seat.Name))
		}
		p := newPicker("Grant which request?", names, func(i int) {
			v.Grant(s.Requests[i])
			granted()
		})
		p.advice = "Ask them for its number"
		return p
	})}
}

// doorItems let the leader decide who is in the room.
func (v *visitor) doorItems(s *match.Snapshot) []item {
	state := "open"
	if s.Locked {
		state = "locked"
	}
	return []item{
		setting("Room", state, func(int) { v.ToggleLock() }),
		submenu("Remove a Guest", "", func() *picker { return v.guestPicker(s) }),
	}
}

func (v *visitor) guestPicker(s *match.Snapshot) *picker {
	guests := slices.DeleteFunc(slices.Clone(s.Attendees), func(a match.Attendee) bool { return a.IsHost || a.Seat == s.Viewer })
	if len(guests) == 0 {
		return nil
	}
	var names []string
	for _, guest := range guests {
		names = append(names, guest.Name)
	}
	p := newPicker("Remove whom?", names, func(i int) { v.Remove(guests[i].Seat) })
	if !s.Locked {
		p.advice = "Only a lock keeps them out"
	}
	return p
}

// ownItems end every menu. They concern only the visitor, and the last takes them out of the room.
func (v *visitor) ownItems() []item {
	if v.isHost() {
		return []item{{Item: ui.Item{Label: "Stop Hosting", Choose: v.quit}}}
	}
	return []item{
		setting("Theme", v.theme, func(step int) {
			v.theme = cycle([]string{"auto", "day", "terminal", "colorblind", "mono"}, v.theme, step)
		}),
		setting("Effects", v.effects, func(step int) { v.effects = cycle(board.Effects(), v.effects, step) }),
		{Item: ui.Item{Label: "Leave", Choose: v.quit}},
	}
}
