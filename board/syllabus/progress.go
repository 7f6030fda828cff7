package syllabus

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"typelane/board/keyboard"
	"typelane/board/learn"
)

// Progress is how far one player has come on one layout. The zero value is a beginner's.
type Progress struct {
	// Taught has every character that a lesson may hold, with those that are still being earned.
	Taught string `json:"taught"`
	// Skills has the recent figures of each taught key. A capital counts for its Shift key.
	Skills learn.Keys `json:"skills,omitempty"`
	// WPM is the speed of the latest lessons.
	WPM int `json:"wpm"`
	// Games counts the lessons, placements and battles, and never falls, so the greater of two is the later.
	Games   int `json:"games"`
	Lessons int `json:"lessons"`
	Battles int `json:"battles"`
	Stars   int `json:"stars"`
	// OnStep counts the lessons since the newest keys came, and SinceBattle those since the last battle.
	OnStep      int `json:"onStep"`
	SinceBattle int `json:"sinceBattle"`
	// Placing says that a placement comes next. No other is offered for UntilPlacement lessons after one.
	Placing        bool `json:"placing,omitempty"`
	UntilPlacement int  `json:"untilPlacement,omitempty"`
}

// Valid reports whether the progress could have come from play.
func (p Progress) Valid() bool {
	const maxCount, maxTaught = 1 << 30, 1000
	counts := []int{p.WPM, p.Games, p.Lessons, p.Battles, p.Stars, p.OnStep, p.SinceBattle, p.UntilPlacement}
	return slices.Min(counts) >= 0 && slices.Max(counts) <= maxCount && len(p.Taught) <= maxTaught &&
		!strings.ContainsFunc(p.Taught, unicode.IsControl) && p.Skills.Valid()
}

// Restarted returns the progress of a player who begins again from the first keys. Their stars stay, and
// no placement comes until they have had time for the home row.
func (p Progress) Restarted() Progress {
	return Progress{Games: p.Games + 1, Stars: p.Stars, UntilPlacement: 12}
}

// A Learner is a player at one keyboard.
type Learner struct {
	Layout string `json:"layout"`
	// Emulated says that the layout is typed on a QWERTY keyboard, which cannot reach all of its characters.
	Emulated bool     `json:"emulated,omitempty"`
	Progress Progress `json:"progress"`
}

// A Course is a learner with the steps of their layout.
type Course struct {
	Learner
	Keyboard *keyboard.Layout
	// Steps are shared, so nobody may change them.
	Steps []Step
	// Newest is the index of the step that is being earned, which is the last once all are taught.
	Newest int
}

// Open returns a learner's course. A beginner has been taught its first step.
func (l Learner) Open() Course {
	layout := keyboard.Named(l.Layout)
	l.Progress.Skills = maps.Clone(l.Progress.Skills)
	c := Course{Learner: l, Keyboard: layout, Steps: sharedSteps(layout, l.Emulated)}
	for c.Newest+1 < len(c.Steps) && c.Allows(c.Steps[c.Newest+1].Keys) {
		c.Newest++
	}
	c.teachUpTo(c.Newest)
	return c
}

// teachUpTo makes a step the newest.
func (c *Course) teachUpTo(step int) {
	for _, s := range c.Steps[:step+1] {
		for _, key := range s.Keys {
			if !strings.ContainsRune(c.Progress.Taught, key) {
				c.Progress.Taught += string(key)
			}
		}
	}
	c.Newest = step
}

// Allows reports whether every character of a text has been taught.
func (c Course) Allows(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r != ' ' && !strings.ContainsRune(c.Progress.Taught, r) })
}

// Step returns the step that is being earned.
func (c Course) Step() Step { return c.Steps[c.Newest] }

// Complete reports whether every key has been taught and earned.
func (c Course) Complete() bool {
	return c.Newest == len(c.Steps)-1 && c.Progress.OnStep > 0 && c.isEarned()
}

// Count returns how many keys of a stage have been taught, and how many it has.
func (c Course) Count(stage Stage) (taught, all int) {
	for _, step := range c.Steps {
		for _, key := range step.Keys {
			if step.Stage == stage {
				all++
			}
			if step.Stage == stage && c.Allows(string(key)) {
				taught++
			}
		}
	}
	return taught, all
}

// An Activity is a kind of game in the course. The values are stored in the history.
type Activity string

// The activities.
const (
	Lesson    Activity = "lesson"
	Placement Activity = "placement"
	Battle    Activity = "battle"
)

// LessonsToBattle is how many lessons come between two battles.
const LessonsToBattle = 3

// Next returns what the learner does next.
func (p Progress) Next() Activity {
	switch {
	case p.Placing:
		return Placement
	case p.SinceBattle >= LessonsToBattle:
		return Battle
	}
	return Lesson
}
