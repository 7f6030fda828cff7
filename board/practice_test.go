package board_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"typelane/board/game"
	"typelane/board/learn"
)

func TestPracticeDealsTheWeakKeys(t *testing.T) {
	for _, slow := range []string{"kvb", "pmg", "qzx"} {
		setup := builtin(t, "english")
		setup.Words = 400
		p := start(t, "sprint", setup)
		for _, r := range strings.Join(p.text(), " ") {
			if p.wait(10); strings.ContainsRune(slow, r) {
				p.wait(15)
			}
			p.Do(game.Command{Char: r})
		}
		setup.Memory.Learn(p.TakeLesson(), 0)
		var weak []string
		for _, w := range setup.Memory.Keys.Weak() {
			weak = append(weak, w.Key)
		}
		if slices.Sort(weak); !slices.Equal(weak, slices.Sorted(strings.SplitSeq(slow, ""))) {
			t.Errorf("slow on %s, but the weak keys are %v", slow, weak)
		}
		share := func(practice bool) float64 {
			setup.Practice, setup.Seed, setup.Words = practice, 2, 1000
			text := start(t, "sprint", setup).text()
			return float64(len(slices.DeleteFunc(text, func(word string) bool { return !strings.ContainsAny(word, slow) }))) / 10
		}
		plain, practised := share(false), share(true)
		t.Logf("words with one of %s: %.0f%% shuffled, %.0f%% in practice", slow, plain, practised)
		if practised < 2*plain {
			t.Errorf("practice does not double the share of %s", slow)
		}
	}
}

// trace is a learner's memory of one card. Recall decays exponentially, with a half-life in days.
type trace struct{ halfLife, seen float64 }

func (m trace) recall(day float64) float64 {
	if m.halfLife == 0 {
		return 0
	}
	return math.Exp2(-(day - m.seen) / m.halfLife)
}

// review strengthens a memory the more, the nearer it was to being lost. A miss, which shows the answer, halves it.
func (m trace) review(day float64, right bool) trace {
	const first = 2
	if !right {
		return trace{max(first, m.halfLife/2), day}
	}
	return trace{m.halfLife * (1.5 + 4*(1-m.recall(day))), day}
}

// study plays a sprint a day through the real rules, and returns the cards that the learner would recall the day after.
func study(t *testing.T, practice bool, promptsADay int, seed uint64) float64 {
	const days = 30
	setup := words(t, numbered("q#,a#", 200)...)
	setup.Practice, setup.Words = practice, promptsADay
	memory, dice := map[string]trace{}, rand.New(rand.NewPCG(seed, 0))
	for day := range days {
		setup.Today, setup.Seed = day, dice.Uint64()
		p := start(t, "sprint", setup)
		for now := float64(day); !p.Over(); now += 0.0001 {
			_, asked, _ := strings.Cut(p.screen(), "[q")
			card, _, _ := strings.Cut(asked, "]")
			right := dice.Float64() < memory[card].recall(now)
			memory[card] = memory[card].review(now, right)
			p.keys(map[bool]string{true: "a" + card, false: "?\n"}[right])
		}
		setup.Memory.Learn(p.TakeLesson(), day)
	}
	known := 0.0
	for _, m := range memory {
		known += m.recall(days)
	}
	return known
}

func TestPracticeLeavesMoreCardsKnownThanShuffling(t *testing.T) {
	for _, promptsADay := range []int{20, 40, 80} {
		var shuffled, practised float64
		for seed := range uint64(3) {
			shuffled += study(t, false, promptsADay, seed) / 3
			practised += study(t, true, promptsADay, seed) / 3
		}
		t.Logf("%d prompts a day: %.0f cards known by shuffling, %.0f by practice", promptsADay, shuffled, practised)
		if practised <= shuffled {
			t.Errorf("practice is no better at %d prompts a day", promptsADay)
		}
	}
}

func TestInPracticeDueCardsComeFirstAndAMissSoonComesBack(t *testing.T) {
	setup := words(t, numbered("q#,a#", 50)...)
	setup.Practice, setup.Today = true, 10
	setup.Memory.Topics = map[string]learn.Topic{"test": {Cards: learn.Cards{"q7\ta7": {Box: 2, Due: 9}, "q8\ta8": {Box: 1, Due: 11}}}}
	p := start(t, "sprint", setup)
	p.sees("[q7]")
	p.keys(strings.Repeat("?\n", 4))
	p.sees("[q7]")
}

func TestTwoFilesWithOneNameDoNotShareACard(t *testing.T) {
	german := start(t, "fly", words(t, "dog,Hund"))
	german.keys("hund")
	french := words(t, "dog,chien")
	french.Memory.Learn(german.TakeLesson(), 0)
	french.Practice = true
	if _, notes := start(t, "fly", french).Briefing(); !strings.Contains(notes[0], "1 new") {
		t.Error(notes)
	}
}
