package play_test

import (
	"reflect"
	"testing"

	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/play"
	"typelane/wordfiles"
)

func TestAMissKeepsItsPromptApartFromItsAnswers(t *testing.T) {
	sum := &game.Typing{Missed: []wordfiles.Entry{{Prompt: "x + 2 = 5", Answers: []string{"x = 3"}}}}
	prompt := ui.Span{Text: "x + 2 = 5", Style: cell.Warn}
	for width, want := range map[int][]ui.Line{
		17: {{prompt, {Text: " = ", Style: cell.Muted}, {Text: "x = 3", Style: cell.Bold}}},
		16: {{prompt}, {{Text: "= x = 3", Style: cell.Bold}}},
	} {
		if got := play.MissLines(sum, width); !reflect.DeepEqual(got, want) {
			t.Errorf("in %d columns: %v", width, got)
		}
	}
}
