package sprint_test

import (
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
)

func TestAParagraphEndsWithSpaceOrEnterAndCountsAsASpaceDoes(t *testing.T) {
	flat := boardtest.StartPassage(t, game.Whole, "red fox runs far")
	flat.TypeAt("red fox runs far", 10)
	for _, keys := range []string{"red fox runs far", "red fox\nruns\nfar"} {
		p := boardtest.StartPassage(t, game.Whole, "red fox\nruns\nfar").Resumed()
		p.TypeAt(keys, 10)
		if got, want := p.Summary(), flat.Summary(); !p.Over() || got.Score != want.Score || got.Typing.Accuracy != want.Typing.Accuracy {
			t.Errorf("%q: got %+v, want %+v", keys, got.Typing, want.Typing)
		}
	}
}
