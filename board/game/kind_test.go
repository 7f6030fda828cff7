package game

import (
	"cmp"
	"reflect"
	"testing"
)

func TestAStoredKindIsReadAsASpec(t *testing.T) {
	both := Mode{Name: "drive", From: Wordfile | Track, Format: Survival, Options: []Option{PaceOption, PracticeOption, MaxWordsOption, MaxWordLengthOption}}
	for kind, want := range map[Kind]Spec{
		{Source: "verbs (reversed) · canyon", Length: "once"}:     {List: "verbs", Reversed: true, Track: "canyon", Format: Quiz},
		{Source: "verbs (reversed) (forward)", Length: "due"}:     {List: "verbs (reversed)", Format: Cards},
		{Source: "a · b · c", Length: "arcade"}:                   {List: "a · b", Track: "c", Rules: Arcade},
		{Variant: "tag a/b, text #5f3a09c1"}:                      {ByContent: true, Format: Text},
		{Variant: "prompt column 2, answer columns 1 3, hosted"}:  {Columns: Columns{2, []int{1, 3}}},
		{Variant: "tag x, /srv/year 7, set 2/quiz.csv, hosted"}:   {ListPath: "/srv/year 7, set 2/quiz.csv"},
		{Variant: "~/a.csv, D:/tracks/b.track"}:                   {ListPath: "~/a.csv", TrackPath: "D:/tracks/b.track"},
		{Variant: "~/a.csv, track #5f3a09c1"}:                     {ListPath: "~/a.csv"},
		{Source: "a · b", Variant: "~/b.track"}:                   {List: "a", Track: "b", TrackPath: "~/b.track"},
		{Pace: "fast", Variant: "max word length 3, practice, ~"}: {ListPath: "~", Options: map[string]string{"pace": "fast", "maxWordLength": "3", "practice": "on"}},
	} {
		kind.Pace = cmp.Or(kind.Pace, "normal")
		want.Mode, want.Format, want.Rules = "drive", cmp.Or(want.Format, Survival), cmp.Or(want.Rules, Classic)
		if want.Options == nil {
			want.Options = map[string]string{}
		}
		if got := both.SpecOf(kind); !reflect.DeepEqual(got, want) || got.Source() != kind.Source {
			t.Errorf("%+v:\n got %+v\nwant %+v", kind, got, want)
		}
	}
}
