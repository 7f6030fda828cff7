package scene

import (
	"os"
	"path/filepath"
	"slices"

	"typelane/board"
)

// choose changes an option, now and in the configuration file.
func (a *app) choose(key, value string) error {
	change, err := a.Config.Set(key, value)
	if err == nil {
		a.store.SaveSettings(a.Config.Path, "the options", change)
	}
	return err
}

// chooseModeFor selects the first mode that is played on a track, or, unless the selected one is, with words.
func (a *app) chooseModeFor(track bool) error {
	if !track && !a.mode().UsesTrack {
		return nil
	}
	modes := board.Modes()
	return a.choose("mode", modes[slices.IndexFunc(modes, func(m board.Mode) bool { return m.UsesTrack == track })].Name)
}

// chooseSource is choose for a wordfile or a track, given by name or by path.
func (a *app) chooseSource(key, nameOrPath string, isName bool) error {
	if isName {
		return a.choose(key, nameOrPath)
	}
	// A path is stored in a form that works from any folder. A pipe is gone by the next launch, so it is not stored.
	info, err := os.Stat(nameOrPath)
	if absolute, _ := filepath.Abs(nameOrPath); err == nil && info.Mode().IsRegular() && absolute != "" {
		if err := a.choose(key, absolute); err != nil || absolute == nameOrPath {
			return err
		}
	}
	return a.Config.Override(key, nameOrPath)
}

func (a *app) chooseWordfile(nameOrPath string) error {
	source, err := a.library.Find(nameOrPath)
	if err != nil && nameOrPath != standardInput {
		return err
	}
	return a.chooseSource("wordfile", nameOrPath, err == nil && source.Origin != "file" && source.Name == nameOrPath)
}

func (a *app) chooseTrack(nameOrPath string) error {
	source, err := a.findTrack(nameOrPath)
	if err != nil {
		return err
	}
	return a.chooseSource("trackName", nameOrPath, source.Path != nameOrPath && nameOrPath != standardInput)
}
