package keeper

import (
	"testing"
)

func TestALogbookAndItsPendingEvidenceOpenWhole(t *testing.T) {
	l := launchOn(t, "v1-logbook")
	expectWhole(t, readFile(t, "testdata/v1-logbook/practice.json"), playersFormatOf(l.Memory("ada")))
	l.expectSilence()
	if logbook := l.Memory("bob").Logbook; len(logbook) != 1 || len(logbook[0].Attempts) != 2 || logbook[0].Attempts[0].Millis[2] != -1 || !logbook[0].Attempts[1].Fragment {
		t.Errorf("%+v", logbook)
	}
}

// The fixture is what a kill left in the middle of a game of Cards.
func TestDeferredReviewsAreMadeByTheNextLaunch(t *testing.T) {
	l := launchOn(t, "v3-review")
	l.expectSilence()
	cards := l.Memory("ada").Topics["hiragana"].Cards
	if card := cards["あ\ta"]; len(cards) != 4 || card.Began == 0 || card.Began != card.Due || fileNames(l.pendingFolder()) != nil {
		t.Errorf("%+v", cards)
	}
}
