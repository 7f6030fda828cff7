package match

// Snapshot returns what the visitor may see of the match. A screen has no other way to see it, so none can show more.
//
// The mark of a quiz is for its pupil and the host. A place would tell of the others' marks too, and so would points,
// which is why a quiz gives none.
func (v *Visit) Snapshot() *Snapshot {
	viewer, whole := v.Seat(), v.match.published.Load()
	seen := *whole
	seen.Viewer, seen.outcome = viewer, whole.LastOutcome
	if v.isHost {
		return &seen
	}
	seen.Requests, seen.Missing, seen.MostMissed, seen.LastOutcome = nil, nil, nil, whole.LastOutcome.seenBy(viewer)
	if whole.Round != nil && whole.Round.IsQuiz() {
		seen.Leaderboard, seen.rows = nil, nil
		if own, plays := whole.rows[viewer]; plays {
			seen.Leaderboard, seen.rows = []Scorecard{whole.Leaderboard[own.index]}, map[*Seat]row{viewer: {0, own.contestant}}
		}
	}
	return &seen
}

// seenBy returns what a guest may see of an outcome.
func (o *Outcome) seenBy(guest *Seat) *Outcome {
	if o == nil || !o.Round.IsQuiz() {
		return o
	}
	seen := &Outcome{Round: o.Round, ShowsAnswers: o.ShowsAnswers}
	for _, result := range o.Results {
		if result.Seat == guest {
			result.Place = 0
			if !o.ShowsAnswers {
				result.Missed = nil
			}
			seen.Results = append(seen.Results, result)
		}
	}
	return seen
}
