package lists_test

import (
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
	"typelane/scene/screen"
)

func TestAListThatDoesNotShowHowItIsMarkedAsksAndRemembers(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.Wordfiles()+"/facts.csv", "Colours of the flag,\"black, red\"\nLargest lake,Constance\n")
	s := h.Launch("wordfile=facts")
	s.Open("Start")
	s.Sees("Columns", `Each part of "black, red" counts alone`, "| black | red")
	s.MoveTo("Marking")
	s.Press(input.Left, input.Left)
	s.Sees("whole: all of an answer is needed")
	s.Misses("| black")
	s.Quit()

	s = h.Launch("wordfile=facts")
	s.Open("Start")
	s.Sees("Ready?")
	s.Press(screen.ColumnsKey.Keys[0])
	s.Sees("whole: all of an answer is needed")
}
