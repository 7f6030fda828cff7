package room

// A mark is for its pupil and the host. Screens get the room only through these filters, so none can show more. A place
// would tell of the others' marks too, and so would points, which is why a quiz gives none.

// seenBy returns what of the room is for a viewer, who is nil until they have a seat.
func (s *snapshot) seenBy(viewer *seat) *snapshot {
	if viewer != nil && viewer.isHost {
		return s
	}
	seen := *s
	seen.requests, seen.missed, seen.last = nil, nil, s.last.seenBy(viewer)
	if s.round != nil && s.round.quiz {
		seen.standings, seen.places = nil, nil
		if place, plays := s.places[viewer]; plays {
			seen.standings, seen.places = []standing{s.standings[place]}, map[*seat]int{viewer: 0}
		}
	}
	return &seen
}

// seenBy returns what of an outcome is for a guest.
func (o *outcome) seenBy(guest *seat) *outcome {
	if o == nil || !o.quiz {
		return o
	}
	seen := *o
	seen.results, seen.missed = nil, nil
	for _, r := range o.results {
		if r.seat == guest {
			r.place = 0
			seen.results = append(seen.results, r)
		}
	}
	return &seen
}
