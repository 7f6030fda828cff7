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
	notes = s.Notes()
	if !s.needsRecall() {
		notes = append(notes, "Typing these prompts gives their answers. These cards test you only the other way round.")
	}
	return append(rules, "Type the answer and Enter. Enter alone shows it."), notes
}

// needsRecall reports whether any card of the list asks for more than its prompt. "ka" does not, where the answer is "か".
func (s *sitting) needsRecall() bool {
	for entry := range s.Deck().Size() {
		card := s.Card(entry)
		key := s.keyOf(card, s.Match)
		if copies, _ := key.Fit(card.Prompt); !copies {
			return true
		}
	}
	return false
}

func (q queue) newCards() (count int) {
	for _, t := range q {
		if t.isNew() {
			count++
		}
	}
	return count
}

// Sample returns a card that this sitting teaches, or else the first that it asks. Any other might be due in a later portion.
func (s *sitting) Sample() (card wordfiles.Entry, first bool) {
	at := slices.IndexFunc(s.Queue, func(t turn) bool { return t.Stage == meeting })
	return s.Card(s.Queue[max(at, 0)].Entry).Entry(), at < 0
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
