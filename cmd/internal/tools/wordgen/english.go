package main

import (
	_ "embed"
	"strings"
)

// unwanted holds the words that cuss lets through but that don't belong in a
// game for children, and the inflections and oddities that no rule catches.
//
//go:embed unwanted.txt
var unwanted string

const shortestWord = 3

// A tier takes the words of one SCOWL size (10 is the commonest), up to a length.
type tier struct {
	size      string
	maxLength int
}

func generateEnglish(from sources) []file {
	// Rarer words have to be shorter, which keeps the mean length comfortable.
	tiers := []tier{{"10", 9}, {"20", 6}, {"35", 0}}
	known := map[string]bool{}
	var candidates []string
	for _, t := range tiers {
		for _, dialect := range []string{"english", "american"} {
			for word := range strings.FieldsSeq(read(from.scowl, dialect+"-words."+t.size)) {
				known[word] = true
				if len(word) >= shortestWord && len(word) <= t.maxLength {
					candidates = append(candidates, word)
				}
			}
		}
	}
	return []file{
		wordfile("english", "Common English words", pickEnglish(candidates, known, bannedWords(from, unwanted))),
		notice("scowl", "The english wordfile: SCOWL", read(from.scowlNotice)),
		notice("cuss", "The filter for the english and emoji wordfiles: cuss", read(from.nodeModules, "cuss", "license")),
	}
}

func pickEnglish(candidates []string, known, banned map[string]bool) []string {
	var words []string
	for _, word := range candidates {
		plain := strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == ""
		if plain && !banned[word] && !isInflection(word, known) {
			words = append(words, word)
		}
	}
	return sortedSet(words)
}

// isInflection reports whether word is another known word with a regular ending.
func isInflection(word string, known map[string]bool) bool {
	for _, ending := range []string{"s", "es", "ed", "ing", "est", "ly"} {
		stem, found := strings.CutSuffix(word, ending)
		if !found || len(stem) < 2 || strings.HasSuffix(word, "ss") || strings.HasSuffix(word, "eed") && len(word) < 6 {
			continue
		}
		for _, base := range baseForms(stem, ending) {
			if len(base) >= shortestWord && known[base] {
				return true
			}
		}
	}
	// -er makes many good words (corner, letter), so it counts only where -est exists too.
	stem, found := strings.CutSuffix(word, "er")
	return found && len(stem) >= shortestWord && known[stem+"est"]
}

// baseForms undoes the changes of spelling that an ending brings.
func baseForms(stem, ending string) []string {
	if ending == "s" {
		return []string{stem}
	}
	forms := []string{stem, stem + "e"}
	last := len(stem) - 1
	switch stem[last] {
	case 'i':
		forms = append(forms, stem[:last]+"y")
	case stem[last-1]:
		forms = append(forms, stem[:last])
	}
	if ending == "ly" {
		forms = append(forms, stem+"le")
	}
	return forms
}

// listedWords reads words separated by white space, where # starts a comment.
func listedWords(text string) map[string]bool {
	words := map[string]bool{}
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		for word := range strings.FieldsSeq(line) {
			words[word] = true
		}
	}
	return words
}
