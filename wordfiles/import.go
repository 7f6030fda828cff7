package wordfiles

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"typelane/persist"
)

// Import converts the file at path ("-" for standard input) to the native format,
// in the player's folder. An empty name takes the file's own. A name that any
// wordfile has already is refused.
//
// The alternatives in an answer are written out as further answers, so the copy accepts
// what the original did. The list returned is the copy's, with the notes from
// reading the original.
func (l Library) Import(path, name string, opts Options) (Source, *List, error) {
	target, err := l.importTarget(path, name)
	if err != nil {
		return Source{}, nil, InFile(path, err)
	}
	var original *List
	if path == "-" {
		original, err = Read(os.Stdin, path, opts)
	} else {
		original, err = Source{Path: path}.Load(opts)
	}
	if err != nil {
		return Source{}, nil, err
	}
	if original.Title == DefaultTitle(path) {
		original.Title = target.Name
	}
	data, list, err := convert(original, target.Path)
	if err != nil {
		return Source{}, nil, InFile(path, err)
	}
	err = persist.Update(context.Background(), target.Path, func(old []byte) ([]byte, error) {
		if old != nil {
			return nil, nameTaken(target.Name)
		}
		return data, nil
	})
	if err != nil {
		return Source{}, nil, InFile(target.Path, err)
	}
	return target, list, l.choices().forget(context.Background(), target)
}

func (l Library) importTarget(path, name string) (Source, error) {
	switch {
	case path == "":
		return Source{}, errors.New("no file is named; give the path of the list to import")
	case name == "" && IsPiped(path):
		return Source{}, Errorf("a piped list has no name").With(Remedy{Command: "give it one with --name"})
	case name == "":
		name = strings.TrimLeft(Stem(filepath.Base(path)), ".")
	}
	name = strings.TrimSuffix(name, Extension(name))
	target, err := l.own(name, name+".txt")
	if err == nil && slices.ContainsFunc(l.Sources(), func(s Source) bool { return s.Name == name }) {
		err = nameTaken(name)
	}
	return target, err
}

func nameTaken(name string) error {
	return Errorf("a wordfile called %s exists already", Excerpt(name)).With(Remedy{Command: "choose another name with --name"})
}

// convert writes list in the native format, and proves that it reads back.
func convert(list *List, path string) ([]byte, *List, error) {
	rows := make([]byte, 0, len(list.packed))
	want := newPacker(list.Len(), len(list.packed))
	for e := range list.All() {
		e.Answers = list.Accepted(e)
		rows = appendNative(rows, e)
		want.add(e.Prompt, e.Answers)
	}
	packed, title := want.finish(), quoteTitle(list.Title)
	titles := []string{title}
	if !strings.HasPrefix(title, `"`) {
		titles = append(titles, alwaysQuote(title)) // which turns the guesses off
	}
	for _, title := range titles {
		data := slices.Concat([]byte(title+"\n"), rows)
		if len(data) > MaxFileSize {
			return nil, nil, errors.New("the converted list would be over 64 MiB; split it, or play the file as it is")
		}
		d, err := parse(string(data), filepath.Base(path), Options{})
		if err == nil && d.list.packed == packed && d.titleLine > 0 && d.list.Reading.Doubts == nil {
			d.list.Notes = list.Notes
			return data, d.list, nil
		}
	}
	return nil, nil, errors.New("the list would not read back the same in the native format; play the file as it is")
}

// quoteTitle rewords a title that would pass for a sep= line, even in quotes.
func quoteTitle(title string) string {
	if _, isDirective := excelSeparator(title); isDirective {
		title = "List " + title
	}
	return quote(title, ",")
}
