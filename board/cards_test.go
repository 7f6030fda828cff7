package board_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/input"
)

func (p *player) asked() string {
	_, after, _ := strings.Cut(p.screen(), "[")
	prompt, _, _ := strings.Cut(after, "]")
	return prompt
}

func TestWhatAKeyboardCannotTypeIsNotRequired(t *testing.T) {
	for _, c := range []struct {
		answer, typed, match string
		clears               bool
	}{
		{"«oui»", `"oui"`, "auto", true}, {"« oui »", `"oui"`, "auto", true}, {"cœur", "coeur", "exact", true}, {"¿qué?", "qué?", "auto", true},
		{"соба́ка", "собака", "auto", true}, {"ёж", "еж", "auto", true}, {"еж", "ёж", "auto", true}, {"שָׁלוֹם", "שלום", "auto", true},
		{"schön", "schoen", "ignore-accents", true}, {"schön", "schon", "ignore-accents", true}, {"schön", "schoen", "auto", false},
		{"мой", "мои", "ignore-accents", false}, {"café", "cafe", "auto", false},
	} {
		setup := words(t, "q\t"+c.answer)
		setup.Match, setup.Once = c.match, true
		p := start(t, "fly", setup)
		if p.keys(c.typed + "\n"); p.Over() != c.clears {
			t.Errorf("%+v", c)
		}
	}
	setup := defaults()
	setup.Passage, setup.Match = "schön «cœur» schön", "ignore-accents"
	p := start(t, "sprint", setup)
	p.keys(`schoen "coeur" schon`)
	p.ends(3, 3, 100)
}

// learnt returns a memory that has had one right answer to a list's only card.
func learnt(t *testing.T, file, line, answer string) (memory learn.Memory) {
	setup := fromFile(t, "a.csv", "German,English\n"+line)
	setup.Source, setup.Wordfile = "lesson1", file
	p := start(t, "sprint", setup)
	p.keys(answer + "\n")
	memory.Learn(p.TakeLesson(), 0)
	return memory
}

func TestProgressFollowsACardThroughCopiesAndEdits(t *testing.T) {
	for line, want := range map[string]string{
		"Hund,dog": "1 due", `Hund,"dog, hound"`: "1 due", `Hund,"hound; Dog"`: "1 due", "Hund,chien": "0 due",
	} {
		setup := fromFile(t, "b.csv", "German,English\n"+line)
		setup.Source, setup.Due, setup.NewCards, setup.Today, setup.Memory = "copy", true, 5, 1, learnt(t, "lesson1", "Hund,dog", "dog")
		p := start(t, "sprint", setup)
		if _, notes := p.Briefing(); !strings.Contains(notes[0], want) {
			t.Errorf("%s: %v", line, notes)
		}
		p.keys("dog\n")
		setup.Memory.Learn(p.TakeLesson(), 1)
		if topics := setup.Memory.Topics; want == "1 due" && (len(topics) != 1 || topics["copy"].Cards.Census(1, 3) != learn.Census{Learning: 1}) {
			t.Errorf("%s: %+v", line, topics)
		}
	}
}

func TestTwoFilesWithOneNameHaveATopicEach(t *testing.T) {
	memory := learnt(t, "lesson1", "Hund,dog", "dog") // as the first release named it
	for file, line := range map[string]string{"~/german/lesson1.csv": "Hund,dog", "~/russian/lesson1.csv": "собака,dog"} {
		setup := fromFile(t, "a.csv", "Word,English\n"+line)
		setup.Source, setup.Wordfile = "lesson1", file
		p := start(t, "sprint", setup)
		p.keys("dog\n")
		memory.Learn(p.TakeLesson(), 1)
	}
	if german := memory.Topics["~/german/lesson1.csv"]; len(memory.Topics) != 2 || german.Cards["Hund\tdog"].Box != 2 {
		t.Errorf("%+v", memory.Topics)
	}
}

func TestDueAsksWhatIsDueAndSomeNewCardsAndEnds(t *testing.T) {
	for _, mode := range []string{"sprint", "fly", "fall", "drive"} {
		setup := words(t, numbered("q#,a#.", 50)...)
		setup.Rules, setup.Due, setup.NewCards, setup.Today = "arcade", true, 3, 10
		setup.Memory.Topics = map[string]learn.Topic{"test": {Cards: learn.Cards{"q7\ta7.": {Box: 2, Due: 9}, "q8\ta8.": {Box: 1, Due: 12}}}}
		p := start(t, mode, setup)
		var asked []string
		for ticks := 0; !p.Over() && ticks < 600*second; ticks += second {
			if p.wait(second); p.asked() != "" {
				asked = append(asked, p.asked())
				p.keys("a" + p.asked()[1:] + ".\n")
			}
		}
		if len(asked) != 4 || !slices.Contains(asked, "q7") || slices.Contains(asked, "q8") || p.Summary().Length != "due" {
			t.Errorf("%s asked %v as %q", mode, asked, p.Summary().Length)
		}
		setup.NewCards, setup.Today = 0, 7
		if _, err := board.Start(mode, setup); err == nil || !strings.Contains(err.Error(), "next card is in 2 days") {
			t.Errorf("%s: %v", mode, err)
		}
	}
}

func TestIWasRightTakesBackTheMissAndAcceptsTheAnswer(t *testing.T) {
	setup := words(t, "Hund,dog")
	setup.Wordfile, setup.Words = "german", 3
	p := start(t, "sprint", setup)
	p.keys("hound\n")
	p = p.resumed()
	if d, ok := p.Dispute(); !ok || fmt.Sprint(d.Wordfile, d.Entry) != "german{Hund [hound]}" {
		t.Fatalf("%+v", d)
	}
	p.act(game.Overrule, game.Overrule)
	p = p.resumed()
	p.keys("hound\ndog")
	if reviews := p.TakeLesson().Reviews; len(reviews) != 3 || !reviews[0].Right || p.Summary().Typing.Right != 3 {
		t.Errorf("%+v, %+v", reviews, p.Summary().Typing)
	}
	setup.Once = true
	p = start(t, "sprint", setup)
	p.keys("hound\n")
	if _, ok := p.Dispute(); ok {
		t.Error("a quiz can be disputed")
	}
}

func TestInASprintQuizNothingTellsBeforeEnter(t *testing.T) {
	setup := words(t, "qa,false", "qb,false")
	setup.Once = true
	var screens [2]string
	for i, guess := range []string{"false ", "maybe "} {
		p := start(t, "sprint", setup)
		p.keys(guess)
		p.act(input.ClearLine)
		screens[i] = p.screen()
		if p.keys("true\n"); p.Summary().Typing.Right != 0 {
			t.Errorf("%s gets a mark", guess)
		}
	}
	if screens[0] != screens[1] {
		t.Errorf("after a right guess:\n%s\nand a wrong one:\n%s", screens[0], screens[1])
	}
}

func TestAQuizKeepsAVerdictForEachQuestion(t *testing.T) {
	for _, mode := range []string{"fly", "fall", "drive"} {
		setup := words(t, "qa,apple", "qb,berry", "qc,cherry", "qd,damson")
		setup.Once = true
		p := start(t, mode, setup)
		for !p.Over() {
			for prompt, keys := range map[string]string{"[qa]": "apple", "[qb]": "bery\n"} {
				if strings.Contains(p.screen(), prompt) {
					p.wait(second)
					p.keys(keys)
				}
			}
			if p.wait(2 * second); !p.Over() {
				p = p.resumed()
			}
		}
		answers := p.Summary().Typing.Answers
		slices.SortFunc(answers, func(a, b game.Answer) int { return strings.Compare(a.Prompt, b.Prompt) })
		if got := fmt.Sprint(answers); got != "[{qa apple right} {qb bery wrong} {qc  missed} {qd  missed}]" {
			t.Errorf("%s: %s", mode, got)
		}
	}
}

func TestAQuizAsksAsManyQuestionsAsItIsTold(t *testing.T) {
	setup := words(t, numbered("q#,a#", 30)...)
	setup.Once, setup.Questions = true, 10
	p := start(t, "sprint", setup)
	p.keys("\ta" + p.asked()[1:] + "\n" + strings.Repeat("?\n", 9))
	if s := p.Summary().Typing; !p.Over() || s.Asked != 10 || s.Answers[0].Verdict != "hinted" || s.Answers[9].Verdict != "wrong" {
		t.Errorf("%+v", s)
	}
}

func TestCatchingUpLosesOnlyWhatWasShown(t *testing.T) {
	setup := words(t, numbered("q#,a#", 30)...)
	setup.Once = true
	p, shown := start(t, "fall", setup), map[string]bool{}
	for !p.Over() {
		for _, prompt := range p.prompts() {
			shown[prompt] = true
		}
		p.CatchUp(600 * second)
	}
	if len(shown) != 30 {
		t.Errorf("%d of 30 were shown", len(shown))
	}
}
