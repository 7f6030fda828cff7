package tutor

import (
	"encoding/json"
	"fmt"
	"slices"

	"typelane/board/deck"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/board/syllabus"
	"typelane/board/typing"
	"typelane/input"
)

const (
	// The clock stops once no key has come for patienceTicks, since a learner may be reading or resting.
	patienceTicks = 5 * game.TicksPerSecond
	// A round of a placement is passed at this speed and accuracy.
	roundWPM, roundAccuracy = 22, 85
)

// A lesson is a text in which a wrong key holds the cursor. With rounds it is a placement, which ends at the first
// round that is not passed. Its exported fields are stored in the save.
type lesson struct {
	typing.Flow
	Learner syllabus.Learner `json:"learner"`
	// Tally has the figures of each character, in its own case. Only the first mistake at a place counts.
	Tally learn.Keys `json:"tally"`
	// Waited counts the ticks since the last key, or is -1 before the first.
	Waited int `json:"waited"`
	// Pressed is the wrong key that holds the cursor.
	Pressed rune `json:"pressed,omitempty"`
	// Rounds has the number of words up to the end of each round. Passed counts those that are over.
	Rounds []int `json:"rounds,omitempty"`
	Passed int   `json:"passed,omitempty"`
	// Round is the tally of the current round, with the time for all of its keys.
	Round  learn.KeyStat `json:"round,omitzero"`
	Failed bool          `json:"failed,omitempty"`

	course syllabus.Course
}

func startLesson(setup game.Setup, course syllabus.Course) (game.Game, string, error) {
	l := &lesson{Learner: course.Learner, Tally: learn.Keys{}, Waited: -1, course: course}
	var words []string
	if course.Progress.Next() == syllabus.Placement {
		from := course
		for _, step := range course.Rounds() {
			ahead := course.Ahead(step)
			words = append(words, writerFor(ahead, &setup).Round([]rune(ahead.Progress.Taught[len(from.Progress.Taught):]))...)
			l.Rounds, from = append(l.Rounds, len(words)), ahead
		}
	}
	if words == nil {
		words = writerFor(course, &setup).Lesson()
	}
	setup.Options = game.Options{Match: "exact"}
	session, err := typing.NewTextSession(setup, deck.Text{Words: words})
	if err != nil {
		return nil, "", err
	}
	l.Flow = typing.NewFlow(session, len(words))
	l.StopOnError = true
	return l, l.Material(), nil
}

func restoreLesson(state []byte, material string, course syllabus.Course) (game.Game, error) {
	l := &lesson{course: course}
	if err := json.Unmarshal(state, l); err != nil {
		return nil, err
	}
	if err := l.Resume(material); err != nil {
		return nil, err
	}
	if !l.StopOnError || !l.Closed || l.Tally == nil || !l.Tally.Valid() || !(learn.Keys{"": l.Round}).Valid() || !game.Within(l.Waited, -1, patienceTicks) ||
		!game.Within(l.Passed, 0, max(len(l.Rounds)-1, 0)) || !slices.IsSorted(l.Rounds) {
		return nil, game.ErrImpossible
	}
	return l, nil
}

func (l *lesson) Save() ([]byte, error) { return json.Marshal(l) }

func (l *lesson) isPlacement() bool { return l.Rounds != nil }

func (l *lesson) isRunning() bool { return l.Waited >= 0 && l.Waited < patienceTicks }

func (l *lesson) Step() {
	if l.isRunning() {
		l.Waited++
		l.Tick()
	}
}

func (l *lesson) Do(c game.Command) {
	wanted, wasStuck, right, wrong, cleared := l.Next(), l.Stuck, l.Meter.Right, l.Meter.Wrong, l.Cleared
	l.Flow.Do(c)
	var stat learn.KeyStat
	switch {
	case l.Meter.Right > right && (wasStuck || l.Waited < 0):
		stat, l.Pressed = learn.KeyStat{Right: 1}, 0
	case l.Meter.Right > right:
		stat = learn.KeyStat{Right: 1, Timed: 1, Millis: game.Millis(l.Waited)}
	case l.Meter.Wrong == wrong:
		return
	case !wasStuck:
		stat, l.Pressed = learn.KeyStat{Wrong: 1}, c.Char
	default:
		l.Pressed = c.Char
	}
	l.Tally[string(wanted)] = l.Tally[string(wanted)].Plus(stat)
	if l.isPlacement() {
		stat.Millis = game.Millis(max(l.Waited, 0))
		l.Round = l.Round.Plus(stat)
		l.judgeRound()
	}
	if l.Cleared > cleared {
		l.Report(game.Event{Kind: game.Cleared})
	}
	l.Waited = 0
}

// judgeRound ends a placement as soon as a round can no longer be passed, so that nobody struggles through it.
func (l *lesson) judgeRound() {
	const millisPerKey, spareKeys = 12000 / roundWPM, 8
	isOver := len(l.Typed) >= l.Rounds[l.Passed]
	keys := l.Round.Right + spareKeys
	if isOver {
		keys = l.Round.Right
	}
	l.Failed = l.Round.Millis > keys*millisPerKey || 100*l.Round.Wrong > (100-roundAccuracy)*(l.Round.Right+l.Round.Wrong+3*(keys-l.Round.Right))
	if isOver && !l.Failed {
		l.Passed, l.Round = l.Passed+1, learn.KeyStat{}
	}
}

func (l *lesson) Over() bool { return l.Finished() || l.Failed }

func (l *lesson) Actions() []*input.Action { return []*input.Action{game.Pause, game.Restart} }

// Choices offers to begin the course again, to whoever has begun it.
func (l *lesson) Choices() game.Choices {
	if l.course.Progress.Games == 0 {
		return 0
	}
	return game.ChooseStart
}

func (*lesson) TabRestarts() bool { return false }

func (l *lesson) title() string {
	if l.isPlacement() {
		return "Placement"
	}
	return fmt.Sprint("Lesson ", l.course.Progress.Lessons+1)
}

func (l *lesson) Briefing() (rules, notes []string) {
	switch {
	case l.isPlacement():
		return []string{"A short test: the keys that you know are skipped."}, nil
	case l.course.Progress.Lessons == 0:
		return []string{"Lesson 1 shows where your hands go.", "Right is better than fast: a wrong key just waits."}, nil
	}
	return []string{l.title() + ": " + aim(l.course)}, nil
}

func (l *lesson) Summary() game.Summary {
	summary := l.Flow.Summary()
	t := summary.Typing
	t.WPM = l.Speed(l.Progress())
	// A learner who rests has not walked away, since the clock waits for them.
	t.Idle = false
	performance := syllabus.Performance{WPM: int(t.WPM + 0.5), Accuracy: int(t.Accuracy), Tally: l.Tally}
	outcome := l.course.AfterLesson(performance)
	if l.isPlacement() {
		outcome = l.course.AfterPlacement(l.Passed, performance)
	}
	if t.Pasted {
		outcome = syllabus.Outcome{Activity: outcome.Activity, Learner: l.Learner}
	}
	summary.Spec.Format = game.Lesson
	summary.Length, summary.Outcome, summary.Won = string(outcome.Activity), &outcome, true
	summary.Verdict = l.title() + " is done."
	// Without this, two lessons on one key would end on the same screen.
	if after := outcome.Learner.Open(); after.Newest < len(after.Steps)-1 && !after.Progress.Placing {
		_, mastery := after.Weakest()
		summary.Verdict = fmt.Sprintf("You are %d%% of the way to the next key.", min(mastery.Percent(), 99))
	}
	return summary
}

// LearnerIn returns who plays a lesson or a placement, and reports whether a game is one.
func LearnerIn(g game.Game) (syllabus.Learner, bool) {
	l, isLesson := g.(*lesson)
	if !isLesson {
		return syllabus.Learner{}, false
	}
	return l.Learner, true
}
