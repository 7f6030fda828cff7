package player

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

// Adopt stores a wordfile or a track that came with no path among the player's own, and selects it. It returns the name
// that it is listed under, or "" after a notice. It waits for the disk, so it is for the launch.
func (l *Library) Adopt(fileName string, data []byte) string {
	// A name that starts with a dot or ends in a tilde would never be listed.
	fileName = strings.TrimRight(strings.TrimLeft(cell.Clean(filepath.Base(fileName)), ". "), "~ ")
	ingredient, add := board.Wordfile, l.addWordfile
	if strings.EqualFold(filepath.Ext(fileName), ".track") {
		ingredient, add = board.Track, l.addTrack
	}
	name, err := add(fileName, data)
	if err == nil {
		err = l.chooseNow(ingredient, name)
	}
	if err != nil {
		l.notices.Add("Not added: " + err.Error())
		return ""
	}
	return name
}

func (l *Library) chooseNow(ingredient board.Ingredient, name string) error {
	found, err := l.findChoice(ingredient, name)
	if err != nil {
		return err
	}
	return errors.Join(l.apply(found), l.settings.SelectModeFor(ingredient))
}

func (l *Library) addWordfile(fileName string, data []byte) (name string, err error) {
	// A file that Columns may mend is kept, since a page has no other way to give it options.
	_, err = wordfiles.Read(bytes.NewReader(data), fileName, wordfiles.Options{})
	if failure, ok := errors.AsType[*wordfiles.ReadingError](err); err != nil && (!ok || len(failure.Reading.Rows) < 2) {
		return "", ForScreen(err)
	}
	path, err := l.writeNew(fileName, data, l.dirs.Wordfiles(), func(name string) bool {
		source, err := l.wordfiles.Find(name)
		return err == nil && source.Path == ""
	})
	if err != nil {
		return "", err
	}
	for _, source := range l.wordfiles.Sources() {
		if source.Path == path {
			return source.Name, nil
		}
	}
	return "", fmt.Errorf("%s cannot name a wordfile; rename it", fileName)
}

func (l *Library) addTrack(fileName string, data []byte) (name string, err error) {
	setup := board.Setup{Options: l.settings.Values().Options, TrackFile: fileName, Track: persist.Text(data)}
	if _, err := board.PreviewTrack(setup); err != nil {
		return "", err
	}
	path, err := l.writeNew(fileName, data, l.dirs.Tracks(), func(name string) bool { return slices.Contains(board.BuiltinTracks(), name) })
	if err != nil {
		return "", err
	}
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), nil
}

// writeNew stores a file in dir and returns its path. It numbers the name rather than overwrite a different file or hide
// a built-in one, since a page offers no way to get either back.
func (l *Library) writeNew(fileName string, data []byte, dir string, isBuiltin func(name string) bool) (path string, err error) {
	extension := filepath.Ext(fileName)
	stem := strings.TrimSuffix(fileName, extension)
	if dir == "" {
		return "", persist.ErrNoHome
	}
	for name, n := stem, 2; ; name, n = fmt.Sprintf("%s-%d", stem, n), n+1 {
		if isBuiltin(name) {
			continue
		}
		path = filepath.Join(dir, name+extension)
		err = persist.Update(path, func(old []byte) ([]byte, error) {
			if old != nil && !bytes.Equal(old, data) {
				return nil, fs.ErrExist
			}
			return data, nil
		})
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err == nil && name != stem {
			l.notices.Add(fmt.Sprintf("the name %s is taken, so this file is kept as %s", stem, name))
		}
		return path, err
	}
}
