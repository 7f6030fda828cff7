package threeway

import (
	"maps"
	"slices"
	"testing"
)

func TestEachSideKeepsItsChangesOfAMap(t *testing.T) {
	type numbers = map[string]int
	got := Maps(Versions[numbers]{
		Base:   numbers{"same": 1, "I change": 1, "they change": 1, "I remove": 1, "they remove": 1, "both": 1, "I save": 1, "they save": 1},
		Mine:   numbers{"same": 1, "I change": 2, "they change": 1, "they remove": 1, "both": 2, "I save": 2, "I add": 0, "alike": 5},
		Theirs: numbers{"same": 1, "I change": 1, "they change": 3, "I remove": 1, "both": 3, "they save": 3, "they add": 0, "alike": 5},
	}, func(_ string, v Versions[int]) int { return 100*v.Base + 10*v.Mine + v.Theirs })
	want := numbers{"same": 1, "I change": 2, "they change": 3, "both": 123, "I save": 2, "they save": 3, "I add": 0, "they add": 0, "alike": 5}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachSideKeepsItsChangesOfASet(t *testing.T) {
	got := Sets(Versions[[]int]{Base: []int{1, 2, 3}, Mine: []int{1, 3, 4, 6}, Theirs: []int{1, 2, 5, 6}})
	if want := []int{1, 4, 6, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
