package typing

import (
	"errors"
	"fmt"
	"strings"

	"typelane/board/game"
	"typelane/board/learn"
)

// ErrNothingDue is why there is no game of the cards that are due, when the day's have been done.
var ErrNothingDue = errors.New("nothing is due today")

func (c Card) review(right bool) learn.Review {
	_, others, _ := strings.Cut(c.answers, "\t")
	return learn.Review{Card: c.key(), Right: right, Others: others}
}

// recall returns the schedules of the deck's cards, wherever they were learnt, and notes those that its topic lacks.
func (s *Session) recall(memory *learn.Memory) learn.Cards {
	index, own, cards := memory.Index(), memory.Topics[s.topic()].Cards, learn.Cards{}
	for i := range s.deck.size() {
		if !s.Card(i).Hidden() {
			continue
		}
		review := s.Card(i).review(false)
		if card, known := index.Find(review.Card, review.Others); known {
			cards[review.Card] = card
			if _, has := own[review.Card]; !has {
				s.adopted = append(s.adopted, review)
			}
		}
	}
	return cards
}

// topic names a list that was given by its path after that, so that its namesakes stay apart.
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
	cards := s.recall(&setup.Memory)
	var picked []int
	due, unseen, wait := 0, 0, 0
	for _, entry := range s.deck.ranked(setup.Seed, func(c Card) int { return cards.Urgency(c.key(), setup.Today) }) {
		switch urgency := cards.Urgency(s.Card(entry).key(), setup.Today); {
		case !s.Card(entry).Hidden():
		case urgency < 0:
			picked, due = append(picked, entry), due+1
		case urgency == 0 && unseen < setup.NewCards:
			picked, unseen = append(picked, entry), unseen+1
		case wait == 0:
			wait = urgency
		}
	}
	if len(picked) == 0 {
		return fmt.Errorf("%w in %s; %s", ErrNothingDue, setup.Source, nextDue(wait))
	}
	s.deck, s.Dealer.Ordered = s.deck.pick(picked), true
	s.notes = append(s.notes, fmt.Sprintf("Today: %d due, then %d new.", due, unseen))
	return nil
}

func nextDue(days int) string {
	switch days {
	case 0:
		return "allow some new cards to begin"
	case 1:
		return "the next card is tomorrow"
	}
	return fmt.Sprintf("the next card is in %d days", days)
}

// keepFirst cuts a finite deck down to the entries that it would deal first.
func (s *Session) keepFirst(count int) {
	if count >= s.deck.size() {
		return
	}
	entries, dealer := make([]int, count), s.Dealer
	for i := range entries {
		entries[i], _ = dealer.deal(s.deck.size())
	}
	s.deck, s.Dealer.Ordered = s.deck.pick(entries), true
}
