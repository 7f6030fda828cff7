package quiz

import (
	"slices"
	"strconv"
	"strings"

	"typelane/board/deck"
	"typelane/wordfiles/marking"
)

// A question is a card as it is asked.
type question struct {
	card deck.Card
	key  marking.Key
	// options are in the order in which they are shown.
	options []option
}

// An option is typed by its label, if it has one, or by its text.
type option struct {
	label, text string
	key         marking.Key
}

func (q *question) offer(texts []string, match marking.Match) {
	labels := labelsFor(texts)
	for i, text := range texts {
		q.options = append(q.options, option{labels[i], text, marking.AnswerKey(q.card.Prompt, []string{text}, marking.Whole, match)})
	}
}

// labelsFor returns letters, unless an option is itself one of those. It then tries numbers, and last of all gives empty labels.
func labelsFor(texts []string) []string {
	const alphabet = 26
	letters, numbers := make([]string, len(texts)), make([]string, len(texts))
	for i := range texts {
		letters[i], numbers[i] = string(rune('a'+i%alphabet)), strconv.Itoa(i+1)
	}
	isFree := func(labels []string) bool {
		return !slices.ContainsFunc(texts, func(text string) bool { return slices.Contains(labels, asLabel(text)) })
	}
	switch {
	case len(texts) <= alphabet && isFree(letters):
		return letters
	case isFree(numbers):
		return numbers
	}
	return make([]string, len(texts))
}

// asLabel reads "B" and "b)" as "b".
func asLabel(text string) string { return strings.ToLower(strings.TrimRight(text, ".)")) }

// chosen returns the index of the one option that a text names, or -1. A label wins over a text, and a whole text over
// the start of one. It does not look at the answer, so the screen can show it.
func (q *question) chosen(typed string) int {
	if typed == "" {
		return -1
	}
	for _, names := range []func(o *option) bool{
		func(o *option) bool { return o.label != "" && o.label == asLabel(typed) },
		func(o *option) bool { return o.text == typed },
		func(o *option) bool { whole, _ := o.key.Fit(typed); return whole },
		func(o *option) bool { _, begun := o.key.Fit(typed); return begun },
	} {
		var named []int
		for i := range q.options {
			if names(&q.options[i]) {
				named = append(named, i)
			}
		}
		if len(named) == 1 {
			return named[0]
		}
		if len(named) > 1 {
			break
		}
	}
	return -1
}

// judge returns the answer that a text gives, which for an option is that option's own text. A text that names none of a
// question's options is no answer.
func (q *question) judge(typed string) (answer string, isRight, isAnswer bool) {
	if q.options == nil {
		isRight, _ = q.key.Fit(typed)
		return typed, isRight, true
	}
	at := q.chosen(typed)
	if at < 0 {
		return "", false, false
	}
	// The key would also take "Paris" for "Paris, Texas", or "sie" for "Sie", which may be just what the options ask.
	answer = q.options[at].text
	return answer, slices.Contains(q.card.Entry().Answers, answer), true
}
