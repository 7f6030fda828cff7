// Package typisttest plays typing games as people do, for tests.
package typisttest

import (
	"math"
	"math/rand/v2"
	"strings"

	"typelane/board/game"
	"typelane/board/typing"
)

// readingTicks is how long a typist takes to find and read a word: 0.3 s.
const readingTicks = 18

// Typist reads a word, types it with uneven keys, and corrects their slips. They finish a word even if it has gone.
type Typist struct {
	// WPM is their speed from key to key, and Slips the share of keys that go wrong.
	WPM, Slips float64
	// RecallTicks is what a hidden answer takes them on top of reading.
	RecallTicks int

	random *rand.Rand
	// keys are those of the current word that are still to press, with \b for Backspace.
	keys []rune
	wait float64
}

// New returns a typist whose keys follow from a seed.
func New(wpm, slips float64, seed uint64) *Typist {
	return &Typist{WPM: wpm, Slips: slips, RecallTicks: 90, random: rand.New(rand.NewPCG(seed, 99))}
}

// Busy reports whether the typist is reading or typing.
func (t *Typist) Busy() bool { return len(t.keys) > 0 }

// Say has the typist read for some ticks, and then type a text with no slip.
func (t *Typist) Say(text string, reading int) { t.keys, t.wait = []rune(text), float64(reading) }

// Tick presses the keys of one tick. Between words, choose returns the one to type next, or nil.
func (t *Typist) Tick(g game.Game, field *typing.Field, choose func() *typing.Word) {
	if t.Busy() {
		t.wait--
	}
	for t.Busy() && t.wait <= 0 && !g.Over() {
		key := t.keys[0]
		t.keys = t.keys[1:]
		t.wait += t.keyTicks()
		if key == '\b' {
			g.Do(game.Command{Backspace: true})
		} else {
			g.Do(game.Command{Char: key})
		}
	}
	if !t.Busy() {
		t.plan(field, choose)
	}
}

// keyTicks is log-normal, as the gaps between people's keys are.
func (t *Typist) keyTicks() float64 {
	const spread = 0.35
	return 60 * game.TicksPerSecond / (5 * t.WPM) * math.Exp(spread*t.random.NormFloat64()-spread*spread/2)
}

func (t *Typist) plan(field *typing.Field, choose func() *typing.Word) {
	t.wait = t.keyTicks()
	switch {
	case field.Waiting() && !strings.HasSuffix(string(field.Line), " "):
		t.keys = []rune{' '}
		return
	case field.Line != "" && !field.Waiting():
		t.keys = []rune{'\b'}
		return
	}
	w := choose()
	if w == nil {
		return
	}
	t.wait += readingTicks
	if w.Card.Hidden() {
		t.wait += float64(t.RecallTicks)
	}
	for _, r := range w.Card.Answer() {
		if t.random.Float64() < t.Slips {
			// Half of the slips are noticed only after one more key.
			t.keys = append(t.keys, []rune([...]string{"#\b", "##\b\b"}[t.random.IntN(2)])...)
		}
		t.keys = append(t.keys, r)
	}
}
