package play

import (
	"errors"

	"typelane/board/deck"
	"typelane/engine"
	"typelane/scene/lists"
)

// isDone reports whether there is no game because the day's cards have been done.
func (s *ready) isDone() bool { return errors.Is(s.deal.Err, deck.ErrNothingDue) }

// needsDeck reports whether Cards is about to begin on a list that has none, and that the player did not name.
func (s *ready) needsDeck() bool { return s.deal.NeedsDeck && s.saves.Current() == nil }

func (s *ready) openDecks() engine.Transition { return engine.Replace(s.open.ChooseDeck()) }

// ChooseDeck returns the screen that leads to a game of Cards, by way of the lists that have any.
func (open Screens) ChooseDeck() engine.Scene {
	return lists.Screens(open).DeckSelect(func() engine.Transition {
		return engine.Replace(open.ready(open.Player.Dealer.Cards()))
	})
}
