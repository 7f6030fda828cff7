package view_test

import (
	"slices"
	"testing"

	"typelane/board/game"
	"typelane/board/view"
)

func TestEffectsComeNewestFirstUntilTheyAreTooOld(t *testing.T) {
	var effects view.Effects
	for i, kind := range []game.EventKind{game.Cleared, game.Cleared, game.Missed, game.Cleared} {
		effects.Watch(game.Event{Kind: kind, Amount: i})
		effects.Step()
	}
	var amounts []int
	for effect := range effects.Within(game.Cleared, 4) {
		amounts = append(amounts, effect.Amount)
	}
	if !slices.Equal(amounts, []int{3, 1}) {
		t.Errorf("the effects are %v", amounts)
	}
	if wait := effects.Sooner(60, game.Missed, 10); wait != 8 {
		t.Errorf("a miss of two ticks ago is ten ticks old in %d", wait)
	}
	if _, ok := effects.Last(game.Slipped, 100); ok {
		t.Error("there is an effect of an event that never came")
	}
}
