package scene

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"typelane/board/game"

	"typelane/board"
	"typelane/input"
	"typelane/wordfiles"
)

// launchReading is launch with the flags that override the reader's guesses.
func (h *home) launchReading(reading wordfiles.Options, flags ...string) *session {
	launch := h.newLaunch(flags...)
	launch.Reading = reading
	s := &session{home: h, player: newPlayer(launch, h.environment())}
	s.stack = program(s.player, firstMenu(s.player, nil)).Stack
	h.Cleanup(s.settle)
	s.settle()
	return s
}

func (s *session) variant() string { return s.player.Saves.Current().Summary().Variant }

func TestColumnsAreChosenFromReadyAndRemembered(t *testing.T) {
	h := newHome(t)
	h.sheet("german.csv", lessons)
	s := h.launch("wordfile=german")
	s.open("Start")
	s.seesLine(`Sample: [A-Z]\w+ = [a-z]+ +o Columns`)
	s.press("o")
	s.seesLine(`(?s)1 prompt +2 answer +3.*German +English +Lesson.*Hund +dog +1.*4 cards.*Hund = dog.*\* Prompt +column 1 German`)
	s.press(input.Right)
	s.sees("dog = Hund")
	s.moveTo("Lesson")
	s.press(input.Down, input.Space)
	s.sees("[x] 2", "2 cards", "bread = Brot")
	s.press(input.Enter)
	s.sees("Ready?", "2 entries: tag 2")
	s.quit()

	s = h.launch("wordfile=german")
	s.open("Wordfile Select")
	s.sees("bread = Brot", "2 entries")
	s.press(input.Esc)
	if s.begin(); s.variant() != "prompt column 2, tag 2" {
		t.Error(s.variant())
	}
}

func TestGoingBackToTheGuessGivesTheSameKindOfGame(t *testing.T) {
	h := newHome(t)
	h.sheet("german.csv", lessons)
	s := h.launch("wordfile=german")
	s.open("Start")
	s.press("o", input.Right, input.Left, input.Down, "3")
	s.sees("Hund = dog | 1")
	s.press("2", "3")
	s.sees("typed as it stands")
	s.misses("Hund =")
	if s.press(input.Backspace, input.Enter, input.Enter); s.variant() != "" {
		t.Error(s.variant())
	}
}

func TestFlagsBeatTheChoiceUntilTheScreenChangesThem(t *testing.T) {
	h := newHome(t)
	h.sheet("german.csv", lessons)
	s := h.launch("wordfile=german")
	s.open("Start")
	s.press("o", "2", input.Enter)
	s.quit()
	stored := h.read(h.dirs.Columns())

	s = h.launchReading(wordfiles.Options{PromptColumn: 1, First: 2, Last: 3}, "wordfile=german")
	if s.begin(); s.variant() != "prompt column 1, entries 2-3" {
		t.Error(s.variant())
	}
	s.press(input.Esc)
	s.open("Start")
	s.press("o")
	s.sees("2 cards", "Katze = cat")
	s.press("2")
	s.sees("cat = Katze")
	h.expectFile(h.dirs.Columns(), stored)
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
		{"a.txt", "My pets\nK\xe4fer\n", "Encoding", -1, "Kдfer"},
	} {
		h := newHome(t)
		h.sheet(c.name, c.text)
		s := h.launch("wordfile=a")
		s.open("Wordfile Select")
		s.press("o")
		s.misses(c.want)
		s.moveTo(c.label)
		s.press(map[int]input.Key{1: input.Right, -1: input.Left}[c.presses])
		s.sees(c.want)
		s.quit()
		s = h.launch("wordfile=a")
		s.open("Start")
		s.press("o")
		s.sees(c.want)
	}
}

func TestAListThatCannotBeReadIsMendedFromReady(t *testing.T) {
	h := newHome(t)
	h.sheet("one.csv", "front,back\n")
	s := h.launch("wordfile=one")
	s.open("Start")
	s.sees("cannot start", "o Columns")
	s.misses("--no-header")
	s.press("o")
	s.moveTo("Header")
	s.press(input.Right, input.Enter)
	s.sees("Ready?", "1 entry")
}

func TestAPipedListShowsItsColumnsButKeepsThem(t *testing.T) {
	h := newHome(t)
	h.stdin = lessons
	s := h.launch("wordfile=-")
	s.open("Start")
	s.press("o", input.Right)
	s.sees("Hund = dog", "read only once")
	s.press(input.Enter, input.Enter)
	s.sees("SCORE")
}

func TestTheSampleIsNeverTheFirstCard(t *testing.T) {
	h := newHome(t)
	h.wordfile("two", "Hund,dog", "Katze,cat")
	h.wordfile("one", "Hund,dog")
	for seed := range 8 {
		s := h.launch("wordfile=two", "mode=sprint", "practice="+strconv.FormatBool(seed%2 == 0), "seed="+strconv.Itoa(seed))
		s.open("Start")
		sample := regexp.MustCompile(`Sample: (\w+) = \w`).FindStringSubmatch(s.screen())[1]
		s.press(input.Enter)
		s.sees("[" + map[string]string{"Hund": "Katze", "Katze": "Hund"}[sample] + "]")
	}
	s := h.launch("wordfile=one")
	s.open("Start")
	s.sees("Sample: Hund = ")
	s.misses("dog")
}

// seesNoneOf visits every screen that shows something of the selected wordfile.
func (s *session) seesNoneOf(secrets ...string) {
	s.Helper()
	visit := func(keys ...input.Key) {
		s.Helper()
		for _, key := range keys {
			s.press(key)
			for _, secret := range secrets {
				s.misses(secret)
			}
		}
	}
	s.moveTo("Wordfile Select")
	visit(input.Enter, "b", input.Enter, input.Esc, "b")
	if strings.Contains(s.screen(), "Browse ─") {
		visit("d", "n", input.Esc)
	}
	visit("o", input.Right, input.Backspace, input.Down, input.Down, input.Down, input.Down, input.Left, input.Backspace, input.End, input.Esc, input.Esc)
	s.moveTo("Start")
	visit(input.Enter, input.Esc)
}

func TestNoScreenShowsTheAnswersOfAQuiz(t *testing.T) {
	answers, prompts := []string{"dog", "bread", "milk"}, []string{"Hund", "Brot", "Milch"}
	for _, mode := range board.Modes() {
		if !mode.Takes(game.Wordfile) {
			continue
		}
		h := newHome(t)
		h.sheet("quiz.csv", lessons)
		s := h.launch("wordfile=quiz", "once=true", "mode="+mode.Name)
		s.seesNoneOf(answers...)
		s.begin()
		s.press(input.Esc)
		s.open("Mode", "Race")
		s.press(input.Esc)
		s.quit()

		other := map[bool]string{true: "mode=fall", false: "mode=fly"}[mode.Name == "fly"]
		h.launch("wordfile=quiz", other).seesNoneOf(answers...)
		h.launch("wordfile=quiz", other, "reverse=true", "player=other").seesNoneOf(answers...)
		h.launchReading(wordfiles.Options{PromptColumn: 2}, "wordfile=quiz", other).seesNoneOf(answers...)
	}
	h := newHome(t)
	h.sheet("quiz.csv", lessons)
	s := h.launch("wordfile=quiz", "once=true", "reverse=true")
	s.seesNoneOf(prompts...)
	s.begin()
	s.quit()
	h.launch("wordfile=quiz", "mode=fall").seesNoneOf(prompts...)
}

func TestANoteOnAQuizQuotesNothing(t *testing.T) {
	h := newHome(t)
	h.sheet("quiz.txt", "My quiz\nbeetle,K\xe4fer\n")
	h.launch("wordfile=quiz", "once=true").seesNoneOf("Käfer")
}

func TestAPausedQuizHidesItsAnswersInAnotherModeUntilItEnds(t *testing.T) {
	h := newHome(t)
	h.wordfile("quiz", "7x8,fifty-six")
	h.write(h.dirs.Configuration(), `{"wordfile": "quiz", "once": true}`)
	s := h.launch()
	s.begin()
	s.press(input.Esc)
	for key, value := range map[string]string{"once": "", "mode": "fall"} {
		if err := s.player.Settings.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	s.settle()
	s.open("Wordfile Select")
	s.sees("7x8")
	s.misses("fifty-six")
	s.press("b")
	s.sees("saved in Fly")
	s.write("/fifty")
	s.sees("Nothing matches")
	s.press(input.Esc, input.Esc, input.Esc)
	s.open("Add Words")
	s.paste("7x8\tfifty-six")
	s.misses("duplicate")
	s.quit()

	s = h.launch("mode=fly")
	s.open("Continue")
	s.press(input.Enter)
	s.lose()
	s.waitFor("play again")
	s.press(input.Enter)
	s.open("Wordfile Select")
	s.sees("7x8 = fifty-six")
}
