package load_test

import (
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/load"
)

func TestAVisitorMayKeepItsCards(t *testing.T) {
	var kept [][]wordfiles.Entry
	_, err := load.Parse("Title\ncat\ndog\n", "a.txt", wordfiles.Options{}, func(_ wordfiles.TableRow, cards []wordfiles.Entry) { kept = append(kept, cards) })
	if err != nil || len(kept) != 2 || kept[0][0].Prompt != "cat" || kept[1][0].Prompt != "dog" {
		t.Errorf("got %v, %v", kept, err)
	}
}
