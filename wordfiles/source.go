package wordfiles

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"typelane/wordfiles/plaintext"
)

// The values of [Source.Origin].
const (
	OriginBuiltin    = "built-in"
	OriginYours      = "yours"
	OriginSystem     = "system"
	OriginTypelerate = "typelerate"
	OriginTypespeed  = "typespeed"
	OriginFile       = "file"
)

// A Source is a wordfile that can be loaded.
type Source struct {
	// Name is what the player calls it. It holds no control characters.
	Name string
	// Path is "" for a built-in wordfile. It is as the file system has it, so
	// clean it before showing it.
	Path string
	// Origin says whose file it is, or is OriginFile for a plain path.
	Origin string
}

// Key is how to find the source again: the name that it is listed by, or else its path.
func (s Source) Key() string {
	if s.Origin == OriginFile {
		return s.Path
	}
	return s.Name
}

// Load reads the wordfile. A path may be a named pipe, which can be read only once.
func (s Source) Load(opts Options) (*List, error) {
	file, err := s.open()
	if err != nil {
		return nil, InFile(s.label(), err)
	}
	defer file.Close()
	return Read(file, s.label(), opts)
}

// content returns the bytes of the wordfile.
func (s Source) content(opts Options) (string, error) {
	file, err := s.open()
	if err != nil {
		return "", err
	}
	defer file.Close()
	return readAll(file, opts)
}

func (s Source) open() (fs.File, error) {
	if s.Path == "" {
		return openBuiltin(s.Name)
	}
	return os.Open(s.Path)
}

// label is how errors name the source.
func (s Source) label() string { return cmp.Or(s.Path, s.Name) }

// copyName is the name of the file in the player's folder that takes this source's place.
func (s Source) copyName() string {
	if s.Path == "" {
		return s.Name + ".txt"
	}
	return s.Name + Extension(s.Path)
}

func isKnownExtension(extension string) bool {
	return slices.Contains([]string{".txt", ".csv", ".tsv", ".json", ".md", ".xlsx", ".ods"}, strings.ToLower(extension))
}

// Extension returns the extension of a file, unless it is part of the name, as
// in typespeed's words.eng.
func Extension(path string) string {
	if found := filepath.Ext(path); isKnownExtension(found) && found != filepath.Base(path) {
		return found
	}
	return ""
}

// Stem returns the name that a file goes by.
func Stem(fileName string) string {
	return cmp.Or(plaintext.Clean(strings.TrimSuffix(fileName, Extension(fileName))), "unnamed")
}
