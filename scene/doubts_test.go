package scene

import (
	"archive/zip"
	"strings"
	"testing"

	"typelane/input"
)

const (
	// The first release read unevenCommas as it is read now, and typed each line of slashes whole.
	unevenCommas = "My sayings\nwell, well\nno, never\nhello there\ngood night\nthank you\n"
	slashes      = "My pairs\nsol/sun\nmar/sea\npan/bread\nluz/light\nrey/king\n"
)

func (s *session) isAsked() bool { return strings.Contains(s.screen(), "╭─ Columns") }

func TestADoubtfulGuessIsAskedAboutOnce(t *testing.T) {
	for _, leave := range []input.Key{input.Enter, input.Esc} {
		h := newHome(t)
		h.sheet("pairs.txt", slashes)
		s := h.launch("wordfile=pairs")
		s.open("Start")
		s.sees("╭─ Columns", "sol = sun", "may be meant")
		s.press(leave)
		s.sees("Ready?")
		s.misses("may be meant")
		s.quit()
		s = h.launch("wordfile=pairs")
		if s.begin(); s.variant() != "" {
			t.Error(s.variant())
		}
	}
}

func TestAListThatWasPlayedIsAskedAboutOnlyIfItNowReadsDifferently(t *testing.T) {
	for _, c := range []struct {
		text, player, source string
		asked                bool
	}{
		{unevenCommas, "tester", "mine", false},
		{unevenCommas, "tester", "mine (reversed)", false},
		{unevenCommas, "tester", "mine2", true},
		{unevenCommas, "other", "mine", true},
		{slashes, "tester", "mine", true},
	} {
		h := newHome(t)
		h.sheet("mine.txt", c.text)
		h.write(h.dirs.History(), `{"version":1,"time":"2026-01-01T12:00:00Z","mode":"fall","source":"`+c.source+`","player":"`+c.player+`"}`+"\n")
		s := h.launch("wordfile=mine")
		if s.open("Start"); s.isAsked() != c.asked {
			t.Errorf("%+v:\n%s", c, s.screen())
		}
	}
}

func TestAQuizOnlyTellsOfADoubt(t *testing.T) {
	h := newHome(t)
	h.sheet("pairs.txt", slashes)
	s := h.launch("wordfile=pairs", "once=true")
	s.open("Start")
	s.sees("Ready?", "may be meant")
	s.press(input.Esc)
	s.seesNoneOf("sun", "bread", "light", " king")
}

// withWorkbook returns a home with the wordfile book, which has two sheets.
func withWorkbook(t *testing.T) *home {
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
	h := newHome(t)
	h.sheet("book.ods", book.String())
	return h
}

func TestAWorkbookIsRefusedBeforeAnEditIsTyped(t *testing.T) {
	s := withWorkbook(t).launch("wordfile=book")
	s.open("Wordfile Select")
	s.press("b", input.Enter)
	s.sees("Hund", "is a workbook")
	s.misses("Answers")
}

func TestASheetIsChosenAndMakesAnotherKindOfGame(t *testing.T) {
	s := withWorkbook(t).launch("wordfile=book")
	s.open("Start")
	s.sees("Hund = dog")
	s.moveTo("Sheet")
	s.press(input.Right)
	s.sees("Brot = bread")
	if s.press(input.Enter, input.Enter); s.variant() != "sheet food" {
		t.Error(s.variant())
	}
}
