package menu_test

import (
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
)

func TestTheScoreOfAQuizFollowsAnAcceptedAnswer(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("animals", "Hund,dog")
	s := h.Launch("mode=quiz", "wordfile=animals")
	s.Begin()
	s.TypeAt("hound", 20)
	s.Press(input.Enter)
	s.Wait(5)
	s.Quit()
	s = openLatestQuiz(h.Launch())
	s.Press("a")
	s.Sees("AVERAGE 100%")
	s.Press(input.Esc, input.Right)
	s.SeesLine(`(?s)SCORE.* 1 +1 `)
}
