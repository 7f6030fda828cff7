package lists_test

import (
	"testing"

	"typelane/scene/scenetest"
)

func TestADroppedFileTakesTheNameOfALanguage(t *testing.T) {
	drop(scenetest.NewHome(t), "spanish.csv", "Spanish,English\ngato,cat\nperro,dog\n").Sees("Added and selected: spanish ")
}
