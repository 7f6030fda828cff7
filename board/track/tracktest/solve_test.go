package tracktest_test

import (
	"bytes"
	"slices"
	"testing"

	"typelane/board/track/tracktest"
)

func TestSolve(t *testing.T) {
	for _, c := range []struct {
		name, rows string
		start      int
		// want is nil when there is no way.
		want []int
	}{
		{"straight on, with no needless strafe", "... ... ...", 1, []int{1, 1, 1}},
		{"a strafe in each row", "..= =.. ==.", 0, []int{1, 2, 2}},
		{"passes and dead enemies are free", ",%= =%=", 0, []int{1, 1}},
		{"around a dead end", "... .=. ==.", 1, []int{2, 2, 2}},
		{"no diagonal step", ".== =.=", 0, nil},
		{"no two strafes in a row", "... ==.", 0, nil},
		{"no way through an enemy", "=.= =K=", 1, nil},
		{"a blocked start", ".=. ...", 1, nil},
		{"a start off the track", "...", 3, nil},
	} {
		got, ok := tracktest.Solve(bytes.Fields([]byte(c.rows)), c.start)
		if ok != (c.want != nil) || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, %v; want %v", c.name, got, ok, c.want)
		}
	}
}
