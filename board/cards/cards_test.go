package cards_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/boardtest"
	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/engine/cell"
)

const today = 20000

// A learner has one list, and a memory that follows their games.
type learner struct {
	*boardtest.Player
	t     *testing.T
	setup game.Setup
}

// newLearner has the first cards of a list in some boxes and due today. The rest are new.
func newLearner(t *testing.T, lines []string, boxes ...int) *learner {
	l := &learner{t: t, setup: boardtest.Words(t, lines...)}
	l.setup.Today, l.setup.NewCards = today, 20
	cards := learn.Cards{}
	for i, box := range boxes {
		cards[strings.Replace(lines[i], ",", "\t", 1)] = learn.Card{Box: box, Due: today}
	}
	l.setup.Memory.Topics = map[string]learn.Topic{"test": {Cards: cards}}
	l.Player = boardtest.Start(t, "cards", l.setup)
	return l
}

// answer also goes through a save, so that every test shows that a sitting resumes at any point.
func (l *learner) answer(text string) {
	l.Advance(game.TicksPerSecond)
	l.Type(text)
	l.Act(game.Submit)
	l.setup.Memory.Learn(l.TakeEvidence(), today)
	if !l.Over() {
		before := l.Screen()
		if l.Player = l.Resumed(); l.Screen() != before {
			l.t.Errorf("it was\n%s\nand resumes as\n%s", before, l.Screen())
		}
	}
}

func (l *learner) has(line string, box, days int) {
	l.t.Helper()
	l.setup.Memory.Learn(l.TakeEvidence(), today)
	if card := l.setup.Memory.Topics["test"].Cards[strings.Replace(line, ",", "\t", 1)]; card.Box != box || card.Due != today+days {
		l.t.Errorf("%s is in box %d and due in %d days, want %d and %d", line, card.Box, card.Due-today, box, days)
	}
}

func (l *learner) prompt() string { return strings.TrimPrefix(l.Styled(cell.Accent|cell.Bold), "test") }

func TestANewCardIsShownThenAskedAFewCardsLaterAndAgainBeforeTheEnd(t *testing.T) {
	var lines []string
	for _, letter := range strings.Split("abcdefgh", "") {
		lines = append(lines, "q"+letter+",answer"+letter)
	}
	l := newLearner(t, lines)
	var met []string
	turns := map[string][]int{}
	for turn := 0; !l.Over(); turn++ {
		prompt := l.prompt()
		answer := "answer" + prompt[1:]
		if shown := strings.Contains(l.Screen(), answer); shown != (turns[prompt] == nil) {
			t.Fatalf("after the turns %v of %s:\n%s", turns[prompt], prompt, l.Screen())
		} else if shown {
			met = append(met, prompt)
		}
		turns[prompt] = append(turns[prompt], turn)
		l.answer(answer)
	}
	if !slices.IsSorted(met) || len(met) != 8 || len(l.Summary().Recap.Learnt) != 8 {
		t.Errorf("met %v, and learnt %v", met, l.Summary().Recap.Learnt)
	}
	for prompt, at := range turns {
		if len(at) != 3 || at[1]-at[0] != 4 || at[2]-at[1] < 4 {
			t.Errorf("%s came in the turns %v", prompt, at)
		}
	}
	l.has(lines[0], 1, 1)
}

func TestAMissStaysWithItsDifferenceMarkedUntilItIsRetypedAndThenComesBack(t *testing.T) {
	l := newLearner(t, []string{"cat,el gato"}, 5)
	l.answer("la gato")
	l.has("cat,el gato", 0, 0)
	for range 2 {
		l.Sees("typed  la gato")
		l.Sees("right  el gato")
		if got, want := l.Styled(cell.Bad|cell.Bold|cell.Reverse), l.Styled(cell.Good|cell.Bold|cell.Underline); got != "a" || want != "e" {
			t.Errorf("%q and %q are marked", got, want)
		}
		l.answer("")
	}
	l.answer("el gat")
	l.Sees("typed  el gat ")
	l.answer("el gato")
	if l.Over() || strings.Contains(l.Screen(), "gato") {
		t.Fatalf("the card is not asked again:\n%s", l.Screen())
	}
	l.answer("el gato")
	l.has("cat,el gato", 1, 1)
	if typing := l.Summary().Typing; !l.Over() || typing.Asked != 1 || typing.Right != 0 || len(typing.Missed) != 1 {
		t.Errorf("%+v", typing)
	}
}

func TestEnterOnAnEmptyLineShowsTheAnswerUnlessItOnlyEndsAPause(t *testing.T) {
	l := newLearner(t, []string{"cat,gato"}, 3)
	l.Advance(game.TicksPerSecond)
	l.Do(game.Command{Action: game.Submit, Cautious: true})
	l.has("cat,gato", 3, 0)
	l.answer("")
	l.Sees("type  gato")
	l.has("cat,gato", 0, 0)
}

func TestOnlyAMissingAccentOrOneSlipInALongWordIsAlmostRight(t *testing.T) {
	for _, test := range []struct {
		answer, typed string
		almost        bool
	}{
		{"el año", "el ano", true}, {"la canción", "la cancinó", true}, {"mariposa", "maripossa", true}, {"mariposa", "mariosa", true},
		{"mariposa", "marpiosa", true}, {"Übung", "Uebung", true},
		{"gato", "gata", false}, {"la bibliothèque", "le bibliothèque", false}, {"mariposa", "maripuza", false}, {"1000000", "100000", false},
		{"primera palabra", "primero palabro", false},
	} {
		line := "q," + test.answer
		l := newLearner(t, []string{line}, 3)
		l.answer(test.typed)
		if strings.Contains(l.Screen(), "Almost!") != test.almost {
			t.Errorf("%q for %q:\n%s", test.typed, test.answer, l.Screen())
		}
		l.answer(test.answer)
		if test.almost {
			l.has(line, 3, 7)
		} else {
			l.has(line, 0, 0)
		}
		if l.Over() != test.almost {
			t.Errorf("%q for %q: over is %v", test.typed, test.answer, l.Over())
		}
	}
}

func TestAnotherCardsAnswerIsNamedAndIsNoSlip(t *testing.T) {
	l := newLearner(t, []string{"we speak,hablamos", "let us speak,hablemos"}, 3)
	l.answer("Hablemos")
	l.Sees("That is the answer to \"let us speak\".")
	l.has("we speak,hablamos", 0, 0)
}

func TestIWasRightCountsTheReviewAlthoughTheMissHasBeenStored(t *testing.T) {
	for _, typed := range []string{"el minino", "el gatíto", ""} {
		l := newLearner(t, []string{"cat,el gatito"}, 4)
		l.answer(typed)
		l.Act(game.Overrule)
		l.has("cat,el gatito", 5, 35)
		if summary := l.Summary(); !l.Over() || summary.Typing.Right != 1 || summary.Recap.Almost != 0 {
			t.Errorf("%q: %+v", typed, summary.Typing)
		}
	}
}

func TestAHintedAnswerIsALapse(t *testing.T) {
	l := newLearner(t, []string{"cat,gato"}, 4)
	l.Act(game.Hint, game.Hint)
	l.Sees("hint  ga__")
	l.answer("gato")
	l.has("cat,gato", 0, 0)
	l.Sees("Once more")
}

func TestAKeyboardWithoutTheAccentIsToldWhatToDoAndCanGoOn(t *testing.T) {
	l := newLearner(t, []string{"year,año"})
	l.answer("ano")
	l.Sees("ignore-accents")
	l.Act(game.Overrule)
	l.Sees("Once more")
}

func TestKanaFormOnTheLine(t *testing.T) {
	l := newLearner(t, []string{"cat,ねこ"}, 1)
	l.Type("nek")
	l.Sees("> ねk")
	l.answer("o")
	l.has("cat,ねこ", 2, 3)
}

func TestNewCardsAreCountedForADayAndAList(t *testing.T) {
	l := newLearner(t, boardtest.Numbered("q#,a#", 50))
	for range 3 {
		l.answer("a" + l.prompt()[1:])
	}
	for _, test := range []struct {
		day  int
		want string
	}{{today, "Today: 3 due, then 17 new."}, {today - 1, "Today: 17 new."}, {today + 1, "Today: 3 due, then 20 new."}} {
		l.setup.Today = test.day
		if rules, _ := boardtest.Start(t, "cards", l.setup).Briefing(); rules[0] != test.want {
			t.Errorf("%d days on: %q", test.day-today, rules[0])
		}
	}
	other := boardtest.Words(t, boardtest.Numbered("x#,y#", 50)...)
	other.Source, other.Today, other.NewCards, other.Memory = "other", today, 20, l.setup.Memory
	if rules, _ := boardtest.Start(t, "cards", other).Briefing(); rules[0] != "Today: 20 new." {
		t.Errorf("another list: %q", rules[0])
	}
}

func TestABacklogComesInEvenPortionsBeforeAnyNewCard(t *testing.T) {
	l := newLearner(t, boardtest.Numbered("q#,a#", 200), slices.Repeat([]int{2}, 170)...)
	var sizes []int
	for err := error(nil); !errors.Is(err, deck.ErrNothingDue); _, err = board.Start("cards", l.setup) {
		l.Player = boardtest.Start(t, "cards", l.setup)
		for !l.Over() {
			l.Type("a" + l.prompt()[1:])
			l.Act(game.Submit)
		}
		l.setup.Memory.Learn(l.TakeEvidence(), today)
		sizes = append(sizes, l.Summary().Typing.Asked)
	}
	if !slices.Equal(sizes, []int{57, 57, 76}) {
		t.Error(sizes)
	}
}

func TestTheClockStopsDuringABreakAndTheScreenHasNoSpeed(t *testing.T) {
	l := newLearner(t, []string{"cat,gato"}, 1)
	l.Type("g")
	l.Advance(600 * game.TicksPerSecond)
	if ticks := l.Summary().Ticks; ticks != 30*game.TicksPerSecond || l.Wait(80, 24) != 0 || strings.Contains(l.Screen(), "WPM") {
		t.Errorf("%d ticks:\n%s", ticks, l.Screen())
	}
}

func TestALongQuestionAndItsCorrectionFitTheSmallestScreen(t *testing.T) {
	answer := "the powerhouse of the cell which makes most of its chemical energy"
	l := newLearner(t, []string{strings.Repeat("what is it ", 15) + "END," + answer}, 1)
	l.answer("the power station of the cell which makes most of its energy at last")
	l.Type("LINE")
	for _, text := range []string{"END", "at last", "chemical energy", "> LINE", "Not this time"} {
		l.Sees(text)
	}
}

func TestADoubledEnterCostsNoCard(t *testing.T) {
	l := newLearner(t, []string{"cat,gato", "dog,perro"}, 4, 3)
	for _, answer := range []string{"gato", "perro"} {
		l.Advance(game.TicksPerSecond / 4)
		l.Act(game.Submit)
		l.Sees("Enter alone shows the answer.")
		l.Advance(2 * game.TicksPerSecond)
		l.Type(answer)
		l.Act(game.Submit)
	}
	l.has("cat,gato", 5, 35)
	l.has("dog,perro", 4, 16)
}

func TestTheFirstCardCanBeGivenUpWithTheFirstKey(t *testing.T) {
	l := newLearner(t, []string{"cat,gato"}, 4)
	l.answer("")
	l.Sees("type  gato")
}

func TestTheSampleGivesAwayNoCardThatIsDue(t *testing.T) {
	for due, wantCovered := range map[int]bool{3: false, 100: true} {
		l := newLearner(t, boardtest.Numbered("q#,a#", 120), slices.Repeat([]int{2}, due)...)
		if card, covered, _ := l.Sample(); covered != wantCovered || !covered && card.Prompt != "q3" {
			t.Errorf("with %d due, the sample is %v, and covered is %v", due, card, covered)
		}
	}
}

func TestCardsThatTheirPromptsAnswerAreSaidToTestNothing(t *testing.T) {
	for lines, want := range map[string]int{"ka,か ki,き": 1, "か,ka き,ki": 0, "ka,か cat,ねこ": 0} {
		if _, notes := newLearner(t, strings.Fields(lines)).Briefing(); len(notes) != want {
			t.Errorf("%s: %q", lines, notes)
		}
	}
}

func TestTheCardBeforeIsNamedWholeWhereThereIsRoom(t *testing.T) {
	l := newLearner(t, []string{"moth,der Nachtschmetterling", "cat,die Katze"}, 3, 1)
	l.answer("der Nachtschmetterling")
	l.Sees("Right! moth = der Nachtschmetterling · again in 16 days")
}

func TestASlipOnTheLastQuestionDoesNotStartANewCardOver(t *testing.T) {
	l := newLearner(t, []string{"year,año"})
	for _, typed := range []string{"año", "año", "ano", "año"} {
		l.answer(typed)
	}
	l.Sees("Last time today")
}

func TestIWasRightCountsForACardThatIsBeingRelearnt(t *testing.T) {
	l := newLearner(t, []string{"cat,gato"}, 0)
	l.answer("minino")
	l.Act(game.Overrule)
	l.has("cat,gato", 1, 1)
}

func TestARelearntCardIsSaidToComeBackTomorrow(t *testing.T) {
	l := newLearner(t, []string{"cat,gato", "dog,perro"}, 5, 1)
	for _, typed := range []string{"", "gato", "", "perro", "gato"} {
		l.answer(typed)
	}
	l.Sees("cat = gato · again tomorrow")
}

func TestAnAnswerThatIsNothingLikeTheRightOneIsMarkedWhole(t *testing.T) {
	l := newLearner(t, []string{"butterfly,mariposa"}, 1)
	l.answer("cuchillo")
	if marked := l.Styled(cell.Bad | cell.Bold | cell.Reverse); marked != "cuchillo" {
		t.Errorf("%q is marked", marked)
	}
}
