package play_test

import (
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
)

func TestABookmarkInTheFlatTextOpensAtItsWordAndMovesOn(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile("book.txt", "one two\n\n[Illustration: a picture]\n\nthree four\n\nfive six seven")
	// A release that showed no paragraphs wrote this bookmark, after the word "three".
	h.WriteFile(h.Dirs.Bookmarks(), `{"version":1,"players":{"tester":[{"text":"89d9d3be-3b","place":40}]}}`)
	s := ready(h)
	s.Press(input.Enter)
	s.SeesLine(`│ +four¬ +│`)
	s.SeesLine(`│ +five +│`)
	s.TypeAt("four five", 20)
	s.WaitFor("Results")
	if games := h.History(); len(games) != 1 || games[0].Variant != "text #89d9d3be" {
		t.Errorf("the book has another name in the records: %+v", games)
	}
	goesOnAt(h, "six seven")
}
