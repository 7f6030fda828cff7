package cell

import (
	"slices"
	"testing"
)

func TestALongPathIsWrappedBetweenItsNames(t *testing.T) {
	want := []string{"/home/ada/", "keys.json:1:", "no"}
	if got := Wrap("/home/ada/keys.json:1: no", 14); !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}
