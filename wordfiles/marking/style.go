package marking

import (
	"slices"
	"strings"
)

// Style says whether the parts of one answer count alone.
type Style string

// The styles. The zero value acts as Literal.
const (
	// Literal wants an answer as it is written.
	Literal Style = "literal"
	// Whole wants all of "solid, liquid, gas", but lets a remark in brackets be left out.
	Whole Style = "whole"
	// Alternatives takes either word of "dog, hound".
	Alternatives Style = "alternatives"
	// ByPrompt is Whole after a question or a sentence, and Alternatives after a word.
	ByPrompt Style = "by-prompt"
)

// Styles lists the styles.
func Styles() []Style { return []Style{Whole, Alternatives, ByPrompt, Literal} }

// Accepted returns the answers of a card, and then each shorter text that counts too.
func (s Style) Accepted(prompt string, answers []string) []string {
	accepted := slices.Clone(answers)
	for _, answer := range answers {
		for _, part := range s.Parts(prompt, answer) {
			if !slices.Contains(accepted, part) {
				accepted = append(accepted, part)
			}
		}
	}
	return accepted
}

// Parts returns the shorter texts that count for one answer: its alternatives, with and without their remarks in brackets
// and their placeholders. Most answers have none.
func (s Style) Parts(prompt, answer string) []string {
	if s == Literal || s == "" || !strings.ContainsAny(answer, separators+"/／"+openingBrackets+placeholders) && !strings.Contains(answer, "...") {
		return nil
	}
	// A question that is answered by a question is being translated.
	translated := s == Alternatives || s == ByPrompt && (!Asks(prompt) || isSentence(prompt) && isSentence(answer) && isQuestion(prompt) == isQuestion(answer))
	texts := []string{answer}
	if translated {
		texts = append(alternatives(answer), answer)
	}
	var parts []string
	for _, text := range texts {
		for _, part := range shortForms(text, translated) {
			if part != "" && part != answer && !slices.Contains(parts, part) {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// Asks reports whether a prompt is a question, a task or a sentence, and not a word or a short phrase.
func Asks(prompt string) bool {
	const maxPhraseWords = 4
	if isSentence(prompt) || endsIn(prompt, ":：=") || strings.Contains(prompt, "__") || strings.Contains(prompt, "[...]") {
		return true
	}
	// The prompt of a reversed card is a list of translations, each of which is short.
	return slices.ContainsFunc(splitOutsideBrackets(prompt, separators), func(phrase string) bool { return countWords(phrase) > maxPhraseWords })
}

func isQuestion(text string) bool { return endsIn(text, "?？؟") }

// isSentence does not take an abbreviation, such as the "sth." of "to ask for sth.", for the end of one.
func isSentence(text string) bool {
	if isQuestion(text) || endsIn(text, "。！!") {
		return true
	}
	words := strings.Fields(text)
	return len(words) > 1 && strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "..") && !isAbbreviation(words[len(words)-1])
}

func isAbbreviation(word string) bool {
	return isListed("etc. sth. sb. s.o. s.th. so. etw. jdn. jdm. jmd. qn. qc. qch. m. f. n. v. pl. sg. adj. adv. mr. mrs. ms.", word)
}

func isListed(list, word string) bool {
	return word != "" && !strings.Contains(word, " ") && strings.Contains(" "+list+" ", " "+strings.ToLower(word)+" ")
}
