package lists_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/game"
	"typelane/input"
	"typelane/scene/scenetest"
	"typelane/wordfiles"
)

// launchReading is launch with the flags that override the reader's guesses.
func launchReading(h *scenetest.Home, reading wordfiles.Options, flags ...string) *scenetest.Session {
	launch := h.NewLaunch(flags...)
	launch.Reading = reading
	return h.LaunchAs(launch)
}

func variant(s *scenetest.Session) string { return s.Player.Saves.Current().Summary().Variant }

func TestColumnsAreChosenFromReadyAndRemembered(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("german.csv", lessons)
	s := h.Launch("wordfile=german")
	s.Open("Start")
	s.SeesLine(`Sample: [A-Z]\w+ = [a-z]+ +o Columns`)
	s.Press("o")
	s.SeesLine(`(?s)1 prompt +2 answer +3.*German +English +Lesson.*Hund +dog +1.*4 cards.*Hund = dog.*\* Prompt +← column 1 German`)
	s.Press(input.Right)
	s.Sees("dog = Hund")
	s.MoveTo("Lesson")
	s.Press(input.Down, input.Space)
	s.Sees("[x] 2", "2 cards", "bread = Brot")
	s.Press(input.Enter)
	s.Sees("Ready?", "2 entries: tag 2")
	s.Quit()

	s = h.Launch("wordfile=german")
	s.Open("Wordfile Select")
	s.Sees("bread = Brot", "2 entries")
	s.Press(input.Esc)
	s.Begin()
	if variant(s) != "prompt column 2, tag 2" {
		t.Error(variant(s))
	}
}

func TestGoingBackToTheGuessGivesTheSameKindOfGame(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("german.csv", lessons)
	s := h.Launch("wordfile=german")
	s.Open("Start")
	s.Press("o", input.Right, input.Left, input.Down, "3")
	s.Sees("Hund = dog | 1")
	s.Press("2", "3")
	s.Sees("typed as it stands")
	s.Misses("Hund =")
	s.Press(input.Backspace, input.Enter, input.Enter)
	if variant(s) != "" {
		t.Error(variant(s))
	}
}

func TestFlagsBeatTheChoiceUntilTheScreenChangesThem(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("german.csv", lessons)
	s := h.Launch("wordfile=german")
	s.Open("Start")
	s.Press("o", "2", input.Enter)
	s.Quit()
	stored := h.ReadFile(h.Dirs.Columns())

	s = launchReading(h, wordfiles.Options{PromptColumn: 1, First: 2, Last: 3}, "wordfile=german")
	s.Begin()
	if variant(s) != "prompt column 1, entries 2-3" {
		t.Error(variant(s))
	}
	s.Press(input.Esc)
	s.Open("Start")
	s.Press("o")
	s.Sees("2 cards", "Katze = cat")
	s.Press("2")
	s.Sees("cat = Katze")
	h.ExpectFile(h.Dirs.Columns(), stored)
}

func TestEverySettingChangesTheCards(t *testing.T) {
	for _, c := range []struct {
		name, text, label string
		presses           int
		want              string
	}{
		{"a.csv", lessons, "Header", 1, "5 cards"},
		{"a.txt", "My pets\ncat\ndog\n", "Title", 1, "3 cards"},
		{"a.csv", "a,b;c\nd,e;f\ng,h\ni,j\nk,l\n", "Separator", 1, "a,b = c"},
		{"a.txt", "My pets\nKäfer\n", "Encoding", 1, "KĂ¤fer"},
	} {
		h := scenetest.NewHome(t)
		h.Sheet(c.name, c.text)
		s := h.Launch("wordfile=a")
		s.Open("Wordfile Select")
		s.Press("o")
		s.Misses(c.want)
		s.MoveTo(c.label)
		s.Press(map[int]input.Key{1: input.Right, -1: input.Left}[c.presses])
		s.Sees(c.want)
		s.Quit()
		s = h.Launch("wordfile=a")
		s.Open("Start")
		s.Press("o")
		s.Sees(c.want)
	}
}

func TestAListThatCannotBeReadIsMendedFromReady(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("one.csv", "front,back\n")
	s := h.Launch("wordfile=one")
	s.Open("Start")
	s.Sees("cannot start", "o Columns")
	s.Misses("--no-header")
	s.Press("o")
	s.MoveTo("Header")
	s.Press(input.Right, input.Enter)
	s.Sees("Ready?", "1 entry")
}

func TestAPipedListShowsItsColumnsButKeepsThem(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Stdin = lessons
	s := h.Launch("wordfile=-")
	s.Open("Start")
	s.Press("o", input.Right)
	s.Sees("Hund = dog", "read only once")
	s.Press(input.Enter, input.Enter)
	s.Sees("SCORE")
}

func TestTheSampleIsNeverTheFirstCard(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("two", "Hund,dog", "Katze,cat")
	h.Wordfile("one", "Hund,dog")
	for seed := range 8 {
		s := h.Launch("wordfile=two", "mode=sprint", "practice="+strconv.FormatBool(seed%2 == 0), "seed="+strconv.Itoa(seed))
		s.Open("Start")
		sample := regexp.MustCompile(`Sample: (\w+) = \w`).FindStringSubmatch(s.Screen())[1]
		s.Press(input.Enter)
		s.Sees("[" + map[string]string{"Hund": "Katze", "Katze": "Hund"}[sample] + "]")
	}
	s := h.Launch("wordfile=one")
	s.Open("Start")
	s.Sees("Sample: Hund = ")
	s.Misses("dog")
}

// seesNoneOf visits every screen that shows something of the selected wordfile.
func seesNoneOf(s *scenetest.Session, secrets ...string) {
	s.Helper()
	visit := func(keys ...input.Key) {
		s.Helper()
		for _, key := range keys {
			s.Press(key)
			for _, secret := range secrets {
				s.Misses(secret)
			}
		}
	}
	s.MoveTo("Wordfile Select")
	visit(input.Enter, "b", input.Enter, input.Esc, "b")
	if strings.Contains(s.Screen(), "Browse ─") {
		visit("d", "n", input.Esc)
	}
	visit("o", input.Right, input.Backspace, input.Down, input.Down, input.Down, input.Down, input.Left, input.Backspace, input.End, input.Esc, input.Esc)
	s.MoveTo("Start")
	visit(input.Enter, input.Esc)
}

func TestNoScreenShowsTheAnswersOfAQuiz(t *testing.T) {
	answers, prompts := []string{"dog", "bread", "milk"}, []string{"Hund", "Brot", "Milch"}
	for _, mode := range board.Modes() {
		if !mode.Takes(game.Wordfile) || mode.Solo {
			continue
		}
		h := scenetest.NewHome(t)
		h.Sheet("quiz.csv", lessons)
		s := h.Launch("wordfile=quiz", "once=true", "mode="+mode.Name)
		seesNoneOf(s, answers...)
		s.Begin()
		s.Press(input.Esc)
		s.Open("Mode", "Race")
		s.Press(input.Esc)
		s.Quit()

		other := map[bool]string{true: "mode=fall", false: "mode=fly"}[mode.Name == "fly"]
		seesNoneOf(h.Launch("wordfile=quiz", other), answers...)
		seesNoneOf(h.Launch("wordfile=quiz", other, "reverse=true", "player=other"), answers...)
		seesNoneOf(launchReading(h, wordfiles.Options{PromptColumn: 2}, "wordfile=quiz", other), answers...)
	}
	h := scenetest.NewHome(t)
	h.Sheet("quiz.csv", lessons)
	s := h.Launch("wordfile=quiz", "once=true", "reverse=true")
	seesNoneOf(s, prompts...)
	s.Begin()
	s.Quit()
	seesNoneOf(h.Launch("wordfile=quiz", "mode=fall"), prompts...)
}

func TestANoteOnAQuizQuotesNothing(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("quiz.txt", "My quiz\nbeetle,K\xe4fer\n")
	seesNoneOf(h.Launch("wordfile=quiz", "once=true"), "Käfer")
}

func TestAPausedQuizHidesItsAnswersInAnotherModeUntilItEnds(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "7x8,fifty-six")
	h.WriteFile(h.Dirs.Configuration(), `{"wordfile": "quiz", "once": true}`)
	s := h.Launch()
	s.Begin()
	s.Press(input.Esc)
	for key, value := range map[string]string{"once": "", "mode": "fall"} {
		if err := s.Player.Settings.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	s.Settle()
	s.Open("Wordfile Select")
	s.Sees("7x8")
	s.Misses("fifty-six")
	s.Press("b")
	s.Sees("until the saved quiz")
	s.Type("/fifty")
	s.Sees("Nothing matches")
	s.Press(input.Esc, input.Esc, input.Esc)
	s.Open("Add Words")
	s.Paste("7x8\tfifty-six")
	s.Misses("duplicate")
	s.Quit()

	s = h.Launch("mode=fly")
	s.Open("Continue")
	s.Press(input.Enter)
	s.Lose()
	s.WaitFor("play again")
	s.Press(input.Enter)
	s.Open("Wordfile Select")
	s.Sees("7x8 = fifty-six")
}
