package lists_test

import (
	"archive/zip"
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
)

const (
	// The first release read unevenCommas as it is read now, and typed each line of slashes whole.
	unevenCommas = "My sayings\nwell, well\nno, never\nhello there\ngood night\nthank you\n"
	slashes      = "My pairs\nsol/sun\nmar/sea\npan/bread\nluz/light\nrey/king\n"
)

func isAsked(s *scenetest.Session) bool { return strings.Contains(s.Screen(), "╭─ Columns") }

func TestADoubtfulGuessIsAskedAboutOnce(t *testing.T) {
	for _, leave := range []input.Key{input.Enter, input.Esc} {
		h := scenetest.NewHome(t)
		h.Sheet("pairs.txt", slashes)
		s := h.Launch("wordfile=pairs")
		s.Open("Start")
		s.Sees("╭─ Columns", "sol = sun", "may be meant")
		s.Press(leave)
		s.Sees("Ready?")
		s.Misses("may be meant")
		s.Quit()
		s = h.Launch("wordfile=pairs")
		s.Begin()
		if variant(s) != "" {
			t.Error(variant(s))
		}
	}
}

func TestAListThatWasPlayedIsNotAskedAbout(t *testing.T) {
	for _, c := range []struct {
		text, player, source string
		asked                bool
	}{
		{unevenCommas, "tester", "mine", false},
		{unevenCommas, "tester", "mine (reversed)", false},
		{unevenCommas, "tester", "mine2", true},
		{unevenCommas, "other", "mine", true},
		{slashes, "tester", "mine", false},
	} {
		h := scenetest.NewHome(t)
		h.Sheet("mine.txt", c.text)
		h.WriteFile(h.Dirs.History(), `{"version":1,"time":"2026-01-01T12:00:00Z","mode":"fall","source":"`+c.source+`","player":"`+c.player+`"}`+"\n")
		s := h.Launch("wordfile=mine")
		s.Open("Start")
		if isAsked(s) != c.asked {
			t.Errorf("%+v:\n%s", c, s.Screen())
		}
	}
}

func TestAQuizOnlyTellsOfADoubt(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("pairs.txt", slashes)
	s := h.Launch("wordfile=pairs", "once=true")
	s.Open("Start")
	s.Sees("Ready?", "may be meant")
	s.Press(input.Esc)
	seesNoneOf(s, "sun", "bread", "light", " king")
}

// withWorkbook returns a home with the wordfile book, which has two sheets.
func withWorkbook(t *testing.T) *scenetest.Home {
	sheet := func(name, prompt, answer string) string {
		cell := func(text string) string { return "<table:table-cell><text:p>" + text + "</text:p></table:table-cell>" }
		return `<table:table table:name="` + name + `"><table:table-row>` + cell(prompt) + cell(answer) + "</table:table-row></table:table>"
	}
	var book strings.Builder
	archive := zip.NewWriter(&book)
	content, _ := archive.Create("content.xml")
	_, _ = content.Write([]byte("<office:spreadsheet>" + sheet("Pets", "Hund", "dog") + sheet("Food", "Brot", "bread") + "</office:spreadsheet>"))
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	h := scenetest.NewHome(t)
	h.Sheet("book.ods", book.String())
	return h
}

func TestAWorkbookIsRefusedBeforeAnEditIsTyped(t *testing.T) {
	s := withWorkbook(t).Launch("wordfile=book")
	s.Open("Wordfile Select")
	s.Press("b", input.Enter)
	s.Sees("Hund", "is a workbook")
	s.Misses("Answers")
}

func TestASheetIsChosenAndMakesAnotherKindOfGame(t *testing.T) {
	s := withWorkbook(t).Launch("wordfile=book")
	s.Open("Start")
	s.Sees("Hund = dog")
	s.MoveTo("Sheet")
	s.Press(input.Right)
	s.Sees("Brot = bread")
	s.Press(input.Enter, input.Enter)
	if variant(s) != "sheet food" {
		t.Error(variant(s))
	}
}
