package player

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/persist"
	"typelane/scene/tracks"
	"typelane/wordfiles"
)

const (
	maxPassageSize = 1 << 20
	// stdinName is what results call a source that was piped in.
	stdinName = "stdin"
)

// passage is a text to be typed as it stands.
type passage struct{ name, text string }

// ReadInput reads what a launch gives only once: the passage at a path, if one is given, and standard input, if
// anything is called "-". Standard input may be the terminal, so this must come before raw mode.
func (l *Library) ReadInput(in io.Reader, passagePath string) (err error) {
	values := l.settings.Values()
	piped, err := pipedIngredient(l.settings.Mode(), values.Wordfile, values.TrackName, passagePath)
	if err == nil && passagePath != "" {
		l.passage, err = readPassage(passagePath, in)
	}
	if err != nil {
		return err
	}
	switch piped {
	case board.Track:
		source, err := tracks.Piped(in)
		if err != nil {
			return err
		}
		content, err := readTrack(source)
		l.pipedTracks.add(StandardInput, content)
		return err
	case board.Wordfile:
		list, err := wordfiles.Read(in, StandardInput, l.launchReading)
		l.pipedWords.add(StandardInput, wordfile{stdinName, list})
		return err
	}
	return nil
}

// pipedIngredient tells what standard input holds, or 0. Where two things are called "-", the mode decides.
func pipedIngredient(mode board.Mode, wordfile, track, passage string) (board.Ingredient, error) {
	var words board.Ingredient
	if passage == StandardInput {
		words = board.Passage
	} else if passage == "" && wordfile == StandardInput {
		words = board.Wordfile
	}
	switch {
	case track != StandardInput, mode.Takes(words) && !mode.Takes(board.Track):
		return words, nil
	case mode.Takes(words):
		return 0, errors.New("standard input cannot hold both the words and the track; name a file for one of them")
	}
	return board.Track, nil
}

func readPassage(path string, in io.Reader) (p passage, err error) {
	var data []byte
	if path == StandardInput {
		p.name, path = stdinName, "standard input"
		data, err = io.ReadAll(io.LimitReader(in, maxPassageSize+1))
	} else {
		p.name = cell.Clean(filepath.Base(path))
		data, err = persist.Read(path, maxPassageSize)
	}
	text := persist.Text(data)
	p.text = strings.TrimSpace(norm.NFC.String(cell.Clean(text)))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return p, fmt.Errorf("there is no file %s; check the path", path)
	case err != nil:
		return p, err
	case len(data) > maxPassageSize:
		return p, fmt.Errorf("%s is over the limit of 1 MiB for a passage", path)
	case strings.ContainsRune(text, 0):
		return p, fmt.Errorf("%s is binary, not text; save the passage as plain text", path)
	case p.text == "":
		return p, fmt.Errorf("%s has no text to type", path)
	}
	return p, nil
}
