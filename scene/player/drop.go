package player

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/load"
	"typelane/wordfiles/tracks"
)

// Drops takes in the files that are dropped on a page, and deletes those that the page asks it to.
type Drops struct {
	work     *Work
	settings *Settings
	notices  *Notices
	saves    *Saves
	library  *Library
	catalogs *Catalogs
	editor   *Editor
}

// Arrival is a playable wordfile or track that came with no path.
type Arrival struct {
	// Updates names the player's file of which it may be a new version, if there is one.
	Updates string
	// Own is what that file has and the arrival has not.
	Own OwnChanges
	// Question must be answered first, if it is set. The rest is filled in then, or else Refused is set.
	Question *EncodingQuestion
	Refused  bool

	encoding        string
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
func (d *Drops) Inspect(fileName string, data []byte) *Arrival {
	// A name that starts with a dot or ends in a tilde would never be listed.
	fileName = strings.TrimRight(strings.TrimLeft(cell.Clean(filepath.Base(fileName)), ". "), "~ ")
	a := &Arrival{ingredient: game.Wordfile, extension: filepath.Ext(fileName), data: data}
	a.stem = strings.TrimSuffix(fileName, a.extension)
	// A list that is stored with a number already goes on being updated under it, since its progress is there.
	if _, err := os.Stat(filepath.Join(d.library.dirs.Wordfiles(), fileName)); err != nil {
		a.stem = withoutCopyNumber(a.stem)
	}
	if a.stem == "" || a.stem == StandardInput {
		a.stem = "unnamed"
	}
	if strings.EqualFold(a.extension, ".track") {
		a.ingredient = game.Track
	}
	secrecy := d.saves.secrecy()
	err := d.examine(a, fileName, secrecy)
	a.Question = QuestionIn(withQuestion(err, EncodingQuestion{Remembered: true, settle: func(encoding string) error {
		a.encoding = encoding
		err := d.examine(a, fileName, secrecy)
		a.Refused = err != nil
		if a.Refused {
			return fmt.Errorf("not added: %w", err)
		}
		return nil
	}}))
	if err != nil && a.Question == nil {
		d.notices.Add("Not added: " + err.Error())
		return nil
	}
	return a
}

// withoutCopyNumber removes what a browser adds to the name of a file that is downloaded again, as in "vocab (1)". Numbers
// of three digits and more are taken for part of the name, as a year is.
func withoutCopyNumber(stem string) string {
	return regexp.MustCompile(`(\S)( ?\([1-9]\d?\))+$`).ReplaceAllString(stem, "$1")
}

// examine checks an arrival, and compares it with the file that it may update. For a list, any goroutine may call it.
func (d *Drops) examine(a *Arrival, fileName string, secrecy func() Secrecy) error {
	path, older := d.placesFor(a)
	if older != "" {
		a.Updates = d.nameAt(a.ingredient, older)
	}
	if a.ingredient == game.Track {
		return d.checkTrack(fileName, a.data)
	}
	options := wordfiles.Options{LegacyEncoding: a.encoding}
	if same := d.library.wordfiles.File(path); bytes.Equal(same.Data, a.data) {
		options = options.Over(wordfiles.Options{Encoding: same.Options.Encoding, LegacyEncoding: same.Options.LegacyEncoding})
	}
	if err := checkWordfile(fileName, a.data, options); err != nil || older == "" {
		return err
	}
	update := d.planUpdate(older, a)
	// The player's own changes cannot be found in a list that cannot be read.
	if _, err := load.List(bytes.NewReader(update.old.Data), a.Updates, update.old.Options); spellingsIn(err) != nil {
		return err
	}
	if update.followed.Empty {
		return fmt.Errorf("%s has no entries that can be read, so %s stays as it is", fileName, a.Updates)
	}
	a.Own = update.ownChanges(secrecy().For(a.Updates))
	return nil
}

// checkWordfile passes a file that Columns may mend, since a page has no other way to give it options. That takes a row
// below the title and the header, in some sheet.
func checkWordfile(fileName string, data []byte, options wordfiles.Options) error {
	read := func(sheet string) (hasRows bool, sheets []string, err error) {
		options.Sheet = sheet
		_, err = load.List(bytes.NewReader(data), fileName, options)
		failure, ok := errors.AsType[*wordfiles.Error](err)
		if !ok || failure.Reading == nil {
			return err == nil, nil, err
		}
		return len(failure.Reading.Rows) > failure.Reading.HeadingRows(), failure.Reading.Sheets, err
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

func (d *Drops) checkTrack(fileName string, data []byte) error {
	_, err := board.PreviewTrack(game.Setup{Options: d.settings.Values().Options, TrackFile: fileName, Track: persist.Text(data)})
	return err
}

// Adopt stores an arrival among the player's own files, in place of the one that it updates or else beside it, and
// selects it. The mode stays. It calls done with the name that it is listed under, or adds a notice. Keys wait for it.
func (d *Drops) Adopt(a *Arrival, update bool, done func(name string)) {
	d.work.await(func() func() {
		path, older := d.placesFor(a)
		if update && older != "" {
			path = older
		}
		var warnings []string
		err := d.work.store.Once(func(ctx context.Context) (err error) {
			if a.ingredient == game.Track {
				return persist.Update(ctx, path, func([]byte) ([]byte, error) { return a.data, nil })
			}
			warnings, err = d.putList(ctx, path, a)
			return err
		})
		if err == nil && a.encoding != "" {
			if err := d.library.rememberEncoding(library.Source{Path: path}, a.encoding); err != nil {
				warnings = append(warnings, err.Error())
			}
		}
		var found choice
		name := d.nameAt(a.ingredient, path)
		if err == nil {
			found, err = d.catalogs.findChoice(a.ingredient, name)
		}
		return func() {
			if err == nil {
				err = d.catalogs.apply(found)
			}
			if err != nil {
				d.notices.Add("Not added: " + err.Error())
				return
			}
			if path != older && filepath.Base(path) != a.stem+a.extension {
				d.notices.Add(fmt.Sprintf("the name %s is taken, so this file is kept as %s", a.stem, name))
			}
			for _, warning := range warnings {
				d.notices.Add(warning)
			}
			done(name)
		}
	})
}

// Unused reports whether the selected mode is played without files of an arrival's kind.
func (d *Drops) Unused(a *Arrival) bool { return !d.settings.Mode().Takes(a.ingredient) }

// placesFor returns the path at which an arrival takes nothing from another file, not even its name and so its records.
// Unless it is there already, older is the first file that came under the same name.
func (d *Drops) placesFor(a *Arrival) (path, older string) {
	dir, taken := d.library.dirs.Tracks(), tracks.BuiltinNames()
	if a.ingredient == game.Wordfile {
		dir, taken = d.library.dirs.Wordfiles(), nil
		for _, source := range d.library.wordfiles.Sources() {
			if !source.IsFallback() {
				taken = append(taken, source.Name)
			}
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
func (d *Drops) nameAt(ingredient game.Ingredient, path string) string {
	if ingredient == game.Wordfile {
		for _, source := range d.library.wordfiles.Sources() {
			if source.Path == path {
				return source.Name
			}
		}
	}
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// Discard deletes the wordfile or the track at a path, and calls done with its name, or adds a notice. It waits for the
// disk, so it is for the launch.
func (d *Drops) Discard(path string, done func(name string)) {
	tell := func(name string, err error) {
		if err != nil {
			d.notices.Add("Not deleted: " + err.Error())
		} else {
			done(name)
		}
	}
	if filepath.Dir(path) != d.library.dirs.Tracks() {
		name := d.nameAt(game.Wordfile, path)
		d.editor.Delete(name, func(err error) {
			d.library.wordfiles.DropStrayOriginals() // A list may be deleted to make room.
			tell(name, err)
		})
		return
	}
	name, err := d.nameAt(game.Track, path), os.Remove(path)
	if err == nil && d.settings.Values().TrackName == name {
		err = d.settings.Set("trackName", "")
	}
	tell(name, err)
}
