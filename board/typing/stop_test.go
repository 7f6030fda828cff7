package typing_test

import (
	"testing"

	"typelane/board/boardtest"
	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/typing"
)

func stoppingFlow(t *testing.T, form game.Form, passage string) *typing.Flow {
	t.Helper()
	setup := boardtest.Words(t, "unused")
	setup.Form = form
	text := deck.Cut(passage, 100, &setup)
	session, err := typing.NewTextSession(setup, text)
	if err != nil {
		t.Fatal(err)
	}
	flow := typing.NewFlow(session, len(text.Words))
	flow.Joints, flow.Code, flow.StopOnError = text.Joints, form == game.Code, true
	return &flow
}

func TestAWrongKeyHoldsTheCursor(t *testing.T) {
	for _, c := range []struct {
		form          game.Form
		passage, keys string
		next          rune
		stuck         bool
		wrong         int
	}{
		{game.Whole, "red Fox", "rx", 'e', true, 1},
		{game.Whole, "red Fox", "rxxe", 'd', false, 2},
		{game.Whole, "red Fox", "re \n", 'd', true, 2},
		{game.Whole, "red Fox", "re\b\b", 'd', false, 0},
		{game.Whole, "red Fox", "reds", ' ', true, 1},
		{game.Whole, "red Fox", " red \b", 'F', false, 0},
		{game.Whole, "red Fox", "red  ", 'F', true, 1},
		{game.Whole, "red Fox", "red Fox", 0, false, 0},
		{game.Whole, "für dich", "fu", 'ü', false, 0},
		{game.Whole, "für dich", "fuü", 'r', false, 1},
		{game.Whole, "người a", "nguo\b\bươi\b\bời", ' ', false, 0},
		{game.Whole, "가나 a", "ㄱ\b가\b간\b가나", ' ', false, 0},
		{game.Code, "if x\n  y z", "if\n", ' ', true, 1},
		{game.Code, "if x\n  y z", "if x ", '\n', true, 1},
		{game.Code, "if x\n  y z", "if x\n\n  ", 'y', false, 0},
	} {
		f := stoppingFlow(t, c.form, c.passage)
		for _, r := range c.keys {
			command, special := map[rune]game.Command{'\b': {Backspace: true}, '\n': {Action: game.Submit}}[r]
			if !special {
				command.Char = r
			}
			f.Do(command)
		}
		if f.Next() != c.next || f.Stuck != c.stuck || f.Meter.Wrong != c.wrong || len(f.Missed) > 0 {
			t.Errorf("%q for %q: next %q, stuck %t, %d wrong keys, missed %v", c.keys, c.passage, f.Next(), f.Stuck, f.Meter.Wrong, f.Missed)
		}
	}
}
