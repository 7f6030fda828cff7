package deck

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"typelane/board/game"
	"typelane/board/learn"
)

var (
	// ErrNothingDue tells that the day's cards have all been done.
	ErrNothingDue = errors.New("nothing is due today")
	// ErrNoCards tells that a list has only words to copy.
	ErrNoCards = errors.New("no cards with answers")
)

// maxPortion is the most due cards in one game, which take about ten minutes.
const maxPortion = 80

// Schedules returns what is known of the deck's cards, wherever they were learnt, and how many have hidden answers.
func (d Deck) Schedules(index learn.Index) (cards learn.Cards, size int) {
	cards, unseen := make(learn.Cards, min(d.Size(), index.Size())), map[string]bool{}
	for entry := range d.Size() {
		if !d.Card(entry).Hidden() {
			continue
		}
		review := d.Card(entry).Review(false)
		if card, known := index.Find(review.Card, review.Others); known {
			cards[review.Card] = card
		} else {
			unseen[review.Card] = true
		}
	}
	return cards, len(cards) + len(unseen)
}

// Due returns the entries of today's game: those that are due, the most urgent first, and then the new ones in the list's
// order. A backlog comes in even portions, and only the last of them has new cards.
func (d Deck) Due(cards learn.Cards, agenda learn.Agenda, setup *game.Setup) (entries []int, err error) {
	switch {
	case agenda.All() == 0:
		return nil, fmt.Errorf("%s has %w, so nothing in it is ever due", setup.Source, ErrNoCards)
	case agenda.Due+agenda.Fresh == 0:
		return nil, fmt.Errorf("%w in %s; %s", ErrNothingDue, setup.Source, nextCards(agenda, setup.NewCards))
	}
	var due, fresh []int
	taken := map[string]bool{}
	for entry := range d.Size() {
		card := d.Card(entry)
		switch urgency := cards.Urgency(card.Key(), setup.Today); {
		case !card.Hidden(), urgency > 0, taken[card.Key()]:
		case urgency < 0:
			due, taken[card.Key()] = append(due, entry), true
		case len(fresh) < agenda.Fresh:
			fresh, taken[card.Key()] = append(fresh, entry), true
		}
	}
	for _, at := range d.Pick(due).ranked(setup.Seed, func(c Card) int { return cards.Urgency(c.Key(), setup.Today) }) {
		entries = append(entries, due[at])
	}
	if portions := (len(due) + maxPortion - 1) / maxPortion; portions > 1 {
		return entries[:(len(due)+portions-1)/portions], nil
	}
	return slices.Concat(entries, fresh), nil
}

func nextCards(agenda learn.Agenda, newCards int) string {
	switch {
	case agenda.New > 0 && newCards > 0:
		return "the next card is tomorrow"
	case agenda.Wait == 0:
		return "allow some new cards to begin"
	}
	return "the next card is " + learn.When(agenda.Wait)
}

// Reviewed keeps the cards whose schedules have changed today, or else on the last day that any did.
func (d Deck) Reviewed(cards learn.Cards, setup *game.Setup) (Deck, error) {
	last := math.MinInt
	for _, card := range cards {
		last = max(last, min(card.Day(), setup.Today))
	}
	var entries []int
	for entry := range d.Size() {
		if card, met := cards[d.Card(entry).Key()]; met && card.Day() >= last {
			entries = append(entries, entry)
		}
	}
	if entries == nil {
		return d, fmt.Errorf("no card of %s has been reviewed yet", setup.Source)
	}
	return d.Pick(entries), nil
}
