package typing_test

import (
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/learn"
)

func TestTwoFilesWithOneNameDoNotShareACard(t *testing.T) {
	german := boardtest.Start(t, "fly", boardtest.Words(t, "dog,Hund"))
	german.Type("hund")
	french := boardtest.Words(t, "dog,chien")
	french.Memory.Learn(german.TakeEvidence(), 0)
	french.Practice = true
	if _, notes := boardtest.Start(t, "fly", french).Briefing(); !strings.Contains(notes[0], "1 new") {
		t.Error(notes)
	}
}

// learnt returns a memory that has had one right answer to a list's only card.
func learnt(t *testing.T, file, line, answer string) (memory learn.Memory) {
	setup := boardtest.FromFile(t, "a.csv", "German,English\n"+line)
	setup.Source, setup.Wordfile = "lesson1", file
	p := boardtest.Start(t, "sprint", setup)
	p.Type(answer + "\n")
	memory.Learn(p.TakeEvidence(), 0)
	return memory
}

func TestProgressFollowsACardThroughCopiesAndEdits(t *testing.T) {
	for line, want := range map[string]string{
		"Hund,dog": "1 due", `Hund,"dog, hound"`: "1 due", `Hund,"hound; Dog"`: "1 due", "Hund,chien": "1 new",
	} {
		setup := boardtest.FromFile(t, "b.csv", "German,English\n"+line)
		setup.Source, setup.Due, setup.NewCards, setup.Today, setup.Memory = "copy", true, 5, 1, learnt(t, "lesson1", "Hund,dog", "dog")
		p := boardtest.Start(t, "fly", setup)
		p.WaitFor("Hund")
		if _, notes := p.Briefing(); !strings.Contains(notes[0], want) {
			t.Errorf("%s: %v", line, notes)
		}
		p.Type("dog\n")
		setup.Memory.Learn(p.TakeEvidence(), 1)
		if topics := setup.Memory.Topics; want == "1 due" && (len(topics) != 1 || topics["copy"].Cards.Census(1, 3) != learn.Census{Learning: 1}) {
			t.Errorf("%s: %+v", line, topics)
		}
	}
}

func TestTwoFilesWithOneNameHaveATopicEach(t *testing.T) {
	// This is the topic as the first release named it.
	memory := learnt(t, "lesson1", "Hund,dog", "dog")
	for file, line := range map[string]string{"~/german/lesson1.csv": "Hund,dog", "~/russian/lesson1.csv": "собака,dog"} {
		setup := boardtest.FromFile(t, "a.csv", "Word,English\n"+line)
		setup.Source, setup.Wordfile = "lesson1", file
		p := boardtest.Start(t, "sprint", setup)
		p.Type("dog\n")
		memory.Learn(p.TakeEvidence(), 1)
	}
	if german := memory.Topics["~/german/lesson1.csv"]; len(memory.Topics) != 2 || german.Cards["Hund\tdog"].Box != 2 {
		t.Errorf("%+v", memory.Topics)
	}
}
