package player

import (
	"path/filepath"

	"typelane/board/game"
	"typelane/persist"
	"typelane/wordfiles/library"
	"typelane/wordfiles/tracks"
)

// A Source is where a wordfile or a track comes from.
type Source struct {
	kind sourceKind
	// name is what results call it, and path is set for a file.
	name, path string
	// byName tells that it was found by its name, and not by a path.
	byName bool
	// listed tells that its name alone tells it from its namesakes, however it was found.
	listed bool
}

type sourceKind int

const (
	inFile sourceKind = iota
	builtIn
	// inMemory is for what came through a pipe or in a link, and cannot be read again.
	inMemory
)

// find returns the source of a wordfile or a track.
func (l *Library) find(ingredient game.Ingredient, key string) (Source, error) {
	if ingredient == game.Track {
		return l.findTrack(key)
	}
	return l.findWordfile(key)
}

func (l *Library) findWordfile(key string) (Source, error) {
	if l.wordsInMemory.has(key) {
		loaded, _ := l.loadWordfile(key, forList, nil, nil) // A pipe that is still being read has no name yet.
		return Source{kind: inMemory, name: loaded.name}, nil
	}
	found, err := l.wordfiles.Find(key)
	switch {
	case err != nil:
		return Source{}, err
	case found.Path == "":
		return Source{kind: builtIn, name: found.Name, byName: found.Name == key, listed: true}, nil
	case found.Origin != library.OriginFile:
		return Source{name: found.Name, path: found.Path, byName: found.Name == key, listed: true}, nil
	}
	namesake, _ := l.wordfiles.Find(found.Name) // It is the zero value if nothing has that name.
	listed := namesake.Origin != library.OriginFile && persist.RealPath(namesake.Path) == persist.RealPath(found.Path)
	return Source{name: found.Name, path: found.Path, listed: listed}, nil
}

func (l *Library) findTrack(key string) (Source, error) {
	if l.tracksInMemory.has(key) {
		loaded, _ := l.loadTrack(key, forList) // A pipe that is still being read has no name yet.
		return Source{kind: inMemory, name: loaded.Name}, nil
	}
	found, err := tracks.In(l.dirs).Find(key)
	switch {
	case err != nil:
		return Source{}, err
	case found.Path == "":
		return Source{kind: builtIn, name: found.Name, byName: true, listed: true}, nil
	}
	listed := persist.RealPath(filepath.Dir(found.Path)) == persist.RealPath(l.dirs.Tracks())
	return Source{name: found.Name, path: found.Path, byName: found.Path != key, listed: listed}, nil
}
