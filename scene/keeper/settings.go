package keeper

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"typelane/input"
	"typelane/persist"
	"typelane/scene/config"
)

// KeepBindings gives some bindings the keys of keys.json, and from then on stores each change to them.
func (s *Keeper) KeepBindings(bindings *input.Bindings) {
	s.LoadBindings(bindings)
	bindings.Changed = func(action *input.Action) { s.saveBindings(bindings, action) }
}

// LoadBindings gives some bindings the keys that keys.json has now.
func (s *Keeper) LoadBindings(bindings *input.Bindings) {
	s.Wait() // This game's own changes come first.
	entries, problems := persist.LoadKeys(s.dirs.Keys(), bindings)
	for _, problem := range problems {
		s.report(problem)
	}
	for _, action := range bindings.Actions() {
		entries = append(entries, bindings.Entry(action))
	}
	for _, entry := range entries {
		s.noteKeys(entry.Action, entry.Keys)
	}
}

// noteKeys notes key names of an action, and returns all that this game has seen for it.
func (s *Keeper) noteKeys(action string, names []string) []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	seen := slices.Concat(s.seenKeys[action], names)
	slices.Sort(seen)
	s.seenKeys[action] = slices.Compact(seen)
	return s.seenKeys[action]
}

// saveBindings merges the keys of an action into keys.json, in the background. Keys that another game has given that
// action in the meantime stay. With no action, all are replaced.
func (s *Keeper) saveBindings(bindings *input.Bindings, changed *input.Action) {
	var c keysChange
	for _, action := range bindings.Actions() {
		switch entry := bindings.Entry(action); changed {
		case action:
			c = append(c, actionKeys{Action: entry.Action, Keys: entry.Keys, Seen: s.noteKeys(entry.Action, entry.Keys)})
		case nil:
			c = append(c, actionKeys{Action: entry.Action, Keys: entry.Keys, Only: true})
		}
	}
	s.Later(func() { s.submit(&c) })
}

// keysChange sets the keys of some actions.
type keysChange []actionKeys

type actionKeys struct {
	Action string   `json:"action"`
	Keys   []string `json:"keys"`
	// Seen has the keys that the game knew of. Any other key in the file is another game's, and stays.
	Seen []string `json:"seen"`
	// Only tells that no other key stays.
	Only bool `json:"only,omitempty"`
}

func (c *keysChange) describe(s *Keeper) (what, path string) {
	return "the key bindings", s.dirs.Keys()
}

func (c *keysChange) valid() bool { return len(*c) > 0 }

func (c *keysChange) apply(s *Keeper) error {
	return s.merge(s.dirs.Keys(), func(current []persist.Setting) (changes []persist.Setting) {
		for _, binding := range *c {
			if at := slices.IndexFunc(current, func(c persist.Setting) bool { return c.Key == binding.Action }); at >= 0 && !binding.Only {
				inFile, _ := current[at].KeyNames()
				others := slices.DeleteFunc(inFile, func(name string) bool { return slices.Contains(binding.Seen, name) })
				binding.Keys = append(binding.Keys, others...)
			}
			keys, _ := json.Marshal(binding.Keys) // a list of strings cannot fail
			changes = append(changes, persist.Setting{Key: binding.Action, Value: keys})
		}
		return changes
	})
}

// SaveSettings merges changes into a file, in the background. what names them in a message.
func (s *Keeper) SaveSettings(path, what string, changes ...persist.Setting) {
	c := &settingsChange{Path: path, What: what}
	if absolute, err := filepath.Abs(path); err == nil && path != "" {
		c.Path = absolute // the next launch may be in another folder
	}
	for _, setting := range changes {
		c.Settings = append(c.Settings, settingValue{setting.Key, setting.Value})
	}
	s.Later(func() { s.submit(c) })
}

// settingsChange sets or removes members of a settings file.
type settingsChange struct {
	Path     string         `json:"path"`
	What     string         `json:"what"`
	Settings []settingValue `json:"settings"`
}

type settingValue struct {
	Key string `json:"key"`
	// Value is left out to remove the key.
	Value json.RawMessage `json:"value,omitempty"`
}

func (c *settingsChange) describe(*Keeper) (what, path string) { return c.What, c.Path }

func (c *settingsChange) valid() bool { return filepath.IsAbs(c.Path) }

func (c *settingsChange) apply(s *Keeper) error {
	return s.merge(c.Path, func(current []persist.Setting) (changes []persist.Setting) {
		for _, setting := range c.Settings {
			change := persist.Setting{Key: setting.Key, Value: setting.Value}
			changes = append(append(changes, config.Yielding(current, change)...), change)
		}
		return changes
	})
}

func (s *Keeper) merge(path string, changes func(current []persist.Setting) []persist.Setting) error {
	// Whoever names /dev/null or a pipe as the file does not want it written, now or later.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		s.report(fmt.Errorf("%s is not a regular file, so changes last only until you leave", path))
		return nil
	}
	return s.withLockLimit(func(ctx context.Context) error {
		keptAt, err := persist.MergeSettings(ctx, path, changes)
		if keptAt != "" {
			s.report(fmt.Errorf("%s could not be read. It is kept as %s", path, keptAt))
		}
		return err
	})
}
