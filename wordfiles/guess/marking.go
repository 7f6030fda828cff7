package guess

import (
	"cmp"
	"slices"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/marking"
)

// Marking settles whether the parts of an answer count alone, once the entries have been read.
func (l *Layout) Marking(list *wordfiles.List, notes *wordfiles.Notes) marking.Style {
	hasOptions := l.Quiz != nil || l.Wrong != nil || slices.ContainsFunc(l.Sample, func(r wordfiles.TableRow) bool { return r.Options != nil })
	switch {
	case !l.Glosses:
		return marking.Literal
	case hasOptions:
		return marking.Whole
	}
	style, doubt := guessMarking(list, l.namesTranslations())
	if doubt != nil {
		notes.Doubt("%s", doubt)
	}
	return style
}

// namesTranslations reports whether the header calls a column a language, a word or a translation.
func (l *Layout) namesTranslations() bool {
	const names = "|word|expression|meaning|translation|reading|vocabulary|vocab|gloss|synonym|wort|vokabel|bedeutung|übersetzung" +
		"|mot|traduction|palabra|traducción|significado|parola|traduzione|palavra|tradução|woord|vertaling|слово|перевод|単語|意味|单词|翻译|단어|뜻|"
	return slices.ContainsFunc(l.Header.Cells, func(cell string) bool {
		return slices.ContainsFunc(strings.Fields(columnKey(cell)), func(word string) bool {
			return isListed(names, word) || isListed(languageNames, word) || isListed(languageCodes, word)
		})
	})
}

// guessMarking tells questions from words by the prompts. There is a doubt if that leaves it open for some answer that
// could be split.
func guessMarking(list *wordfiles.List, namesTranslations bool) (style marking.Style, doubt wordfiles.Phrase) {
	const maxCards = 2000
	var cards, questions, words int
	var splitWord, splitPhrase string
	for e := range list.All() {
		cards++
		if cards > maxCards {
			break
		}
		switch isWord := isOneWord(e.Prompt) || inOtherScript(e); {
		case e.Copied():
		case marking.Asks(e.Prompt):
			questions++
		case isWord:
			words++
			splitWord = cmp.Or(splitWord, splitAnswer(e))
		default:
			splitPhrase = cmp.Or(splitPhrase, splitAnswer(e))
		}
	}
	const countsAlone, needsAll = "Each part of %s counts alone, but all of it may be the answer.", "All of %s is needed, but its parts may be alternatives."
	switch isQuiz := questions*2 >= cards && !namesTranslations; {
	case isQuiz && splitPhrase != "":
		return marking.Whole, wordfiles.Phrasef(needsAll, wordfiles.Excerpt(splitPhrase))
	case isQuiz && splitWord != "":
		return marking.ByPrompt, wordfiles.Phrasef(countsAlone, wordfiles.Excerpt(splitWord))
	case isQuiz:
		return marking.Whole, nil
	case !namesTranslations && words*2 < cards && splitWord+splitPhrase != "":
		return marking.ByPrompt, wordfiles.Phrasef(countsAlone, wordfiles.Excerpt(cmp.Or(splitPhrase, splitWord)))
	}
	return marking.ByPrompt, nil
}

// splitAnswer returns an answer that has alternatives if it is a translation, or "" if the entry has none.
func splitAnswer(e wordfiles.Entry) string {
	for _, answer := range e.Answers {
		if strings.ContainsAny(answer, ",;/、，；／") && len(marking.Alternatives.Parts(e.Prompt, answer)) > len(marking.Whole.Parts(e.Prompt, answer)) {
			return answer
		}
	}
	return ""
}

// isOneWord lets a word have a short one before it, as in "der Hund" and "to go", and further forms or a remark after it.
func isOneWord(prompt string) bool {
	const maxParticle = 4
	if end := strings.IndexAny(prompt, ",;/("); end > 0 {
		prompt = prompt[:end]
	}
	words := strings.Fields(prompt)
	return len(words) == 1 || len(words) == 2 && len(words[0]) <= maxParticle
}

func inOtherScript(e wordfiles.Entry) bool {
	prompt, answer := scriptOf(e.Prompt), scriptOf(e.Answers[0])
	return prompt != answer && min(prompt, answer) >= latin
}
