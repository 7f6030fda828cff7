package player

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/tracks"
)

// StandardInput takes the place of a name or a path for what is piped into the program.
const StandardInput = "-"

// Library finds and loads what games are made from: wordfiles, tracks and the launch's text or code. It knows each
// wordfile or track by its key, which is the name or the path that the options give.
// The methods that find or load wait for the disk, and are for any goroutine.
type Library struct {
	settings *Settings

	dirs      persist.Dirs
	home      string
	onPage    bool
	wordfiles library.Library
	// launchWordfile is the wordfile that was selected at the launch. What was given, if anything, takes its place, and
	// launchReading applies to those two alone.
	launchWordfile string
	launchReading  wordfiles.Options
	given          given
	// launchWordfileGone tells that the launch's wordfile has been renamed or deleted.
	launchWordfileGone bool

	wordsInMemory  pipes[wordfile]
	tracksInMemory pipes[tracks.Track]
}

// wordfile is a list that has been read, with its name in results.
type wordfile struct {
	name string
	list *wordfiles.List
	// reading is set even if the list could not be read.
	reading reading
	// undecoded is set for a list in memory that is not UTF-8.
	undecoded *undecoded
}

// ExpandHome replaces a leading ~/ in a typed path, as a shell would.
func (l *Library) ExpandHome(path string) string {
	if rest, found := strings.CutPrefix(path, "~/"); found {
		return filepath.Join(l.home, rest)
	}
	return path
}

// OnPage reports whether the player is on a web page, where no path leads to their computer's files.
func (l *Library) OnPage() bool { return l.onPage }

// ErrFileless is matched by the errors of Fileless.
var ErrFileless = errors.New("there is no file to change")

// Fileless tells why a list has no file to change, or is nil if it has one. It does not wait for the disk.
func (l *Library) Fileless(key string) error {
	switch {
	case key != StandardInput && !l.wordsInMemory.has(key):
		return nil
	case l.onPage:
		return fmt.Errorf("this list came in a link, so %w", ErrFileless)
	}
	return fmt.Errorf("this list came through a pipe, so %w", ErrFileless)
}

// loadWordfile asks how the file is to be read once it has been found. A list in memory has been read already.
func (l *Library) loadWordfile(key string, why purpose, how func(library.Source) reading, progress func(done, total int64)) (wordfile, error) {
	loaded, err := l.wordsInMemory.load(key, why, func() (string, func() (wordfile, error), error) {
		source, err := l.wordfiles.Find(key)
		return source.Path, func() (wordfile, error) {
			reading := how(source)
			if info, err := os.Stat(source.Path); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
				return wordfile{name: source.Name, reading: reading}.readPipe(source.Path)
			}
			options := reading.options()
			options.Progress = progress
			list, err := source.Load(options)
			return wordfile{name: source.Name, list: list, reading: reading}, err
		}, err
	})
	if loaded.undecoded != nil {
		return loaded.decoded()
	}
	return loaded, err
}

// readPipe is readOnce for a named pipe.
func (w wordfile) readPipe(path string) (wordfile, error) {
	pipe, err := os.Open(path)
	if err != nil {
		return w, wordfiles.InFile(path, err)
	}
	defer pipe.Close()
	return w.readOnce(pipe, path)
}

func (l *Library) loadTrack(key string, why purpose) (tracks.Track, error) {
	return l.tracksInMemory.load(key, why, func() (string, func() (tracks.Track, error), error) {
		source, err := tracks.In(l.dirs).Find(key)
		return source.Path, source.Read, err
	})
}

// means reports whether a key names a file. A symbolic link is not the file that it leads to.
func (l *Library) means(key string, file library.Source) bool {
	found, err := l.wordfiles.Find(key)
	return err == nil && found.Path != "" && entryPath(found.Path) == entryPath(file.Path)
}

// leadsTo is means, but also through a symbolic link.
func (l *Library) leadsTo(key string, file library.Source) bool {
	found, err := l.wordfiles.Find(key)
	return err == nil && found.Path != "" && persist.RealPath(found.Path) == persist.RealPath(file.Path)
}

// entryPath resolves the links in the folders of a path, but not the file's own.
func entryPath(path string) string {
	return filepath.Join(persist.RealPath(filepath.Dir(path)), filepath.Base(path))
}
