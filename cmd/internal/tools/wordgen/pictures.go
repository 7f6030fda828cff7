package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"typelane/wordfiles"
)

// pictureTable has a row for each emoji, and a column for each of the pictureLanguages.
//
//go:embed pictures.txt
var pictureTable string

// A pictureLanguage says how one list of pictures is made.
type pictureLanguage struct {
	// name is that of the wordfile, and code is CLDR's and wordfreq's.
	name, code, title string
	// articles gives, for each article of the table, all that a player may type before the noun.
	articles map[string][]string
}

var pictureLanguages = []pictureLanguage{
	{"spanish-pictures", "es", "Spanish in pictures", map[string][]string{
		"el": {"el ", "un "}, "la": {"la ", "una "}, "los": {"los ", "unos "}, "las": {"las ", "unas "},
	}},
	{"french-pictures", "fr", "French in pictures", map[string][]string{
		"le": {"le ", "un "}, "la": {"la ", "une "}, "un": {"l'", "un "}, "une": {"l'", "une "}, "les": {"les ", "des "},
	}},
	{"german-pictures", "de", "German in pictures", map[string][]string{
		"der": {"der ", "ein "}, "die": {"die ", "eine "}, "das": {"das ", "ein "}, "pl": {"die "},
	}},
}

// A picture is one card in one language.
type picture struct {
	emoji string
	// answers has the everyday name, its synonyms, and then all of them with their articles.
	answers []string
	// misleading is set if the frequency of the name is not that of the thing.
	misleading bool
	frequency  float64
}

// An annotation has CLDR's words for an emoji.
type annotation struct {
	Names    []string `json:"tts"`
	Keywords []string `json:"default"`
}

func generatePictures(from sources) []file {
	folder := filepath.Join(from.nodeModules, "cldr-annotations-full")
	var decks [][]picture
	var faults []error
	for column, language := range pictureLanguages {
		deck, err := language.parse(pictureTable, column)
		cldr := decode[struct {
			Annotations struct{ Annotations map[string]annotation }
		}](read(folder, "annotations", language.code, "annotations.json")).Annotations.Annotations
		faults = append(faults, err)
		for _, p := range deck {
			if !cldr[p.emoji].has(p.answers[0]) {
				faults = append(faults, fmt.Errorf("CLDR does not call %s %q, but %q", p.emoji, p.answers[0], cldr[p.emoji]))
			}
		}
		lookUpFrequencies(from, language.code, deck)
		decks = append(decks, deck)
	}
	checkSource(errors.Join(faults...))
	rankPictures(decks)

	const changes = "The names are a selection from the annotations of Unicode's CLDR. They are\n" +
		"modified: some are shortened, and synonyms and articles are added.\n\n"
	files := []file{wordfreqNotice(from), notice("cldr", "The names in the picture wordfiles: Unicode CLDR", changes+read(folder, "LICENSE"))}
	for column, language := range pictureLanguages {
		var lines []string
		for _, p := range decks[column] {
			lines = append(lines, p.emoji+","+strings.Join(p.answers, ","))
		}
		files = append(files, wordfile(language.name, language.title, lines))
	}
	return files
}

// parse reads the language's column of a table that is laid out like pictures.txt. Columns count from 0, after the emoji.
func (l pictureLanguage) parse(table string, column int) ([]picture, error) {
	var deck []picture
	for row := range strings.Lines(table) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		cells := strings.Split(strings.TrimSpace(row), "|")
		if len(cells) != 1+len(pictureLanguages) {
			return nil, fmt.Errorf("the row %q has %d cells", row, len(cells))
		}
		cell := cells[1+column]
		if cell == "-" {
			continue
		}
		var nouns, withArticles []string
		for name := range strings.SplitSeq(strings.ReplaceAll(cell, "*", ""), ",") {
			article, noun, _ := strings.Cut(name, " ")
			if l.articles[article] == nil || noun == "" {
				return nil, fmt.Errorf("%q is not an article and a noun", name)
			}
			nouns = append(nouns, noun)
			for _, typed := range l.articles[article] {
				withArticles = append(withArticles, typed+noun)
			}
		}
		// wordfreq has no counts of phrases, and takes one to be nearly as common as its rarest word.
		misleading := strings.Contains(cell, "*") || strings.ContainsAny(nouns[0], " -")
		deck = append(deck, picture{emoji: cells[0], answers: wordfiles.Distinct(slices.Concat(nouns, withArticles)), misleading: misleading})
	}
	return deck, nil
}

// has reports whether the words of name stand together in one of the annotation's names or keywords.
func (a annotation) has(name string) bool {
	padded := func(text string) string { return " " + strings.ReplaceAll(strings.ToLower(text), "’", "'") + " " }
	return slices.ContainsFunc(slices.Concat(a.Names, a.Keywords), func(text string) bool {
		return strings.Contains(padded(text), padded(name))
	})
}

func lookUpFrequencies(from sources, code string, deck []picture) {
	const script = `
import json, sys, wordfreq
print(json.dumps([wordfreq.word_frequency(name, sys.argv[1]) for name in sys.argv[2:]]))`
	args := []string{"-X", "utf8", "-c", script, code}
	for _, p := range deck {
		args = append(args, p.answers[0])
	}
	for i, frequency := range decode[[]float64](output(from.wordfreq, args...)) {
		deck[i].frequency = frequency
	}
}

// rankPictures sorts each deck, the commonest first. A misleading name counts as the rarest of the picture's names in
// any language, since that one has gained least from other meanings.
func rankPictures(decks [][]picture) {
	frequencies := map[string][]float64{}
	for _, p := range slices.Concat(decks...) {
		frequencies[p.emoji] = append(frequencies[p.emoji], p.frequency)
	}
	rank := func(p picture) float64 {
		if p.misleading {
			return slices.Min(frequencies[p.emoji])
		}
		return p.frequency
	}
	for _, deck := range decks {
		slices.SortStableFunc(deck, func(a, b picture) int { return cmp.Compare(rank(b), rank(a)) })
	}
}
