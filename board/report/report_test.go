package report_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/board/report"
)

func TestTheExampleGivesNoAnswerAway(t *testing.T) {
	example := regexp.MustCompile(`For \[(.+)\], type (\S+) or its name, (.+)\.`)
	boardtest.ForEach(t, boardtest.TypingGames, func(t *testing.T, v boardtest.Variant) {
		for _, list := range boardtest.EmojiLists {
			for _, once := range []bool{false, true} {
				setup := boardtest.Builtin(t, list)
				setup.Source, setup.Once = list, once
				p := v.Start(t, setup)
				text, _ := p.Briefing()
				found := example.FindStringSubmatch(strings.Join(text, "\n"))
				if found == nil {
					t.Fatalf("%s has no example: %q", list, text)
				}
				entry, dealt := boardtest.EmojiEntry(t, found[1]), strings.FieldsFunc(p.Material(), func(r rune) bool { return r == '\t' || r == '\n' })
				for _, part := range found[1:] {
					if slices.Contains(dealt, part) || !strings.Contains(entry, part) {
						t.Errorf("%s: %q is in the game, or not in %s", list, part, entry)
					}
				}
			}
		}
	})
}

func TestAMarkIsGoodOnlyAboveHalfOfTheWholeQuiz(t *testing.T) {
	for _, c := range []struct {
		typing game.Typing
		text   string
		good   bool
	}{
		{game.Typing{Asked: 4, Right: 3}, "3 of 4 right.", true},
		{game.Typing{Asked: 4, Right: 2, Hinted: 2}, "2 of 4 right, and 2 more with a hint.", false},
		{game.Typing{Asked: 4, Right: 4, Questions: 10}, "4 of 10 right.", false},
	} {
		if text, good := report.Mark(&c.typing); text != c.text || good != c.good {
			t.Errorf("%q, good %t; want %q, good %t", text, good, c.text, c.good)
		}
	}
}

func TestABriefingSaysWhatToTypeAndWhatEndsTheGame(t *testing.T) {
	for want, change := range map[string]func(*game.Setup){
		"Miss 10 and the game is over.":                           func(*game.Setup) {},
		"This is a quiz: each of the 2 entries comes once.":       func(s *game.Setup) { s.Once = true },
		"It ends when you have answered each. A miss comes back.": func(s *game.Setup) { s.Due, s.NewCards = true, 5 },
	} {
		setup := boardtest.Words(t, "Hund,dog", "Katze,cat")
		change(&setup)
		text, _ := boardtest.Start(t, "fly", setup).Briefing()
		if text[0] != "Type the answer to each [prompt] before it gets across." || text[len(text)-1] != want {
			t.Errorf("%q does not end with %q", text, want)
		}
	}
}
