package main

import (
	"embed"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

//go:embed unwanted-*.txt
var unwantedFiles embed.FS

// A language says how one list of common words is made from wordfreq's counts.
type language struct {
	// name is that of the wordfile, and code is wordfreq's.
	name, code, title string
	// letters are those that a word may have, in lower case.
	letters string
	// homeRow has the letters that a learner meets first on the language's usual layout.
	homeRow string
	// spell turns wordfreq's case-folded tokens into correctly spelt words, in the same order, and drops the others.
	spell func(from sources, tokens []string) []string
	// notices returns the licences of the dictionaries that spell uses.
	notices func(from sources) []file
}

const latin = "abcdefghijklmnopqrstuvwxyz"

var (
	german = language{"german", "de", "Common German words", latin + "äöüß", "asdfghjklöä", spellGerman, germanNotices}
	// AZERTY has no key for œ, and no vowel in its home row, so e joins the row.
	french  = language{"french", "fr", "Common French words", latin + "àâçèéêëîïôùû", "qsdfghjklmùe", spellFrench, frenchNotices}
	spanish = language{"spanish", "es", "Common Spanish words", latin + "áéíñóúü", "asdfghjklñ", spellSpanish, spanishNotices}
	russian = language{"russian", "ru", "Common Russian words", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "фывапролджэ", spellRussian, russianNotices}
)

// quotas says how many words a list takes.
type quotas struct {
	// commonest counts the unwanted words too, so that dropping a word lets in no other that nobody has read.
	commonest int
	// homeRow and perLetter are the least numbers of short words from the home row, and of words with each letter.
	homeRow, perLetter int
}

func (l language) generate(from sources) []file {
	const script = `
import sys, wordfreq
print(*wordfreq.top_n_list(sys.argv[1], 60000))`
	tokens := strings.Fields(output(from.wordfreq, "-X", "utf8", "-c", script, l.code))
	unwanted, err := unwantedFiles.ReadFile("unwanted-" + l.name + ".txt")
	checkSource(err)
	words := l.pick(l.spell(from, tokens), listedWords(string(unwanted)), quotas{commonest: 1600, homeRow: 30, perLetter: 8})
	return append(l.notices(from), wordfreqNotice(from), wordfile(l.name, l.title, words))
}

// pick takes the commonest of the ranked words, and then the rarer ones that a learner with few letters needs. The
// words stay in their order.
func (l language) pick(ranked []string, unwanted map[string]bool, want quotas) []string {
	const shortest, longest, longestOfHomeRow = 2, 10, 5
	var words []string
	seen, uses, homeRowWords := map[string]bool{}, map[rune]int{}, 0
	for _, word := range ranked {
		lower, length := strings.ToLower(word), utf8.RuneCountInString(word)
		if length < shortest || length > longest || !isMadeOf(lower, l.letters) || isAbbreviation(word) || seen[lower] {
			continue
		}
		seen[lower] = true
		onHomeRow := length <= longestOfHomeRow && isMadeOf(lower, l.homeRow)
		needed := len(seen) <= want.commonest || onHomeRow && homeRowWords < want.homeRow ||
			strings.ContainsFunc(lower, func(letter rune) bool { return uses[letter] < want.perLetter })
		if !needed || unwanted[word] {
			continue
		}
		words = append(words, word)
		if onHomeRow {
			homeRowWords++
		}
		for _, letter := range slices.Compact(slices.Sorted(slices.Values([]rune(lower)))) {
			uses[letter]++
		}
	}
	return words
}

// isAbbreviation catches those that the dictionaries have, by a capital after the first letter or the lack of a vowel.
func isAbbreviation(word string) bool {
	_, first := utf8.DecodeRuneInString(word)
	return strings.ContainsFunc(word[first:], unicode.IsUpper) || !strings.ContainsAny(withoutAccents(strings.ToLower(word)), "aeiouyаеиоуыэюя")
}

func isMadeOf(word, letters string) bool { return strings.Trim(word, letters) == "" }

// wordfreqNotice has the credits that wordfreq asks for, which are a section of its description.
func wordfreqNotice(from sources) file {
	const script = `
import importlib.metadata
print(importlib.metadata.distribution("wordfreq").read_text("METADATA").split("## License")[1].split("## Citing")[0])`
	const terms = `These wordfiles are adapted from the data of wordfreq, by Robyn Speer
(https://github.com/rspeer/wordfreq). The german, french, spanish and russian
lists are a selection of its words, respelt and without their frequencies. The
spanish-pictures, french-pictures and german-pictures lists are sorted by its
frequencies. Like that data, they are under the Creative Commons
Attribution-ShareAlike 4.0 licence, and come with no warranty:
https://creativecommons.org/licenses/by-sa/4.0/

That licence covers these seven lists and whatever is adapted from them. It does
not cover typelane's code or its other wordfiles.

wordfreq's own notice follows.

`
	return notice("wordfreq", "The german, french, spanish, russian and picture wordfiles: wordfreq", terms+output(from.wordfreq, "-X", "utf8", "-c", script))
}
