package player

import (
	"errors"
	"path/filepath"
	"strings"

	"typelane/board"
	"typelane/persist"
	"typelane/scene/internal/store"
	"typelane/scene/tracks"
	"typelane/wordfiles"
)

// StandardInput takes the place of a name or a path for what is piped into the program.
const StandardInput = "-"

// Library is what games are made from: wordfiles, tracks and the launch's text or code.
// Its find and load methods wait for the disk, and are for any goroutine.
type Library struct {
	work     *Work
	settings *Settings
	notices  *Notices

	dirs      persist.Dirs
	home      string
	wordfiles wordfiles.Library
	// launchWordfile is the wordfile that was selected at the launch. What was given, if anything, takes its place, and
	// launchReading applies to those two alone.
	launchWordfile string
	launchReading  wordfiles.Options
	given          given

	pipedWords  pipes[wordfile]
	pipedTracks pipes[track]
}

// wordfile is a list that has been read, with its name in results.
type wordfile struct {
	name string
	list *wordfiles.List
}

// track is the text of a track, with its name in results and its file's name in errors.
type track struct{ name, file, text string }

func newLibrary(setup Setup, work *Work, settings *Settings, notices *Notices) *Library {
	return &Library{
		work: work, settings: settings, notices: notices, dirs: setup.Dirs, home: setup.Home,
		wordfiles:      wordfiles.Library{Dir: setup.Dirs.Wordfiles(), DataDirs: setup.Dirs.Shared},
		launchWordfile: setup.Config.Wordfile, launchReading: setup.Reading,
	}
}

// ExpandHome replaces a leading ~/ in a typed path, as a shell would.
func (l *Library) ExpandHome(path string) string {
	if rest, found := strings.CutPrefix(path, "~/"); found {
		return filepath.Join(l.home, rest)
	}
	return path
}

func (l *Library) reading(nameOrPath string) wordfiles.Options {
	if nameOrPath == l.launchWordfile {
		return l.launchReading
	}
	return wordfiles.Options{}
}

func (l *Library) loadWordfile(nameOrPath string, why purpose, progress func(done, total int64)) (wordfile, error) {
	return l.pipedWords.load(nameOrPath, why, func() (string, func() (wordfile, error), error) {
		source, err := l.wordfiles.Find(nameOrPath)
		return source.Path, func() (wordfile, error) {
			options := l.reading(nameOrPath)
			options.Progress = progress
			list, err := source.Load(options)
			return wordfile{source.Name, list}, err
		}, err
	})
}

func (l *Library) findTrack(nameOrPath string) (tracks.Source, error) {
	return tracks.Find(l.dirs.Tracks(), nameOrPath)
}

func (l *Library) loadTrack(nameOrPath string, why purpose) (track, error) {
	return l.pipedTracks.load(nameOrPath, why, func() (string, func() (track, error), error) {
		source, err := l.findTrack(nameOrPath)
		return source.Path, func() (track, error) { return readTrack(source) }, err
	})
}

func readTrack(source tracks.Source) (track, error) {
	var setup board.Setup
	err := source.Into(&setup)
	return track{setup.Source, setup.TrackFile, setup.Track}, err
}

// ErrPending is matched by the error of an entry that could not be written yet, and will be tried again.
var ErrPending = store.ErrPending

// AddEntry adds an entry to a wordfile in the background, and calls done with the wordfile's name. A failure also
// becomes a notice, since the screen may have been left by then.
func (l *Library) AddEntry(nameOrPath string, entry wordfiles.Entry, done func(name string, err error)) {
	l.work.store.AddWord(nameOrPath, entry, l.reading(nameOrPath), func(source wordfiles.Source, err error) {
		if err != nil && !errors.Is(err, wordfiles.ErrDuplicate) && !errors.Is(err, ErrPending) {
			l.notices.report(err)
		}
		l.work.post(func() { done(source.Name, err) })
	})
}
