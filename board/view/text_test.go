package view_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
)

func TestLongTextScrolls(t *testing.T) {
	setup := boardtest.Words(t, boardtest.Numbered("word#", 200)...)
	setup.Words = 200
	p := boardtest.Start(t, "sprint", setup)
	for _, word := range p.TextToType() {
		if !slices.Contains(strings.Fields(p.Screen()), word) {
			t.Fatalf("%s is out of view:\n%s", word, p.Screen())
		}
		p.Type(word + " ")
	}
}

func TestTheCursorIsInTheTextAndSurplusLettersShow(t *testing.T) {
	p := boardtest.StartPassage(t, game.Whole, "red fox runs")
	p.Type("red f")
	if p.UnderCursor() != "ox runs" {
		t.Errorf("the cursor is on %q", p.UnderCursor())
	}
	p.Type("oxes")
	if p.Styled(boardtest.Red) != "es" || p.UnderCursor() != "runs" {
		t.Error(p.Screen())
	}
}

func TestCodeKeepsItsLinesAndSkipsItsIndentation(t *testing.T) {
	p := boardtest.StartPassage(t, game.Code, "if a {\n    b  = 1\n\n    c()\n}")
	seesInOrder(p, "│ if a {", "│     b  = 1", "│  ", "│     c()", "│ }")
	p.Type("if a {")
	if p.UnderCursor() != "¬" {
		t.Errorf("the cursor is on %q", p.UnderCursor())
	}
	p.Type(" \n")
	if p.UnderCursor() != "b  = 1" || p.TabRestarts() {
		t.Errorf("the cursor is on %q", p.UnderCursor())
	}
	p = p.Resumed()
	p.Type("  b  = 1\n\nc()\n}")
	p.Ends(8, 8, 100*18/19)
}

// seesInOrder looks for rows, one under the other, that start with some texts.
func seesInOrder(p *boardtest.Player, starts ...string) {
	p.T.Helper()
	for i := range starts {
		starts[i] = regexp.QuoteMeta(starts[i])
	}
	if !regexp.MustCompile("(?m)^" + strings.Join(starts, ".*\n")).MatchString(p.Screen()) {
		p.T.Fatalf("no %q:\n%s", starts, p.Screen())
	}
}

func TestTextWithNoSpacesWrapsAndIsTypedAsItStands(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("吾輩は猫である。名前はまだ無い。", 12), strings.Repeat("ภาษาไทยไม่มีช่องว่าง", 9), "see " + strings.Repeat("https://example.org/", 9) + " now",
	} {
		p := boardtest.StartPassage(t, game.Whole, text)
		for i, r := range text {
			p.DrawAt(60, 20)
			if x, y := p.Grid.Cursor(); x < 1 || x > 58 || y > 16 {
				t.Fatalf("after %s, the cursor is at %d,%d:\n%s", text[:i], x, y, p.Screen())
			}
			p.TypeAt(string(r), 12)
		}
		s := p.Summary().Typing
		p.Ends(s.Asked, s.Asked, 100)
		boardtest.Near(t, "WPM", s.WPM, 60, 1)
	}
}
