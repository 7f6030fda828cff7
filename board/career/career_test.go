package career_test

import (
	"slices"
	"testing"

	"typelane/board/career"
)

func TestDeedsAddUpButForThoseOfWhichTheBestCounts(t *testing.T) {
	before := career.Deeds{career.Words: 10, career.Combo: 20}
	after := before.Plus(career.Deeds{career.Words: 5, career.Combo: 15})
	if after[career.Words] != 15 || after[career.Combo] != 20 || before[career.Words] != 10 {
		t.Error(before, after)
	}
}

func TestAFeatIsEarnedOnceAndUnlocksItsShip(t *testing.T) {
	deeds := career.Deeds{career.Beat("a"): 9, career.Beat("b"): 1, career.Beat("c"): 1, career.Beat("d"): 1}
	game := career.Deeds{career.Beat("e"): 1}
	earned := deeds.Earned(game)
	if len(earned) != 1 || earned[0].Name != "Explorer" || len(deeds.Plus(game).Earned(game)) > 0 {
		t.Errorf("%+v", earned)
	}
	if before, after := deeds.Ship("comet"), deeds.Plus(game).Ship("comet"); before.Name != "sparrow" || after.Upgrade != "frost" {
		t.Error(before, after)
	}
}

func TestEveryShipButTheFirstHasAFeat(t *testing.T) {
	for i, ship := range career.Ships() {
		if slices.ContainsFunc(career.Feats(), func(f career.Feat) bool { return f.Unlocks == ship.Name }) != (i > 0) {
			t.Errorf("%+v", ship)
		}
	}
}
