package player

import (
	"os"
	"path/filepath"

	"typelane/board/game"
)

// choice is a wordfile or a track that has been looked up, and can be selected with no more disk work.
type choice struct {
	// key is the option to change.
	key string
	// stored goes into the configuration file, unless it is empty. given holds for this run.
	stored, given string
}

// Choose selects a wordfile or a track, by name or by path, and calls done. Keys wait for it.
func (l *Library) Choose(ingredient game.Ingredient, nameOrPath string, done func(error)) {
	l.work.await(func() func() {
		found, err := l.findChoice(ingredient, nameOrPath)
		return func() {
			if err == nil {
				err = l.apply(found)
			}
			done(err)
		}
	})
}

func (l *Library) findChoice(ingredient game.Ingredient, nameOrPath string) (choice, error) {
	found, isName := choice{key: "wordfile", given: nameOrPath}, false
	if ingredient == game.Track {
		found.key = "trackName"
		source, err := l.findTrack(nameOrPath)
		if err != nil && !l.pipedTracks.has(nameOrPath) {
			return found, err
		}
		isName = err == nil && source.Path != nameOrPath
	} else {
		source, err := l.wordfiles.Find(nameOrPath)
		if err != nil && !l.pipedWords.has(nameOrPath) {
			return found, err
		}
		isName = err == nil && source.Origin != originFile && source.Name == nameOrPath
	}
	// A path is stored in a form that works from any folder. A pipe is gone by the next launch, so it is not stored.
	if isName {
		found.stored = nameOrPath
	} else if info, err := os.Stat(nameOrPath); err == nil && info.Mode().IsRegular() {
		found.stored, _ = filepath.Abs(nameOrPath) // with no working folder, the choice lasts for this run
	}
	return found, nil
}

func (l *Library) apply(c choice) error {
	if c.stored != "" {
		if err := l.settings.Set(c.key, c.stored); err != nil {
			return err
		}
	}
	if c.given == c.stored {
		return nil
	}
	l.settings.chose(c.key, false)
	return l.settings.config.Override(c.key, c.given)
}
