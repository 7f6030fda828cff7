package board_test

import (
	"slices"
	"testing"

	"typelane/board/game"
	"typelane/board/sprint"
)

func TestPassagesShareRecordsOnlyIfDealtFromOneSourceAndNeverAGhost(t *testing.T) {
	for form, shared := range map[game.Form]bool{game.Whole: false, game.Book: false, game.Quotation: true, game.Code: true} {
		a, b := defaults(), defaults()
		a.Form, a.Passage, b.Form, b.Passage = form, "red fox", form, "big hen"
		if same := slices.Equal(sprint.Mode.Variant(&a), sprint.Mode.Variant(&b)); same != shared {
			t.Errorf("form %d: %q and %q", form, sprint.Mode.Variant(&a), sprint.Mode.Variant(&b))
		}
		if course := start(t, "sprint", a).Summary().Course; shared && course == start(t, "sprint", b).Summary().Course {
			t.Errorf("form %d: both are raced as %q", form, course)
		}
	}
}
