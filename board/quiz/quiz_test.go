package quiz_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/engine/cell"
)

const planets = "Which planet is red? {~Venus =Mars ~Saturn ~Mercury}\n"

func start(t *testing.T, gift string, seed uint64) *boardtest.Player {
	setup := boardtest.FromFile(t, "quiz.gift", gift)
	setup.Seed = seed
	return boardtest.Start(t, "quiz", setup)
}

func answer(p *boardtest.Player, text string) {
	p.Advance(boardtest.Second)
	p.Type(text)
	p.Act(game.Submit)
}

// options returns the texts of the options on the screen, in their order.
func options(p *boardtest.Player) (texts []string) {
	for _, found := range regexp.MustCompile(`[ *]\w\) +(\S.*?) *│`).FindAllStringSubmatch(p.Screen(), -1) {
		texts = append(texts, found[1])
	}
	return texts
}

func sheet(p *boardtest.Player) string {
	var lines []string
	for _, a := range p.Summary().Typing.Answers {
		lines = append(lines, a.Typed+" "+a.Verdict)
	}
	return strings.Join(lines, ", ")
}

func TestAnOptionIsAnsweredByItsLetterOrItsTextWhereverItStands(t *testing.T) {
	places := map[int]bool{}
	for seed := range uint64(30) {
		texts := options(start(t, planets, seed))
		at := slices.Index(texts, "Mars")
		places[at] = true
		right, wrong := string(rune('a'+at)), string(rune('a'+(at+1)%4))
		for typed, want := range map[string]string{
			right: "Mars right", strings.ToUpper(right) + ")": "Mars right", "mars": "Mars right", "Mar": "Mars right",
			wrong: texts[(at+1)%4] + " wrong", "venus": "Venus wrong",
		} {
			p := start(t, planets, seed).Resumed()
			answer(p, typed)
			if got := sheet(p); got != want || !p.Over() {
				t.Errorf("%q among %q gives %q, want %q", typed, texts, got, want)
			}
		}
	}
	if len(places) != 4 {
		t.Errorf("the right option was only at %v", places)
	}
}

func TestATextThatNamesNoOneOptionCostsNoTry(t *testing.T) {
	for _, typed := range []string{"Pluto", "m", "e"} {
		p := start(t, planets, 1)
		answer(p, typed)
		p.Sees("Choose one of the options")
		if p.Over() {
			t.Errorf("%q was taken", typed)
		}
	}
}

func TestOptionsThatLookAlikeAreToldApart(t *testing.T) {
	for _, c := range []struct{ gift, typed, want string }{
		{"Polite you? {=Sie ~sie}", "sie", "sie wrong"},
		{"Polite you? {=Sie ~sie}", "Sie", "Sie right"},
		{"City? {=Paris, Texas ~Paris}", "paris", "Paris wrong"},
		{"A vowel? {~c ~b =a}", "a", "a right"},
		{"A vowel? {~c ~b =a}", "b", "b wrong"},
		{"A number? {~a ~b =1}", "1", "1 right"},
		{"1 + 1? {~1 =2 ~3}", "2", "2 right"},
		{"A fruit? {=pear =plum ~leek}", "plum", "plum right"},
		{"Cat? {=ねこ ~いぬ}", "neko", "ねこ right"},
	} {
		for seed := range uint64(6) {
			p := start(t, c.gift+"\n", seed)
			answer(p, c.typed)
			if got := sheet(p); got != c.want {
				t.Errorf("%s: %q gives %q, want %q", c.gift, c.typed, got, c.want)
			}
		}
	}
}

func TestOptionsThatSpeakOfTheOthersKeepTheirMeaning(t *testing.T) {
	firsts := map[string]bool{}
	for seed := range uint64(20) {
		texts := options(start(t, "Red? {~sky ~grass ~snow =None of the above}\n", seed))
		firsts[texts[0]] = true
		lettered := options(start(t, "Cold? {~ice ~fire ~snow =A and C}\n", seed))
		if texts[3] != "None of the above" || fmt.Sprint(lettered) != "[ice fire snow A and C]" {
			t.Errorf("%q, %q", texts, lettered)
		}
	}
	if len(firsts) != 3 {
		t.Errorf("only %v came first", firsts)
	}
}

func TestNothingOnTheScreenDependsOnWhetherAnAnswerWasRight(t *testing.T) {
	screens := map[string]bool{}
	for _, typed := range []string{"zebra", "wrong"} {
		p := boardtest.Start(t, "quiz", boardtest.Words(t, "qa,zebra", "qb,zebra"))
		p.SetEffects("full")
		answer(p, typed)
		p.Act(game.Hint, game.Hint, game.Overrule)
		screens[p.Screen()] = true
		if text := p.Screen(); strings.Contains(text, "z") || strings.Contains(text, "WPM") || p.Summary().Typing.WPM != 0 {
			t.Error(text)
		}
	}
	if len(screens) != 1 {
		t.Error(screens)
	}
}

func TestEnterAloneLeavesAQuestionForLaterAndThenUnanswered(t *testing.T) {
	p := boardtest.Start(t, "quiz", boardtest.Words(t, "qa,yes", "qb,yes"))
	p.Act(game.Submit)
	p.Sees("Question 1 of 2")
	answer(p, "")
	p.Sees("Question 2 of 2")
	if got := sheet(p); got != " missed,  missed" {
		t.Errorf("an unfinished paper has %q", got)
	}
	answer(p, "yes")
	p.Act(game.Submit)
	p = p.Resumed()
	p.Sees("Left for later")
	answer(p, "")
	if got, mark := sheet(p), p.Summary().Verdict; got != "yes right,  missed" || mark != "1 of 2 right." || !p.Over() {
		t.Error(got, mark)
	}
}

func TestAnotherOrderAsksTheSameQuestions(t *testing.T) {
	setup := boardtest.Words(t, boardtest.Numbered("q#,yes", 50)...)
	setup.Questions = 10
	var asked [2][]string
	for i := range asked {
		p := boardtest.Start(t, "quiz", setup)
		p.Reorder(uint64(i))
		for !p.Over() {
			answer(p, "yes")
		}
		for _, a := range p.Summary().Typing.Answers {
			asked[i] = append(asked[i], a.Prompt)
		}
	}
	if len(asked[0]) != 10 || slices.Equal(asked[0], asked[1]) || !slices.Equal(slices.Sorted(slices.Values(asked[0])), slices.Sorted(slices.Values(asked[1]))) {
		t.Error(asked)
	}
}

func TestAllOfALongQuestionCanBeReadOnThePhone(t *testing.T) {
	words := boardtest.Numbered("w#.", 70)
	p := start(t, strings.Join(words[:50], " ")+" {="+strings.Join(words[50:60], " ")+" ~"+strings.Join(words[60:], " ")+"}\n", 1)
	var seen string
	for range 4 {
		seen += p.ScreenAt(cell.CompactWidth, cell.CompactHeight)
		p.Act(game.Hint)
	}
	for _, word := range append(words, "Tab shows more", "LEFT 1", "> ") {
		if !strings.Contains(seen, word) {
			t.Fatalf("no %s in\n%s", word, seen)
		}
	}
}

func TestAReversedQuestionIsNotGivenTheOptionsOfItsNamesake(t *testing.T) {
	setup := boardtest.FromFile(t, "quiz.gift", "hot {=cold ~warm}\n\ncold {=hot ~cool}\n")
	setup.Reverse = true
	if texts := options(boardtest.Start(t, "quiz", setup)); len(texts) > 0 {
		t.Error(texts)
	}
}

func TestTheEnterThatEndsAPauseAnswersNothing(t *testing.T) {
	p := start(t, planets, 1)
	p.Type("a")
	p.Do(game.Command{Action: game.Submit, Cautious: true})
	if p.Over() {
		t.Error(sheet(p))
	}
}

func TestASaveThatHasLostAPostponedQuestionIsRefused(t *testing.T) {
	p := boardtest.Start(t, "quiz", boardtest.Words(t, "qa,yes", "qb,yes"))
	answer(p, "")
	damaged := regexp.MustCompile(`"postponed":\[\d\]`).ReplaceAll(p.Saved(), []byte(`"postponed":[]`))
	if _, err := board.Restore("quiz", damaged, p.Material()); !errors.Is(err, game.ErrImpossible) {
		t.Errorf("got %v for %s", err, damaged)
	}
}
