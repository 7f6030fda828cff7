package cli

import (
	"slices"
	"testing"
)

func TestCheckShowsWhatEachKeyAccepts(t *testing.T) {
	s := newShell(t)
	s.write("pets.csv", "Hund,\"dog, hound\"\nKatze,cat\n")
	expectText(t, s.output("words", "check", "pets.csv"), "Hund = dog, hound also accepts: dog | hound Katze = cat Title", "Marking: by-prompt")
	type checked struct{ Entries []checkedEntry }
	for style, want := range map[string][]string{"alternatives": {"dog, hound", "dog", "hound"}, "whole": {"dog, hound"}} {
		if got := decoded[checked](s, "words", "check", "pets.csv", "--json", "--marking", style).Entries[0].Accepts; !slices.Equal(got, want) {
			t.Errorf("as %s, the key accepts %q", style, got)
		}
	}
	if _, _, status := s.run("words", "check", "pets.csv", "--marking", "parts"); status != 2 {
		t.Errorf("an unknown style has the status %d", status)
	}
}
