package player

import (
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/scene/keeper"
)

// Coaching is what the coach says after a game.
type Coaching struct {
	// Stumbles are of that game alone, and Weaknesses of the player's latest games.
	learn.Stumbles
	Weaknesses []learn.Finding
	// Drill is for Dealer.Drill, and has words for both. It is nil if there are none.
	Drill *game.Typing
}

// coach fills in a result's Coaching in the background, once the game's evidence has been stored.
func (s *Saves) coach(ended *keeper.Game, result *Result) {
	typing := result.Summary.Typing
	if typing == nil {
		return
	}
	attempts, cards := ended.Typed()
	name, seed := result.Player, uint64(result.Summary.Ticks+result.Summary.Score)
	s.store.Later(func() {
		coaching := &Coaching{Stumbles: learn.StumblesIn(attempts), Weaknesses: s.store.Memory(name).Logbook.Weaknesses()}
		if words := cards.Remedies(coaching.Stumbles, coaching.Weaknesses, seed); len(words) > 0 {
			coaching.Drill = &game.Typing{Missed: words, Origin: typing.Origin}
			coaching.Drill.Origin.Cards = 0 // No answer in it is hidden.
		}
		s.work.post(func() { result.Coaching = coaching })
	})
}
