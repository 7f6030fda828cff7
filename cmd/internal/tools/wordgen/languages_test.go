package main

import (
	"strings"
	"testing"
)

func TestALanguageTakesItsCommonestWordsAndThoseThatALearnerNeeds(t *testing.T) {
	l := language{letters: "adeklmnsx", homeRow: "adkls"}
	ranked := strings.Fields("a den km DAK an's Name name mal ende Essen das Saal lass Examen Nexe kannendeckel")
	got := l.pick(ranked, listedWords("mal das"), quotas{commonest: 3, homeRow: 1, perLetter: 1})
	// Essen is the first with s, Saal the first from the home row, and Examen the first with x.
	if want := "den Name Essen Saal Examen"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
	got = l.pick(strings.Fields("Saal ende lass das"), nil, quotas{commonest: 1, homeRow: 2})
	if want := "Saal lass"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGermanGetsItsCapitalsAndSharpSBack(t *testing.T) {
	got := respell(strings.Fields("strasse aber the fluss"), []string{"aber"}, []string{"Aber", "Fluß", "Fluss", "Straße"})
	if want := "Straße aber Fluss"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
