package cards

import (
	"strings"

	"github.com/rivo/uniseg"
)

// A letter is a grapheme cluster of a text, which either is in the other text too or differs.
type letter struct {
	text    string
	differs bool
}

func lettersOf(text string) (letters []letter) {
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		letters = append(letters, letter{text: clusters.Str()})
	}
	return letters
}

// compare marks the letters that are outside the longest sequence which two texts have in common. Texts with little in
// common are marked whole, since their chance likenesses would only distract.
func compare(typed, answer string, caseMatters bool) (got, want []letter) {
	got, want = lettersOf(typed), lettersOf(answer)
	same := func(i, j int) bool {
		return got[i].text == want[j].text || !caseMatters && strings.EqualFold(got[i].text, want[j].text)
	}
	// common[i][j] is the length of that sequence from the letters i and j on.
	common := make([][]int, len(got)+1)
	for i := len(got); i >= 0; i-- {
		common[i] = make([]int, len(want)+1)
		for j := len(want) - 1; j >= 0 && i < len(got); j-- {
			common[i][j] = max(common[i+1][j], common[i][j+1])
			if same(i, j) {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	alike := 2*common[0][0] >= min(len(got), len(want)) && 3*common[0][0] >= max(len(got), len(want))
	for i, j := 0, 0; i < len(got) || j < len(want); {
		switch {
		case i < len(got) && j < len(want) && alike && same(i, j):
			i, j = i+1, j+1
		case j == len(want) || i < len(got) && common[i+1][j] >= common[i][j+1]:
			got[i].differs, i = true, i+1
		default:
			want[j].differs, j = true, j+1
		}
	}
	return got, want
}
