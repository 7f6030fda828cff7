// Package marking decides whether what was typed answers a card. Every mode uses this one rule.
//
// A card's answers are alternatives. A [Style] says whether the parts of one answer are alternatives too, as in
// "dog, hound", or make one whole, as in "July 4, 1776". A [Key] then compares them with what was typed, and passes
// over what the question did not ask: how a number is written, commas, a sentence's last mark, and whatever no keyboard has.
package marking

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Key has all that answers one card.
type Key struct {
	// Spellings are the folded texts that a player may be on the way to. The first is the card's first answer.
	Spellings []string

	match Match
	// lenient is set for a hidden answer, unless the match is Exact.
	lenient       bool
	gists         []gist
	romanizations []romanization
}

// CopyKey returns the key of a word that is typed as it stands.
func CopyKey(word string, match Match) Key {
	k := Key{match: match.For(false)}
	k.addSpellings(word)
	if !isASCII(word) {
		k.romanize(word, false)
	}
	return k
}

// AnswerKey returns the key of a card with hidden answers.
func AnswerKey(prompt string, answers []string, style Style, match Match) Key {
	k := Key{match: match.For(true), lenient: match != Exact}
	accepted, chinese := style.Accepted(prompt, answers), hasHan(prompt) || slices.ContainsFunc(answers, hasHan)
	for _, answer := range accepted {
		k.addSpellings(answer)
		k.romanize(answer, chinese)
	}
	k.romanizePrompt(prompt, accepted)
	if !k.lenient {
		return k
	}
	for _, spelling := range k.Spellings {
		g := gistOf(prompt, spelling)
		k.gists = append(k.gists, g)
		// The space after "town" must end that answer, and not lead on to "town, city" without its comma.
		if !slices.ContainsFunc(k.Spellings, func(shorter string) bool { return strings.HasPrefix(g.text, shorter+" ") }) {
			k.add(g.text)
		}
	}
	return k
}

// addSpellings adds an answer, and the ways to type it that Fold cannot give a character at a time.
func (k *Key) addSpellings(answer string) {
	k.add(answer)
	if isASCII(answer) {
		return
	}
	plain := strings.NewReplacer("« ", "«", " »", "»", "¿", "", "¡", "").Replace(strings.Join(strings.Fields(answer), " "))
	k.add(plain)
	k.add(withCarets(plain))
	k.add(strings.ReplaceAll(plain, "×", "*"))
	if k.match == IgnoreAccents {
		k.add(SpeltOut.Fold(plain))
	}
}

func isASCII(text string) bool { return utf8.RuneCountInString(text) == len(text) }

func (k *Key) add(text string) {
	text = k.Fold(text)
	if len(k.Spellings) == 0 || text != "" && !slices.Contains(k.Spellings, text) {
		k.Spellings = append(k.Spellings, text)
	}
}

// withCarets writes x² as x^2.
func withCarets(text string) string {
	if !strings.ContainsFunc(text, isSuperscript) {
		return text
	}
	var written strings.Builder
	var before rune
	for _, r := range text {
		if isSuperscript(r) && !isSuperscript(before) {
			written.WriteByte('^')
		}
		written.WriteRune(r)
		before = r
	}
	return written.String()
}

// Fold returns a text in the form in which it is compared with the Spellings.
func (k *Key) Fold(text string) string {
	text = k.match.Fold(text)
	if !k.lenient {
		return text
	}
	// Shortcodes join their words with underscores, and nobody can tell that from the prompt.
	text = strings.ReplaceAll(text, "_", " ")
	for strings.Contains(text, "  ") {
		text = strings.ReplaceAll(text, "  ", " ")
	}
	return text
}

// Fit reports whether a text is a right answer, and whether some longer answer starts with it. Both can be so.
func (k *Key) Fit(text string) (right, longer bool) {
	right, longer = k.fitAsWritten(text)
	for i := range k.romanizations {
		p := k.romanizations[i].follow(k.accented(text))
		right, longer = right || p.right, longer || p.longer
	}
	return right, longer
}

func (k *Key) fitAsWritten(text string) (right, longer bool) {
	typed := k.Fold(text)
	for _, spelling := range k.Spellings {
		if strings.HasPrefix(spelling, typed) {
			right, longer = right || spelling == typed, longer || spelling != typed
		}
	}
	// After a space the player is still typing, and the caller decides whether that space ends the answer.
	if right || !k.lenient || typed == "" || strings.HasSuffix(typed, " ") {
		return right, longer
	}
	powers := k.Fold(withCarets(text))
	return slices.ContainsFunc(k.gists, func(g gist) bool { return g.matches(typed) || powers != typed && g.matches(powers) }), longer
}
