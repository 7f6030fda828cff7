package player

import (
	"errors"
	"io"

	"typelane/board/game"
	"typelane/wordfiles/tracks"
)

// stdinName is what results call a source that was piped in.
const stdinName = "stdin"

// ReadInput reads what a launch gives only once: the passage at a path, if one is given, and standard input, if
// anything is called "-". Standard input may be the terminal, so this must come before raw mode.
func (l *Library) ReadInput(in io.Reader, passagePath string) (err error) {
	values := l.settings.Values()
	piped, err := pipedIngredient(l.settings.Mode(), values.Wordfile, values.TrackName, passagePath)
	if err == nil && passagePath != "" {
		l.given, err = l.readPassage(passagePath, in)
	}
	if err != nil {
		return err
	}
	if l.OnPage() {
		return nil // A page has no standard input.
	}
	switch piped {
	case game.Track:
		source, err := tracks.Piped(in)
		if err != nil {
			return err
		}
		content, err := source.Read()
		l.tracksInMemory.add(StandardInput, content)
		return err
	case game.Wordfile:
		loaded, err := wordfile{name: stdinName, reading: reading{flags: l.launchReading}}.readOnce(in, StandardInput)
		l.wordsInMemory.add(StandardInput, loaded)
		return err
	}
	return nil
}

// pipedIngredient tells what standard input holds, or 0. Where two things are called "-", the mode decides.
func pipedIngredient(mode game.Mode, wordfile, track, passage string) (game.Ingredient, error) {
	var words game.Ingredient
	if passage == StandardInput {
		words = game.Passage
	} else if passage == "" && wordfile == StandardInput {
		words = game.Wordfile
	}
	switch {
	case track != StandardInput, mode.Takes(words) && !mode.Takes(game.Track):
		return words, nil
	case mode.Takes(words):
		return 0, errors.New("standard input cannot hold both the words and the track; name a file for one of them")
	}
	return game.Track, nil
}
