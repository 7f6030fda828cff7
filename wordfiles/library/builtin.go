package library

import (
	"embed"
	"io/fs"
	"strings"
)

// cmd/internal/tools/wordgen writes both folders, but for the notice of the names in wordfiles/read/xlsx_locales.tsv.
//
//go:embed builtin/*.txt licences/*.txt
var embedded embed.FS

// builtinNames lists the built-in wordfiles in the order that menus show them, but for the fallbacks, which follow.
func builtinNames() []string {
	return []string{
		"english", "english-200", "python", "rust", "go",
		"emoji-smileys", "emoji-people", "emoji-animals", "emoji-food", "emoji-travel",
		"emoji-activities", "emoji-objects", "emoji-symbols", "emoji-flags",
	}
}

// fallbackNames lists the built-in wordfiles that [Source.IsFallback] describes.
func fallbackNames() []string {
	return []string{
		"german", "french", "spanish", "russian",
		"spanish-pictures", "french-pictures", "german-pictures", "hiragana", "katakana",
	}
}

// Licences returns the notices of the sources that the built-in wordfiles were
// made from, as plain text.
func Licences() string {
	// Reading what is embedded cannot fail.
	paths, _ := fs.Glob(embedded, "licences/*.txt")
	notices := make([]string, len(paths))
	for i, path := range paths {
		text, _ := embedded.ReadFile(path)
		notices[i] = string(text)
	}
	return strings.Join(notices, "\n\n")
}
