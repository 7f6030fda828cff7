package play

import (
	"slices"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/screen"
)

// offers returns the ways out for a beginner: Learn, and the gentle pace where the game has a quicker one. They follow a
// slow first game on words that were only to be copied, since a player who recalls answers is slow for another reason.
// So is one whose keys were quick but wrong.
func (s *results) offers() []ui.Shortcut {
	const slowWPM = 22
	t, spec := s.summary.Typing, s.summary.Spec
	if t == nil || t.RawWPM == 0 || t.WPM >= slowWPM || t.RawWPM >= 2*slowWPM || t.Origin.Cards > 0 || s.result.Placement.Games != 1 ||
		spec.Format == game.Drill || game.LearnedOption.IsOn(spec) {
		return nil
	}
	mode, _ := board.FindMode(spec.Mode)
	if slices.ContainsFunc(mode.Options, game.PaceOption.Is) && game.PaceOption.ValueIn(spec) != game.GentlePace {
		return []ui.Shortcut{screen.LearnKey, screen.GentleKey}
	}
	return []ui.Shortcut{screen.LearnKey}
}

// offered reports whether a key takes up one of the offers.
func (s *results) offered(key input.Key) bool {
	return slices.ContainsFunc(s.offers(), func(offer ui.Shortcut) bool { return offer.Has(key) })
}

func (s *results) takeOffer(key input.Key) engine.Transition {
	if screen.LearnKey.Has(key) {
		s.settings.Visit(board.LearnMode)
	} else {
		s.selectMode()
		_ = s.settings.Set("pace", game.GentlePace) // The value is always valid.
	}
	return s.open.another(s.dealer.New(), false)
}

// advice has the offers, or else what the coach says.
func (s *results) advice(width int) [2]ui.Line {
	offers := s.offers()
	if offers == nil {
		return coachLines(s.result.Coaching, width)
	}
	var lines [2]ui.Line
	for i, offer := range offers {
		question := [...]string{"New to typing? ", "Too fast?      "}[i]
		lines[i] = ui.Line{
			{Text: question, Style: cell.Special | cell.Bold},
			{Text: " " + offer.Hint().Key + " ", Style: cell.Accent | cell.Bold | cell.Reverse, Key: offer.Keys[0]}, {Text: " " + offer.Does, Key: offer.Keys[0]},
		}
	}
	return lines
}
