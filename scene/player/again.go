package player

import (
	"typelane/board"
	"typelane/board/game"
	"typelane/board/typing"
	"typelane/scene/config"
)

// override is a value for an option that holds for this run only.
type override struct{ key, value string }

func applyOverrides(c *config.Config, overrides []override) {
	var refused []override
	for _, o := range overrides {
		if c.Override(o.key, o.value) != nil {
			refused = append(refused, o)
		}
	}
	// A lower limit may have had to wait for its upper one.
	for _, o := range refused {
		_ = c.Override(o.key, o.value) // A value that the option cannot have changes nothing.
	}
}

// Again deals another game like one that was played. That one may be from an earlier launch, and not be what the options
// now give. Its wordfile, track, rules and options are then selected, as far as they can still be found.
func (d *Dealer) Again(played game.Summary) *Deal {
	d.settleMode()
	return d.start(func(o order) (Dealt, []override) {
		overrides := d.overridesFor(played.Spec, o.config.Values)
		applyOverrides(&o.config, overrides)
		o.revise = played.Spec.Revision
		dealt := d.deal(o)
		// Before a quiz, the next pupil may want to enter their name.
		dealt.Repeats = dealt.Err == nil && dealt.Game.Summary().Kind() == played.Kind() && played.Spec.Format != game.Quiz
		return dealt, overrides
	})
}

// Revise deals an arcade game on the cards of a list that were reviewed today. The spec is that of a game on the list,
// or the zero value for the selected one.
func (d *Dealer) Revise(played game.Spec) *Deal {
	d.settings.Visit(board.RevisionMode)
	return d.start(func(o order) (Dealt, []override) {
		overrides := d.listOverrides(played, o.config.Values)
		applyOverrides(&o.config, overrides)
		o.revise = true
		return d.deal(o), overrides
	})
}

// overridesFor returns what must change in some options for them to give a game.
func (d *Dealer) overridesFor(spec game.Spec, now config.Values) (overrides []override) {
	mode := modeOf(now)
	if spec.Format == game.Drill || mode.From == 0 {
		return nil // A drill has the options of no game, and a daily run chooses its own.
	}
	for _, option := range mode.Options {
		if value := option.ValueIn(spec); value != option.ValueOf(&now.Options) {
			overrides = append(overrides, override{option.Key, value})
		}
	}
	// Any other game, such as a quiz, says nothing about the rules that the player wants.
	if spec.Format == game.Survival && mode.HasArcadeRules && spec.Rules != now.Rules && game.PaceOption.ValueIn(spec) != typing.SteadyPace {
		overrides = append(overrides, override{"rules", string(spec.Rules)})
	}
	if d.isOther(game.Track, spec.Track, now.TrackName) {
		overrides = append(overrides, override{"trackName", spec.Track})
	}
	return append(overrides, d.listOverrides(spec, now)...)
}

// listOverrides selects the wordfile of a game again.
func (d *Dealer) listOverrides(spec game.Spec, now config.Values) []override {
	if d.library.isGiven(spec.List) || !d.isOther(game.Wordfile, spec.List, now.Wordfile) {
		return nil
	}
	return []override{{"wordfile", spec.List}}
}

// isOther reports whether the wordfile or the track that was played can be found, and is not the selected one.
func (d *Dealer) isOther(ingredient game.Ingredient, played, selected string) bool {
	wanted, err := d.library.find(ingredient, played)
	if played == "" || err != nil || wanted.kind == inMemory {
		return false
	}
	current, _ := d.library.find(ingredient, selected) // One that has gone has no name.
	return current.name != wanted.name
}
