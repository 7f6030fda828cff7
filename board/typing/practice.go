package typing

import (
	"fmt"
	"strings"

	"typelane/board/game"
	"typelane/board/learn"
)

// recall returns the schedules of the deck's cards, wherever they were learnt, and notes those that its topic lacks.
func (s *Session) recall(memory *learn.Memory) learn.Cards {
	index, own, cards := memory.Index(), memory.Topics[s.topic()].Cards, learn.Cards{}
	for i := range s.deck.Size() {
		if !s.Card(i).Hidden() {
			continue
		}
		review := s.Card(i).Review(false)
		if card, known := index.Find(review.Card, review.Others); known {
			cards[review.Card] = card
			if _, has := own[review.Card]; !has {
				s.adopted = append(s.adopted, review)
			}
		}
	}
	return cards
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
	if s.hidden == 0 {
		return fmt.Errorf("%s has no cards with answers, so nothing in it is ever due; switch Due off", setup.Source)
	}
	due, note, err := s.deck.Due(s.recall(&setup.Memory), setup)
	if err != nil {
		return err
	}
	s.deck, s.Dealer.Ordered, s.notes = due, true, append(s.notes, note)
	return nil
}

// practise orders hidden answers by their schedules, and chooses copied words by the weaknesses.
func (s *Session) practise(setup *game.Setup) {
	var note string
	s.Retry = true
	if s.hidden > 0 {
		s.deck, note = s.deck.ByDueDate(s.recall(&setup.Memory), setup.Today, setup.Seed)
		s.Dealer.Ordered = true
	} else {
		s.deck, note = s.deck.ByWeaknesses(setup.Memory.Logbook.Weaknesses(), setup.Seed)
	}
	s.notes = append(s.notes, note)
}
