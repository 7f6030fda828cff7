package typing

import (
	"strings"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/learn"
)

// Schedules is [deck.Deck.Schedules] for the cards that a setup's list has now.
func Schedules(setup *game.Setup, index learn.Index) (cards learn.Cards, size int) {
	all, _, err := deck.Build(setup.List.All(), setup, maxWrappedWidth)
	if err != nil {
		return nil, 0 // The options leave no card to ask.
	}
	return all.Schedules(index)
}

// recall returns the schedules of a new session's cards, and what they ask today. It notes those that its topic lacks.
func (s *Session) recall(setup *game.Setup) (learn.Cards, learn.Agenda) {
	cards, size := s.deck.Schedules(setup.Memory.Index())
	own := setup.Memory.Topics[s.topic()].Cards
	for entry := range s.deck.Size() {
		card := s.Card(entry)
		if _, has := own[card.Key()]; has {
			continue
		}
		if _, known := cards[card.Key()]; known {
			s.adopted = append(s.adopted, card.Review(false))
		}
	}
	return cards, cards.Agenda(size, setup.Today, setup.NewCards)
}

// topic is the name under which the list is learnt. A list that was given as a path goes by that path, so that lists
// with the same name stay apart.
func (s *Session) topic() string {
	if !strings.Contains(s.Origin.File, "/") {
		return s.Origin.Topic
	}
	return game.ListName(s.Origin.File, s.reversed())
}

func (s *Session) reversed() bool {
	_, reversed := game.CutListName(s.Origin.Topic)
	return reversed
}

// dealDue cuts the deck down to the cards that are due, and some new ones.
func (s *Session) dealDue(setup *game.Setup) error {
	schedules, agenda := s.recall(setup)
	entries, err := s.deck.Due(schedules, agenda, setup)
	if err != nil {
		return err
	}
	due := min(len(entries), agenda.Due)
	s.deck, s.Dealer.Ordered, s.notes = s.deck.Pick(entries), true, append(s.notes, agenda.Today(due, len(entries)-due))
	return nil
}

// Agenda returns what the deck asks of a learner on a day.
func (s *Session) Agenda(memory *learn.Memory, today, newCards int) learn.Agenda {
	schedules, size := s.deck.Schedules(memory.Index())
	return schedules.Agenda(size, today, newCards)
}

// practise orders hidden answers by their schedules, and chooses copied words by the weaknesses.
func (s *Session) practise(setup *game.Setup) {
	var note string
	s.Retry = true
	if s.hidden > 0 {
		schedules, _ := s.recall(setup)
		s.deck, note = s.deck.ByDueDate(schedules, setup.Today, setup.Seed)
		s.Dealer.Ordered = true
	} else {
		s.deck, note = s.deck.ByWeaknesses(setup.Memory.Logbook.Weaknesses(), setup.Seed)
	}
	s.notes = append(s.notes, note)
}

// Renamed returns what a source or a topic becomes when a list is renamed, and reports whether it is that list's.
func Renamed(source, from, to string) (string, bool) {
	list, reversed := game.CutListName(source)
	if list != from {
		return source, false
	}
	return game.ListName(to, reversed), true
}

// Rename has the game go by the new name of its list.
func (s *Session) Rename(from, to string) {
	s.Source, _ = Renamed(s.Source, from, to)
	s.Origin.Topic, _ = Renamed(s.Origin.Topic, from, to)
	if s.Origin.File == from {
		s.Origin.File = to
	}
}
