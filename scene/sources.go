package scene

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"typelane/engine/cell"
	"typelane/persist"
	"typelane/scene/tracks"
	"typelane/wordfiles"
)

const (
	standardInput   = "-"
	mostPassageSize = 1 << 20
)

// sources loads wordfiles, from any goroutine. What came through a pipe cannot be read twice, so it is remembered.
type sources struct {
	library wordfiles.Library
	// reading applies to the wordfile of the launch, not to others that are chosen later.
	launched string
	reading  wordfiles.Options
	// passage is set before the loop starts, if the launch names one.
	passage, passageName string
	// track is set likewise, if the launch pipes one in.
	track *tracks.Source

	mutex sync.Mutex
	piped map[string]*wordfiles.List
}

func newSources(library wordfiles.Library, launch Launch) *sources {
	return &sources{library: library, launched: launch.Config.Wordfile, reading: launch.Reading, piped: map[string]*wordfiles.List{}}
}

func (s *sources) options(nameOrPath string) wordfiles.Options {
	if nameOrPath == s.launched {
		return s.reading
	}
	return wordfiles.Options{}
}

// load returns a wordfile and its name in results.
func (s *sources) load(nameOrPath string, progress func(done, total int64)) (list *wordfiles.List, name string, err error) {
	source := wordfiles.Source{Name: "stdin"}
	if nameOrPath != standardInput {
		if source, err = s.library.Find(nameOrPath); err != nil {
			return nil, "", err
		}
	}
	options := s.options(nameOrPath)
	options.Progress = progress
	if info, err := os.Stat(source.Path); nameOrPath != standardInput && (err != nil || info.Mode().IsRegular()) {
		list, err = source.Load(options)
		return list, source.Name, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if list = s.piped[nameOrPath]; list != nil {
		return list, source.Name, nil
	}
	if nameOrPath == standardInput {
		return nil, "", fmt.Errorf("%q is standard input, which is read only at launch; choose another wordfile", nameOrPath)
	}
	s.piped[nameOrPath], err = source.Load(options)
	return s.piped[nameOrPath], source.Name, err
}

func (a *app) findTrack(nameOrPath string) (tracks.Source, error) {
	if nameOrPath == standardInput && a.sources.track != nil {
		return *a.sources.track, nil
	}
	return tracks.Find(a.Dirs.Tracks(), nameOrPath)
}

// readInput reads what the launch gives only once. Standard input may be the terminal, so this comes before raw mode.
func (a *app) readInput() (err error) {
	s := a.sources
	if a.Text != "" {
		return s.readPassage(a.Text, a.In)
	}
	if a.Config.TrackName == standardInput {
		track, err := tracks.Piped(a.In)
		s.track = &track
		return err
	}
	if s.launched == standardInput {
		s.piped[standardInput], err = wordfiles.Read(a.In, standardInput, s.reading)
	}
	return err
}

func (s *sources) readPassage(path string, in io.Reader) (err error) {
	var data []byte
	if s.passageName = cell.Clean(filepath.Base(path)); path == standardInput {
		s.passageName, path = "stdin", "standard input"
		data, err = io.ReadAll(io.LimitReader(in, mostPassageSize+1))
	} else {
		data, err = persist.Read(path, mostPassageSize)
	}
	text := persist.Text(data)
	switch s.passage = strings.TrimSpace(norm.NFC.String(cell.Clean(text))); {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no file %s; check the path", path)
	case err != nil:
		return err
	case len(data) > mostPassageSize:
		return fmt.Errorf("%s is over the limit of 1 MiB for a passage", path)
	case strings.ContainsRune(text, 0):
		return fmt.Errorf("%s is binary, not text; save the passage as plain text", path)
	case s.passage == "":
		return fmt.Errorf("%s has no text to type", path)
	}
	return nil
}
