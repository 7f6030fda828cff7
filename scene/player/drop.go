package player

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"typelane/board/game"
	"typelane/wordfiles/tracks"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/persist"
	"typelane/wordfiles"
)

// Arrival is a playable wordfile or track that came with no path.
type Arrival struct {
	// Updates names the player's file of which it may be a new version, if there is one.
	Updates string
	// Own is what that file has and the arrival has not.
	Own OwnChanges

	ingredient      game.Ingredient
	stem, extension string
	data            []byte
	alone           bool
}

// Alone returns the arrival as one that takes a list's place without the player's own changes to that list.
func (a Arrival) Alone() *Arrival {
	a.alone = true
	return &a
}

// Inspect checks a file that came with no path, or returns nil after a notice. It waits for the disk, so it is for the launch.
func (l *Library) Inspect(fileName string, data []byte) *Arrival {
	// A name that starts with a dot or ends in a tilde would never be listed.
	fileName = strings.TrimRight(strings.TrimLeft(cell.Clean(filepath.Base(fileName)), ". "), "~ ")
	a := &Arrival{ingredient: game.Wordfile, extension: filepath.Ext(fileName), data: data}
	if a.stem = strings.TrimSuffix(fileName, a.extension); a.stem == "" || a.stem == StandardInput {
		a.stem = "unnamed"
	}
	check := checkWordfile
	if strings.EqualFold(a.extension, ".track") {
		a.ingredient, check = game.Track, l.checkTrack
	}
	if err := check(fileName, data); err != nil {
		l.notices.Add("Not added: " + err.Error())
		return nil
	}
	_, older := l.placesFor(a)
	if older == "" {
		return a
	}
	a.Updates = l.nameAt(a.ingredient, older)
	if a.ingredient == game.Track {
		return a
	}
	update := l.planUpdate(older, data)
	if update.followed.Empty {
		l.notices.Add(fmt.Sprintf("Not added: %s has no entries that can be read, so %s stays as it is", fileName, a.Updates))
		return nil
	}
	a.Own = update.ownChanges(l.saves.secrecy()())
	return a
}

// checkWordfile passes a file that Columns may mend, since a page has no other way to give it options. That takes a row
// below the title and the header, in some sheet.
func checkWordfile(fileName string, data []byte) error {
	read := func(sheet string) (hasRows bool, sheets []string, err error) {
		_, err = wordfiles.Read(bytes.NewReader(data), fileName, wordfiles.Options{Sheet: sheet})
		failure, ok := errors.AsType[*wordfiles.Error](err)
		if !ok || failure.Reading == nil {
			return err == nil, nil, err
		}
		columns := Columns{Reading: *failure.Reading}
		return len(failure.Reading.Rows) > columns.HeadingRows(), failure.Reading.Sheets, err
	}
	hasRows, sheets, err := read("")
	for i := 0; i < len(sheets) && !hasRows; i++ {
		hasRows, _, _ = read(sheets[i])
	}
	if hasRows {
		return nil
	}
	return forScreen(err)
}

func (l *Library) checkTrack(fileName string, data []byte) error {
	_, err := board.PreviewTrack(game.Setup{Options: l.settings.Values().Options, TrackFile: fileName, Track: persist.Text(data)})
	return err
}

// Adopt stores an arrival among the player's own files, in place of the one that it updates or else beside it, and
// selects it. It calls done with the name that it is listed under, or adds a notice. Keys wait for it.
func (l *Library) Adopt(a *Arrival, update bool, done func(name string)) {
	l.work.await(func() func() {
		path, older := l.placesFor(a)
		if update && older != "" {
			path = older
		}
		var warnings []string
		err := l.work.store.Once(func(ctx context.Context) (err error) {
			if a.ingredient == game.Track {
				return persist.Update(ctx, path, func([]byte) ([]byte, error) { return a.data, nil })
			}
			warnings, err = l.putList(ctx, path, a)
			return err
		})
		var found choice
		name := l.nameAt(a.ingredient, path)
		if err == nil {
			found, err = l.findChoice(a.ingredient, name)
		}
		return func() {
			if err == nil {
				err = errors.Join(l.apply(found), l.settings.SelectModeFor(a.ingredient))
			}
			if err != nil {
				l.notices.Add("Not added: " + err.Error())
				return
			}
			if path != older && filepath.Base(path) != a.stem+a.extension {
				l.notices.Add(fmt.Sprintf("the name %s is taken, so this file is kept as %s", a.stem, name))
			}
			for _, warning := range warnings {
				l.notices.Add(warning)
			}
			done(name)
		}
	})
}

// placesFor returns the path at which an arrival takes nothing from another file, not even its name and so its records.
// Unless it is there already, older is the first file that came under the same name.
func (l *Library) placesFor(a *Arrival) (path, older string) {
	dir, taken := l.dirs.Tracks(), tracks.BuiltinNames()
	if a.ingredient == game.Wordfile {
		dir, taken = l.dirs.Wordfiles(), nil
		for _, source := range l.wordfiles.Sources() {
			taken = append(taken, source.Name)
		}
	}
	if dir == "" {
		return "", ""
	}
	for name, n := a.stem, 2; ; name, n = fmt.Sprintf("%s-%d", a.stem, n), n+1 {
		path = filepath.Join(dir, name+a.extension)
		switch old, err := os.ReadFile(path); {
		case err == nil && bytes.Equal(old, a.data):
			return path, ""
		case err == nil && older == "":
			older = path
		case err != nil && !slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }):
			return path, older
		}
	}
}

// nameAt returns the name under which a file of the player's is listed.
func (l *Library) nameAt(ingredient game.Ingredient, path string) string {
	if ingredient == game.Wordfile {
		for _, source := range l.wordfiles.Sources() {
			if source.Path == path {
				return source.Name
			}
		}
	}
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// Discard deletes the wordfile or the track at a path, and calls done with its name, or adds a notice. It waits for the
// disk, so it is for the launch.
func (l *Library) Discard(path string, done func(name string)) {
	tell := func(name string, err error) {
		if err != nil {
			l.notices.Add("Not deleted: " + err.Error())
		} else {
			done(name)
		}
	}
	if filepath.Dir(path) != l.dirs.Tracks() {
		name := l.nameAt(game.Wordfile, path)
		l.Delete(name, func(err error) {
			l.wordfiles.DropStrayOriginals() // a list may be deleted to make room
			tell(name, err)
		})
		return
	}
	name, err := l.nameAt(game.Track, path), os.Remove(path)
	if err == nil && l.settings.Values().TrackName == name {
		err = l.settings.Set("trackName", "")
	}
	tell(name, err)
}
