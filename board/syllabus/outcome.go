package syllabus

import (
	"cmp"

	"typelane/board/learn"
)

// An Outcome is what one game has done for a learner.
type Outcome struct {
	Activity Activity
	// Learner has the progress after the game.
	Learner Learner
	// Gained has the keys that were not taught before.
	Gained string
	// Stars is from 1 to MaxStars, or 0 for a game that did not count.
	Stars int
}

// MaxStars is what a very accurate lesson earns.
const MaxStars = 3

// A Performance is how a lesson or a placement was typed.
type Performance struct {
	WPM, Accuracy int
	// Tally has the figures of each character, in its own case.
	Tally learn.Keys
}

// Stars go by accuracy alone, since speed comes by itself and haste teaches mistakes.
func (p Performance) Stars() int {
	switch {
	case p.Accuracy >= 96:
		return MaxStars
	case p.Accuracy >= 88:
		return 2
	}
	return 1
}

// AfterLesson adds the next step if the taught keys are quick and accurate. A learner who is quicker than a beginner
// can be is placed first.
func (c Course) AfterLesson(p Performance) Outcome {
	const placingWPM, placingAccuracy = 30, 90
	next := c.Open()
	next.practise(p.Tally)
	progress := &next.Progress
	progress.WPM = (cmp.Or(progress.WPM, p.WPM) + p.WPM + 1) / 2
	progress.Lessons, progress.OnStep, progress.SinceBattle = progress.Lessons+1, progress.OnStep+1, progress.SinceBattle+1
	progress.UntilPlacement = max(progress.UntilPlacement-1, 0)
	switch {
	case p.WPM >= placingWPM && p.Accuracy >= placingAccuracy && progress.UntilPlacement == 0 && len(c.Rounds()) > 0 && progress.OnStep < MaxLessonsOnStep:
		progress.Placing = true
	case next.isEarned():
		next.advanceTo(next.Newest + 1)
	}
	return c.outcome(Lesson, next, p.Stars())
}

// advanceTo makes a step the newest, if the course has one so far on.
func (c *Course) advanceTo(step int) {
	if step < len(c.Steps) {
		c.teachUpTo(step)
		c.Progress.OnStep = 0
	}
}

// Rounds divides the letters that are still to be taught into the rounds of a placement. Each is the index of its last step.
func (c Course) Rounds() (lastSteps []int) {
	const stepsInRound = 5
	for step := c.Newest + 1; step < len(c.Steps) && c.Steps[step].Stage == Letters; step++ {
		if (step-c.Newest)%stepsInRound == 1 {
			lastSteps = append(lastSteps, step)
		}
		lastSteps[len(lastSteps)-1] = step
	}
	return lastSteps
}

// AfterPlacement skips the keys of the rounds that were passed.
func (c Course) AfterPlacement(passed int, p Performance) Outcome {
	next, rounds := c.Open(), c.Rounds()
	// A placement that gained nothing is not soon offered again.
	next.Progress.Placing, next.Progress.UntilPlacement = false, 8
	if passed = min(passed, len(rounds)); passed > 0 {
		next.teachUpTo(rounds[passed-1])
		next.practise(p.Tally)
		next.advanceTo(next.Newest + 1)
		next.Progress.WPM, next.Progress.UntilPlacement = p.WPM, 2
	} else if next.isEarned() {
		next.advanceTo(next.Newest + 1)
	}
	return c.outcome(Placement, next, 0)
}

// AfterBattle goes on to the lessons, whoever has won. A battle with no miss earns every star.
func (c Course) AfterBattle(won bool, misses int) Outcome {
	next, stars := c.Open(), 1
	next.Progress.Battles, next.Progress.SinceBattle = next.Progress.Battles+1, 0
	if won {
		stars = MaxStars - min(misses, 1)
	}
	return c.outcome(Battle, next, stars)
}

func (c Course) outcome(activity Activity, next Course, stars int) Outcome {
	next.Progress.Games, next.Progress.Stars = next.Progress.Games+1, next.Progress.Stars+stars
	return Outcome{activity, next.Learner, next.Progress.Taught[len(c.Progress.Taught):], stars}
}
