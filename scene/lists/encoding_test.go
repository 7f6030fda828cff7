package lists_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/scenetest"
	"typelane/wordfiles/listtest"
)

const (
	question = "Which of these looks right?"
	// russian is "кот,cat" and "дом,house" in Windows-1251.
	russian = "\xea\xee\xf2,cat\n\xe4\xee\xec,house\n"
)

// pick presses the key of the first row that starts with a text.
func pick(s *scenetest.Session, text string) {
	s.Helper()
	s.Sees(question)
	row := regexp.MustCompile(`(\w)  ` + text).FindStringSubmatch(s.Screen())
	if row == nil {
		s.Fatalf("no row has %q:\n%s", text, s.Screen())
	}
	s.Type(row[1])
}

func expectDeck(s *scenetest.Session, want ...string) {
	s.Helper()
	if got := s.Deck(); !slices.Equal(got, want) {
		s.Errorf("the deck is %q, want %q", got, want)
	}
}

func russianHome(t *testing.T) *scenetest.Home {
	h := scenetest.NewHome(t)
	h.Sheet("v.csv", russian)
	return h
}

func TestStartAsksOnceEvenIfTheGuessesWereAccepted(t *testing.T) {
	h := russianHome(t)
	h.Choose("v.csv", `{}`)
	s := h.Launch("wordfile=v")
	s.Open("Start")
	s.Press(input.Enter) // This key was typed ahead.
	s.Sees(question, "v.csv", "Cyrillic")
	s.Press(input.Esc)
	s.Open("Start")
	pick(s, "кот")
	s.Sees("Ready?")
	expectDeck(h.Launch("wordfile=v"), "дом", "кот")
}

func TestADoubtFollowsTheQuestion(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("v.csv", "1,\xea\xee\xf2,cat\n2,\xe4\xee\xec,house\n3,\xf1\xfb\xf0,cheese\n")
	s := h.Launch("wordfile=v")
	s.Open("Start")
	pick(s, "1,кот")
	s.Sees("─ Columns", "кот")
}

func TestEveryRowCanBeReachedAndToldApartOnTheSmallestScreen(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("v.txt", listtest.Encoded(t, "windows-1252", "Il était une fois, dans un pays\ntrès\nà\ncôté\n"))
	s := h.Launch("wordfile=v")
	s.Open("Start")
	s.Sees("était trčs ŕ", "était trčs ą")

	h.Sheet("v.txt", "Title\n\xe4\xe0\n")
	s = h.Launch("wordfile=v")
	s.Open("Start")
	s.Misses("Japanese, EUC")
	s.Press(input.Up)
	s.SeesLine(`\* [a-i] .*Japanese, EUC`)
	s.Press(input.Enter)
	if stored := h.ReadFile(h.Dirs.Columns()); !strings.Contains(stored, `"legacyEncoding":"euc-jp"`) {
		t.Error(stored)
	}
}

func TestWordfileSelectAnnouncesTheQuestionAndEachOfItsKeysAsksIt(t *testing.T) {
	for key, next := range map[input.Key]string{input.Enter: "Wordfile Select", "o": "─ Columns", "b": "─ Browse"} {
		s := russianHome(t).Launch("wordfile=v")
		s.Open("Wordfile Select")
		s.Sees("one question", "spellings")
		s.Misses("error")
		s.Press(key)
		pick(s, "кот")
		s.Sees(next, "кот", "house")
	}
}

func TestAddingAsksAndThenAdds(t *testing.T) {
	h := russianHome(t)
	s := h.Launch("wordfile=v")
	s.Open("Add Words")
	s.Type("да")
	s.Press(input.Enter)
	s.Type("yes")
	s.Press(input.Enter)
	pick(s, "кот")
	s.Sees("Added to v: да")
	s.Misses("Not added")
	h.ExpectFile(h.ListPath("v.csv"), russian+"\xe4\xe0,yes\n")
}

func TestColumnsChangesTheAnswerWhichEndsWhenTheFileBecomesUTF8(t *testing.T) {
	h := russianHome(t)
	s := h.Launch("wordfile=v")
	s.Open("Start")
	pick(s, "êîò")
	s.Press("o")
	s.MoveTo("Encoding")
	s.Press(input.Left)
	s.Sees("windows-1251", "кот")
	expectDeck(h.Launch("wordfile=v"), "дом", "кот")

	h.Sheet("v.csv", "сыр,cheese\nда,yes\n")
	expectDeck(h.Launch("wordfile=v"), "да", "сыр")

	h.Sheet("v.csv", russian)
	s.Press(input.Backspace)
	pick(s, "ЙНР")
	s.Sees("─ Columns", "ЙНР")
	expectDeck(h.Launch("wordfile=v"), "ДНЛ", "ЙНР")
}

func TestTheQuestionCoversAQuiz(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Sheet("v.csv", listtest.Encoded(t, "shift-jis", "dog,犬\ncat,ねこ\n"))
	h.Sheet("w.csv", "beetle,K\xe4fer\nsize,Gr\xf6\xdfe\n")
	for name, answer := range map[string]string{"v": "犬", "w": "fer"} {
		s := h.Launch("wordfile="+name, "once=on")
		s.Open("Start")
		s.Sees(question, "···")
		s.Misses(answer)
	}
}

func TestASavedGameComesBeforeTheQuestion(t *testing.T) {
	h := russianHome(t)
	h.Choose("v.csv", `{"encoding": "windows-1251"}`)
	s := h.Launch("wordfile=v", "mode=sprint")
	s.Begin()
	s.Type("x")
	s.Quit()
	h.Choose("v.csv", `{}`)
	s = h.Launch("wordfile=v")
	s.Open("Start")
	s.Sees("One question first", "c continues")
	s.Press(input.Enter)
	s.Sees(question)
	s.Press(input.Esc)
	s.Open("Continue")
	s.SeesLine("кот|дом")
}

func TestAPipeIsAskedAboutAndNothingIsStored(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Stdin = russian
	s := h.Launch("wordfile=-")
	s.Open("Start")
	pick(s, "кот")
	expectDeck(s, "дом", "кот")
	if _, err := os.Stat(h.Dirs.Columns()); err == nil {
		t.Error("an answer is stored")
	}
}

func TestABookIsAskedAboutOnceAndReadyChangesTheAnswer(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile("book.txt", "\xea\xee\xf2 \xe4\xee\xec\n")
	start := func() *scenetest.Session {
		launch := h.NewLaunch("mode=sprint")
		launch.Text = "book.txt"
		s := h.LaunchAs(launch)
		s.Open("Start")
		return s
	}
	pick(start(), "êîò")
	s := start()
	s.Sees("Ready?", "o Encoding")
	s.Press("o")
	pick(s, "кот")
	s = start()
	s.Press(input.Enter)
	s.Sees("кот дом")
}

func TestADroppedFileIsStoredOnlyWithAnAnswer(t *testing.T) {
	h := scenetest.NewHome(t)
	drop(h, "v.csv", russian).Press(input.Esc)
	s := drop(h, "v.csv", "German,English,Fran\xe7ais\n")
	pick(s, "")
	s.Sees("no entries")
	if _, err := os.Stat(h.ListPath("v.csv")); err == nil {
		t.Fatal("the file is stored")
	}
	s = drop(h, "v.csv", russian)
	pick(s, "кот")
	s.Sees("Added and selected: v")
	drop(h, "v.csv", russian).Sees("selected: v")
	if got := cards(h); !strings.Contains(got, "кот=cat") {
		t.Errorf("the cards are %s", got)
	}
}

func TestAnUpdateInAnotherEncodingKeepsThePlayersOwnEntries(t *testing.T) {
	const newer = "кот,cat\nсыр,cheese\n"
	for _, update := range []struct{ choice, content string }{
		{`{"legacyEncoding": "windows-1251"}`, listtest.Encoded(t, "koi8-r", newer)},
		{`{}`, listtest.Encoded(t, "windows-1251", newer)},
		{`{}`, newer}, // Here the question is about the old version.
	} {
		h := russianHome(t)
		h.Choose("v.csv", update.choice)
		s := drop(h, "v.csv", update.content)
		pick(s, "кот")
		s.Sees("Update v", "дом")
		s.Press(input.Enter)
		expectDeck(h.Launch("wordfile=v"), "дом", "кот", "сыр")
	}
}

func TestALinkOfSuchAListNeedsNoQuestionUnlessItHoldsTheWholeFile(t *testing.T) {
	h := russianHome(t)
	var link player.Link
	s := h.Visit(player.Page{Share: func(shared player.Link) error { link = shared; return nil }}, h.NewLaunch("wordfile=v"))
	s.Open("Copy Link")
	pick(s, "кот")
	expectDeck(follow(t, link), "дом", "кот")

	link.List = &player.Carried{Name: "v.csv", Data: []byte(russian)}
	s = follow(t, link)
	s.Open("Start")
	pick(s, "кот")
	expectDeck(s, "дом", "кот")
}
