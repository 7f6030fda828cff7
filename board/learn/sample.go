package learn

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// A stroke is one character of an attempt.
type stroke struct {
	millis int
	// explained tells that a finding accounts for the stroke, so that nothing else is blamed for it.
	explained bool
	// excess is the logarithm of the delay over its stretch's usual one, and risk is that stretch's share of typos.
	excess, risk float64
}

// A suspect is a key, a pair or a word that might be weak.
type suspect struct {
	unit Unit
	text string
	// sightings has the strokes of each time that it was typed, oldest first.
	sightings [][]stroke
	// attempts counts the attempts that it was seen in, and latest is the number of the last of them.
	attempts, latest int
}

// A sample is a logbook laid out for testing. Its attempts, stretches and suspects share their strokes.
type sample struct {
	attempts, stretches [][]stroke
	suspects            []suspect
	// limit bounds an excess, so that a pause counts for no more than a slow key.
	limit float64
	// variance is that of a bounded excess, and covariance that of two in one word, since people slow down for whole words.
	variance, covariance float64
}

func newSample(logbook Logbook) *sample {
	s := &sample{}
	places := [Word + 1]map[string]int{{}, {}, {}}
	see := func(unit Unit, text string, strokes []stroke) {
		if _, seen := places[unit][text]; !seen {
			places[unit][text] = len(s.suspects)
			s.suspects = append(s.suspects, suspect{unit: unit, text: text})
		}
		seen := &s.suspects[places[unit][text]]
		seen.sightings = append(seen.sightings, strokes)
		if seen.latest < len(s.attempts) {
			seen.attempts, seen.latest = seen.attempts+1, len(s.attempts)
		}
	}
	for _, stretch := range logbook {
		rest := make([]stroke, stretch.keys())
		s.stretches = append(s.stretches, rest)
		for _, a := range stretch.Attempts {
			strokes, letters := rest[:len(a.Millis)], []rune(a.Text)
			rest, s.attempts = rest[len(strokes):], append(s.attempts, strokes)
			for i, millis := range a.Millis {
				strokes[i].millis = millis
				if i < len(letters) && (i > 0 || !a.Fragment) {
					see(Key, string(letters[i]), strokes[i:i+1])
				}
				if i < len(letters) && i > 0 {
					see(Pair, string(letters[i-1:i+1]), strokes[i:i+1])
				}
			}
			// A shorter word is no more than its pair.
			if word := a.word(); len([]rune(word)) > 2 {
				see(Word, word, strokes)
			}
		}
	}
	s.fit()
	return s
}

// word returns the attempt's text without the punctuation around it, or "" for a fragment.
func (a Attempt) word() string {
	if a.Fragment {
		return ""
	}
	return strings.TrimFunc(a.Text, unicode.IsPunct)
}

// open calls visit for each stroke that is not explained yet.
func open(groups [][]stroke, visit func(stroke)) {
	for _, strokes := range groups {
		for _, k := range strokes {
			if !k.explained {
				visit(k)
			}
		}
	}
}

// timed returns a figure of each open stroke that has a delay.
func timed(groups [][]stroke, figure func(stroke) float64) (figures []float64) {
	open(groups, func(k stroke) {
		if k.millis > 0 {
			figures = append(figures, figure(k))
		}
	})
	return figures
}

func logDelay(k stroke) float64 { return math.Log(float64(k.millis)) }

// typos counts the open strokes, those that were mistyped, and how many the player's usual rate would give.
func typos(groups [][]stroke) (tries, wrong, expected float64) {
	open(groups, func(k stroke) {
		tries, expected = tries+1, expected+k.risk
		if k.millis == Mistyped {
			wrong++
		}
	})
	return tries, wrong, expected
}

// midmean is the mean of the middle half. It ignores pauses as a median does, but does not jump from tick to tick.
func midmean(values []float64) (mean float64) {
	slices.Sort(values)
	middle := values[len(values)/4 : len(values)-len(values)/4]
	for _, value := range middle {
		mean += value / float64(len(middle))
	}
	return mean
}

// fit finds the pace of each stretch and the player's noise, from the strokes that are still open.
func (s *sample) fit() {
	// A short stretch leans on the whole logbook, as if it had this many more strokes of the usual kind.
	const paceKeys, riskKeys = 4, 100
	usualPace := midmean(timed(s.stretches, logDelay))
	allTries, allWrong, _ := typos(s.stretches)
	for i, strokes := range s.stretches {
		delays := timed(s.stretches[i:i+1], logDelay)
		pace := (midmean(delays)*float64(len(delays)) + usualPace*paceKeys) / float64(len(delays)+paceKeys)
		tries, wrong, _ := typos(s.stretches[i : i+1])
		risk := (wrong + riskKeys*(allWrong+1)/(allTries+2)) / (tries + riskKeys)
		for at, k := range strokes {
			strokes[at].risk = risk
			if k.millis > 0 {
				strokes[at].excess = logDelay(k) - pace
			}
		}
	}
	// The midmean of a normal variable's size is 0.7 deviations. Rounding to ticks leaves nobody steadier than minSpread.
	const minSpread, deviations = 0.1, 2.5
	s.limit = deviations * max(midmean(timed(s.stretches, func(k stroke) float64 { return math.Abs(k.excess) }))/0.7, minSpread)
	var keys, squares, couples, products float64
	for _, strokes := range s.attempts {
		n, sum, square := s.sums(strokes)
		keys, squares, couples, products = keys+n, squares+square, couples+n*(n-1), products+sum*sum-square
	}
	s.variance, s.covariance = max(squares/max(keys, 1), minSpread*minSpread), max(products/max(couples, 1), 0)
}

// sums counts the open, timed strokes, and adds up their bounded excesses and the squares of those.
func (s *sample) sums(strokes []stroke) (n, sum, squares float64) {
	for _, k := range strokes {
		if !k.explained && k.millis > 0 {
			excess := min(max(k.excess, -s.limit), s.limit)
			n, sum, squares = n+1, sum+excess, squares+excess*excess
		}
	}
	return n, sum, squares
}

// A measure is how some sightings stand to the player's usual typing.
type measure struct {
	// score is by how many standard errors they are worse.
	score float64
	// gain is the score as if each stroke were independent. Of two suspects, the one with the higher explains more.
	gain float64
	// standardError is that of their mean excess. Only slowness has it.
	standardError float64
}

func (s *sample) slowness(sightings [][]stroke) measure {
	var keys, total, variance float64
	for _, strokes := range sightings {
		n, sum, _ := s.sums(strokes)
		keys, total, variance = keys+n, total+sum, variance+n*s.variance+n*(n-1)*s.covariance
	}
	if keys == 0 {
		return measure{standardError: math.Inf(1)}
	}
	return measure{total / math.Sqrt(variance), total / math.Sqrt(keys*s.variance), math.Sqrt(variance) / keys}
}

// sloppiness measures typos. Those are rare, so their score is the root of a Poisson deviance.
func sloppiness(sightings [][]stroke) measure {
	const minTypos = 3
	_, wrong, expected := typos(sightings)
	if wrong < minTypos || wrong <= expected {
		return measure{}
	}
	score := math.Sqrt(2 * (wrong*math.Log(wrong/expected) - wrong + expected))
	return measure{score: score, gain: score}
}

// threshold is the score that chance gives to any of so many innocent suspects with at most this probability.
func threshold(probability float64, suspects int) float64 {
	return math.Sqrt2 * math.Erfcinv(2*probability/float64(max(suspects, 1)))
}
