package typing

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"typelane/input"
	"typelane/wordfiles/marking"
)

// Matcher is a session with live prompts. It tells how the typed line stands to them, and leaves acting on that to Field.
type Matcher struct {
	Session
	// Words has the one that is nearest to being lost first.
	Words []Word `json:"words"`
	// Ambiguous has letters of a word that has gone, which may also be the start of the line. Both readings count.
	Ambiguous input.Line `json:"unsure,omitempty"`
}

// key returns the accepted answers of a word. It is made on first use, because a tick must not allocate.
func (m *Matcher) key(w *Word) *marking.Key {
	if w.key != nil {
		return w.key
	}
	if !w.Card.Hidden() {
		w.key = new(marking.CopyKey(w.Card.Prompt, m.Match))
		return w.key
	}
	answers := w.Card.Entry().Answers
	for _, accepted := range m.Accepted {
		if m.Card(accepted.Entry) == w.Card {
			answers = append(answers, accepted.Typed)
		}
	}
	w.key = new(marking.AnswerKey(w.Card.Prompt, answers, m.Origin.Marking, m.Match))
	return w.key
}

// fit is how a text stands to the live answers.
type fit struct {
	// complete is the most urgent word that the text answers, or -1.
	complete int
	// longer tells that some answer starts with the text and goes on. longerElsewhere tells that such an answer belongs
	// to another word than the complete one.
	longer, longerElsewhere bool
}

// possible reports whether the text is an answer, or the start of one.
func (t fit) possible() bool { return t.complete >= 0 || t.longer }

func (m *Matcher) fitOf(w *Word, text input.Line) (complete, longer bool) {
	return m.key(w).Fit(string(text))
}

func (m *Matcher) fit(text input.Line) fit { return m.fitAsTyped(m.disambiguate(text)) }

func (m *Matcher) fitAsTyped(text input.Line) fit {
	found := fit{complete: -1}
	for i := range m.Words {
		complete, longer := m.fitOf(&m.Words[i], text)
		if complete && found.complete < 0 {
			found.complete = i
		}
		found.longer, found.longerElsewhere = found.longer || longer, found.longerElsewhere || longer && i != found.complete
	}
	return found
}

// fitsCopied reports whether a text is the start of a word that is copied.
func (m *Matcher) fitsCopied(text input.Line) bool {
	for i := range m.Words {
		if complete, longer := m.fitOf(&m.Words[i], text); (complete || longer) && !m.Words[i].Card.Hidden() {
			return true
		}
	}
	return false
}

// Wrong reports whether the line fits no word. It is always false while an answer is hidden, or the player could find
// that answer by trying letters.
func (m *Matcher) Wrong() bool {
	return m.Line != "" && m.urgentHidden() == nil && !m.fit(m.Line).possible() && !m.composing()
}

// Typed returns the start of a copied word's prompt that the line has covered, in whole clusters.
func (m *Matcher) Typed(w *Word) string { return m.Covered(w, m.Line) }

// BeforeSlip returns a wrong line up to its first mistake, and reports whether it is wrong.
func (m *Matcher) BeforeSlip() (correct input.Line, wrong bool) {
	if !m.Wrong() {
		return "", false
	}
	for _, r := range m.Line {
		if !m.fitsCopied(correct + input.Line(r)) {
			break
		}
		correct += input.Line(r)
	}
	return correct, true
}

// Covered is Typed for any text.
func (m *Matcher) Covered(w *Word, line input.Line) string {
	if line == "" || w.Card.Hidden() {
		return ""
	}
	match := m.Match.For(false)
	typed := match.Fold(string(line))
	if text, ok := m.key(w).Transcribed(string(line)); ok && !strings.HasPrefix(m.key(w).Spellings[0], typed) {
		typed = match.Fold(text)
		if right, longer := m.fitOf(w, line); typed == "" && longer && !right {
			// The first key of a syllable must already show which word it is for.
			first, _, _, _ := uniseg.FirstGraphemeClusterInString(w.Card.Prompt, -1)
			return first
		}
	}
	if !strings.HasPrefix(m.key(w).Spellings[0], typed) {
		match = marking.SpeltOut
		if m.Match != marking.IgnoreAccents || !strings.HasPrefix(match.Fold(w.Card.Prompt), typed) {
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

// markWords notes how each word stands to the line, so that a tick need not work it out.
func (m *Matcher) markWords() {
	line, answer := m.disambiguate(m.Line), m.disambiguate(trimmed(m.Line))
	for i := range m.Words {
		w := &m.Words[i]
		complete, _ := m.fitOf(w, answer)
		_, longer := m.fitOf(w, line)
		w.Complete, w.Begun = line != "" && complete, line != "" && longer
	}
}

// wanted returns the character that should have followed text, or 0 if no visible word says.
func (m *Matcher) wanted(text input.Line) rune {
	for i := range m.Words {
		w := &m.Words[i]
		if text == "" || w.Card.Hidden() {
			continue
		}
		if rest, ok := strings.CutPrefix(m.key(w).Spellings[0], m.key(w).Fold(string(text))); ok && rest != "" {
			r, _ := utf8.DecodeRuneInString(rest)
			return r
		}
	}
	return 0
}

// endsShortcode reports whether the line is a whole hidden answer with underscores. A player who types underscores
// between its words means a space as the end of the answer.
func (m *Matcher) endsShortcode() bool {
	at := m.fit(m.Line).complete
	return at >= 0 && m.Words[at].Card.Hidden() && strings.Contains(string(m.Line), "_") && !strings.Contains(string(m.Line), " ")
}

// disambiguate returns a text as it is, unless it fits a word only with the Ambiguous letters put before it or taken off it.
func (m *Matcher) disambiguate(text input.Line) input.Line {
	if m.Ambiguous == "" || text == "" || m.fitAsTyped(text).possible() {
		return text
	}
	other, had := strings.CutPrefix(string(text), string(m.Ambiguous))
	if !had {
		other = string(m.Ambiguous.Insert(string(text)))
	}
	if other != "" && m.fitAsTyped(input.Line(other)).possible() {
		return input.Line(other)
	}
	return text
}
