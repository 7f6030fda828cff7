package scene

import (
	"testing"

	"typelane/scene/screen"

	"typelane/input"
)

func TestAListThatDoesNotShowHowItIsMarkedAsksAndRemembers(t *testing.T) {
	h := newHome(t)
	h.write(h.dirs.Wordfiles()+"/facts.csv", "Colours of the flag,\"black, red\"\nLargest lake,Constance\n")
	s := h.launch("wordfile=facts")
	s.open("Start")
	s.sees("Columns", `Each part of "black, red" counts alone`, "| black | red")
	s.moveTo("Marking")
	s.press(input.Left, input.Left)
	s.sees("whole: all of an answer is needed")
	s.misses("| black")
	s.quit()

	s = h.launch("wordfile=facts")
	s.open("Start")
	s.sees("Ready?")
	s.press(screen.ColumnsKey.Keys[0])
	s.sees("whole: all of an answer is needed")
}
