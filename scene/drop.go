package scene

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/persist"
	"typelane/wordfiles"
)

// File is a wordfile or a track that comes with no path, as one dropped on a web page does.
type File struct {
	Name string
	Data []byte
}

// adoptDropped stores the launch's files among the player's own and selects them, and returns what to say about that.
func (a *app) adoptDropped() (said message) {
	for _, file := range a.Dropped {
		// A name that starts with a dot or ends in a tilde would never be listed.
		file.Name = strings.TrimRight(strings.TrimLeft(cell.Clean(filepath.Base(file.Name)), ". "), "~ ")
		adopt := a.adoptWordfile
		if strings.EqualFold(filepath.Ext(file.Name), ".track") {
			adopt = a.adoptTrack
		}
		if name, err := adopt(file); err != nil {
			a.notices = append(a.notices, cell.Clean("Not added: "+err.Error()))
		} else {
			said = good("Added and selected: " + name)
		}
	}
	a.Dropped = nil
	return said
}

func (a *app) adoptWordfile(file File) (name string, err error) {
	if _, err := wordfiles.Read(bytes.NewReader(file.Data), file.Name, wordfiles.Options{}); err != nil {
		return "", err
	}
	path, err := a.keep(file, a.Dirs.Wordfiles(), func(name string) bool {
		source, err := a.library.Find(name)
		return err == nil && source.Path == ""
	})
	if err != nil {
		return "", err
	}
	for _, source := range a.library.Sources() {
		if source.Path == path {
			return source.Name, errors.Join(a.chooseWordfile(source.Name), a.chooseModeFor(false))
		}
	}
	return "", fmt.Errorf("%s cannot name a wordfile; rename it", file.Name)
}

func (a *app) adoptTrack(file File) (name string, err error) {
	setup := board.Setup{Options: a.Config.Options, TrackFile: file.Name, Track: persist.Text(file.Data)}
	if _, err := board.PreviewTrack(setup); err != nil {
		return "", err
	}
	path, err := a.keep(file, a.Dirs.Tracks(), func(name string) bool { return slices.Contains(board.BuiltinTracks(), name) })
	if err != nil {
		return "", err
	}
	name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return name, errors.Join(a.chooseTrack(name), a.chooseModeFor(true))
}

// keep stores a file in dir and returns its path. It numbers the name rather than overwrite a different file or hide
// a built-in one, since a page offers no way to get either back.
func (a *app) keep(file File, dir string, isBuiltin func(name string) bool) (path string, err error) {
	extension := filepath.Ext(file.Name)
	stem := strings.TrimSuffix(file.Name, extension)
	if dir == "" {
		return "", persist.ErrNoHome
	}
	for name, n := stem, 2; ; name, n = fmt.Sprintf("%s-%d", stem, n), n+1 {
		if isBuiltin(name) {
			continue
		}
		path = filepath.Join(dir, name+extension)
		err = persist.Update(path, func(old []byte) ([]byte, error) {
			if old != nil && !bytes.Equal(old, file.Data) {
				return nil, fs.ErrExist
			}
			return file.Data, nil
		})
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err == nil && name != stem {
			a.notices = append(a.notices, fmt.Sprintf("the name %s is taken, so this file is kept as %s", stem, name))
		}
		return path, err
	}
}
