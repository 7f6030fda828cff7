package gradebook

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"typelane/board/game"
	"typelane/persist/history"
	"typelane/wordfiles/marking"
)

// answer is what a pupil made of one question.
type answer struct {
	Prompt, Typed, Verdict string
	pupil                  *Pupil
}

// spelling is something that was typed, as the key that it would be if the list had it for an answer.
type spelling struct {
	typed string
	key   marking.Key
}

// spell marks as the quiz did, but takes the text whole, so that accepting "cat, dog" does not accept "dog".
func (s *Sitting) spell(prompt, typed string) spelling {
	match := marking.Match(game.MatchOption.ValueIn(s.Spec))
	return spelling{typed, marking.AnswerKey(prompt, []string{typed}, marking.Whole, match)}
}

func (s spelling) takes(typed string) bool {
	right, _ := s.key.Fit(strings.TrimSpace(typed))
	return right || typed == s.typed
}

// rule replaces any earlier ruling on the same answer, which another window may have spelt in another way.
func (s *Sitting) rule(r history.Ruling) {
	ruled := s.spell(r.Prompt, r.Typed)
	accepted := slices.DeleteFunc(s.accepted[r.Prompt], func(old spelling) bool { return old.takes(ruled.typed) && ruled.takes(old.typed) })
	if r.Accepted {
		accepted = append(accepted, ruled)
	}
	s.accepted[r.Prompt] = accepted
}

// acceptedAs returns the text of the ruling that makes a wrong answer right, or "" if there is none.
func (s *Sitting) acceptedAs(a answer) string {
	for _, accepted := range s.accepted[a.Prompt] {
		if a.Verdict == game.Wrong && accepted.takes(a.Typed) {
			return accepted.typed
		}
	}
	return ""
}

// AcceptedAnswers is the number of answers that rulings have made right.
func (s *Sitting) AcceptedAnswers() (count int) {
	for _, accepted := range s.accepted {
		count += len(accepted)
	}
	return count
}

// Question is how a sitting's pupils did at one prompt, in the tries that count.
type Question struct {
	Prompt        string
	Asked, Missed int
	// Right is the commonest answer that the list took, if anybody gave one.
	Right string
	// Wrongs has the commonest first, and last any with nothing typed.
	Wrongs []*Wrong
}

// Wrong is an answer that the list did not take, in all the spellings that marking takes for the same.
type Wrong struct {
	// Typed is empty for those who gave no answer.
	Typed    string
	Pupils   []*Pupil
	Accepted bool
}

// Questions returns those that anybody missed, the most missed first. A ruling does not change their order.
func (s *Sitting) Questions() []Question {
	byPrompt := map[string][]answer{}
	for _, try := range s.counting() {
		for _, a := range try.answers {
			byPrompt[a.Prompt] = append(byPrompt[a.Prompt], a)
		}
	}
	var questions []Question
	for _, prompt := range slices.Sorted(maps.Keys(byPrompt)) {
		if q := s.question(prompt, byPrompt[prompt]); q.Wrongs != nil {
			questions = append(questions, q)
		}
	}
	slices.SortStableFunc(questions, func(a, b Question) int { return b.refused() - a.refused() })
	return questions
}

// refused counts the answers that were not right before any ruling.
func (q Question) refused() (count int) {
	for _, wrong := range q.Wrongs {
		count += len(wrong.Pupils)
	}
	return count
}

func (s *Sitting) question(prompt string, answers []answer) Question {
	times := map[string]int{}
	for _, a := range answers {
		times[a.Typed]++
	}
	// The commonest spelling comes first, and so names its group.
	slices.SortStableFunc(answers, func(a, b answer) int { return times[b.Typed] - times[a.Typed] })
	q := Question{Prompt: prompt, Asked: len(answers)}
	groups, blank := map[string]*Wrong{}, &Wrong{}
	var spellings []spelling
	for _, a := range answers {
		if a.Verdict == game.Right || a.Verdict == game.Hinted {
			q.Right = cmp.Or(q.Right, a.Typed)
			continue
		}
		name := s.acceptedAs(a)
		accepted := name != ""
		if !accepted {
			q.Missed++
			if a.Verdict != game.Wrong || strings.TrimSpace(a.Typed) == "" {
				blank.Pupils = append(blank.Pupils, a.pupil)
				continue
			}
			at := slices.IndexFunc(spellings, func(known spelling) bool { return known.takes(a.Typed) })
			if at < 0 {
				at, spellings = len(spellings), append(spellings, s.spell(prompt, a.Typed))
			}
			name = spellings[at].typed
		}
		if groups[name] == nil {
			groups[name] = &Wrong{Typed: name, Accepted: accepted}
			q.Wrongs = append(q.Wrongs, groups[name])
		}
		groups[name].Pupils = append(groups[name].Pupils, a.pupil)
	}
	for _, wrong := range slices.Concat(q.Wrongs, []*Wrong{blank}) {
		slices.SortFunc(wrong.Pupils, byName)
	}
	slices.SortStableFunc(q.Wrongs, func(a, b *Wrong) int { return len(b.Pupils) - len(a.Pupils) })
	if blank.Pupils != nil {
		q.Wrongs = append(q.Wrongs, blank)
	}
	return q
}
