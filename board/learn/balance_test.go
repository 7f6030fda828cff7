package learn_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/persist/testenv"
)

var speeds = []float64{40, 70, 100}

// common lists the keys or the pairs that come after the first letter at least once in so many words.
func common(words []string, length, oneIn int) []string {
	counts := map[string]int{}
	for _, word := range words {
		for end := 2; end <= len(word); end++ {
			counts[word[end-length:end]]++
		}
	}
	maps.DeleteFunc(counts, func(_ string, count int) bool { return count*oneIn < len(words) })
	return slices.Sorted(maps.Keys(counts))
}

// A plant is a key, a pair and a word, chosen at random, that all take so many times as long. The key and the pair are in
// at least one of so many words, and the word is one in so many.
type plant struct {
	factor                         float64
	keyOneIn, pairOneIn, wordOneIn int
}

// found returns the percentages of planted keys, pairs and words that the coach names after ten runs, and the mean
// number of innocent ones that it names.
func (p plant) found(t *testing.T, words []string, wpm float64, trials int) (rates [3]int, innocent float64) {
	long := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return len(word) < 5 })
	keys, pairs := common(words, 1, p.keyOneIn), common(words, 2, p.pairOneIn)
	for seed := range trials {
		y := newTypist(t, wpm, seed)
		pick := func(texts []string) string { return texts[y.random.IntN(len(texts))] }
		var key, pair, word string
		// A weakness inside another could not be told from it.
		for key == "" || pair[1:] == key || strings.Contains(word, key) || strings.Contains(word, pair) {
			key, pair, word = pick(keys), pick(pairs), pick(long)
		}
		y.slow = map[string]float64{key: p.factor, pair: p.factor, word: p.factor}
		y.sprints(10, slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == word }), map[string]int{word: p.wordOneIn})
		for _, text := range y.named() {
			if at := slices.Index([]string{key, pair, word}, text); at >= 0 {
				rates[at] += 100
			} else {
				innocent++
			}
		}
	}
	return [3]int{rates[0] / trials, rates[1] / trials, rates[2] / trials}, innocent / float64(trials)
}

func TestBalanceTheCoachFindsNineInTenWeaknesses(t *testing.T) {
	words, trials := wordsOf(t, "english-200"), testenv.Seeds(10, 300)
	for _, wpm := range speeds {
		rates, innocent := plant{2, 20, 25, 30}.found(t, words, wpm, trials)
		t.Logf("%.0f WPM: found %v%% of keys, pairs and words, and %.2f others a trial", wpm, rates, innocent)
		if rates[0]+rates[1]+rates[2] < 3*90 || innocent > 0.5 {
			t.Errorf("the coach is not good enough at %.0f WPM", wpm)
		}
	}
}

func TestBalanceTheCoachFindsFewerOfTheMildAndTheRare(t *testing.T) {
	words, trials := wordsOf(t, "english-200"), testenv.Seeds(3, 200)
	for _, p := range []plant{{1.5, 20, 25, 30}, {2, 50, 50, 60}, {2, 100, 100, 200}} {
		figures, all := "", 0
		for _, wpm := range speeds {
			rates, _ := p.found(t, words, wpm, trials)
			figures, all = figures+fmt.Sprintf(" %v%% at %.0f WPM", rates, wpm), all+rates[0]+rates[1]+rates[2]
		}
		t.Logf("%+v:%s", p, figures)
		if all < 9*40 {
			t.Errorf("%+v: under four in ten were found", p)
		}
	}
}

func TestBalanceTheCoachSeldomAccusesAnEvenTypist(t *testing.T) {
	trials := testenv.Seeds(10, 300)
	for _, list := range []string{"english-200", "english"} {
		setup, all := boardtest.Builtin(t, list), 0
		for _, wpm := range speeds {
			accused := 0
			for seed := range trials {
				y := newTypist(t, wpm, seed)
				for range 10 {
					y.sprint(setup)
				}
				if len(y.memory.Logbook.Findings()) > 0 {
					accused++
				}
			}
			t.Logf("%s at %.0f WPM: accused in %d of %d trials", list, wpm, accused, trials)
			all += accused
		}
		if 10*all >= trials*len(speeds) {
			t.Errorf("%s: accused in a tenth of the trials or more", list)
		}
	}
}
