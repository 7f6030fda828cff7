package wordfiles

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"typelane/wordfiles/plaintext"
)

// Extension returns the extension of a file, unless it is part of the name, as in typespeed's words.eng.
func Extension(path string) string {
	found := filepath.Ext(path)
	if found == filepath.Base(path) || !slices.Contains([]string{".txt", ".csv", ".tsv", ".json", ".md", ".xlsx", ".ods", ".gift"}, strings.ToLower(found)) {
		return ""
	}
	return found
}

// Stem returns the name that a file goes by.
func Stem(fileName string) string {
	return cmp.Or(plaintext.Clean(strings.TrimSuffix(fileName, Extension(fileName))), "unnamed")
}

// IsPiped reports whether name is standard input or a shell's <(command).
func IsPiped(name string) bool {
	return name == "-" || name == "/dev/stdin" || strings.HasPrefix(name, "/dev/fd/") || strings.HasPrefix(name, "/proc/self/fd/")
}

// DefaultTitle is the title of a file that has none.
func DefaultTitle(name string) string {
	if IsPiped(name) {
		return "Piped words"
	}
	return Stem(filepath.Base(name))
}
