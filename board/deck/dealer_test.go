package deck_test

import (
	"slices"
	"testing"

	"typelane/board/deck"
)

func TestAMissComesBackOnceAfterThreeOthersUnlessItIsCancelled(t *testing.T) {
	const size = 6
	for cancelled, want := range map[bool][]int{false: {0, 1, 2, 3, 0, 4, 5}, true: {0, 1, 2, 3, 4, 5}} {
		dealer := deck.Dealer{Ordered: true, Finite: true}
		first, _ := dealer.Deal(size)
		dealer.Retry(first)
		dealer.Retry(first)
		if cancelled {
			dealer.CancelRetry(first)
		}
		got := []int{first}
		for entry, ok := dealer.Deal(size); ok; entry, ok = dealer.Deal(size) {
			got = append(got, entry)
		}
		if !slices.Equal(got, want) {
			t.Errorf("dealt %v, want %v", got, want)
		}
	}
}
