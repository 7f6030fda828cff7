package library

import (
	"os"
	"slices"
)

// IsFallback reports whether s is a built-in list of a language. Players give their own vocabulary such names, and
// their records go by the name, so a fallback has its name only while no file answers to it.
func (s Source) IsFallback() bool {
	return s.Origin == OriginBuiltin && slices.Contains(fallbackNames(), s.Name)
}

// fallbacks returns the fallbacks whose names [Library.Find] does not take for one of the others, or for a file in
// the working folder.
func fallbacks(others []Source) []Source {
	var sources []Source
	for _, name := range fallbackNames() {
		if !isFile(name) && !slices.ContainsFunc(others, func(s Source) bool { return s.resembles(name) }) {
			sources = append(sources, Source{Name: name, Origin: OriginBuiltin})
		}
	}
	return sources
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// FindWithoutFallbacks is [Library.Find] for a name that is taken to be one of the player's. A fallback is no
// original of their list: their first card begins a new file, and when that file is deleted, the list has gone.
func (l Library) FindWithoutFallbacks(nameOrPath string) (Source, error) {
	source, err := l.Find(nameOrPath)
	if source.IsFallback() {
		return Source{}, &unknownError{name: nameOrPath, suggestion: "add an entry to begin it"}
	}
	return source, err
}

// isNameTaken reports whether a new wordfile cannot have this name.
func (l Library) isNameTaken(name string) bool {
	return slices.ContainsFunc(l.Sources(), func(s Source) bool { return s.Name == name && !s.IsFallback() })
}
