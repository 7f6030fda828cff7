package view_test

import (
	"strings"
	"testing"

	"typelane/board/boardtest"
)

func TestThePrefixLightsUpInEveryWordThatItFits(t *testing.T) {
	p := boardtest.Start(t, "fly", boardtest.Words(t, "cat", "car", "dog"))
	p.Type("ca")
	if p.Styled(boardtest.Lit) != "caca" || p.Styled(boardtest.Red) != "" {
		t.Errorf("lit: %q, red: %q", p.Styled(boardtest.Lit), p.Styled(boardtest.Red))
	}
	p.Type("x")
	if p.Styled(boardtest.Lit) != "" || p.Styled(boardtest.Red) != "cax" {
		t.Errorf("lit: %q, red: %q", p.Styled(boardtest.Lit), p.Styled(boardtest.Red))
	}
}

func TestHiddenAnswersCannotBeProbed(t *testing.T) {
	look := func(keys string) string {
		p := boardtest.Start(t, "fly", boardtest.Words(t, "dog,hund"))
		p.Type(keys)
		return strings.Replace(p.Screen(), "> "+keys, "", 1) + p.Styled(boardtest.Lit) + p.Styled(boardtest.Red)
	}
	if right, wrong := look("hu"), look("zz"); right != wrong {
		t.Errorf("a right start looks like this:\n%s\nand a wrong one like this:\n%s", right, wrong)
	}
}

func TestHintsCostPointsAndAMissShowsItsAnswer(t *testing.T) {
	p := boardtest.Start(t, "fly", boardtest.Words(t, "🍄,mushroom"))
	p.Type("\t\t")
	p.Sees("🍄 = mu······")
	p.Type("mushroom")
	p.Scored(6)
	for len(p.Summary().Typing.Missed) == 0 {
		p.Step()
	}
	p.Sees("missed: 🍄 = mushroom")
}

func TestAJammedLineKeepsItsCueInView(t *testing.T) {
	p := boardtest.Start(t, "fly", boardtest.Words(t, "apple"))
	p.Type("#" + strings.Repeat("apple", 20))
	p.Sees("apple    Backspace mends it, Space starts afresh")
	p.Scored(0)
}

func TestAFinishedWordThatWaitsForALongerOneSaysSo(t *testing.T) {
	const cue = "takes it"
	boardtest.ForEach(t, boardtest.Boards, func(t *testing.T, v boardtest.Variant) {
		for _, more := range []string{" ", "\n", "n", "then "} {
			p := v.Start(t, boardtest.Words(t, "the", "then"))
			p.WaitFor("the", "then")
			p.Type("th")
			if strings.Contains(p.Screen(), cue) {
				t.Fatalf("the cue came early:\n%s", p.Screen())
			}
			p.Type("e")
			p.Sees(cue)
			p.Resumed().Sees(cue)
			p.Type(more)
			p.Flawless(1)
			if strings.Contains(p.Screen(), cue) {
				t.Fatalf("the cue outlasted %q:\n%s", more, p.Screen())
			}
		}
	})
}

func TestCapsLockIsNamedWhenItIsTheCause(t *testing.T) {
	boardtest.ForEach(t, boardtest.TypingGames, func(t *testing.T, v boardtest.Variant) {
		for _, c := range []struct {
			entry, keys string
			cue         bool
		}{
			{"ruin", "RU", true}, {"ruin", "RUINED", true}, {"élan", "ÉL", true}, {"None", "nO", true}, {"None", "NO", true},
			{"ruin", "Ru", false}, {"ruin", "ZZ", false}, {"NASA", "NA", false}, {"dog,hund", "HU", false},
		} {
			p := v.Start(t, boardtest.Words(t, c.entry))
			if v.Mode != "sprint" {
				p.WaitFor()
			}
			p.Type(c.keys)
			if strings.Contains(p.Screen(), "Caps Lock") != c.cue {
				t.Errorf("%q for %q:\n%s", c.keys, c.entry, p.Screen())
			}
		}
	})
}
