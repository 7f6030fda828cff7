package player

import (
	"cmp"
	"slices"

	"typelane/board/game"
	"typelane/persist/history"
	"typelane/persist/store"
	"typelane/scene/gradebook"
	"typelane/scene/keeper"
	"typelane/wordfiles"
)

// Class is the marks of those who play on this computer or in its rooms. They are read again after each change.
type Class struct {
	Marks
	records *Records
	changed func(Statistics)
}

// Marks is what a Class holds at one time.
type Marks struct {
	*gradebook.Book
	secrecy Secrecy
	runs    map[typist][]Run
}

// typist is a spelling of a name, and whether the speeds under it are from quizzes.
type typist struct {
	name   string
	inQuiz bool
}

func (m *Marks) addSpeed(r history.Record) {
	if showsSpeed(r) {
		who := typist{r.Player, gradebook.IsQuiz(r)}
		m.runs[who] = append(m.runs[who], Run{keeper.Date(r.Time), r.WPM, r.Accuracy})
	}
}

// Speed returns a pupil's typing in all kinds of game, or nil if none was timed. Much of a quiz's time goes on thinking, so
// those count only for a pupil who has played nothing else.
func (m *Marks) Speed(pupil *gradebook.Pupil) (speed *Progress, inQuizzes bool) {
	for _, inQuiz := range []bool{false, true} {
		var runs []Run
		for who, theirs := range m.runs {
			if who.inQuiz == inQuiz && m.Pupil(who.name) == pupil {
				runs = append(runs, theirs...)
			}
		}
		if runs != nil {
			slices.SortFunc(runs, func(a, b Run) int { return cmp.Or(a.Day-b.Day, cmp.Compare(a.WPM, b.WPM)) })
			return &Progress{Runs: runs}, inQuiz
		}
	}
	return nil, false
}

// SecrecyOf returns what must not be shown of a sitting. That the next game is a quiz matters only where pupils take
// turns at this computer, and must not keep a host from the marks.
func (m *Marks) SecrecyOf(sitting *gradebook.Sitting) Secrecy {
	secrecy := m.secrecy.For(sitting.Spec.List)
	secrecy.next = secrecy.next && !sitting.Kind.Hosted()
	return secrecy
}

// Questions returns those that were missed at a sitting, or none while a quiz hides their answers.
func (m *Marks) Questions(sitting *gradebook.Sitting) []gradebook.Question {
	if m.SecrecyOf(sitting).Hides() {
		return nil
	}
	return sitting.Questions()
}

// reading returns the job that brings the class and its statistics up to date.
func (c *Class) reading(done func()) func() func() {
	gather := c.records.gather()
	return func() func() {
		statistics, marks := gather()
		return func() {
			c.Marks, statistics.Class = marks, c
			c.changed(statistics)
			done()
		}
	}
}

// Overrule accepts a wrong answer for all who gave it at a sitting, or takes that back, and calls done once the marks
// are read again. Keys wait for it.
func (c *Class) Overrule(sitting *gradebook.Sitting, prompt string, wrong *gradebook.Wrong, done func()) {
	c.records.store.Submit(&store.Ruling{Ruling: c.Ruling(sitting, prompt, wrong, c.records.now())})
	c.records.work.await(c.reading(done))
}

// DisputeOf says what to add to a sitting's list for it to take an answer. The Wordfile is empty if the list was piped.
func DisputeOf(sitting *gradebook.Sitting, prompt, typed string) game.Dispute {
	d := game.Dispute{Prompt: prompt, Typed: typed, Entry: wordfiles.Entry{Prompt: prompt, Answers: []string{typed}}}
	if sitting.Spec.Reversed {
		d.Entry = wordfiles.Entry{Prompt: typed, Answers: []string{prompt}}
	}
	if !sitting.Spec.ByContent {
		d.Wordfile = cmp.Or(sitting.Spec.ListPath, sitting.Spec.List)
	}
	return d
}
