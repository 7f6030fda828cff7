package menu_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/scenetest"
)

func playedGames(h *scenetest.Home, games int) {
	var text strings.Builder
	for i := range games {
		fmt.Fprintf(&text, `{"version":1,"time":"2026-01-02T03:04:05Z","mode":"fly","source":"list%d","player":"tester",`+
			`"score":%d,"seconds":61,"wpm":%d,"accuracy":97.5,"pace":"normal","id":"%d"}`+"\n", i%2, i*37%101, 30+i%50, i)
	}
	h.WriteFile(h.Dirs.History(), text.String())
}

func TestEmptyStatisticsSayHowToBegin(t *testing.T) {
	s := scenetest.NewHome(t).Launch()
	s.Open("Statistics")
	for _, how := range []string{"choose Start", "choose Start", "choose Start", "choose Start", "Play a wordfile"} {
		s.Sees(" yet.", how)
		s.Press(input.Enter)
	}
}

func TestStatisticsShowTheTenBestOfEachListAndTheSpeed(t *testing.T) {
	h := scenetest.NewHome(t)
	playedGames(h, 202)
	s := h.Launch()
	s.Open("Statistics")
	s.Sees("fly · list1 · normal", "101 games here, 202 in all")
	s.SeesLine(`(?s) 1 +100 .* 2 +99 .*10 +91 `)
	s.Press(input.Down)
	s.Sees("fly · list0 · normal")
	s.Press(input.Right)
	s.Sees("fly · list1 · normal", "GAMES 101", "BEST 79", "DAYS PLAYED 1", "WPM by game on 2026-01-02", "█")
}

func TestStatisticsShowProgressByDateForOneKindAtATime(t *testing.T) {
	h := scenetest.NewHome(t)
	var text strings.Builder
	play := func(day, wpm int, more string) {
		fmt.Fprintf(&text, `{"version":1,"time":"2026-02-%02dT23:30:00-08:00","mode":"sprint","source":"english","player":"tester",`+
			`"seconds":15,"wpm":%d,"accuracy":96.5%s}`+"\n", day, wpm, more)
	}
	play(1, 90, `,"variant":"numbers"`)
	play(2, 80, `,"variant":"numbers"`)
	for _, day := range []int{1, 2, 3, 11, 5} {
		play(day, 48+day, "")
		play(day, 52+day, "")
	}
	play(12, 300, `,"pasted":true`)
	h.WriteFile(h.Dirs.History(), text.String())
	s := h.Launch()
	s.Open("Statistics")
	s.Press(input.Right)
	s.Sees("1/2", "LATELY 54 WPM, 96%", "BEST 63", "GAMES 10", "DAYS PLAYED 5", "TREND +10 WPM in 11 days", "Accuracy", "Feb 1 ", "Feb 11")
	s.Press(input.Down)
	s.Sees("sprint · english · numbers", "TREND -10 WPM in 2 days")
}

func TestTheHeatMapShowsTheSlowKeysWithoutColour(t *testing.T) {
	const pangram = "the quick brown fox jumps over the lazy dog"
	h := scenetest.NewHome(t)
	h.Wordfile("pangram", pangram)
	s := h.Launch("mode=sprint", "wordfile=pangram", "sprintWords=8", "theme=mono")
	s.Begin()
	for _, r := range strings.Repeat(pangram+" ", 8) {
		s.TypeAt(string(r), map[bool]int{false: 10, true: 25}[strings.ContainsRune("kvz", r)])
	}
	s.SeesLine(`Coach  [kvz] \+15\d% · [kvz] \+15\d% · [kvz] \+15\d%`)
	s.Wait(1)
	s.Press(input.Enter)
	s.Open("Statistics")
	s.Press(input.Right, input.Right)
	if marked := regexp.MustCompile(`\[[a-z]\]`).FindAllString(s.Screen(), -1); !slices.Equal(marked, []string{"[k]", "[z]", "[v]"}) {
		t.Errorf("marked %v:\n%s", marked, s.Screen())
	}
	s.Press(input.Right)
	s.SeesLine(`k +key +slow +8 +\+15\d% +\+15\d% +steady`)
}

func TestStatisticsCountCards(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("cards", "a,x", "b,x", "c,x", "d,x", "e,x")
	s := h.Launch("mode=sprint", "wordfile=cards", "sprintWords=3")
	s.Begin()
	s.TypeAt("xx? ", 40)
	s = h.Launch()
	s.Open("Statistics")
	s.Press(input.Left, input.Left)
	s.SeesLine(`(?s)new +learning +known +due.*cards +2 +3 +0 +1`)
	s.Misses("scroll")
}

func benchmarkWithHistory(b *testing.B, work func(*scenetest.Home)) {
	for _, games := range []int{0, 10_000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			h := scenetest.NewHome(b)
			playedGames(h, games)
			for b.Loop() {
				work(h)
			}
		})
	}
}

func BenchmarkOpenMenu(b *testing.B) {
	benchmarkWithHistory(b, func(h *scenetest.Home) { h.Launch().Sees("Start") })
}

func BenchmarkOpenStatistics(b *testing.B) {
	benchmarkWithHistory(b, func(h *scenetest.Home) {
		s := h.Launch()
		s.Press(input.Up, input.Up, input.Enter)
		s.Misses("Reading")
	})
}
