package player

import "testing"

func TestAHostedGameTellsWhichFileItWasPlayedOn(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	writeIn(t, home, "7a/quiz.csv", "cat,Katze\ndog,Hund\n")
	house := playerIn(t, home, "mode=sprint once=on wordfile=7a/quiz.csv").Party.newHouse()
	own, builtIn := house.offer.First, house.offer.First
	builtIn.Words = 1
	first, err := house.Prepare(own)
	second, otherErr := house.Prepare(builtIn)
	if err != nil || otherErr != nil || first.Variant != "~/7a/quiz.csv, hosted" || second.Variant != "hosted" {
		t.Errorf("%q, %v; %q, %v", first.Variant, err, second.Variant, otherErr)
	}
}
