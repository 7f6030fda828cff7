package lists

import (
	"slices"
	"strings"
	"testing"

	"typelane/input"
)

func TestAnswersComeBackFromTheirField(t *testing.T) {
	cells := []string{""}
	for i := 0; len(cells[i]) < 5; i++ {
		for _, r := range `a", ` {
			cells = append(cells, cells[i]+string(r))
		}
	}
	for _, cell := range cells {
		answers := []string{cell, `"b"`, cell}
		if got := entryOf("p", input.Line(answersLine(answers))).Answers; cell != "" && cell == strings.TrimSpace(cell) && !slices.Equal(got, answers) {
			t.Errorf("%q came back as %q", answers, got)
		}
	}
}
