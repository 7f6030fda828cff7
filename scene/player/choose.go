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

// Choose selects a wordfile or a track, by name or by a path as it is typed, and calls done. Keys wait for it.
func (cs *Catalogs) Choose(ingredient game.Ingredient, nameOrPath string, done func(error)) {
	cs.work.await(func() func() {
		found, err := cs.findChoice(ingredient, cs.library.ExpandHome(nameOrPath))
		return func() {
			if err == nil {
				err = cs.apply(found)
			}
			done(err)
		}
	})
}

// ChooseToPlay is Choose, and then selects a mode that takes what was chosen.
func (cs *Catalogs) ChooseToPlay(ingredient game.Ingredient, nameOrPath string, done func(error)) {
	cs.Choose(ingredient, nameOrPath, func(err error) {
		if err == nil {
			err = cs.settings.selectModeFor(ingredient)
		}
		done(err)
	})
}

func (cs *Catalogs) findChoice(ingredient game.Ingredient, nameOrPath string) (choice, error) {
	source, err := cs.library.find(ingredient, nameOrPath)
	if err != nil {
		return choice{}, err
	}
	found := choice{key: "wordfile", given: nameOrPath}
	if ingredient == game.Track {
		found.key = "trackName"
	}
	// A path is stored in a form that works from any folder. A pipe is gone by the next launch, so it is not stored.
	if source.byName {
		found.stored = nameOrPath
	} else if info, err := os.Stat(nameOrPath); err == nil && info.Mode().IsRegular() {
		found.stored, _ = filepath.Abs(nameOrPath) // With no working folder, the choice lasts for this run.
	}
	return found, nil
}

func (cs *Catalogs) apply(c choice) error {
	if cs.settings.config.Visiting() {
		return cs.settings.config.Override(c.key, c.given)
	}
	if c.stored != "" {
		if err := cs.settings.Set(c.key, c.stored); err != nil {
			return err
		}
	}
	if c.given == c.stored {
		return nil
	}
	cs.settings.chose(c.key, false)
	return cs.settings.config.Override(c.key, c.given)
}
