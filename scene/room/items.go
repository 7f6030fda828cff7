package room

import (
	"fmt"
	"slices"
	"strings"

	"typelane/board"
	"typelane/engine/ui"
	"typelane/scene/match"
	"typelane/wordfiles/marking"
)

const (
	giveSeatLabel = "Give a Seat Back"
	admitLabel    = "Admit a Latecomer"
)

// admitItems let the host admit those who wait to take a quiz, if any do. admitted is called when they have.
func (v *visitor) admitItems(s *match.Snapshot, admitted func()) []item {
	waiting := slices.DeleteFunc(slices.Clone(s.Attendees), func(a match.Attendee) bool { return !a.Waiting })
	if len(waiting) == 0 {
		return nil
	}
	return []item{submenu(admitLabel, "", func() *picker {
		p := newPicker("Admit whom?", namesOf(waiting), func(i int) {
			v.Admit(waiting[i].Seat)
			admitted()
		})
		p.advice = "Is this their first try?"
		return p
	})}
}

func namesOf(attendees []match.Attendee) (names []string) {
	for _, a := range attendees {
		names = append(names, a.Name)
	}
	return names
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
	guests := slices.Clone(s.Attendees)
	// Somebody who has taken a quiz under the wrong name may have left since.
	for _, card := range s.Leaderboard {
		if s.Round.IsQuiz() && !slices.ContainsFunc(guests, func(a match.Attendee) bool { return a.Seat == card.Seat }) {
			guests = append(guests, match.Attendee{Seat: card.Seat})
		}
	}
	guests = slices.DeleteFunc(guests, func(a match.Attendee) bool { return a.IsHost || a.Seat == s.Viewer })
	slices.SortFunc(guests, func(a, b match.Attendee) int {
		return strings.Compare(marking.IgnoreAccents.Fold(a.Name), marking.IgnoreAccents.Fold(b.Name))
	})
	if len(guests) == 0 {
		return nil
	}
	p := newPicker("Remove whom?", namesOf(guests), func(i int) { v.Remove(guests[i].Seat) })
	if len(v.room.offer.Class) > 0 {
		p.advice = "Their name is then free"
	} else if !s.Locked {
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
		setting("Theme", v.theme(), func(step int) {
			v.Prefer(func(p *match.Preferences) {
				p.Theme = cycle([]string{"auto", "day", "terminal", "colorblind", "mono"}, v.theme(), step)
			})
		}),
		setting("Effects", v.effects(), func(step int) {
			v.Prefer(func(p *match.Preferences) { p.Effects = cycle(board.Effects(), v.effects(), step) })
		}),
		{Item: ui.Item{Label: "Leave", Choose: v.quit}},
	}
}
