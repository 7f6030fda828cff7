package deck_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/persist/testenv"
)

func TestPracticeDealsTheWeakKeys(t *testing.T) {
	for _, slow := range []string{"kvb", "pmg", "qzx"} {
		setup := boardtest.Builtin(t, "english")
		setup.Words = 800
		p := boardtest.Start(t, "sprint", setup)
		for _, r := range strings.Join(p.TextToType(), " ") {
			p.Advance(10)
			if strings.ContainsRune(slow, r) {
				p.Advance(15)
			}
			p.Do(game.Command{Char: r})
		}
		setup.Memory.Learn(p.TakeEvidence(), 0)
		var weak []string
		for _, w := range setup.Memory.Logbook.Weaknesses() {
			weak = append(weak, w.Text)
		}
		slices.Sort(weak)
		if !slices.Equal(weak, slices.Sorted(strings.SplitSeq(slow, ""))) {
			t.Errorf("slow on %s, but the weak keys are %v", slow, weak)
		}
		share := func(practice bool) float64 {
			setup.Practice, setup.Seed, setup.Words = practice, 2, 1000
			text := boardtest.Start(t, "sprint", setup).TextToType()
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
	setup := boardtest.Words(t, boardtest.Numbered("q#,a#", 200)...)
	setup.Practice, setup.Words = practice, promptsADay
	memory, random := map[string]trace{}, rand.New(rand.NewPCG(seed, 0))
	for day := range days {
		setup.Today, setup.Seed = day, random.Uint64()
		p := boardtest.Start(t, "sprint", setup)
		for now := float64(day); !p.Over(); now += 0.0001 {
			_, asked, _ := strings.Cut(p.Screen(), "[q")
			card, _, _ := strings.Cut(asked, "]")
			right := random.Float64() < memory[card].recall(now)
			memory[card] = memory[card].review(now, right)
			p.Type(map[bool]string{true: "a" + card, false: "?\n"}[right])
		}
		setup.Memory.Learn(p.TakeEvidence(), day)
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
		seeds := testenv.Seeds(1, 3)
		for seed := range uint64(seeds) {
			shuffled += study(t, false, promptsADay, seed) / float64(seeds)
			practised += study(t, true, promptsADay, seed) / float64(seeds)
		}
		t.Logf("%d prompts a day: %.0f cards known by shuffling, %.0f by practice", promptsADay, shuffled, practised)
		if practised <= shuffled {
			t.Errorf("practice is no better at %d prompts a day", promptsADay)
		}
	}
}

func TestInPracticeDueCardsComeFirstAndAMissSoonComesBack(t *testing.T) {
	setup := boardtest.Words(t, boardtest.Numbered("q#,a#", 50)...)
	setup.Practice, setup.Today = true, 10
	setup.Memory.Topics = map[string]learn.Topic{"test": {Cards: learn.Cards{"q7\ta7": {Box: 2, Due: 9}, "q8\ta8": {Box: 1, Due: 11}}}}
	p := boardtest.Start(t, "sprint", setup)
	p.Sees("[q7]")
	p.Type(strings.Repeat("?\n", 4))
	p.Sees("[q7]")
}

func TestDueAsksWhatIsDueAndSomeNewCardsAndEnds(t *testing.T) {
	for _, mode := range []string{"sprint", "fly", "fall", "drive"} {
		setup := boardtest.Words(t, boardtest.Numbered("q#,a#.", 50)...)
		setup.Rules, setup.Due, setup.NewCards, setup.Today = "arcade", true, 3, 10
		setup.Memory.Topics = map[string]learn.Topic{"test": {Cards: learn.Cards{"q7\ta7.": {Box: 2, Due: 9}, "q8\ta8.": {Box: 1, Due: 12}}}}
		p := boardtest.Start(t, mode, setup)
		var asked []string
		for ticks := 0; !p.Over() && ticks < 600*boardtest.Second; ticks += boardtest.Second {
			p.Advance(boardtest.Second)
			if p.Asked() != "" {
				asked = append(asked, p.Asked())
				p.Type("a" + p.Asked()[1:] + ".\n")
			}
		}
		if len(asked) != 4 || !slices.Contains(asked, "q7") || slices.Contains(asked, "q8") || p.Summary().Length != "due" {
			t.Errorf("%s asked %v as %q", mode, asked, p.Summary().Length)
		}
		setup.NewCards, setup.Today = 0, 7
		if _, err := board.Start(mode, setup); err == nil || !strings.Contains(err.Error(), "next card is in 2 days") {
			t.Errorf("%s: %v", mode, err)
		}
	}
}
