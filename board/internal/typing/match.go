package typing

import (
	"strings"

	"github.com/rivo/uniseg"

	"typelane/input"
	"typelane/wordfiles"
)

// spellings returns every text that answers a word, folded. They are worked out on first use, to keep ticks free of it.
func (f *Field) spellings(w *Word) []string {
	if w.spellings == nil {
		answers := w.Card.entry().Answers
		if f.Origin.Glosses && w.Card.Hidden() {
			for _, answer := range answers {
				answers = append(answers, wordfiles.GlossParts(answer)...)
			}
		}
		for _, accepted := range f.Accepted {
			if f.Card(accepted.Entry) == w.Card {
				answers = append(answers, accepted.Typed)
			}
		}
		for _, answer := range answers {
			w.spellings = append(w.spellings, f.spelling(answer, w.Card))
			for _, other := range otherSpellings(answer, f.matchFor(w.Card)) {
				w.spellings = append(w.spellings, f.spelling(other, w.Card))
			}
		}
	}
	return w.spellings
}

// spelling returns a text in the form in which it is compared with a card's answers.
func (f *Field) spelling(text string, c Card) string {
	text = fold(text, f.matchFor(c))
	// Shortcodes join their words with underscores, and nobody can tell that from the prompt.
	if c.Hidden() && f.Match != matchExact {
		return strings.ReplaceAll(text, "_", " ")
	}
	return text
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
	typed := f.spelling(string(text), w.Card)
	for _, spelling := range f.spellings(w) {
		if strings.HasPrefix(spelling, typed) {
			complete, longer = complete || spelling == typed, longer || spelling != typed
		}
	}
	return complete, longer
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
	match := f.matchFor(w.Card)
	typed := fold(string(line), match)
	if !strings.HasPrefix(f.spellings(w)[0], typed) {
		if match = matchSpelt; f.Match != matchIgnoreAccents || !strings.HasPrefix(fold(w.Card.Prompt, match), typed) {
			return ""
		}
	}
	rest := w.Card.Prompt
	for left := len(typed); left > 0 && rest != ""; {
		var cluster string
		cluster, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
		left -= len(fold(cluster, match))
	}
	return w.Card.Prompt[:len(w.Card.Prompt)-len(rest)]
}
