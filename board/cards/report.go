package cards

import (
	"fmt"
	"slices"

	"typelane/board/game"
	"typelane/wordfiles"
)

func (s *sitting) Briefing() (rules, notes []string) {
	fresh := s.Queue.newCards()
	rules = []string{s.agenda.Today(len(s.Queue)-fresh, fresh)}
	if fresh > 0 {
		rules = append(rules, "A new card is shown first, and asked a little later.")
	}
	return append(rules, "Type the answer and Enter. Enter alone shows it."), s.Notes()
}

func (q queue) newCards() (count int) {
	for _, t := range q {
		if t.isNew() {
			count++
		}
	}
	return count
}

// Sample returns a card that this sitting does not ask, or else one that it teaches.
func (s *sitting) Sample() (card wordfiles.Entry, first bool) {
	asked := map[int]bool{}
	for _, t := range s.Queue {
		asked[t.Entry] = t.Stage != meeting
	}
	for entry := range s.Deck().Size() {
		if !asked[entry] && s.Card(entry).Hidden() {
			return s.Card(entry).Entry(), false
		}
	}
	return s.card().Entry(), true
}

// Summary counts each card once, however many turns it took.
func (s *sitting) Summary() game.Summary {
	summary := s.Session.Summary()
	t := summary.Typing
	stillLeft := func(entry int) bool {
		return slices.ContainsFunc(s.Queue, func(t turn) bool { return t.Entry == entry })
	}
	t.Asked, t.Right, t.Idle = s.Cleared, s.Cleared-len(slices.DeleteFunc(slices.Clone(s.Missed), stillLeft)), false
	summary.Score, summary.Won = s.Cleared, true
	summary.Recap = &game.Recap{Left: len(s.Queue), Almost: s.Almost}
	for _, entry := range slices.Sorted(slices.Values(s.Learnt)) {
		summary.Recap.Learnt = append(summary.Recap.Learnt, s.Card(entry).Entry())
	}
	summary.Verdict = fmt.Sprintf("%d new, and %d reviewed.", len(s.Learnt), s.Cleared-len(s.Learnt))
	return summary
}
