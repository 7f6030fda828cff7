package play

import (
	"errors"

	"typelane/board"
	"typelane/board/deck"
	"typelane/engine"
	"typelane/scene/keeper"
	"typelane/scene/lists"
)

// isDone reports whether there is no game because the day's cards have been done.
func (s *ready) isDone() bool { return errors.Is(s.deal.Err, deck.ErrNothingDue) }

// savedGame returns the game that would be lost by beginning another, or nil. A game of Cards never is: its answers are
// stored, and its other cards are dealt again.
func (s *ready) savedGame() *keeper.Game {
	if s.settings.Mode().Name == board.CardsMode {
		return nil
	}
	return s.saves.Current()
}

// ChooseDeck returns the screen that leads to a game of Cards or Quiz, by way of the lists that have any. That mode must be selected.
func (open Screens) ChooseDeck() engine.Scene {
	return lists.Screens(open).DeckSelect(func() engine.Transition {
		return engine.Replace(open.ready(open.Player.Dealer.New()))
	})
}
