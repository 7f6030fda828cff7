package board_test

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/game"
)

// asked plays a quiz on a spreadsheet of one card in some mode, and reports whether what was typed cleared the card.
func asked(t *testing.T, mode, prompt, key, typed string) bool {
	var sheet strings.Builder
	if err := csv.NewWriter(&sheet).WriteAll([][]string{{prompt, key}}); err != nil {
		t.Fatal(err)
	}
	setup := fromFile(t, "quiz.csv", sheet.String())
	setup.Once, setup.Submit = true, "enter"
	p := start(t, mode, setup)
	p.wait(120)
	if mode == "sprint" {
		p.typeAt(typed, 1)
		p.act(game.Submit)
	} else {
		p.Do(game.Command{Line: typed})
	}
	return p.Summary().Typing.Right == 1
}

func TestEveryModeMarksAlike(t *testing.T) {
	for _, c := range []struct {
		prompt, key, typed string
		right              bool
	}{
		{"Derivative of exp(x)?", "exp(x)", "exp", false},
		{"The first landing?", "July 20, 1969", "1969", false},
		{"The first landing?", "July 20, 1969", "july 20  1969", true},
		{"A quarter?", "0.25", ".25", true},
		{"Katze", "cat, kitty", "kitty", true},
	} {
		for _, mode := range []string{"sprint", "fly", "fall"} {
			if got := asked(t, mode, c.prompt, c.key, c.typed); got != c.right {
				t.Errorf("%s: %q for %q is right: %v", mode, c.typed, c.key, got)
			}
		}
	}
}

func TestASaveWithGlossesTakesTheirPartsStill(t *testing.T) {
	p := start(t, "sprint", fromFile(t, "words.csv", `Katze,"cat, kitty"`))
	released := bytes.Replace(p.saved(), []byte(`"marking":"by-prompt"`), []byte(`"glosses":true`), 1)
	game, err := board.Restore("sprint", released, p.Material())
	if err != nil || bytes.Equal(released, p.saved()) {
		t.Fatalf("%v, from %s", err, released)
	}
	p = &player{Game: game, t: t}
	p.keys("kitty")
	if p.Summary().Typing.Right != 1 {
		t.Error("a part of the answer is refused")
	}
}

func TestAPartOfAReversedPromptDoesNotAnswerIt(t *testing.T) {
	for typed, want := range map[string]int{"kitty": 0, "Katze": 1} {
		setup := fromFile(t, "imported.txt", "imported\nKatze,\"cat, kitty\",cat,kitty\n")
		setup.Reverse, setup.Once = true, true
		p := start(t, "sprint", setup)
		p.keys(typed)
		p.act(game.Submit)
		if got := p.Summary().Typing.Right; got != want {
			t.Errorf("%q has %d right", typed, got)
		}
	}
}
