package history

import (
	"slices"
	"testing"
)

func TestTheFilesOfAGameAreReadFromItsVariant(t *testing.T) {
	for variant, want := range map[string][]string{
		"": nil, "hosted": nil, "tag a/b, text #5f3a09c1": nil, "~": {"~"},
		"match exact, /srv/year 7, set 2/quiz.csv, hosted": {"/srv/year 7, set 2/quiz.csv"},
		"~/a.csv, D:/tracks/b.track":                       {"~/a.csv", "D:/tracks/b.track"},
		"~/a.csv, track #5f3a09c1":                         {"~/a.csv"},
	} {
		if got := (Record{Variant: variant}).Files(); !slices.Equal(got, want) {
			t.Errorf("%q: %q", variant, got)
		}
	}
}
