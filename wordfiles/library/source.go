package library

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"weak"

	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/load"
	"typelane/wordfiles/read"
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

func fileAt(path string) Source { return Source{wordfiles.Stem(filepath.Base(path)), path, OriginFile} }

// Key is how to find the source again: the name that it is listed by, or else its path.
func (s Source) Key() string {
	if s.Origin == OriginFile {
		return s.Path
	}
	return s.Name
}

// builtinLists has the built-in lists that were read with no options, by their names. The pointers are weak, so looking
// through all the lists keeps none of them in memory.
var builtinLists sync.Map

// Load reads the wordfile. A path may be a named pipe, which can be read only once. The list may be shared, so nobody may
// change it.
func (s Source) Load(opts wordfiles.Options) (*wordfiles.List, error) {
	choices := opts
	choices.Progress = nil
	if s.Path != "" || !reflect.ValueOf(choices).IsZero() {
		return s.parse(opts)
	}
	known, _ := builtinLists.Load(s.Name)
	pointer, _ := known.(weak.Pointer[wordfiles.List])
	if list := pointer.Value(); list != nil {
		return list, nil
	}
	list, err := s.parse(opts)
	if err == nil {
		builtinLists.Store(s.Name, weak.Make(list))
	}
	return list, err
}

func (s Source) parse(opts wordfiles.Options) (*wordfiles.List, error) {
	file, err := s.open()
	if err != nil {
		return nil, wordfiles.InFile(s.label(), err)
	}
	defer file.Close()
	return load.List(file, s.label(), opts)
}

// Rows returns every row that makes a card, as [edit.Rows] does.
func (s Source) Rows(opts wordfiles.Options) ([]edit.Row, error) {
	data, err := s.content()
	if err != nil {
		return nil, wordfiles.InFile(s.label(), err)
	}
	return edit.Rows(data, s.label(), opts)
}

// content returns the bytes of the wordfile.
func (s Source) content() (string, error) {
	file, err := s.open()
	if err != nil {
		return "", err
	}
	defer file.Close()
	return read.All(file)
}

func (s Source) open() (fs.File, error) {
	if s.Path == "" {
		return embedded.Open("builtin/" + s.Name + ".txt")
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
	return s.Name + wordfiles.Extension(s.Path)
}
