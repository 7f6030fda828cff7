package player

import (
	"path/filepath"
	"strings"
	"sync"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/tracks"
)

// StandardInput takes the place of a name or a path for what is piped into the program.
const StandardInput = "-"

// Library is what games are made from: wordfiles, tracks and the launch's text or code.
// Its find and load methods wait for the disk, and are for any goroutine.
type Library struct {
	work     *Work
	settings *Settings
	notices  *Notices
	saves    *Saves

	dirs      persist.Dirs
	home      string
	page      *Page
	wordfiles wordfiles.Library
	// launchWordfile is the wordfile that was selected at the launch. What was given, if anything, takes its place, and
	// launchReading applies to those two alone.
	launchWordfile string
	launchReading  wordfiles.Options
	given          given
	// corrected has a reading for each wordfile that Columns has changed since the launch, by what the options call it.
	corrected sync.Map
	// launchWordfileGone tells that it has been renamed or deleted.
	launchWordfileGone bool
	// deselected is the wordfile that was selected until it was deleted, so that undoing that selects it again.
	deselected     string
	damagedChoices sync.Once

	pipedWords  pipes[wordfile]
	pipedTracks pipes[tracks.Track]
}

// wordfile is a list that has been read, with its name in results.
type wordfile struct {
	name string
	list *wordfiles.List
	// reading is set even if the list could not be read.
	reading reading
}

func newLibrary(setup Setup, work *Work, settings *Settings, notices *Notices, saves *Saves) *Library {
	return &Library{
		work: work, settings: settings, notices: notices, saves: saves, dirs: setup.Dirs, home: setup.Home, page: setup.Page,
		wordfiles:      work.store.Library(),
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

func (l *Library) loadWordfile(nameOrPath string, why purpose, progress func(done, total int64)) (wordfile, error) {
	return l.loadAs(nameOrPath, why, func(source wordfiles.Source) reading { return l.readingOf(nameOrPath, source) }, progress)
}

func (l *Library) loadAs(nameOrPath string, why purpose, how func(wordfiles.Source) reading, progress func(done, total int64)) (wordfile, error) {
	return l.pipedWords.load(nameOrPath, why, func() (string, func() (wordfile, error), error) {
		source, err := l.wordfiles.Find(nameOrPath)
		return source.Path, func() (wordfile, error) {
			reading := how(source)
			options := reading.options()
			options.Progress = progress
			list, err := source.Load(options)
			return wordfile{source.Name, list, reading}, err
		}, err
	})
}

func (l *Library) findTrack(nameOrPath string) (tracks.Source, error) {
	return tracks.In(l.dirs).Find(nameOrPath)
}

func (l *Library) loadTrack(nameOrPath string, why purpose) (tracks.Track, error) {
	return l.pipedTracks.load(nameOrPath, why, func() (string, func() (tracks.Track, error), error) {
		source, err := l.findTrack(nameOrPath)
		return source.Path, source.Read, err
	})
}
