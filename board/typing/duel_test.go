package typing_test

import (
	"strings"
	"testing"

	"typelane/board/boardtest"
)

func TestACopyOfAGameWithRivalsThrowsAWordForEachFourInARow(t *testing.T) {
	for together, want := range map[bool]int{true: 2, false: 0} {
		setup := boardtest.Words(t, "cat")
		setup.Together = together
		p := boardtest.Start(t, "fly", setup).Resumed()
		p.Type(strings.Repeat("cat", 9))
		if thrown, again := p.TakeThrows(), p.TakeThrows(); thrown != want || again != 0 {
			t.Errorf("with rivals %t: %d thrown, and then %d", together, thrown, again)
		}
	}
}
