package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"typelane/wordfiles"
)

type emoji struct {
	Emoji string `json:"emoji"`
	// Names are the shortcodes, and Description is the Unicode name.
	Names       []string `json:"names"`
	Description string   `json:"description"`
	Category    string   `json:"category"`
}

// Both lists are model-labelled. No word filter can see that a picture is an insult, and cuss rates some words as
// profane that are innocent beside their emoji.
const (
	insults  = "middle_finger"
	innocent = "cracker guinea pistol poo poop spade spades trap"
)

func generateEmoji(from sources) []file {
	lists := emojiFiles(npmExport[[]emoji](from, "gemoji"), npmExport[map[string]int](from, "cuss"))
	licence := notice("gemoji", "The emoji wordfiles: gemoji", read(from.nodeModules, "gemoji", "license"))
	return append(lists, licence, unicodeNotice(from.unicodeNotice))
}

// unicodeNotice takes the licence out of Debian's copyright file. The licence asks for changes to be stated.
func unicodeNotice(path string) file {
	_, licence, found := strings.Cut(read(path), "COPYRIGHT AND PERMISSION NOTICE")
	if !found {
		checkSource(fmt.Errorf("%s has no permission notice", path))
	}
	licence = strings.Replace(licence, "Copyrigh ", "Copyright ", 1) // Debian's copy has this slip.
	const changes = "The names are © Unicode, Inc., and come by way of gemoji. They are modified:\n" +
		"put in lower case, and also given without accents and punctuation."
	return notice("unicode", "The names in the emoji wordfiles: Unicode", changes+licence)
}

// emojiFiles makes one file for each category, named after its first word.
func emojiFiles(all []emoji, ratings map[string]int) []file {
	var categories []string
	lines := map[string][]string{}
	for _, e := range all {
		answers := slices.DeleteFunc(e.answers(), func(answer string) bool { return profane(answer, ratings) })
		if len(answers) == 0 || listedWords(insults)[e.Names[0]] {
			continue
		}
		if lines[e.Category] == nil {
			categories = append(categories, e.Category)
		}
		line := e.Emoji
		for _, answer := range answers {
			if strings.Contains(answer, ",") {
				answer = `"` + strings.ReplaceAll(answer, `"`, `""`) + `"`
			}
			line += "," + answer
		}
		lines[e.Category] = append(lines[e.Category], line)
	}
	var files []file
	for _, category := range categories {
		word, _, _ := strings.Cut(category, " ")
		files = append(files, wordfile("emoji-"+strings.ToLower(word), "Emoji: "+category, lines[category]))
	}
	return files
}

// answers lists the shortcodes first, because practice knows a card by its first answer.
func (e emoji) answers() []string {
	return wordfiles.Distinct(slices.Concat(e.Names, typedForms(e.Description)))
}

// profane reports whether an answer has a word that cuss rates 1 or 2. It gives 0 to words such as "black" and
// "banana", which are rarely meant badly.
func profane(answer string, ratings map[string]int) bool {
	words := strings.FieldsFunc(answer, func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool { return ratings[word] > 0 && !listedWords(innocent)[word] })
}
