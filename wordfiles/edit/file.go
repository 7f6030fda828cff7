package edit

import (
	"bytes"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/load"
	"typelane/wordfiles/read"
)

// A File is the content of a wordfile, and how it is to be read.
type File struct {
	Name    string
	Data    []byte
	Options wordfiles.Options
}

func (f File) read() (*wordfiles.List, error) {
	return load.List(bytes.NewReader(f.Data), f.Name, f.Options)
}

// Writable reports whether the file is in a format that typelane can change.
func (f File) Writable() bool {
	d, err := parse(string(f.Data), f.Name, f.Options, nil)
	return err != nil || d.File.ReadOnly == ""
}

// Retitled returns the bytes of a file with a new title, if its title is its name.
func Retitled(data, path, title string, opts wordfiles.Options) string {
	s, err := surveyOf(data, path, opts, withPrompt(""))
	line := s.Layout.Title.Line
	if err != nil || line == 0 || !strings.EqualFold(s.List.Title, wordfiles.Stem(filepath.Base(path))) {
		return data
	}
	changed, err := s.rewritten(func(text string) (string, error) {
		return withLines(text, []place{{line: line, lastLine: line}}, func(_ place, old, end string) string {
			if quoted := read.Quote(title, s.separator()); s.separator() != "" && quoted != title {
				return quoted + end
			}
			return strings.Replace(old, s.List.Title, title, 1) + end
		}), nil
	})
	if err != nil {
		return data
	}
	return changed
}

// Convert writes a list in the native format, with each part of an answer that counts as a further answer. It proves
// that the file reads back in any folder, and returns it as it then reads.
func Convert(list *wordfiles.List, fileName string) ([]byte, *wordfiles.List, error) {
	var rows []byte
	want := wordfiles.NewList(func(yield func(wordfiles.Entry) bool) {
		for e := range list.All() {
			e.Answers = list.Accepted(e)
			rows = appendNative(rows, e)
			if !yield(e) {
				return
			}
		}
	}, list.Len(), false)
	title := list.Title
	if _, isDirective := read.ExcelSeparator(title); isDirective { // It would be one even in quotes.
		title = "List " + title
	}
	for _, title := range []string{read.Quote(title, ","), read.AlwaysQuote(title)} { // The second turns the guesses off.
		data := slices.Concat([]byte(title+"\n"), rows)
		if len(data) > wordfiles.MaxFileSize {
			return nil, nil, errors.New("the converted list would be over 64 MiB; split it, or play the file as it is")
		}
		d, err := parse(string(data), "/"+filepath.Base(fileName), wordfiles.Options{}, nil)
		if err == nil && d.List.HasSameCards(want) && d.Layout.Title.Line > 0 && d.List.Reading.Doubts == nil {
			d.List.Notes = list.Notes
			return data, d.List, nil
		}
	}
	return nil, nil, errors.New("the list would not read back the same in the native format; play the file as it is")
}
