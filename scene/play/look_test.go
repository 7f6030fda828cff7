package play_test

import (
	"strings"
	"testing"

	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/scenetest"
)

func TestOnlyAnArcadeGameHasALegendOfThePrizes(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch()
	s.Open("Start")
	s.Sees("<*> freeze", "(@) bomb", "[+] shield", "forgives a miss")
	for _, flag := range []string{"rules=classic", "once=true", "pace=steady", "mode=sprint"} {
		s = h.Launch(flag)
		s.Open("Start")
		s.Sees("Ready?")
		s.Misses("freeze")
	}
}

func TestTheHeadlineIsTheWaveOnlyIfItCounts(t *testing.T) {
	for wave, want := range map[string]string{"1": "WAVE 1", "40": "SCORE 0"} {
		scenetest.NewHome(t).JustLost("effects=off", "wave="+wave).Sees(inLargeLetters(want)...)
	}
}

func inLargeLetters(text string) []string {
	var letters cell.Grid
	letters.Reset(60, 3)
	letters.PutLetters(0, 0, text, 1, cell.Plain)
	return strings.Split(letters.String(), "\n")
}

func TestTheHeadlineOfAQuizIsItsMark(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "qa,y", "qb,y")
	s := h.Launch("mode=sprint", "wordfile=quiz", "once=true", "effects=off")
	s.Press(input.Enter, input.Enter, "y", input.Enter, "n", input.Enter)
	s.Wait(5)
	s.Sees(inLargeLetters("RIGHT 1/2")...)
}
