package player

import "testing"

func TestAHostedGameTellsWhichFileItWasPlayedOn(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	writeIn(t, home, "7a/quiz.csv", "cat,Katze\ndog,Hund\n")
	backend := playerIn(t, home, "mode=sprint once=on wordfile=7a/quiz.csv").Party.newBackend()
	own, builtIn := backend.offer.First, backend.offer.First
	builtIn.Words = backend.offer.Words[1]
	first, err := backend.Prepare(own)
	second, otherErr := backend.Prepare(builtIn)
	if err != nil || otherErr != nil || first.Variant != "~/7a/quiz.csv, hosted" || second.Variant != "hosted" {
		t.Errorf("%q, %v; %q, %v", first.Variant, err, second.Variant, otherErr)
	}
}
