package deck

import (
	"errors"
	"fmt"

	"typelane/board/game"
	"typelane/board/learn"
)

// ErrNothingDue tells that the day's cards have all been done.
var ErrNothingDue = errors.New("nothing is due today")

// Due keeps the cards that are due and some new ones, the most urgent first, and returns a note for the player.
func (d Deck) Due(cards learn.Cards, setup *game.Setup) (Deck, string, error) {
	var picked []int
	due, unseen, wait := 0, 0, 0
	for _, entry := range d.ranked(setup.Seed, func(c Card) int { return cards.Urgency(c.Key(), setup.Today) }) {
		switch urgency := cards.Urgency(d.Card(entry).Key(), setup.Today); {
		case !d.Card(entry).Hidden():
		case urgency < 0:
			picked, due = append(picked, entry), due+1
		case urgency == 0 && unseen < setup.NewCards:
			picked, unseen = append(picked, entry), unseen+1
		case wait == 0:
			wait = urgency
		}
	}
	if len(picked) == 0 {
		return d, "", fmt.Errorf("%w in %s; %s", ErrNothingDue, setup.Source, nextDue(wait))
	}
	return d.pick(picked), fmt.Sprintf("Today: %d due, then %d new.", due, unseen), nil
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
