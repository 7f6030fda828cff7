package scene

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"typelane/board"
	"typelane/input"
	"typelane/persist/testenv"
)

func TestEnterEnterIsAGameOfFlyInEnglish(t *testing.T) {
	s := newHome(t).launch()
	s.misses("Continue")
	s.press(input.Enter)
	s.sees("Ready?", "Fly", "English", "Esc pause")
	s.press(input.Enter)
	s.sees("SCORE 0", "TIME 0:00", "MISSES 0/10", "english")
	if !s.hasSave("fly") {
		t.Error("the game was not saved at its start")
	}
}

func TestEveryModeGoesOnAtTheNextLaunchADayLater(t *testing.T) {
	for i, mode := range append(board.ModeNames(), "fly", "fall") {
		h := newHome(t)
		h.wordfile("long", "abcdef")
		h.write(h.dirs.Configuration(), `{"effects": "off"}`) // they are no part of a save
		s := h.launch("mode="+mode, "wordfile=long", "characterHitPoints=99", "rules="+[]string{"arcade", "classic"}[i/len(board.ModeNames())])
		s.begin()
		s.write("abcdef abc")
		s.wait(10)
		before := s.board()
		s.quit()

		h.now = h.now.Add(24 * time.Hour)
		if err := os.RemoveAll(h.dirs.Data); err != nil {
			t.Fatal(err)
		}
		s = h.launch("pace=fast", "trackWidth=9")
		s.sees("* Continue")
		s.press(input.Enter)
		s.wait(1)
		if s.sees("TIME 0:10"); s.board() != before {
			t.Errorf("%s was\n%s\nand is\n%s", mode, before, s.board())
		}
		s.wait(1)
		s.sees("TIME 0:11")
	}
}

func TestALaunchOpensOnTheModeOfTheNewestSave(t *testing.T) {
	h := newHome(t)
	for _, mode := range []string{"race", "fall"} {
		s := h.launch("mode=" + mode)
		s.begin()
		s.quit()
		h.now = h.now.Add(time.Minute)
	}
	s := h.launch()
	s.seesLine(`Mode +Fall`)
	s.open("Mode", "Sprint")
	s.press(input.Esc)
	s.misses("Continue")
	s.open("Mode", "Race")
	s.press(input.Esc)
	s.sees("Continue")
}

func TestNothingMovesWhileTheMenuIsOpen(t *testing.T) {
	s := newHome(t).launch("mode=race")
	s.begin()
	s.wait(1)
	before := s.board()
	s.press(input.Esc)
	if s.sees("* Continue"); s.stack.Wait() != 0 {
		t.Error("the menu has a timer")
	}
	s.stack.Advance(600)
	s.press(input.Esc)
	if s.wait(1); s.board() != before {
		t.Errorf("%s\n%s", before, s.board())
	}
}

func TestReadyOffersTheSavedGame(t *testing.T) {
	s := newHome(t).launch()
	s.begin()
	s.wait(5)
	s.press(input.Esc)
	s.open("Start")
	s.sees("Enter replaces it; c continues it")
	s.press("c")
	s.sees("TIME 0:05")
	s.press(input.Esc)
	s.begin()
	s.sees("TIME 0:00")
}

func TestKeysJustAfterTheEndAreIgnoredAndTheNextGameIsFresh(t *testing.T) {
	s := newHome(t).launch("misses=2", "rules=classic")
	s.begin()
	s.lose()
	s.press("q", input.Space, input.Enter, input.Esc, "r")
	s.tick(59)
	s.press(input.Enter)
	s.sees("Results", "SCORE 0", "TIME 0:2", "WPM 0", "ACCURACY", "Missed: 2")
	if s.hasSave("fly") || len(s.history()) != 1 {
		t.Errorf("save: %t, history: %v", s.hasSave("fly"), s.history())
	}
	s.tick(1)
	s.press("r")
	s.sees("TIME 0:00", "MISSES 0/2")
}

func TestALostRaceLeadsToTheMainMenu(t *testing.T) {
	s := newHome(t).launch("mode=race", "seed=1")
	s.begin()
	s.lose()
	s.sees("ROWS", "KILLS", "TIME", "HP 0")
	s.wait(1)
	s.press(input.Enter)
	if s.sees("* Start"); s.hasSave("race") {
		t.Error("the save is still there")
	}
}

func TestQQuitsARaceButIsTextWhileTyping(t *testing.T) {
	for mode, quits := range map[string]bool{"race": true, "fly": false} {
		s := newHome(t).launch("mode=" + mode)
		s.begin()
		if s.press("q"); s.stack.Done() != quits {
			t.Errorf("%s: done is %t", mode, !quits)
		}
	}
}

func TestShrinkingTheScreenPauses(t *testing.T) {
	s := newHome(t).launch()
	s.begin()
	s.wait(3)
	s.stack.Resize(10, 3)
	s.sees("Paused")
	s.stack.Advance(60000)
	s.stack.Resize(80, 24)
	s.stack.Advance(60000)
	s.sees("Paused", "TIME 0:03", "MISSES 0/10")
	s.press(input.Enter)
	s.wait(2)
	s.sees("TIME 0:04")
}

func TestPastedTextIsNotTyping(t *testing.T) {
	h := newHome(t)
	h.wordfile("one", "cat")
	s := h.launch("wordfile=one")
	s.begin()
	s.paste("cat cat")
	s.sees("SCORE 0 ")
}

func TestAKilledGameIsAtMostFourSecondsBack(t *testing.T) {
	h := newHome(t)
	s := h.launch()
	s.begin()
	s.wait(11)
	h.launch().sees("0 points, 0:08")
}

func TestAPipedListPlaysAgainWithoutBeingReadAgain(t *testing.T) {
	h := newHome(t)
	h.stdin = "alpha\n"
	s := h.launch("wordfile=-", "misses=1")
	for range 2 {
		s.begin()
		s.waitFor("alpha")
		s.lose()
		s.wait(1)
		s.press(input.Enter)
	}
}

func TestAPipedTrackIsRaced(t *testing.T) {
	h := newHome(t)
	h.stdin = `leftPredefinedPart . "."`
	s := h.launch("mode=race", "trackName=-")
	s.begin()
	s.lose()
	s.sees("You won", "ROWS 4")
}

func TestReadySaysWhatWasLeftOutOrNoted(t *testing.T) {
	h := newHome(t)
	h.wordfile("odd", "cat", "# a comment", strings.Repeat("w", 80))
	s := h.launch("wordfile=odd")
	s.open("Start")
	s.sees("Ready?", "1 entry is left out", "Read with 1 note")
	s = h.launch("wordfile=gone")
	s.open("Start")
	s.sees("cannot start", "gone")
}

func TestResultsListEveryMissAndDrillThem(t *testing.T) {
	h := newHome(t)
	var lines []string
	for i := range 40 {
		lines = append(lines, fmt.Sprintf("question %02d,the answer to it is %02d", i, i))
	}
	h.wordfile("quiz", lines...)
	s := h.launch("mode=fall", "wordfile=quiz", "once=true", "seed=7")
	s.begin()
	s.lose()
	s.wait(1)
	seen := ""
	for range 40 {
		seen += s.screen()
		s.press(input.Down)
	}
	for _, line := range lines {
		if want := strings.Replace(line, ",", " = ", 1); !strings.Contains(seen, want) {
			t.Errorf("%q is not listed", want)
		}
	}
	s.press("d")
	s.sees("LEFT 40")
}

func TestTheBestSprintComesBackAsTheGhost(t *testing.T) {
	h := newHome(t)
	h.wordfile("one", "abcd")
	for _, run := range []struct {
		ticksPerKey int
		ready, end  string
	}{
		{12, "will come back as a ghost", "WPM 60 "},
		{20, "ghost ran it at 60", "lost to your ghost"},
		{6, "ghost ran it at 60", "new ghost"},
		{12, "ghost ran it at 121", "#3 of 4"},
	} {
		s := h.launch("mode=sprint", "wordfile=one")
		s.open("Start")
		s.sees(run.ready)
		s.press(input.Enter)
		s.typeAt(strings.Repeat("abcd ", 25), run.ticksPerKey)
		s.sees("Results", run.end)
	}
}

func TestAGameTeachesAndCountsOnceHoweverOftenItIsResumed(t *testing.T) {
	h := newHome(t)
	h.wordfile("cards", "dog,hund")
	s := h.launch("wordfile=cards", "misses=1", "minWords=1", "rules=classic")
	s.begin()
	for range 3 {
		s.typeAt("hund", 10)
		s.quit()
		s = h.launch()
		s.open("Continue")
	}
	s.lose()
	if memory := h.memory(); memory.Keys["u"].Right != 3 || len(h.history()) != 1 {
		t.Errorf("%+v, %v", memory, h.history())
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
			s := newHome(t).launch("mode="+mode, "wordfile="+file)
			s.begin()
			s.lose()
		}
	}
}
