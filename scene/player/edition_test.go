package player

import "testing"

func TestTheFirstWaveGoesByResultsOfEitherEdition(t *testing.T) {
	firstWave := func(edition string) int {
		home := t.TempDir()
		writeIn(t, home, "history.jsonl", historyLine("fly", "english", `,"pace":"normal","length":"arcade","wave":30`+edition, 50))
		return dealtBy(t, playerIn(t, home, "mode=fly").Dealer.New()).Game.Summary().LastWave
	}
	if older, newer := firstWave(""), firstWave(`,"edition":2`); older != newer || older < 10 {
		t.Errorf("wave %d after an older result, and %d after a newer", older, newer)
	}
}
