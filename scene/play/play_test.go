package play_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"typelane/board"
	"typelane/input"
	"typelane/persist/testenv"
	"typelane/scene/scenetest"
)

func TestEnterEnterIsAGameOfFlyInEnglish(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Misses("Continue")
	s.Press(input.Enter)
	s.Sees("Ready?", "Fly", "English", "Esc pause")
	s.Press(input.Enter)
	s.Sees("SCORE 0", "TIME 0:00", "MISSES 0/10", "english")
	if !s.HasSave("fly") {
		t.Error("the game was not saved at its start")
	}
}

func TestEveryModeWithAClockGoesOnAtTheNextLaunchADayLater(t *testing.T) {
	for i, mode := range append(board.RoomModeNames(), "fly", "fall") {
		h := scenetest.NewHome(t)
		h.Wordfile("long", "abcdef")
		if mode == board.QuizMode {
			h.Wordfile("long", "qa,yes")
		}
		h.WriteFile(h.Dirs.Configuration(), `{"effects": "off"}`) // they are no part of a save
		s := h.Launch("mode="+mode, "wordfile=long", "characterHitPoints=99", "rules="+[]string{"arcade", "classic"}[i/len(board.RoomModeNames())])
		s.Begin()
		s.Type("abcdef abc")
		s.Wait(10)
		before := s.Board()
		s.Quit()

		h.Now = h.Now.Add(24 * time.Hour)
		if err := os.RemoveAll(h.Dirs.Data); err != nil {
			t.Fatal(err)
		}
		s = h.Launch("pace=fast", "trackWidth=9")
		s.Sees("* Continue")
		s.Press(input.Enter)
		s.Wait(1)
		s.Sees("TIME 0:10")
		// The top border may have had a passing notice.
		if notice := regexp.MustCompile(`\n.*`); !slices.Equal(notice.Split(s.Board(), 2), notice.Split(before, 2)) {
			t.Errorf("%s was\n%s\nand is\n%s", mode, before, s.Board())
		}
		s.Wait(1)
		s.Sees("TIME 0:11")
	}
}

func TestALaunchOpensOnTheModeOfTheNewestSave(t *testing.T) {
	h := scenetest.NewHome(t)
	for _, mode := range []string{"race", "fall"} {
		s := h.Launch("mode=" + mode)
		s.Begin()
		s.Quit()
		h.Now = h.Now.Add(time.Minute)
	}
	s := h.Launch()
	s.SeesLine(`Mode +Fall`)
	s.Open("Mode", "Sprint")
	s.Press(input.Esc)
	s.Misses("Continue")
	s.Open("Mode", "Race")
	s.Press(input.Esc)
	s.Sees("Continue")
}

func TestNothingMovesWhileTheMenuIsOpen(t *testing.T) {
	s := scenetest.NewHome(t).Launch("mode=race")
	s.Begin()
	s.Wait(1)
	before := s.Board()
	s.Press(input.Esc)
	s.Sees("* Continue")
	if s.Stack.Wait() != 0 {
		t.Error("the menu has a timer")
	}
	s.Stack.Advance(600)
	s.Press(input.Esc)
	s.Wait(1)
	if s.Board() != before {
		t.Errorf("%s\n%s", before, s.Board())
	}
}

func TestReadyOffersTheSavedGame(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Begin()
	s.Wait(5)
	s.Press(input.Esc)
	s.Open("Start")
	s.Sees("Enter replaces it; c continues it")
	s.Press("c")
	s.Sees("TIME 0:05")
	s.Press(input.Esc)
	s.Begin()
	s.Sees("TIME 0:00")
}

func TestKeysJustAfterTheEndAreIgnoredAndTheNextGameIsFresh(t *testing.T) {
	s := scenetest.NewHome(t).Launch("misses=2", "rules=classic")
	s.Begin()
	s.Lose()
	s.Press("q", input.Space, input.Enter, input.Esc, "r")
	s.Tick(59)
	s.Press(input.Enter)
	s.Sees("Results", "SCORE 0", "TIME 0:2", "WPM 0", "ACCURACY", "Missed: 2")
	if s.HasSave("fly") || len(s.History()) != 1 {
		t.Errorf("save: %t, history: %v", s.HasSave("fly"), s.History())
	}
	s.Tick(1)
	s.Press("r")
	s.Sees("TIME 0:00", "MISSES 0/2")
}

func TestALostRaceLeadsToTheMainMenu(t *testing.T) {
	s := scenetest.NewHome(t).Launch("mode=race", "seed=1")
	s.Begin()
	s.Lose()
	s.Sees("ROWS", "TIME")
	s.Misses("KILLS 0")
	s.Wait(1)
	s.Press(input.Enter)
	s.Sees("* Start")
	if s.HasSave("race") {
		t.Error("the save is still there")
	}
}

func TestQQuitsARaceButIsTextWhileTyping(t *testing.T) {
	for mode, quits := range map[string]bool{"race": true, "fly": false} {
		s := scenetest.NewHome(t).Launch("mode=" + mode)
		s.Begin()
		s.Press("q")
		if s.Stack.Done() != quits {
			t.Errorf("%s: done is %t", mode, !quits)
		}
	}
}

func TestShrinkingTheScreenPauses(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Begin()
	s.Wait(3)
	s.Stack.Resize(10, 3)
	s.Sees("Paused")
	s.Stack.Advance(60000)
	s.Stack.Resize(80, 24)
	s.Stack.Advance(60000)
	s.Sees("Paused", "TIME 0:03", "MISSES 0/10")
	s.Press(input.Enter)
	s.Wait(2)
	s.Sees("TIME 0:04")
}

func TestPastedTextIsNotTyping(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("one", "cat")
	s := h.Launch("wordfile=one")
	s.Begin()
	s.Paste("cat cat")
	s.Sees("SCORE 0 ")
}

func TestAKilledGameIsAtMostFourSecondsBack(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch()
	s.Begin()
	s.Wait(11)
	h.Launch().Sees("0 points, 0:08")
}

func TestAPipedListPlaysAgainWithoutBeingReadAgain(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Stdin = "alpha\n"
	s := h.Launch("wordfile=-", "misses=1")
	for range 2 {
		s.Begin()
		s.WaitFor("alpha")
		s.Lose()
		s.Wait(1)
		s.Press(input.Enter)
	}
}

func TestAPipedTrackIsRaced(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Stdin = `leftPredefinedPart . "."`
	s := h.Launch("mode=race", "trackName=-")
	s.Begin()
	s.Lose()
	s.Sees("You won", "ROWS 4")
}

func TestReadySaysWhatWasLeftOutOrNoted(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("odd", "cat", "# a comment", strings.Repeat("w", 80))
	s := h.Launch("wordfile=odd")
	s.Open("Start")
	s.Sees("Ready?", "1 entry is left out", "Read with 1 note")
	s = h.Launch("wordfile=gone")
	s.Open("Start")
	s.Sees("cannot start", "gone")
}

func TestResultsListEveryMissAndDrillThem(t *testing.T) {
	h := scenetest.NewHome(t)
	var lines []string
	for i := range 40 {
		lines = append(lines, fmt.Sprintf("question %02d,the answer to it is %02d", i, i))
	}
	h.Wordfile("quiz", lines...)
	s := h.Launch("mode=fall", "wordfile=quiz", "once=true", "seed=7")
	s.Begin()
	s.Lose()
	s.Wait(1)
	seen := ""
	for range 40 {
		seen += s.Screen()
		s.Press(input.Down)
	}
	for _, line := range lines {
		if want := strings.Replace(line, ",", " = ", 1); !strings.Contains(seen, want) {
			t.Errorf("%q is not listed", want)
		}
	}
	s.Press("d")
	s.Sees("LEFT 40")
}

func TestTheBestSprintComesBackAsTheGhost(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("one", "abcd")
	for _, run := range []struct {
		ticksPerKey int
		ready, end  string
	}{
		{12, "will come back as a ghost", "WPM 60 "},
		{20, "ghost ran it at 60", "lost to your ghost"},
		{6, "ghost ran it at 60", "new ghost"},
		{12, "ghost ran it at 121", "#3 of 4"},
	} {
		s := h.Launch("mode=sprint", "wordfile=one")
		s.Open("Start")
		s.Sees(run.ready)
		s.Press(input.Enter)
		s.TypeAt(strings.Repeat("abcd ", 25), run.ticksPerKey)
		s.Sees("Results", run.end)
	}
}

func TestAGameTeachesAndCountsOnceHoweverOftenItIsResumed(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("cards", "dog,hund")
	s := h.Launch("wordfile=cards", "misses=1", "minWords=1", "rules=classic")
	s.Begin()
	for range 3 {
		s.TypeAt("hund", 10)
		s.Quit()
		s = h.Launch()
		s.Open("Continue")
	}
	s.Lose()
	if memory := h.Memory(); memory.Keys["u"].Right != 3 || len(h.History()) != 1 {
		t.Errorf("%+v, %v", memory, h.History())
	}
}

func TestEachOfTypeleratesFilesPlaysToItsResults(t *testing.T) {
	var files []string
	for _, samples := range testenv.SampleFolders(t) {
		found, _ := filepath.Glob(filepath.Join(samples, "typelerate", "*.txt"))
		if len(found) == 0 {
			t.Fatalf("%s has none of typelerate's wordfiles", samples)
		}
		files = append(files, found...)
	}
	for _, file := range files {
		for _, mode := range []string{"fly", "fall"} {
			s := scenetest.NewHome(t).Launch("mode="+mode, "wordfile="+file)
			s.Begin()
			s.Lose()
		}
	}
}
