package main

import (
	"path/filepath"
	"strings"
)

type emoji struct {
	Emoji    string   `json:"emoji"`
	Names    []string `json:"names"`
	Category string   `json:"category"`
}

func generateEmoji(from sources) ([]file, error) {
	all, err := npmExport[[]emoji](from, "gemoji")
	if err != nil {
		return nil, err
	}
	licence, err := notice("gemoji", "The emoji wordfiles: gemoji", filepath.Join(from.nodeModules, "gemoji", "license"))
	return append(emojiFiles(all), licence), err
}

// emojiFiles makes one file for each category, named after its first word.
func emojiFiles(all []emoji) []file {
	var categories []string
	lines := map[string][]string{}
	for _, e := range all {
		if lines[e.Category] == nil {
			categories = append(categories, e.Category)
		}
		lines[e.Category] = append(lines[e.Category], e.Emoji+","+strings.Join(e.Names, ","))
	}
	var files []file
	for _, category := range categories {
		word, _, _ := strings.Cut(category, " ")
		files = append(files, wordfile("emoji-"+strings.ToLower(word), "Emoji: "+category, lines[category]))
	}
	return files
}
