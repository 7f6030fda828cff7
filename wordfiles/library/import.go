package library

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/load"
)

// Import converts the file at path ("-" for standard input) to the native format,
// in the player's folder. An empty name takes the file's own. A name that any
// wordfile but a fallback has already is refused.
//
// The alternatives in an answer are written out as further answers, so the copy accepts
// what the original did. The list returned is the copy's, with the notes from
// reading the original.
func (l Library) Import(path, name string, opts wordfiles.Options) (Source, *wordfiles.List, error) {
	target, err := l.importTarget(path, name)
	if err != nil {
		return Source{}, nil, wordfiles.InFile(path, err)
	}
	var original *wordfiles.List
	if path == "-" {
		original, err = load.List(os.Stdin, path, opts)
	} else {
		original, err = Source{Path: path}.Load(opts)
	}
	if err != nil {
		return Source{}, nil, err
	}
	if original.Title == wordfiles.DefaultTitle(path) {
		original.Title = target.Name
	}
	write := edit.Convert
	if original.HasOptions() {
		write, target.Path = edit.Gift, strings.TrimSuffix(target.Path, filepath.Ext(target.Path))+edit.GiftExtension
	}
	data, list, err := write(original, target.Path)
	if err != nil {
		return Source{}, nil, wordfiles.InFile(path, err)
	}
	err = persist.Update(context.Background(), target.Path, func(old []byte) ([]byte, error) {
		if old != nil {
			return nil, nameTaken(target.Name)
		}
		return data, nil
	})
	if err != nil {
		return Source{}, nil, wordfiles.InFile(target.Path, err)
	}
	return target, list, l.choices().forget(context.Background(), target)
}

func (l Library) importTarget(path, name string) (Source, error) {
	switch {
	case path == "":
		return Source{}, errors.New("no file is named; give the path of the list to import")
	case name == "" && wordfiles.IsPiped(path):
		return Source{}, wordfiles.Errorf("a piped list has no name").With(wordfiles.Remedy{Command: "give it one with --name"})
	case name == "":
		name = strings.TrimLeft(wordfiles.Stem(filepath.Base(path)), ".")
	}
	name = strings.TrimSuffix(name, wordfiles.Extension(name))
	target, err := l.own(name, name+".txt")
	if err == nil && l.isNameTaken(name) {
		err = nameTaken(name)
	}
	return target, err
}

func nameTaken(name string) error {
	return wordfiles.Errorf("a wordfile called %s exists already", wordfiles.Excerpt(name)).With(wordfiles.Remedy{Command: "choose another name with --name"})
}
