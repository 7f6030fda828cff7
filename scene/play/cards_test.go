package play_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"typelane/board/boardtest"
	"typelane/board/learn"
	"typelane/input"
	"typelane/scene/keeper"
	"typelane/scene/scenetest"
)

func enter(s *scenetest.Session, text string) {
	s.Type(text)
	s.Press(input.Enter)
}

func numberedCards(count int) []string { return boardtest.Numbered("q#,a#", count) }

var numberedPrompt = regexp.MustCompile(`│ +q(\d+) +│`)

// withSchedules stores the practice data of the list "deck".
func withSchedules(tb testing.TB, h *scenetest.Home, cards learn.Cards) {
	memory, err := json.Marshal(learn.Memory{Topics: map[string]learn.Topic{"deck": {Entries: len(cards), Cards: cards}}})
	if err != nil {
		tb.Fatal(err)
	}
	h.WriteFile(h.Dirs.Practice(), fmt.Sprintf(`{"version":1,"players":{%q:%s}}`, h.Launch().Player.Settings.Values().Player, memory))
}

// reviewOne is a game of Cards on a list whose one card is due in box 4.
func reviewOne(t *testing.T, flags ...string) *scenetest.Session {
	h := scenetest.NewHome(t)
	h.Wordfile("deck", "song,la canción", "dog,el perro")
	today := keeper.Day(h.Now)
	withSchedules(t, h, learn.Cards{"song\tla canción": {Box: 4, Due: today}, "dog\tel perro": {Box: 4, Due: today + 5}})
	s := h.Launch(append([]string{"mode=cards", "wordfile=deck"}, flags...)...)
	s.Begin()
	return s
}

func boxOf(s *scenetest.Session, key string) int { return s.Memory().Topics["deck"].Cards[key].Box }

func TestASprintOfTheDueCardsIsCards(t *testing.T) {
	s := reviewOne(t, "mode=sprint", "due=true")
	s.Sees("Review", "LEFT 1")
	s.Misses("WPM")
	s.Press(input.Esc)
	s.SeesLine(`Continue +1 card left`)
}

func TestIWasRightChangesTheListOnlyIfThePlayerThenSaysSo(t *testing.T) {
	for _, adds := range []bool{false, true} {
		s := reviewOne(t)
		before := s.ReadFile(s.ListPath("deck.txt"))
		enter(s, "el tema")
		s.Press("Ctrl-Y")
		s.Sees("Results", "Ctrl-K add to the list: song = el tema")
		if adds {
			s.Press("Ctrl-K")
		}
		s.Quit()
		if after := s.ReadFile(s.ListPath("deck.txt")); (after != before) != adds || strings.Contains(after, "el tema") != adds || boxOf(s, "song\tla canción") != 5 {
			t.Errorf("the box is %d, and the list is %q", boxOf(s, "song\tla canción"), after)
		}
	}
}

func TestTheEndOffersFlyOnTodaysCardsWhereAnUntouchedWordIsNoLapse(t *testing.T) {
	s := reviewOne(t)
	enter(s, "la canción")
	s.Sees("REVIEWED 1", "Nothing is due tomorrow. The next card is in 5 days.", "f Fly with today's cards")
	s.Type("f")
	s.Press(input.Enter)
	for range 2 {
		s.WaitFor("[song]")
		if deck := s.Player.Saves.Current().Material(); strings.Contains(deck, "dog") {
			t.Errorf("the deck is %q", deck)
		}
		s.Sees("WAVE")
		s.Lose()
		s.Wait(3)
		s.Type("r")
	}
	if box := boxOf(s, "song\tla canción"); box != 5 {
		t.Errorf("the card is in box %d", box)
	}
}

func TestEachAnswerSurvivesAKillAndCountsOnce(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("deck", numberedCards(5)...)
	cards := learn.Cards{}
	for _, line := range numberedCards(5) {
		cards[strings.Replace(line, ",", "\t", 1)] = learn.Card{Box: 2, Due: keeper.Day(h.Now)}
	}
	withSchedules(t, h, cards)
	first := h.Launch("mode=cards", "wordfile=deck")
	first.Begin()
	for range 2 {
		enter(first, "a"+numberedPrompt.FindStringSubmatch(first.Screen())[1])
	}
	// The first launch is not quit, so the second finds what a kill would leave.
	second := h.Launch("mode=cards", "wordfile=deck")
	second.Open("Start")
	second.Sees("Today: 3 due.")
	enter(first, "a"+numberedPrompt.FindStringSubmatch(first.Screen())[1])
	first.Quit()
	risen := 0
	for _, card := range h.Memory().Topics["deck"].Cards {
		risen += card.Box - 2
	}
	if left, _ := filepath.Glob(filepath.Join(h.Dirs.State, "pending", "*")); risen != 3 || left != nil {
		t.Errorf("the cards have risen by %d boxes, and %v is left", risen, left)
	}
}

func TestCardsOnAListWithoutAnyLeadsToTheDecks(t *testing.T) {
	s := scenetest.NewHome(t).Launch("mode=cards")
	s.Open("Start", "hiragana")
	s.Sees("Today: 20 new.")
	s.Press(input.Enter)
	s.Sees("New card", "あ", "type  a")
}

// A student reviews all that is waiting, and keeps their own record of what each card's schedule should be.
type student struct {
	t      *testing.T
	home   *scenetest.Home
	random *rand.Rand
	boxes  map[string]learn.Schedule
}

// sit plays a launch, and returns the new cards that it brought and the size of each game.
func (st *student) sit(day int) (fresh int, portions []int) {
	intervals := []int{0, 1, 3, 7, 16, 35, 80, 180}
	s := st.home.Launch("mode=cards", "wordfile=deck")
	defer s.Quit()
	s.Open("Start")
	for !strings.Contains(s.Screen(), "done for today") && !strings.Contains(s.Screen(), "Tomorrow") && !strings.Contains(s.Screen(), "due tomorrow") {
		s.Wait(1)
		s.Press(input.Enter)
		portions = append(portions, s.Player.Saves.Current().Summary().Recap.Left)
		for screen := s.Screen(); !strings.Contains(screen, "Results"); screen = s.Screen() {
			number := numberedPrompt.FindStringSubmatch(screen)[1]
			was, met := st.boxes[number]
			if met == strings.Contains(screen, "New card") || was.Due > day && !strings.Contains(screen, "Last time") || !met && number != fmt.Sprint(len(st.boxes)) {
				st.t.Fatalf("on day %d the card is %+v, of %d:\n%s", day, was, len(st.boxes), screen)
			}
			switch {
			case !met:
				fresh, st.boxes[number] = fresh+1, learn.Schedule{Due: day}
			case strings.Contains(screen, "Review") && st.random.IntN(10) == 0:
				s.Wait(1)
				enter(s, "")
				st.boxes[number] = learn.Schedule{Due: day}
			case was.Due <= day:
				st.boxes[number] = learn.Schedule{Box: was.Box + 1, Due: day + intervals[was.Box+1]}
			}
			enter(s, "a"+number)
		}
	}
	return fresh, portions
}

func TestAMonthWith600CardsAcrossMidnightAFlightAndAWeekAway(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("deck", numberedCards(600)...)
	st := &student{t, h, rand.New(rand.NewPCG(1, 2)), map[string]learn.Schedule{}}
	berlin, chicago := time.FixedZone("", 3600), time.FixedZone("", -6*3600)
	first := keeper.Date(time.Date(2027, 3, 1, 12, 0, 0, 0, berlin))
	for date := 1; date <= 31; date++ {
		zone, day := berlin, first+date-1
		if date > 10 {
			zone = chicago
		}
		if date > 15 && date <= 22 {
			continue
		}
		h.Now = time.Date(2027, 3, date, 23, 55, 0, 0, zone)
		fresh, portions := st.sit(day)
		if fresh != 20 || portions[0] > 100 || date == 23 && len(portions) < 3 {
			t.Errorf("March %d has %d new cards, in games of %v", date, fresh, portions)
		}
		// Nothing comes back after midnight, nor when the flight of March 10 has turned the clock back.
		for _, later := range []time.Time{h.Now.Add(10 * time.Minute), h.Now.Add(4 * time.Hour), h.Now.In(chicago)} {
			h.Now = later
			if fresh, portions := st.sit(day); portions != nil {
				t.Errorf("%v has %d new cards, in games of %v", later, fresh, portions)
			}
		}
	}
	stored := h.Memory().Topics["deck"].Cards
	for number, want := range st.boxes {
		if got := stored["q"+number+"\ta"+number]; got.Box != want.Box || got.Due != want.Due || len(stored) != 24*20 {
			t.Fatalf("card %s of %d is %+v, want %+v", number, len(stored), got, want)
		}
	}
}

// afterAYear is a home whose cards have all been begun, and are spread over the boxes and their intervals. It has a game
// in the history for each day.
func afterAYear(b *testing.B, size int) *scenetest.Home {
	h := scenetest.NewHome(b)
	h.Wordfile("deck", numberedCards(size)...)
	cards, today := learn.Cards{}, keeper.Day(h.Now)
	for i, line := range numberedCards(size) {
		box := 1 + i%7
		cards[strings.Replace(line, ",", "\t", 1)] = learn.Card{Box: box, Due: today + i/7%learn.DaysAfter(box, false), Began: today - 1 - i%365}
	}
	withSchedules(b, h, cards)
	var history strings.Builder
	for day := range 365 {
		fmt.Fprintf(&history, `{"version":1,"id":"%d","time":%q,"mode":"cards","source":"deck","length":"due"}`+"\n", day, h.Now.AddDate(0, 0, day-365).Format(time.RFC3339))
	}
	h.WriteFile(h.Dirs.History(), history.String())
	return h
}

func BenchmarkCards(b *testing.B) {
	for _, size := range []int{2000, 20000} {
		b.Run(fmt.Sprint("open/", size), func(b *testing.B) {
			h := afterAYear(b, size)
			for b.Loop() {
				s := h.Launch("mode=cards", "wordfile=deck")
				s.Open("Start")
				s.Sees("cards are due")
			}
		})
		// Each answer is a miss and its correction, which keeps the game going. The time includes both writes.
		b.Run(fmt.Sprint("answer/", size), func(b *testing.B) {
			s := afterAYear(b, size).Launch("mode=cards", "wordfile=deck")
			s.Begin()
			for b.Loop() {
				enter(s, "x")
				enter(s, "a"+numberedPrompt.FindStringSubmatch(s.Screen())[1])
			}
		})
	}
}
