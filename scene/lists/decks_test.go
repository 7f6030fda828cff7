package lists_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/lists"
	"typelane/scene/scenetest"
	"typelane/scene/screen"
)

// learn answers some cards of a list whose answers are all x, and lets the day pass.
func learn(h *scenetest.Home, wordfile string, cards int) {
	s := h.Launch("mode=sprint", "wordfile="+wordfile, fmt.Sprint("sprintWords=", cards))
	s.Begin()
	s.TypeAt(strings.Repeat("x", cards), 40)
	s.Settle()
	h.Now = h.Now.Add(24 * time.Hour)
}

func dueCards(h *scenetest.Home, flags ...string) int {
	s, total := h.Launch(flags...), -1
	s.Player.Records.DueCards(func(due int) { total = due })
	s.Settle()
	return total
}

func cardStatistics(h *scenetest.Home) *scenetest.Session {
	s := h.Launch()
	s.Open("Statistics")
	s.Press(input.Left, input.Left)
	return s
}

func TestGroupsFoldAndTheFilterSearchesThemAll(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("mine", "a,x")
	s := h.Launch("wordfile=rust")
	s.Open("Wordfile Select")
	s.SeesLine(`(?s)mine .*▸ Words +6 lists.*▾ Code.*python.*\* rust \*.*▸ Flashcards.*▸ Emoji`)
	s.Press(input.Left, "d", "b")
	s.Sees("* ▸ Code", "Enter open")
	s.Misses("Rust keywords")
	s.Press(input.Right)
	s.Sees("Rust keywords", "Enter fold")
	s.Press(input.Enter)
	s.Misses("Rust keywords")
	s.Type("/kataka")
	s.Sees("* katakana ")
	s.Misses("▸")
	s.Press(input.Esc)
	s.Sees("▾ Flashcards", "hiragana", "* katakana ")
	s.Open("▸ Emoji")
	s.Sees("* ▾ Emoji", "emoji-flags")
}

func TestAListPlayedByItsPathIsRememberedUntilItHasGone(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile("school/verbs.txt", "Verbs\na,x\nb,x\nc,x\n")
	h.WriteFile("plain.txt", "Plain\nx\n")
	learn(h, "school/verbs.txt", 2)
	learn(h, "plain.txt", 1)
	for _, flags := range [][]string{nil, {"wordfile=school/verbs.txt"}} {
		s := h.Launch(flags...)
		s.Open("Wordfile Select")
		s.SeesLine(`(?s)verbs.txt[ *]+Verbs +2 due +3.*plain.txt +Plain +1`)
		if strings.Count(s.Screen(), "verbs.txt") != 1 {
			t.Errorf("listed twice:\n%s", s.Screen())
		}
	}
	s := h.Launch("reverse=true")
	s.Open("Wordfile Select")
	s.SeesLine(`verbs.txt +Verbs +3`)
	if err := os.Remove("school/verbs.txt"); err != nil {
		t.Fatal(err)
	}
	s = h.Launch()
	s.Open("Wordfile Select")
	s.Misses("verbs")
}

func TestOnlyTheLatestPathsAreRemembered(t *testing.T) {
	h := scenetest.NewHome(t)
	var games strings.Builder
	play := func(minute int, source, file string) {
		h.WriteFile(file, "Title\nword\n")
		fmt.Fprintf(&games, `{"version":1,"time":"2026-01-02T03:%02d:00Z","mode":"fly","source":%q,"player":"tester","variant":"~/%s"}`+"\n", minute, source, file)
	}
	for i := range 25 {
		play(i, fmt.Sprint("list", i), fmt.Sprintf("list%d.txt", i))
	}
	play(30, "list99.go", "list99.go")
	h.WriteFile(h.Dirs.History(), games.String())
	s := h.Launch()
	s.Open("Wordfile Select")
	s.Type("/.txt")
	s.SeesLine(`(?s)1/20 .*list24.txt.*list23.txt`)
}

func TestCountsFollowTheListAsItIsNow(t *testing.T) {
	h := scenetest.NewHome(t)
	if due := dueCards(h); due != 0 {
		t.Errorf("%d due before any game", due)
	}
	h.Wordfile("mine", "a,x", "b,x", "c,x")
	learn(h, "mine", 3)
	h.Wordfile("mine", "a,y,x", "b,x", "d,x", "e,x")
	cardStatistics(h).SeesLine(`mine +2 +2 +0 +2`)
	if due, reversed := dueCards(h), dueCards(h, "reverse=true"); due != 2 || reversed != 0 {
		t.Errorf("%d due, and %d reversed", due, reversed)
	}
	if err := os.Rename(h.ListPath("mine.txt"), h.ListPath("moved.txt")); err != nil {
		t.Fatal(err)
	}
	h.Wordfile("other", "q,x")
	s := cardStatistics(h)
	s.SeesLine(`moved +2 +2 +0 +2`)
	s.Misses("mine")
	h.Wordfile("moved", "x,a", "y,d")
	cardStatistics(h).SeesLine(`moved.*reversed\)? +1 +1 +0 +1`)
	if err := os.Remove(h.ListPath("moved.txt")); err != nil {
		t.Fatal(err)
	}
	cardStatistics(h).Sees("No cards yet")
}

func TestDeckSelectOffersTheBegunDecksFirst(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("afresh", "q,x")
	h.Wordfile("copied", "word")
	h.Wordfile("few", "a,x")
	h.Wordfile("many", "b,x", "c,x")
	learn(h, "few", 1)
	learn(h, "many", 2)
	open := func(flags ...string) *scenetest.Session {
		s := h.Launch(flags...)
		s.Stack = engine.NewStack(lists.Screens{Opener: screen.Opener{Player: s.Player}}.DeckSelect(func() engine.Transition {
			return engine.Replace(lists.Screens{Opener: screen.Opener{Player: s.Player}}.WordfileSelect())
		}))
		s.Settle()
		return s
	}
	open("wordfile=afresh").Sees("* afresh *")
	s := open()
	s.SeesLine(`(?s)\* many .* 2 due.*few .* 1 due.*afresh.*▾ Flashcards.*hiragana.*typelane play cards FILE`)
	s.Misses("copied")
	s.Misses("Words")
	s.Open("few")
	s.Sees("Wordfile Select", "* few *")
}

func BenchmarkDueCards(b *testing.B) {
	for _, size := range []int{0, 2000, 20_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			h := scenetest.NewHome(b)
			var rows, cards []string
			for i := range size {
				rows, cards = append(rows, fmt.Sprintf("p%d,a%d", i, i)), append(cards, fmt.Sprintf(`"p%d\ta%d":{"box":1,"due":1}`, i, i))
			}
			if size > 0 {
				h.Wordfile("big", rows...)
				h.WriteFile(h.Dirs.Practice(), `{"version":1,"players":{"tester":{"topics":{"big":{"cards":{`+strings.Join(cards, ",")+`}}}}}}`)
			}
			s, total := h.Launch(), -1
			for b.Loop() {
				s.Player.Records.DueCards(func(due int) { total = due })
				s.Settle()
			}
			if total != size {
				b.Errorf("%d due", total)
			}
		})
	}
}
