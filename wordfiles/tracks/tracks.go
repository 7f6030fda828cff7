// Package tracks finds track files: the built-in ones, the system's and the player's.
package tracks

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"typelane/engine/cell"
	"typelane/input"
	"typelane/persist"
)

const (
	extension = ".track"
	maxSize   = 1 << 20
)

// Source is a track that can be read.
type Source struct {
	Name string
	// Path is "" for a built-in track.
	Path string
	// piped is the text of a track that cannot be read twice.
	piped string
}

// Piped reads a track from standard input.
func Piped(in io.Reader) (Source, error) {
	const name = "standard input"
	data, err := io.ReadAll(io.LimitReader(in, maxSize+1))
	source := Source{Name: "stdin", Path: name, piped: persist.Text(data)}
	switch {
	case err != nil:
		return Source{}, fmt.Errorf("%s: %w", name, err)
	case len(data) > maxSize:
		return Source{}, fmt.Errorf("%s is over the limit of %d MiB", name, maxSize>>20)
	case source.piped == "":
		return Source{}, fmt.Errorf("%s is empty; pipe a track into it", name)
	}
	return source, nil
}

func fileSource(path string) Source {
	name := filepath.Base(path)
	if isTrack(name) {
		name = name[:len(name)-len(extension)]
	}
	return Source{Name: cell.Clean(name), Path: path}
}

func isTrack(name string) bool { return strings.EqualFold(filepath.Ext(name), extension) }

// Library knows where track files are kept. Its zero value has only the built-in tracks.
type Library struct {
	// dir is the player's tracks folder.
	dir string
	// dataDirs are the XDG data folders, the most important first. Tracks for everyone are in typelane/tracks there.
	dataDirs []string
}

// In returns the library of a player's folders.
func In(dirs persist.Dirs) Library { return Library{dir: dirs.Tracks(), dataDirs: dirs.Shared} }

// Origin tells where a listed track comes from: "built-in", "system" or "yours".
func (l Library) Origin(s Source) string {
	switch {
	case s.Path == "":
		return "built-in"
	case filepath.Dir(s.Path) == filepath.Clean(l.dir):
		return "yours"
	}
	return "system"
}

// List returns the built-in tracks, the system's and the player's. Of namesakes, the player's wins, and then the system's.
func (l Library) List() []Source {
	var sources []Source
	for _, name := range BuiltinNames() {
		sources = append(sources, Source{Name: name})
	}
	for _, dir := range slices.Backward(l.dataDirs) {
		if folder := filepath.Join(dir, "typelane", "tracks"); dir != "" && folder != l.dir {
			sources = withFolder(sources, folder)
		}
	}
	return withFolder(sources, l.dir)
}

// withFolder adds the tracks in dir to sources. Each replaces an earlier one of the same name.
func withFolder(sources []Source, dir string) []Source {
	files, _ := os.ReadDir(dir) // Most of these folders don't exist.
	for _, file := range files {
		if !isTrack(file.Name()) || strings.HasPrefix(file.Name(), ".") {
			continue
		}
		source := fileSource(filepath.Join(dir, file.Name()))
		if info, err := os.Stat(source.Path); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
			continue // Opening it would wait for a writer.
		}
		if twin := slices.IndexFunc(sources, func(s Source) bool { return s.Name == source.Name }); twin >= 0 {
			sources[twin] = source
		} else {
			sources = append(sources, source)
		}
	}
	return sources
}

// Find returns the track with a name, or else at a path.
func (l Library) Find(nameOrPath string) (Source, error) {
	_, missing := os.Stat(nameOrPath)
	var names []string
	for _, source := range l.List() {
		if source.Name == nameOrPath || missing != nil && source.Name+extension == nameOrPath {
			return source, nil
		}
		names = append(names, source.Name)
	}
	switch {
	case missing == nil:
		return fileSource(nameOrPath), nil
	case filepath.Base(nameOrPath) != nameOrPath || isTrack(nameOrPath):
		return Source{}, fmt.Errorf("there is no track file %s; check the path", cell.Clean(nameOrPath))
	}
	return Source{}, fmt.Errorf("unknown track %q; %s", nameOrPath, input.Suggest(nameOrPath, names))
}

// Track is the text of a track.
type Track struct {
	// Name is what results call it, and File what errors do.
	Name, File string
	Text       string
}

// Read returns the track's text.
func (s Source) Read() (Track, error) {
	if s.Path == "" {
		text, _ := Builtin(s.Name)
		return Track{s.Name, s.Name + extension, text}, nil
	}
	if s.piped != "" {
		return Track{s.Name, s.Path, s.piped}, nil
	}
	data, err := persist.Read(s.Path, maxSize)
	return Track{s.Name, cell.Clean(s.Path), persist.Text(data)}, err
}
