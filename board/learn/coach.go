package learn

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"unicode"
)

// Unit is what a finding is about.
type Unit uint8

// The units. A Pair is the second of two characters, when it follows the first.
const (
	Key Unit = iota
	Pair
	Word
)

func (u Unit) String() string { return [...]string{"key", "pair", "word"}[u] }

// Fault is what is wrong with a key, a pair or a word. Faults and trends are printed by `stats --keys`.
type Fault string

// The faults.
const (
	Slow  Fault = "slow"
	Typos Fault = "typos"
)

// Trend is how a weakness has changed, by more than chance.
type Trend string

// The trends.
const (
	Steady    Trend = "steady"
	Growing   Trend = "growing"
	Shrinking Trend = "shrinking"
	Mended    Trend = "mended"
)

// Finding is a key, a pair or a word that stands out from the player's own noise.
type Finding struct {
	Unit  Unit
	Text  string
	Fault Fault
	// It was typed so many Times, with so many Typos, and typically took Millis for each key.
	Times, Typos, Millis int
	// Then and Now are the time that it cost in its earliest and its latest sightings, in percent on top of a usual key.
	Then, Now int
	Trend     Trend
}

const (
	// slowAlarm and typoAlarm are the chances that an even typist is accused of that fault in each unit.
	slowAlarm, typoAlarm = 0.015, 0.004
	// A weakness is worth naming from minCost, and is over below mendedCost. Both are logarithms: 25% and 12%.
	minCost, mendedCost = 0.22, 0.11
	// maxFindings bounds the search. Nobody works on more.
	maxFindings = 20
)

// Findings lists the weaknesses, the worst first, and then those that have been mended.
//
// The suspect that explains the most is blamed first, and its strokes are then set aside. So a slow pair clears its second
// key, a slow key its pairs, and a slow word both.
func (j Logbook) Findings() []Finding {
	s := newSample(j)
	// One bad attempt may be a distraction.
	suspects := slices.DeleteFunc(s.suspects, func(c suspect) bool { return c.attempts < 2 })
	var counts [Word + 1]int
	for _, c := range suspects {
		counts[c.unit]++
	}
	var findings []Finding
	for range maxFindings {
		var worst Finding
		var blamed [][]stroke
		best := 0.0
		for _, c := range suspects {
			fault, m, alarm := Slow, s.slowness(c.sightings), slowAlarm
			if sloppy := sloppiness(c.sightings); sloppy.score > m.score {
				fault, m, alarm = Typos, sloppy, typoAlarm
			}
			if m.gain <= best || m.score < threshold(alarm, counts[c.unit]) {
				continue
			}
			if finding, matters := s.describe(c, fault); matters {
				worst, blamed, best = finding, c.sightings, m.gain
			}
		}
		if blamed == nil {
			break
		}
		findings = append(findings, worst)
		for _, strokes := range blamed {
			for i := range strokes {
				strokes[i].explained = true
			}
		}
		s.fit()
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return cmp.Compare(b.Now, a.Now) })
	return findings
}

// Weaknesses is Findings without those that have been mended.
func (j Logbook) Weaknesses() []Finding {
	return slices.DeleteFunc(j.Findings(), func(f Finding) bool { return f.Trend == Mended })
}

// describe compares a suspect's earliest sightings with its latest, and reports whether it is worth naming.
func (s *sample) describe(c suspect, fault Fault) (finding Finding, matters bool) {
	// A change is told from at least minSpan sightings at each end, and at most fullSpan.
	const minSpan = 3
	fullSpan := [...]int{Key: 30, Pair: 15, Word: 5}[c.unit]
	if fault == Typos {
		fullSpan *= 2
	}
	// The first key of a word has no delay, so it says nothing about slowness.
	telling := slices.DeleteFunc(slices.Clone(c.sightings), func(strokes []stroke) bool {
		n, _, _ := s.sums(strokes)
		return fault == Slow && n == 0
	})
	span := min(len(telling)/2, fullSpan)
	then, thenError := s.cost(telling[:span], fault)
	now, nowError := s.cost(telling[len(telling)-span:], fault)
	margin, trend := 2*math.Hypot(thenError, nowError), Steady
	switch {
	case span < minSpan:
	case now < mendedCost && (then-now > margin || span == fullSpan):
		trend = Mended
	case then-now > margin:
		trend = Shrinking
	case now-then > margin:
		trend = Growing
	}
	_, wrong, _ := typos(c.sightings)
	percent := func(cost float64) int { return int(math.Round(100 * max(math.Expm1(cost), 0))) }
	finding = Finding{Unit: c.unit, Text: c.text, Fault: fault, Times: len(c.sightings), Typos: int(wrong),
		Millis: int(midmean(timed(c.sightings, func(k stroke) float64 { return float64(k.millis) }))),
		Then:   percent(then), Now: percent(now), Trend: trend}
	return finding, max(then, now) >= minCost && (span >= minSpan || min(then, now) >= mendedCost)
}

// cost returns the logarithm of the time that some sightings take over the usual, and its standard error.
func (s *sample) cost(sightings [][]stroke, fault Fault) (cost, standardError float64) {
	if fault == Slow {
		return midmean(timed(sightings, func(k stroke) float64 { return k.excess })), s.slowness(sightings).standardError
	}
	tries, wrong, expected := typos(sightings)
	spent := tries + mistakeKeys*wrong + 1
	return math.Log(spent / (tries + mistakeKeys*expected + 1)), mistakeKeys * math.Sqrt(wrong+1) / spent
}

// Stumbles are the words that went badly in one game, the worst first.
type Stumbles struct {
	// Slow words stand out from that game's noise. Mistyped words had a typo, corrected or not.
	Slow, Mistyped []string
}

// StumblesIn finds the stumbles among the attempts of a game.
func StumblesIn(attempts []Attempt) Stumbles {
	// The words are only offered for a drill, so a false alarm costs little.
	const alarm = 0.1
	s := newSample(Logbook{}.With(attempts, 0))
	words := slices.DeleteFunc(s.suspects, func(c suspect) bool { return c.unit != Word })
	slow, mistyped := map[string]float64{}, map[string]float64{}
	for _, c := range words {
		// The score would allow for slowing down for a whole word, which is just what is looked for here.
		gain := s.slowness(c.sightings).gain
		if cost, _ := s.cost(c.sightings, Slow); gain >= threshold(alarm, len(words)) && cost >= minCost {
			slow[c.text] = cost
		}
	}
	for _, a := range attempts {
		if a.word() != "" && slices.Contains(a.Millis, Mistyped) {
			mistyped[a.word()]++
		}
	}
	return Stumbles{worstFirst(slow), worstFirst(mistyped)}
}

func worstFirst(costs map[string]float64) []string {
	return slices.SortedFunc(maps.Keys(costs), func(a, b string) int { return cmp.Or(cmp.Compare(costs[b], costs[a]), cmp.Compare(a, b)) })
}

// WeakLetters returns the letters that a player most needs to practise, in lower case. The coach's keys and the second
// letters of its pairs come first, and then the keys that the heat map shows to be clearly weak.
func (m Memory) WeakLetters() string {
	// The heat map has no test for chance, so it must show more than the coach, and on many presses.
	const clearCost, enoughPresses = WeakCost + 15, 40
	var letters []rune
	addLast := func(text string) {
		runes := []rune(text)
		if len(runes) == 0 {
			return
		}
		if letter := unicode.ToLower(runes[len(runes)-1]); unicode.IsLetter(letter) && !slices.Contains(letters, letter) {
			letters = append(letters, letter)
		}
	}
	for _, f := range m.Logbook.Weaknesses() {
		if f.Unit != Word {
			addLast(f.Text)
		}
	}
	for _, key := range m.Keys.Ranked() {
		if key.Cost >= clearCost && key.Right+key.Wrong >= enoughPresses {
			addLast(key.Key)
		}
	}
	return string(letters)
}
