package fall_test

import (
	"encoding/json"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/typing"
)

func TestWordsOnOneRowKeepTwoColumnsApart(t *testing.T) {
	const width, margin = len("wordy"), 2
	setup := boardtest.Words(t, "wordy")
	setup.Together, setup.MaxWords = true, 20
	nearest := typing.Columns
	for setup.Seed = range 20 {
		p := boardtest.Start(t, "fall", setup)
		// A thrown word comes at once, so these crowd the top row.
		for range 10 {
			p.Receive("rival")
			p.Step()
		}
		var saved struct{ Words []typing.Place }
		if err := json.Unmarshal(p.Saved(), &saved); err != nil {
			t.Fatal(err)
		}
		for i, a := range saved.Words {
			for _, b := range saved.Words[:i] {
				nearest = min(nearest, max(a.Along-b.Along, b.Along-a.Along)-width)
			}
		}
	}
	if nearest != margin {
		t.Errorf("the nearest words are %d columns apart, want %d", nearest, margin)
	}
}
