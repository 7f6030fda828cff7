package learn_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/board/learn"
)

// A typist plays real sprints with uneven timing, and remembers them as a player does.
type typist struct {
	t      boardtest.T
	random *rand.Rand
	wpm    float64
	// slow has how many times as long some keys, pairs and words take, and sloppy how often some keys and pairs go wrong.
	slow, sloppy map[string]float64
	memory       learn.Memory
}

func newTypist(t boardtest.T, wpm float64, seed int) *typist {
	return &typist{t: t, random: rand.New(rand.NewPCG(uint64(seed), uint64(wpm))), wpm: wpm}
}

// logNormal returns a factor whose mean is 1.
func (y *typist) logNormal(spread float64) float64 {
	return math.Exp(spread*y.random.NormFloat64() - spread*spread/2)
}

// sprint plays 30 seconds of a setup.
func (y *typist) sprint(setup game.Setup) {
	const keySpread, wordSpread, runSpread, pauses, slips, reading = 0.3, 0.1, 0.1, 0.015, 0.03, 1.6
	// Reading, pauses and slips take a fifth of the time, so the keys between them are quicker than the speed says.
	keyTicks := 0.8 * 60 * boardtest.Second / (5 * y.wpm) * y.logNormal(runSpread)
	setup.Seconds, setup.Seed = 30, y.random.Uint64()
	p, clock := boardtest.Start(y.t, "sprint", setup), 0.0
	press := func(c game.Command, keys float64) {
		if y.random.Float64() < pauses {
			keys += 2 + 6*y.random.Float64()
		}
		next := clock + keys*keyTicks*y.logNormal(keySpread)
		p.Advance(int(next) - int(clock))
		p.Do(c)
		clock = next
	}
	for _, word := range p.TextToType() {
		pace := y.logNormal(wordSpread) * max(y.slow[word], 1)
		for i, r := range word {
			key, pair := word[i:i+1], word[max(i-1, 0):i+1]
			keys := pace * max(y.slow[key], y.slow[pair], 1)
			if i == 0 {
				keys *= reading
			}
			if y.random.Float64() < max(slips, y.sloppy[key], y.sloppy[pair]) {
				press(game.Command{Char: '#'}, keys)
				press(game.Command{Backspace: true}, 2)
			}
			press(game.Command{Char: r}, keys)
		}
		press(game.Command{Char: ' '}, 1)
		if p.Over() {
			break
		}
	}
	y.memory.Learn(p.TakeEvidence(), 0)
}

// sprints plays some runs on words that are drawn at random. Each extra word is one in so many.
func (y *typist) sprints(runs int, words []string, extra map[string]int) {
	for range runs {
		text := make([]string, 120)
		for i := range text {
			text[i] = words[y.random.IntN(len(words))]
		}
		for _, word := range slices.Sorted(maps.Keys(extra)) {
			for i := range text {
				if y.random.IntN(extra[word]) == 0 {
					text[i] = word
				}
			}
		}
		setup := boardtest.Defaults()
		setup.Passage = strings.Join(text, " ")
		y.sprint(setup)
	}
}

// named returns the texts of the typist's weaknesses, in alphabetical order.
func (y *typist) named() (texts []string) {
	for _, f := range y.memory.Logbook.Weaknesses() {
		texts = append(texts, f.Text)
	}
	slices.Sort(texts)
	return texts
}

func wordsOf(t boardtest.T, list string) (words []string) {
	for e := range boardtest.Builtin(t, list).List.All() {
		words = append(words, e.Prompt)
	}
	return words
}
