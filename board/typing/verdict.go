package typing

import (
	"slices"

	"github.com/agnivade/levenshtein"

	"typelane/board/game"
	"typelane/input"
	"typelane/wordfiles"
)

// graded is what became of one question.
type graded struct {
	Entry   int    `json:"entry"`
	Typed   string `json:"typed"`
	Verdict string `json:"verdict"`
}

func (s *Session) gradedValid(g graded) bool {
	return s.Holds(g.Entry) && len(g.Typed) <= input.MaxLine && slices.Contains([]string{game.Right, game.Wrong, game.Hinted, game.Unanswered}, g.Verdict)
}

func (s *Session) verdictsValid() bool {
	return !slices.ContainsFunc(slices.Concat(s.Sheet, s.Accepted), func(g graded) bool { return !s.gradedValid(g) }) &&
		(s.Disputed == graded{} || s.gradedValid(s.Disputed))
}

// grade adds a line to the sheet of a quiz.
func (s *Session) grade(g graded) {
	if s.Graded() {
		s.Sheet = append(s.Sheet, g)
	}
}

// Mark gives the verdict on the one try at an entry, in a quiz that asks one question at a time.
func (s *Session) Mark(entry int, typed, verdict string) {
	s.grade(graded{entry, string(input.Line("").Insert(typed)), verdict})
	s.review(s.Card(entry), verdict == game.Right)
	if verdict == game.Right {
		s.Cleared++
	} else {
		s.Missed = append(s.Missed, entry)
	}
	if verdict == game.Wrong {
		s.WrongTries++
	}
}

func (s *Session) answerOf(g graded) game.Answer {
	return game.Answer{Prompt: s.Card(g.Entry).Prompt, Typed: g.Typed, Verdict: g.Verdict}
}

// attributeWrongTry gives a wrong submission to the word that it was most likely meant for.
func (f *Field) attributeWrongTry() {
	best, least := -1, 0
	for i := range f.Words {
		w := &f.Words[i]
		typed, answer := f.key(w).Fold(string(f.Line)), f.key(w).Spellings[0]
		// A text that is nothing like any answer goes to the most urgent.
		unlike := min(100*levenshtein.ComputeDistance(typed, answer)/max(len(answer), len(typed), 1), 60)
		if best < 0 || unlike < least {
			best, least = i, unlike
		}
	}
	if best >= 0 && (f.Graded() || f.Words[best].Card.Hidden()) {
		f.Words[best].Tried = string(f.Line)
	}
}

// unanswered is the verdict on a word that has not been cleared.
func (w *Word) unanswered() graded {
	if w.Tried == "" {
		return graded{w.Entry, "", game.Unanswered}
	}
	return graded{w.Entry, w.Tried, game.Wrong}
}

// judgeLost notes the verdict on a word that has been lost.
func (f *Field) judgeLost(w *Word) {
	lost := w.unanswered()
	f.grade(lost)
	f.Disputed = graded{}
	if w.Tried != "" && f.Format != game.Quiz && w.Card.Hidden() {
		f.Disputed = lost
	}
}

// Dispute returns the last wrong verdict, if the player may still overrule it.
func (s *Session) Dispute() (game.Dispute, bool) {
	if s.Disputed.Verdict == "" {
		return game.Dispute{}, false
	}
	return s.DisputeOf(s.Disputed.Entry, s.Disputed.Typed), true
}

// DisputeOf returns the dispute about a text that was typed for one of the deck's entries.
func (s *Session) DisputeOf(card int, typed string) game.Dispute {
	prompt := s.Card(card).Prompt
	entry := wordfiles.Entry{Prompt: prompt, Answers: []string{typed}}
	if s.reversed() {
		entry = wordfiles.Entry{Prompt: typed, Answers: []string{prompt}}
	}
	return game.Dispute{Prompt: prompt, Typed: typed, Wordfile: s.Origin.File, Entry: entry}
}

// overrule accepts the disputed answer for the rest of the game. Where prompts come one at a time, the miss is taken back too.
func (f *Field) overrule() {
	d := f.Disputed
	if d.Verdict == "" {
		return
	}
	f.Accepted, f.Disputed = append(f.Accepted, d), graded{}
	review := f.Card(d.Entry).Review(true)
	review.Overruled = true
	f.Reviews = append(f.Reviews, review)
	f.Dealer.CancelRetry(d.Entry)
	for i := range f.Words {
		f.Words[i].key = nil
	}
	if last := len(f.Missed) - 1; f.Strict && last >= 0 {
		length := len([]rune(d.Typed))
		f.Missed, f.WrongTries = f.Missed[:last], max(f.WrongTries-1, 0)
		f.hit(length, length*f.Multiplier())
		f.Report(game.Event{Kind: game.Cleared, Entry: d.Entry})
	}
}

// Summary adds the questions of a quiz that are still open, which the player has seen.
func (f *Field) Summary() game.Summary {
	summary := f.Session.Summary()
	for _, w := range f.Words {
		if f.Graded() {
			summary.Typing.Answers = append(summary.Typing.Answers, f.answerOf(w.unanswered()))
		}
	}
	return summary
}

// Summary reads the sheet of a quiz off the text.
func (f *Flow) Summary() game.Summary {
	summary := f.Session.Summary()
	for word, typed := range f.Typed {
		if f.Graded() {
			g := graded{f.Text[word], typed, game.Wrong}
			if typed == "" {
				g.Typed, g.Verdict = f.Card(g.Entry).Prompt, game.Right
			}
			summary.Typing.Answers = append(summary.Typing.Answers, f.answerOf(g))
		}
	}
	return summary
}
