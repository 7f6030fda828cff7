package typing

import (
	"strings"

	"github.com/rivo/uniseg"

	"typelane/input"
	"typelane/wordfiles/marking"
)

// key returns all that answers a word. It is worked out on first use, to keep ticks free of that.
func (f *Field) key(w *Word) *marking.Key {
	if w.key != nil {
		return w.key
	}
	if !w.Card.Hidden() {
		w.key = new(marking.CopyKey(w.Card.Prompt, f.Match))
		return w.key
	}
	answers := w.Card.entry().Answers
	for _, accepted := range f.Accepted {
		if f.Card(accepted.Entry) == w.Card {
			answers = append(answers, accepted.Typed)
		}
	}
	w.key = new(marking.AnswerKey(w.Card.Prompt, answers, f.Origin.Marking, f.Match))
	return w.key
}

// fit is how a text stands to the live answers.
type fit struct {
	// complete is the most urgent word that the text answers, or -1.
	complete int
	// longer tells that an answer starts with the text and goes on, and rival that it is another word's.
	longer, rival bool
}

func (t fit) any() bool { return t.complete >= 0 || t.longer }

func (f *Field) fitOf(w *Word, text input.Line) (complete, longer bool) {
	return f.key(w).Fit(string(text))
}

func (f *Field) fit(text input.Line) fit { return f.fitAsTyped(f.reading(text)) }

func (f *Field) fitAsTyped(text input.Line) fit {
	found := fit{complete: -1}
	for i := range f.Words {
		complete, longer := f.fitOf(&f.Words[i], text)
		if complete && found.complete < 0 {
			found.complete = i
		}
		found.longer, found.rival = found.longer || longer, found.rival || longer && i != found.complete
	}
	return found
}

// fitsCopied reports whether a text is the start of a word that is copied.
func (f *Field) fitsCopied(text input.Line) bool {
	for i := range f.Words {
		if complete, longer := f.fitOf(&f.Words[i], text); (complete || longer) && !f.Words[i].Card.Hidden() {
			return true
		}
	}
	return false
}

// Wrong reports whether the line fits no word. Beside a hidden answer it never does, or that could be found by trial.
func (f *Field) Wrong() bool {
	return f.Line != "" && f.urgentHidden() == nil && !f.fit(f.Line).any() && !f.composing()
}

// Typed returns the start of a copied word's prompt that the line has covered, in whole clusters.
func (f *Field) Typed(w *Word) string { return f.Covered(w, f.Line) }

// BeforeSlip returns a wrong line up to its first mistake, and reports whether it is wrong.
func (f *Field) BeforeSlip() (sound input.Line, wrong bool) {
	if !f.Wrong() {
		return "", false
	}
	for _, r := range f.Line {
		if !f.fitsCopied(sound + input.Line(r)) {
			break
		}
		sound += input.Line(r)
	}
	return sound, true
}

// Covered is Typed for any text.
func (f *Field) Covered(w *Word, line input.Line) string {
	if line == "" || w.Card.Hidden() {
		return ""
	}
	match := f.Match.For(false)
	typed := match.Fold(string(line))
	if !strings.HasPrefix(f.key(w).Spellings[0], typed) {
		if match = marking.SpeltOut; f.Match != marking.IgnoreAccents || !strings.HasPrefix(match.Fold(w.Card.Prompt), typed) {
			return ""
		}
	}
	rest := w.Card.Prompt
	for left := len(typed); left > 0 && rest != ""; {
		var cluster string
		cluster, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
		left -= len(match.Fold(cluster))
	}
	return w.Card.Prompt[:len(w.Card.Prompt)-len(rest)]
}
