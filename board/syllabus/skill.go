package syllabus

import (
	"slices"
	"strings"
	"unicode/utf8"

	"typelane/board/learn"
)

const (
	// pressesToEarn is how often a new key must have been typed before it is judged. Two that come together need less each.
	pressesToEarn = 20
	// A key is quick enough at quickMillis (30 WPM) for anybody, and never at slowMillis (10 WPM). Between them it must
	// keep up with the learner's other keys.
	quickMillis, slowMillis = 400, 1200
	// MaxLessonsOnStep is the most lessons that a step takes. Its keys then come back as the weakest.
	MaxLessonsOnStep = 8
	// The keys of the first openingSteps spell next to no words, so each of those steps takes at most maxOpeningLessons.
	openingSteps, maxOpeningLessons = 3, 2
)

// skillKey returns the key in Skills that a character counts for. The capitals of one hand share one, since only their
// Shift key is new.
func (c Course) skillKey(r rune) string {
	for _, step := range c.Steps {
		if step.Stage == Capitals && strings.ContainsRune(step.Keys, r) {
			r, _ = utf8.DecodeRuneInString(step.Keys)
		}
	}
	return string(r)
}

// usualMillis is the median delay of the learner's keys, or 0.
func (c Course) usualMillis() int {
	var delays []int
	for _, skill := range c.Progress.Skills {
		if skill.Timed > 0 {
			delays = append(delays, skill.Delay())
		}
	}
	if delays == nil {
		return 0
	}
	slices.Sort(delays)
	return delays[len(delays)/2]
}

// A Mastery says how near a key is to what the course asks for, in percent. Each part is enough at 100.
type Mastery struct{ Practice, Speed, Accuracy int }

// Percent is the part that is furthest from enough.
func (m Mastery) Percent() int { return min(m.Practice, m.Speed, m.Accuracy) }

// mastery judges a taught key against the usualMillis. What is asked eases with each lesson on a step, so that nobody
// is stuck.
func (c Course) mastery(key rune, usual int) Mastery {
	// A few imagined presses keep one slip or one pause from deciding about a rare key.
	const imaginedTimed, imaginedRight = 3, 8
	skill, ease := c.Progress.Skills[c.skillKey(key)], min(max(c.Progress.OnStep-2, 0), MaxLessonsOnStep)
	stage := c.Steps[max(slices.IndexFunc(c.Steps, func(s Step) bool { return strings.ContainsRune(s.Keys, key) }), 0)].Stage
	allowed := min(max(usual*13/10, quickMillis), slowMillis) * (100 + 8*ease) / 100
	if strokes := c.Keyboard.Strokes(key); stage != Letters || len(strokes) > 1 {
		allowed = allowed * 3 / 2 // It takes a longer reach, or two keys.
	}
	delay := (skill.Millis + imaginedTimed*usual) / (skill.Timed + imaginedTimed)
	wrongPerMille, allowedPerMille := 1000*skill.Wrong/(skill.Right+skill.Wrong+imaginedRight), 100+20*ease
	m := Mastery{Practice: 100, Speed: 100 * allowed / max(delay, 1), Accuracy: 100 * allowedPerMille / max(wrongPerMille, 1)}
	if strings.ContainsRune(c.Step().Keys, key) {
		m.Practice = 100 * skill.Right / pressesToEarn
		if c.Step().Stage != Capitals && utf8.RuneCountInString(c.Step().Keys) > 1 {
			m.Practice = m.Practice * 3 / 2
		}
	}
	return m
}

// Weakest returns the taught key that is furthest from what is asked. Among keys that are all good enough, it is the slowest.
func (c Course) Weakest() (weakest rune, m Mastery) {
	usual := c.usualMillis()
	for _, step := range slices.Backward(c.Steps[:c.Newest+1]) {
		for _, key := range step.Keys {
			other := c.mastery(key, usual)
			if weakest == 0 || min(other.Percent(), 100) < min(m.Percent(), 100) || min(other.Percent(), m.Percent()) >= 100 && other.Speed < m.Speed {
				weakest, m = key, other
			}
		}
	}
	return weakest, m
}

func (c Course) isEarned() bool {
	_, m := c.Weakest()
	return m.Percent() >= 100 || c.Progress.OnStep >= MaxLessonsOnStep || c.Newest < openingSteps && c.Progress.OnStep >= maxOpeningLessons
}

// Knows reports whether the learner should find a key without looking.
func (c Course) Knows(key rune) bool {
	return c.Allows(string(key)) && (!strings.ContainsRune(c.Step().Keys, key) || c.Complete()) && c.mastery(key, c.usualMillis()).Percent() >= 100
}

// practise adds the figures of a game. Older ones fade, so that a key stops being weak once it has improved.
func (c *Course) practise(tally learn.Keys) {
	if c.Progress.Skills == nil {
		c.Progress.Skills = learn.Keys{}
	}
	gained := learn.Keys{}
	for key, stat := range tally {
		if r, _ := utf8.DecodeRuneInString(key); r != ' ' && c.Allows(key) {
			gained[c.skillKey(r)] = gained[c.skillKey(r)].Plus(stat)
		}
	}
	for key, stat := range gained {
		old := c.Progress.Skills[key]
		if old.Right >= pressesToEarn {
			old = learn.KeyStat{Right: old.Right / 2, Wrong: old.Wrong / 2, Timed: old.Timed / 2, Millis: old.Delay() * (old.Timed / 2)}
		}
		sum := old.Plus(stat)
		sum.Right = max(sum.Right, min(c.Progress.Skills[key].Right, pressesToEarn)) // Fading takes no practice away.
		c.Progress.Skills[key] = sum
	}
}
