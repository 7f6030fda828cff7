package play_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"typelane/board/learn"
	"typelane/input"
	"typelane/scene/keeper"
	"typelane/scene/scenetest"
)

func TestADoubledEnterLeavesTheRecapInView(t *testing.T) {
	s := reviewOne(t)
	enter(s, "la canción")
	s.Press(input.Enter)
	s.Sees("REVIEWED 1")
	s.Wait(1)
	s.Press(input.Enter)
	s.Misses("REVIEWED 1")
}

func TestARecapThatCannotListEveryCardSaysSo(t *testing.T) {
	h := scenetest.NewHome(t)
	tail := strings.Repeat("z", 40)
	var lines []string
	for _, line := range numberedCards(25) {
		lines = append(lines, line+tail)
	}
	h.Wordfile("deck", lines...)
	s := h.Launch("mode=cards", "wordfile=deck")
	s.Begin()
	for range 3 * 20 {
		enter(s, "a"+numberedPrompt.FindStringSubmatch(s.Screen())[1]+tail)
	}
	s.Sees("Tomorrow: 20 due, and 5 new.")
	heading := regexp.MustCompile(`Learnt \((\d+) of 20 shown\)`).FindStringSubmatch(s.Screen())
	if heading == nil || heading[1] != strconv.Itoa(strings.Count(s.Screen(), tail)) {
		t.Error(s.Screen())
	}
}

func TestAPausedGameOfCardsIsNotInTheWayOfTheNext(t *testing.T) {
	first := reviewOne(t)
	first.Quit()
	s := first.Launch("mode=cards", "wordfile=deck")
	s.Open("Start")
	s.Sees("Today: 1 due.")
	s.Misses("saved game")
}

func TestADayWithNothingDueOffersFlyOnTheCardsOfTheLastReview(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("deck", "song,la canción", "dog,el perro")
	today := keeper.Day(h.Now)
	withSchedules(t, h, learn.Cards{"song\tla canción": {Box: 3, Due: today + 5}, "dog\tel perro": {Box: 4, Due: today + 5}})
	s := h.Launch("mode=cards", "wordfile=deck")
	s.Open("Start")
	s.Sees("You are done for today.")
	s.Type("f")
	s.Sees("(today's cards)")
	s.Press(input.Enter)
	if deck := s.Player.Saves.Current().Material(); strings.Contains(deck, "dog") || !strings.Contains(deck, "song") {
		t.Errorf("the deck is %q", deck)
	}
}
