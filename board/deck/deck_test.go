package deck_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/boardtest"
	"typelane/board/game"
)

func TestAPartOfAReversedPromptDoesNotAnswerIt(t *testing.T) {
	for typed, want := range map[string]int{"kitty": 0, "Katze": 1} {
		setup := boardtest.FromFile(t, "imported.txt", "imported\nKatze,\"cat, kitty\",cat,kitty\n")
		setup.Reverse, setup.Once = true, true
		p := boardtest.Start(t, "sprint", setup)
		p.Type(typed)
		p.Act(game.Submit)
		if got := p.Summary().Typing.Right; got != want {
			t.Errorf("%q has %d right", typed, got)
		}
	}
}

func TestPunctuationAndNumbers(t *testing.T) {
	for _, c := range []struct {
		punctuation, numbers bool
		want, unwanted       string
	}{{true, false, `^\W?[A-Z].*[.?!] \W?[A-Z].*[.?!]$`, `\d`}, {false, true, `\d`, `[A-Z.,]`}, {true, true, `\d.*[.?!]$`, `  `}} {
		for seed := range uint64(20) {
			setup := boardtest.Builtin(t, "english")
			setup.Seed, setup.Punctuation, setup.Numbers = seed, c.punctuation, c.numbers
			p := boardtest.Start(t, "sprint", setup)
			text := strings.Join(p.TextToType(), " ")
			if !regexp.MustCompile(c.want).MatchString(text) || regexp.MustCompile(c.unwanted).MatchString(text) {
				t.Errorf("%+v: %s", c, text)
			}
			p.Type(text)
			p.Ends(25, 25, 100)
		}
	}
}

func TestAnASCIITerminalGetsPlainSpellings(t *testing.T) {
	setup := boardtest.Defaults()
	setup.Passage, setup.ASCII = "It’s a “café”… 字 fine", true
	p := boardtest.Start(t, "sprint", setup)
	p.Sees(`It's a "cafe"... fine`)
	if _, notes := p.Briefing(); len(notes) != 1 || !strings.Contains(notes[0], "1 entry is left out") {
		t.Error(notes)
	}
	setup = boardtest.Words(t, "don’t")
	setup.ASCII = true
	boardtest.Start(t, "fly", setup).Sees("don't")
}

// dealt clears n prompts of Fly one at a time, and returns them.
func dealt(t *testing.T, setup game.Setup, n int) []string {
	setup.MinWords, setup.MaxWords = 1, 1
	p := boardtest.Start(t, "fly", setup)
	var order []string
	for range n {
		order = append(order, p.Prompts()[0])
		p.Type(order[len(order)-1] + "\n")
	}
	return order
}

func TestNoPromptRepeatsBeforeTheRestWereSeen(t *testing.T) {
	for _, size := range []int{1, 2, 7, 64, 65} {
		setup := boardtest.Words(t, boardtest.Numbered("w#", size)...)
		order := dealt(t, setup, 3*size)
		for round := range slices.Chunk(order, size) {
			if distinct := slices.Compact(slices.Sorted(slices.Values(round))); len(distinct) != size {
				t.Errorf("a round of %d is %v", size, round)
			}
		}
		if !slices.Equal(order, dealt(t, setup, 3*size)) {
			t.Errorf("the same seed dealt %d words differently", size)
		}
		setup.Seed++
		if size > 2 && (slices.Equal(order, dealt(t, setup, 3*size)) || slices.Equal(order[:size], order[size:2*size])) {
			t.Errorf("another seed or round dealt %d words alike", size)
		}
	}
}

func TestEntriesThatCannotBePlayedAreCounted(t *testing.T) {
	setup := boardtest.Words(t, "cat", "a", "héllo", strings.Repeat("w", 59), strings.Repeat("字", 30), strings.Repeat("w", 58))
	setup.MinWordLength = 2
	_, notes := boardtest.Start(t, "fly", setup).Briefing()
	if want := []string{`2 entries are left out: too wide for the board ("wwwwwwwwwwwwwwwwwwwwwww…").`, "1 entry is left out: outside the min and max word length."}; !slices.Equal(notes, want) {
		t.Errorf("the notes are %q", notes)
	}
	setup = boardtest.Words(t, "héllo")
	setup.ASCII = true
	if _, err := board.Start("fly", setup); err == nil || !strings.Contains(err.Error(), "LANG") {
		t.Errorf("in an ASCII locale: %v", err)
	}
}

func TestReverseSwapsAndMergesPrompts(t *testing.T) {
	setup := boardtest.Words(t, "ao,blue", "aoi,blue")
	setup.Reverse = true
	p := boardtest.Start(t, "fly", setup)
	if got := p.Prompts(); !slices.Equal(got, []string{"blue", "blue"}) {
		t.Fatalf("the board has %v", got)
	}
	p.Type("aoi" + "ao\n")
	p.Scored(5)
}
