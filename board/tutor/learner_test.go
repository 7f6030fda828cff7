package tutor_test

import (
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/board/keyboard"
	"typelane/board/syllabus"
)

// A learner is slow and unsure at a key that is new to them, and gets quicker and surer each time that they use it.
type learner struct {
	t      *testing.T
	random *rand.Rand
	// wpm is their speed at a key that they have just met. An expert has met every key long ago.
	wpm      float64
	isExpert bool
	presses  map[rune]int

	setup game.Setup
	ticks int
}

func newLearner(t *testing.T, layout string, wpm float64, seed uint64) *learner {
	setup := boardtest.Builtin(t, keyboard.Named(layout).Language)
	setup.Layout, setup.Seed = layout, seed
	return &learner{t: t, random: rand.New(rand.NewPCG(seed, 7)), wpm: wpm, presses: map[rune]int{}, setup: setup}
}

func (l *learner) course() syllabus.Course {
	return syllabus.Learner{Layout: l.setup.Layout, Progress: l.setup.Progress}.Open()
}

// press types a character, after any wrong keys. An unmet key in a placement has to be looked for.
func (l *learner) press(p *boardtest.Player, r rune, isTaught bool) {
	newness := math.Exp(-float64(l.presses[r]) / 80)
	ticks, slips := 12*game.TicksPerSecond/l.wpm*(0.6+0.4*newness), 0.03+0.09*newness
	switch {
	case l.isExpert:
		ticks, slips = 12*game.TicksPerSecond/l.wpm, 0.03
	case !isTaught:
		ticks, slips = 2.5*ticks, 0.3
	}
	// Each key has a difficulty of its own, and each press its luck.
	ticks *= 0.85 + 0.45*rand.New(rand.NewPCG(uint64(r), l.setup.Seed)).Float64()
	for done := false; !done && !p.Over(); {
		wait := int(ticks*math.Exp(0.35*l.random.NormFloat64()-0.06)) + 1
		p.Advance(wait)
		l.ticks, done = l.ticks+wait, l.random.Float64() >= slips
		if done {
			p.Type(string(r))
		} else {
			p.Type("§")
		}
		if !done && l.setup.Progress.Next() == syllabus.Battle {
			p.Do(game.Command{Backspace: true})
		}
	}
	l.presses[r]++
}

// play plays the next game of the course, and returns what came of it and its text.
func (l *learner) play() (summary game.Summary, text string) {
	p, course := boardtest.Start(l.t, "learn", l.setup), l.course()
	text = strings.Join(strings.Fields(p.Material()), " ")
	if course.Progress.Next() == syllabus.Battle {
		l.fight(p)
	} else {
		for _, r := range text {
			l.press(p, r, course.Allows(string(r)))
		}
	}
	if !p.Over() {
		l.t.Fatalf("%q is typed, but the game goes on", text)
	}
	summary = p.Summary()
	l.setup.Progress = summary.Outcome.Learner.Progress
	return summary, text
}

// fight always takes the word that is nearest to getting away.
func (l *learner) fight(p *boardtest.Player) {
	for !p.Over() {
		const readingTicks = 40
		p.Advance(readingTicks)
		l.ticks += readingTicks
		if word := firstWord(p); word != "" {
			for _, r := range word {
				l.press(p, r, true)
			}
			p.Type(" ")
		}
	}
}

// Decoding the whole save for each word would take a tenth of these tests' time.
var firstEntry = regexp.MustCompile(`"words":\[\{[^}]*"entry":(\d+)`)

func firstWord(p *boardtest.Player) string {
	if p.Over() {
		return ""
	}
	found := firstEntry.FindSubmatch(p.Saved())
	if found == nil {
		return ""
	}
	entry, _ := strconv.Atoi(string(found[1])) // The pattern takes only digits.
	return strings.Split(p.Material(), "\n")[entry]
}
