package typing

import (
	"fmt"
	"strconv"

	"typelane/board/internal/rules"
	"typelane/board/learn"
)

// TakeLesson returns what play has shown since the last call.
func (s *Session) TakeLesson() learn.Lesson {
	lesson := learn.Lesson{Topic: s.Origin.Topic, Entries: s.Origin.Cards, Keys: s.Meter.Untaught, Reviews: s.Reviews}
	s.Meter.Untaught, s.Reviews = learn.Keys{}, nil
	s.reserve()
	return lesson
}

// Notes tells what is special about a new session's deck.
func (s *Session) Notes() []string { return s.notes }

// Summary fills in what all typing modes report.
func (s *Session) Summary() rules.Summary {
	figures := s.Meter.figures()
	rules.SetOrigin(&figures, s.Origin)
	figures.Asked, figures.Right = s.Cleared+len(s.Missed), s.Cleared-s.Hinted
	figures.Hinted, figures.WrongTries = s.Hinted, s.WrongTries
	listed := map[int]bool{}
	for _, entry := range s.Missed {
		if !listed[entry] {
			listed[entry] = true
			figures.Missed = append(figures.Missed, s.Card(entry).entry())
		}
	}
	summary := rules.Summary{Source: s.Source, Score: s.Score, Ticks: s.Ticks, Typing: &figures}
	switch {
	case s.Quiz:
		summary.Length = "once"
	case s.Dealer.Finite:
		summary.Length = "drill"
	}
	return summary
}

// Remaining is the status item of a game with a finite deck.
func (f *Field) Remaining() rules.Stat {
	return rules.Stat{Label: "LEFT", Value: strconv.Itoa(f.Undealt() + len(f.Words))}
}

// Results is the summary of a game on a field. lost is its verdict unless the deck was played out.
func (f *Field) Results(pace, lost string) rules.Summary {
	summary := f.Summary()
	summary.Pace, summary.Verdict = pace, lost
	summary.Figures = []rules.Figure{
		{Label: "WORDS", Value: strconv.Itoa(f.Cleared)},
		{Label: "BEST STREAK", Value: strconv.Itoa(f.BestStreak)},
	}
	if f.Finished() {
		summary.Verdict, summary.Won = Mark(summary.Typing)
	}
	return summary
}

// Mark words how many prompts were answered, and reports whether that was most of them.
func Mark(t *rules.Typing) (text string, good bool) {
	text = fmt.Sprintf("%d of %d right", t.Right, t.Asked)
	if t.Hinted > 0 {
		text += fmt.Sprintf(", and %d more with a hint", t.Hinted)
	}
	return text + ".", 2*t.Right > t.Asked
}

// Goal words what to type, and how a game with a finite deck ends. It returns "" for the end of any other.
func (f *Field) Goal() (what, end string) {
	what = "each word"
	if f.HasHidden() {
		what = "the answer to each [prompt]"
	}
	switch {
	case f.Quiz:
		end = fmt.Sprintf("This is a quiz: each of the %d entries comes once.", f.Undealt()+len(f.Words))
	case f.Dealer.Finite:
		end = "This is a drill: your misses return until you get them."
	}
	return what, end
}

// Submitting words how a word is cleared.
func (f *Field) Submitting() string {
	if f.Manual {
		return "Submit each word to clear it. Streaks multiply points."
	}
	return "Take them in any order. Streaks multiply points."
}
