package player

import (
	"bytes"
	"io"
	"os"
	"path/filepath"

	"typelane/engine/cell"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/prose"
)

// readPassage reads the text at a path. One that is not UTF-8 is no error yet: dealing it asks for its encoding.
func (l *Library) readPassage(path string, in io.Reader) (given, error) {
	g, isFile := &givenText{file: stdinName}, false
	if path != StandardInput {
		file, err := os.Open(path)
		if err != nil {
			return nil, wordfiles.InFile(path, err)
		}
		defer file.Close()
		info, err := file.Stat()
		g.file, g.path, in, isFile = cell.Clean(filepath.Base(path)), path, file, err == nil && info.Mode().IsRegular()
	}
	var data bytes.Buffer
	text, err := prose.Read(io.TeeReader(in, &data), path, l.launchReading)
	if spellingsIn(err) == nil {
		g.text.Store(text)
		return g, err
	}
	source := library.Source{Path: path}
	decode := func(encoding string) error {
		text, err := prose.Read(bytes.NewReader(data.Bytes()), path, wordfiles.Options{LegacyEncoding: encoding})
		g.text.Store(text)
		return err
	}
	g.notUTF8 = withQuestion(err, EncodingQuestion{Remembered: isFile, IsPassage: true, settle: func(encoding string) error {
		if err := decode(encoding); err != nil || !isFile {
			return err
		}
		return l.rememberEncoding(source, encoding)
	}})
	if isFile {
		choices, _ := l.wordfiles.Choices() // A damaged file holds no answer, and storing the next one tells of the damage.
		stored, _ := choices.For(source, wordfiles.Options{})
		_ = decode(stored.LegacyEncoding) // With no answer, or one that no longer fits, the question comes.
	}
	return g, nil
}
