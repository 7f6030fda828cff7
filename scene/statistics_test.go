package scene

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"typelane/input"
)

func (h *home) playedGames(games int) {
	var text strings.Builder
	for i := range games {
		fmt.Fprintf(&text, `{"version":1,"time":"2026-01-02T03:04:05Z","mode":"fly","source":"list%d","player":"tester",`+
			`"score":%d,"seconds":61,"wpm":%d,"accuracy":97.5,"pace":"normal","id":"%d"}`+"\n", i%2, i*37%101, 30+i%50, i)
	}
	h.write(h.dirs.History(), text.String())
}

func TestEmptyStatisticsSayHowToBegin(t *testing.T) {
	s := newHome(t).launch()
	s.open("Statistics")
	for _, how := range []string{"choose Start", "choose Start", "choose Start", "Play a wordfile"} {
		s.sees(" yet.", how)
		s.press(input.Enter)
	}
}

func TestStatisticsShowTheTenBestOfEachListAndTheSpeed(t *testing.T) {
	h := newHome(t)
	h.playedGames(202)
	s := h.launch()
	s.open("Statistics")
	s.sees("fly · list1 · normal", "101 games here, 202 in all")
	s.seesLine(`(?s) 1 +100 .* 2 +99 .*10 +91 `)
	s.press(input.Down)
	s.sees("fly · list0 · normal")
	s.press(input.Right)
	s.sees("fly · list1 · normal", "GAMES 101", "BEST 79", "DAYS PLAYED 1", "WPM by game on 2026-01-02", "█")
}

func TestStatisticsShowProgressByDateForOneKindAtATime(t *testing.T) {
	h := newHome(t)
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
	h.write(h.dirs.History(), text.String())
	s := h.launch()
	s.open("Statistics")
	s.press(input.Right)
	s.sees("1/2", "LATELY 54 WPM, 96%", "BEST 63", "GAMES 10", "DAYS PLAYED 5", "TREND +10 WPM in 11 days", "Accuracy", "Feb 1 ", "Feb 11")
	s.press(input.Down)
	s.sees("sprint · english · numbers", "TREND -10 WPM in 2 days")
}

func TestTheHeatMapShowsTheSlowKeysWithoutColour(t *testing.T) {
	const pangram = "the quick brown fox jumps over the lazy dog"
	h := newHome(t)
	h.wordfile("pangram", pangram)
	s := h.launch("mode=sprint", "wordfile=pangram", "sprintWords=8", "theme=mono")
	s.begin()
	for _, r := range strings.Repeat(pangram+" ", 8) {
		s.typeAt(string(r), map[bool]int{false: 10, true: 25}[strings.ContainsRune("kvb", r)])
	}
	s.seesLine(`Slowest keys  [kvb] 416 ms · [kvb] 416 ms · [kvb] 416 ms`)
	s.wait(1)
	s.press(input.Enter)
	s.open("Statistics")
	s.press(input.Right, input.Right)
	if marked := regexp.MustCompile(`\[[a-z]\]`).FindAllString(s.screen(), -1); !slices.Equal(marked, []string{"[k]", "[v]", "[b]"}) {
		t.Errorf("marked %v:\n%s", marked, s.screen())
	}
}

func TestStatisticsCountCards(t *testing.T) {
	h := newHome(t)
	h.wordfile("cards", "a,x", "b,x", "c,x", "d,x", "e,x")
	s := h.launch("mode=sprint", "wordfile=cards", "sprintWords=3")
	s.begin()
	s.typeAt("xx? ", 40)
	s = h.launch()
	s.open("Statistics")
	s.press(input.Left)
	s.seesLine(`(?s)new +learning +known +due.*cards +2 +3 +0 +1`)
}

func benchmarkWithHistory(b *testing.B, work func(*home)) {
	for _, games := range []int{0, 10_000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			h := newHome(b)
			h.playedGames(games)
			for b.Loop() {
				work(h)
			}
		})
	}
}

func BenchmarkOpenMenu(b *testing.B) {
	benchmarkWithHistory(b, func(h *home) { h.launch().sees("Start") })
}

func BenchmarkOpenStatistics(b *testing.B) {
	benchmarkWithHistory(b, func(h *home) {
		s := h.launch()
		s.press(input.Up, input.Up, input.Enter)
		s.misses("Reading")
	})
}
