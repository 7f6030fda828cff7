package player

import (
	"os"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/read"
	"typelane/wordfiles/roster"
)

// class reads the names in a class list. The error for one that is not UTF-8 has an [EncodingQuestion]; once that is
// answered, call class again.
func (rs *Readings) class(path string) ([]string, error) {
	path = rs.library.ExpandHome(path)
	data, err := rs.classPipes.load(path, forGame, func() (string, func() (string, error), error) {
		return path, func() (string, error) { return readClassFile(path) }, nil
	})
	if err != nil {
		return nil, err
	}
	source, key, isFile := library.Source{Path: path}, persist.RealPath(path), !rs.classPipes.has(path)
	choices, _ := rs.library.wordfiles.Choices() // A damaged file holds no answer, and storing the next one tells of the damage.
	stored, _ := choices.For(source, wordfiles.Options{})
	opts := wordfiles.Options{LegacyEncoding: stored.LegacyEncoding}
	if answer, found := rs.classEncodings.Load(key); found {
		opts.LegacyEncoding, _ = answer.(string)
	}
	names, err := roster.Read(data, path, opts)
	// The flags that the reader advises belong to the wordfile, so they would not help.
	return names, withQuestion(forScreen(err), EncodingQuestion{Remembered: isFile, IsPassage: true, IsClass: true, settle: func(encoding string) error {
		rs.classEncodings.Store(key, encoding)
		if !isFile {
			return nil
		}
		return rs.library.rememberEncoding(source, encoding)
	}})
}

func readClassFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", wordfiles.InFile(path, err)
	}
	defer file.Close()
	data, err := read.All(file)
	if err != nil {
		return "", wordfiles.InFile(path, err)
	}
	return data, nil
}
