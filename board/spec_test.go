package board_test

import (
	"reflect"
	"regexp"
	"testing"

	"typelane/board"
	"typelane/board/boardtest"
	"typelane/board/game"
)

func TestAListWhoseNameEndsInReversedHasRecordsOfItsOwn(t *testing.T) {
	named, reversed := boardtest.Words(t, "gehen,go"), boardtest.Words(t, "gehen,go")
	named.Source, reversed.Source, reversed.Reverse = "verbs (reversed)", "verbs", true
	for _, mode := range []string{"fly", "sprint", "drive"} {
		a, b := boardtest.Start(t, mode, named), boardtest.Start(t, mode, reversed)
		if a.Summary().Kind() == b.Summary().Kind() || a.TakeEvidence().Topic == b.TakeEvidence().Topic || b.Summary().Source[:16] != "verbs (reversed)" {
			t.Errorf("%s: %+v and %+v", mode, a.Summary().Kind(), b.Summary().Kind())
		}
		if spec := board.SpecOf(a.Summary().Kind()); spec.List != "verbs (reversed)" || spec.Reversed {
			t.Errorf("%s: read back as %+v", mode, spec)
		}
	}
}

func TestASaveKeepsItsSpecAndAnOlderOneGetsTheSame(t *testing.T) {
	withoutSpec := regexp.MustCompile(`"spec":\{[^{}]*(\{[^{}]*\})?\},`)
	for format, change := range map[game.Format]func(*game.Setup){
		"":         func(s *game.Setup) { s.Rules, s.Reverse, s.Pace = game.Arcade, true, "fast" },
		game.Quiz:  func(s *game.Setup) { s.Once = true },
		game.Cards: func(s *game.Setup) { s.Due, s.NewCards = true, 5 },
	} {
		for _, mode := range board.Modes() {
			setup := boardtest.Words(t, "gehen,go", "sehen,see")
			setup.TrackName = setup.Source
			change(&setup)
			p, want := boardtest.Start(t, mode.Name, setup), format
			if format == "" || !mode.Takes(game.Wordfile) || mode.Solo || mode.Format == game.Quiz {
				want = mode.Format
			}
			spec := p.Spec()
			if spec.Format != want || (spec.Rules == game.Arcade) != (format == "" && mode.HasArcadeRules || mode.Name == "daily") || !reflect.DeepEqual(p.Resumed().Spec(), spec) {
				t.Errorf("%s, %s: %+v, and then %+v", mode.Name, format, spec, p.Resumed().Spec())
			}
			older, err := board.Restore(mode.Name, withoutSpec.ReplaceAll(p.Saved(), nil), p.Material())
			if err != nil {
				t.Fatal(err)
			}
			got := older.Spec()
			if got.Format != spec.Format || got.Rules != spec.Rules || got.Source() != p.Summary().Source || got.Options["pace"] != spec.Options["pace"] {
				t.Errorf("%s, %s: an older save is %+v, want %+v", mode.Name, format, got, spec)
			}
		}
	}
}
