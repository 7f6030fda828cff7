package board_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/input"
)

const lit, red = cell.Accent | cell.Bold | cell.Reverse, cell.Bad | cell.Reverse

func TestAWordThatStartsAnotherCanBeClearedAndSoCanTheOther(t *testing.T) {
	for i, more := range []string{"", "\n", " ", "_down"} {
		p := start(t, "fly", words(t, "⬆️,arrow_up", "↕️,arrow_up_down"))
		p.keys("arrow_up" + more)
		p.scored([]int{0, 8, 8, 13}[i])
	}
}

func TestHalfOfAnEscapedWordDoesNotBlockTheNext(t *testing.T) {
	setup := words(t, "cat", "dog")
	setup.MinWords, setup.MaxWords = 1, 1
	p := start(t, "fly", setup)
	p.keys(p.prompts()[0][:2])
	for len(p.Summary().Typing.Missed) == 0 {
		p.Step()
	}
	p.keys(p.prompts()[0])
	p.scored(3)
}

func TestTheLineSurvivesAMissWhileItFitsAnotherWord(t *testing.T) {
	p := start(t, "fly", words(t, "cat", "car"))
	p.keys("ca")
	for len(p.Summary().Typing.Missed) == 0 {
		p.Step()
	}
	if p.line() != "ca" {
		t.Errorf("the line is %q", p.line())
	}
}

func TestWhatClearsAnEntry(t *testing.T) {
	for _, c := range []struct {
		entry, match, keys string
		clears             bool
	}{
		{"it’s", "auto", "it's", true},
		{"it's", "exact", "it´s", true},
		{"“a”—b…", "exact", `"a"-b...`, true},
		{norm.NFD.String("ÅÄÖ"), "auto", "ÅÄÖ", true},
		{"ÅÄÖ", "auto", norm.NFD.String("ÅÄÖ"), true},
		{"ľad", "ignore-accents", "lad", true},
		{"Łódź", "ignore-accents", "lodz", true},
		{"ľad", "ignore-case", "lad", false},
		{"が", "ignore-accents", "か", false},
		{"Straße", "ignore-case", "STRASSE", true},
		{"None", "auto", "none", false},
		{"None", "ignore-case", "none", true},
		{"dog,Hund", "auto", "hund", true},
		{"dog,Hund", "exact", "hund", false},
		{"dog,Hund", "auto", "dog", false},
		{"taxi,cab,taxi", "auto", "taxi", true},
		{"beatle,john,ringo", "auto", "ringo", true},
		{"Just type me", "auto", "Just type me", true},
		{"น้ำ", "auto", "น้ำ", true},
	} {
		setup := words(t, c.entry)
		setup.Match = c.match
		p := start(t, "fly", setup)
		p.keys(c.keys)
		if s := p.Summary(); (s.Score > 0) != c.clears || c.clears && s.Typing.Accuracy != 100 {
			t.Errorf("%q under %s by %q: score %d, accuracy %g", c.entry, c.match, c.keys, s.Score, s.Typing.Accuracy)
		}
	}
}

func TestEachPartOfAGlossCountsInSpreadsheetsOnly(t *testing.T) {
	const row = "会う,\"to meet, to see; (to) visit\"\n"
	for _, keys := range []string{"to meet\n", "to see", "visit", "to visit", "to meet, to see; (to) visit"} {
		p := start(t, "fall", fromFile(t, "n5.csv", row))
		p.keys(keys)
		p.scored(len(strings.TrimSpace(keys)))
	}
	p := start(t, "fall", fromFile(t, "n5.txt", "Title\n"+row))
	p.keys("visit\n")
	p.scored(0)
}

func TestOfTwoMatchesTheMoreUrgentGoes(t *testing.T) {
	p := start(t, "fly", words(t, "one,same", "two,same"))
	p.wait(10 * second)
	before := p.prompts()
	p.keys("same")
	if after := p.prompts(); after[0] != before[1] {
		t.Errorf("the board was %v and is %v", before, after)
	}
}

func TestSpacesAloneAreWorthNothing(t *testing.T) {
	for _, mode := range []string{"fly", "fall", "sprint"} {
		p := start(t, mode, builtin(t, "english"))
		p.typeAt(strings.Repeat(" ", 100)+"\n\n", 3)
		if s := p.Summary(); s.Score != 0 || s.Typing.WPM != 0 || s.Typing.RawWPM != 0 || s.Typing.Accuracy != 0 {
			t.Errorf("%s: %d points, %+v", mode, s.Score, *s.Typing)
		}
	}
}

func TestACorrectedMistakeStillCounts(t *testing.T) {
	for _, mode := range []string{"fly", "fall", "sprint"} {
		setup := words(t, "cat")
		setup.Words = 1
		p := start(t, mode, setup)
		p.typeAt("cx\bat", 10)
		near(t, mode+" accuracy", p.Summary().Typing.Accuracy, 75, 0)
		if a := p.Summary().Typing.Keys["a"]; a.Wrong != 1 || a.Right != 1 {
			t.Errorf("%s: the mistake was not laid at the door of a: %+v", mode, a)
		}
	}
}

func TestAWrongSubmissionEmptiesTheLineAndEndsTheStreak(t *testing.T) {
	p := start(t, "fly", words(t, "cat"))
	p.keys("catca\n")
	if p.line() != "" {
		t.Errorf("the line is %q", p.line())
	}
	near(t, "accuracy", p.Summary().Typing.Accuracy, 100*5.0/6, 0.01)
	if !strings.Contains(p.screenAt(80, 24), "STREAK 0") {
		t.Error(p.screenAt(80, 24))
	}
}

func TestWithSubmitOnEnterNothingClearsByItself(t *testing.T) {
	setup := words(t, "cat")
	setup.Submit = "enter"
	p := start(t, "fly", setup)
	p.keys("cat")
	p.scored(0)
	p.keys("\n")
	p.scored(3)
}

func TestTheStreakMultipliesUpToFive(t *testing.T) {
	p := start(t, "fly", words(t, "cat"))
	p.keys(strings.Repeat("cat", 30))
	p.scored(3 * (5*(1+2+3+4) + 10*5))
}

func TestThePrefixLightsUpInEveryWordThatItFits(t *testing.T) {
	p := start(t, "fly", words(t, "cat", "car", "dog"))
	p.keys("ca")
	if p.styled(lit) != "caca" || p.styled(red) != "" {
		t.Errorf("lit: %q, red: %q", p.styled(lit), p.styled(red))
	}
	p.keys("x")
	if p.styled(lit) != "" || p.styled(red) != "cax" {
		t.Errorf("lit: %q, red: %q", p.styled(lit), p.styled(red))
	}
}

func TestHiddenAnswersCannotBeProbed(t *testing.T) {
	look := func(keys string) string {
		p := start(t, "fly", words(t, "dog,hund"))
		p.keys(keys)
		return strings.Replace(p.screen(), "> "+keys, "", 1) + p.styled(lit) + p.styled(red)
	}
	if right, wrong := look("hu"), look("zz"); right != wrong {
		t.Errorf("a right start looks like this:\n%s\nand a wrong one like this:\n%s", right, wrong)
	}
}

func TestHintsCostPointsAndAMissShowsItsAnswer(t *testing.T) {
	p := start(t, "fly", words(t, "🍄,mushroom"))
	p.keys("\t\t")
	p.sees("🍄 = mu······")
	p.keys("mushroom")
	p.scored(6)
	for len(p.Summary().Typing.Missed) == 0 {
		p.Step()
	}
	p.sees("missed: 🍄 = mushroom")
}

func TestEditingKeys(t *testing.T) {
	p := start(t, "fly", words(t, "one two three"))
	p.keys("one two th👍🏽\b")
	for _, step := range []struct {
		action *input.Action
		want   string
	}{{nil, "one two th"}, {input.DeleteWord, "one two"}, {input.ClearLine, ""}} {
		if p.Do(game.Command{Action: step.action}); p.line() != step.want {
			t.Errorf("after %q the line is %q", step.action, p.line())
		}
	}
}

// dealt clears n prompts of Fly one at a time, and returns them.
func dealt(t *testing.T, setup game.Setup, n int) []string {
	setup.MinWords, setup.MaxWords = 1, 1
	p := start(t, "fly", setup)
	var order []string
	for range n {
		order = append(order, p.prompts()[0])
		p.keys(order[len(order)-1] + "\n")
	}
	return order
}

func numbered(format string, n int) []string {
	var lines []string
	for i := range n {
		lines = append(lines, strings.ReplaceAll(format, "#", fmt.Sprint(i)))
	}
	return lines
}

func TestNoPromptRepeatsBeforeTheRestWereSeen(t *testing.T) {
	for _, size := range []int{1, 2, 7, 64, 65} {
		setup := words(t, numbered("w#", size)...)
		order := dealt(t, setup, 3*size)
		for round := range slices.Chunk(order, size) {
			if distinct := slices.Compact(slices.Sorted(slices.Values(round))); len(distinct) != size {
				t.Errorf("a round of %d is %v", size, round)
			}
		}
		if !slices.Equal(order, dealt(t, setup, 3*size)) {
			t.Errorf("the same seed dealt %d words differently", size)
		}
		if setup.Seed++; size > 2 && (slices.Equal(order, dealt(t, setup, 3*size)) || slices.Equal(order[:size], order[size:2*size])) {
			t.Errorf("another seed or round dealt %d words alike", size)
		}
	}
}

func TestEntriesThatCannotBePlayedAreCounted(t *testing.T) {
	setup := words(t, "cat", "a", "héllo", strings.Repeat("w", 59), strings.Repeat("字", 30), strings.Repeat("w", 58))
	setup.MinWordLength = 2
	_, notes := start(t, "fly", setup).Briefing()
	if want := []string{`2 entries are left out: too wide for the board ("wwwwwwwwwwwwwwwwwwwwwww…").`, "1 entry is left out: outside minWordLength and maxWordLength."}; !slices.Equal(notes, want) {
		t.Errorf("the notes are %q", notes)
	}
	setup = words(t, "héllo")
	setup.ASCII = true
	if _, err := board.Start("fly", setup); err == nil || !strings.Contains(err.Error(), "LANG") {
		t.Errorf("in an ASCII locale: %v", err)
	}
}

func TestReverseSwapsAndMergesPrompts(t *testing.T) {
	setup := words(t, "ao,blue", "aoi,blue")
	setup.Reverse = true
	p := start(t, "fly", setup)
	if got := p.prompts(); !slices.Equal(got, []string{"blue", "blue"}) {
		t.Fatalf("the board has %v", got)
	}
	p.keys("aoi" + "ao\n")
	p.scored(5)
}

func TestAQuizDealsEachEntryOnceAndListsEveryMiss(t *testing.T) {
	for _, mode := range []string{"fly", "fall"} {
		setup := words(t, numbered("q#,a#", 30)...)
		setup.Once, setup.MinWords = true, 3
		p := start(t, mode, setup)
		p.keys("a" + p.prompts()[0][1:] + "\n")
		p.wait(600 * second)
		if s := p.Summary(); !p.Over() || len(s.Typing.Missed) != 29 || s.Verdict != "1 of 30 right." {
			t.Errorf("%s: over %t, %d missed, %q", mode, p.Over(), len(s.Typing.Missed), s.Verdict)
		}
	}
}

func TestADrillRepeatsItsEntriesUntilEachIsRight(t *testing.T) {
	first := start(t, "fly", words(t, "qa,aa", "qb,ab"))
	first.wait(600 * second)
	setup := defaults()
	setup.Drill = first.Summary().Typing
	p := start(t, "sprint", setup)
	p.keys("wrong\nwrong\n")
	for range 2 {
		if p.Over() {
			t.Fatal("the drill ended with an entry unanswered")
		}
		_, asked, _ := strings.Cut(p.screen(), "[q")
		p.keys("a" + asked[:1])
	}
	if !p.Over() {
		t.Error(p.screen())
	}
}

func TestSpeedCountsWhatWasReallyTyped(t *testing.T) {
	for name, separator := range map[string]string{"with spaces": " ", "without": ""} {
		p := start(t, "fly", builtin(t, "english"))
		p.typeAt(p.prompts()[0]+separator, 12)
		if p.Summary().Ticks < 2*second {
			p.sees("WPM --")
		}
		for p.Summary().Ticks < 30*second {
			p.typeAt(p.prompts()[0]+separator, 12)
			p.Do(game.Command{Action: input.ClearLine})
		}
		near(t, "WPM "+name, p.Summary().Typing.WPM, 60, 1)
		near(t, "consistency "+name, p.Summary().Typing.Consistency, 100, 5)
	}
}

func TestAnEmptyBoardDoesNotCountAgainstSpeed(t *testing.T) {
	setup := words(t, "abcde")
	setup.MinWords = 0
	p := start(t, "fly", setup)
	for range 5 {
		for len(p.prompts()) == 0 {
			p.Step()
		}
		p.typeAt("abcde", 12)
	}
	near(t, "WPM", p.Summary().Typing.WPM, 60, 1)
}

func TestAWordThatWaitedForALongerOneClearsWhenThatIsLost(t *testing.T) {
	setup := words(t, "car", "cart")
	for start(t, "fly", setup).prompts()[0] != "cart" {
		setup.Seed++
	}
	p := start(t, "fly", setup)
	p.keys("car")
	for len(p.Summary().Typing.Missed) == 0 {
		p.Step()
	}
	p.scored(3)
}

func TestAnInputMethodsSpaceEndsAWord(t *testing.T) {
	for _, mode := range []string{"fly", "sprint"} {
		setup := words(t, "猫")
		setup.Submit = "enter"
		p := start(t, mode, setup)
		if p.keys("猫\u3000"); p.Summary().Typing.Right != 1 {
			t.Error(p.screen())
		}
	}
}

func TestAQuizCountsHintsAndWrongTriesApart(t *testing.T) {
	setup := fromFile(t, "quiz.csv", "qa,\"big, large\"\nqb,\"big, huge\"\n")
	setup.Once = true
	p := start(t, "fly", setup)
	p.keys("\t")
	p.sees("= b·· ")
	p.keys("big\nsmall\nbig\n")
	if s := p.Summary(); s.Verdict != "1 of 2 right, and 1 more with a hint." || s.Typing.WrongTries != 1 {
		t.Errorf("%s %+v", s.Verdict, *s.Typing)
	}
}

func TestOneTypedWordClearsOnlyOneOfItsTwins(t *testing.T) {
	setup := words(t, "qa,car", "qb,car", "qc,car", "qd,cart")
	setup.Once = true
	for start(t, "fly", setup).prompts()[0] != "qd" {
		setup.Seed++
	}
	p := start(t, "fly", setup)
	p.keys("car")
	if p.wait(600 * second); p.Summary().Verdict != "1 of 4 right." {
		t.Error(p.Summary().Verdict)
	}
}

func TestAJammedLineKeepsItsCueInView(t *testing.T) {
	p := start(t, "fly", words(t, "apple"))
	p.keys("#" + strings.Repeat("apple", 20))
	p.sees("apple    Backspace mends it, Space starts afresh")
	p.scored(0)
}
