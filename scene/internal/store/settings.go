package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"typelane/input"
	"typelane/persist"
	"typelane/scene/config"
)

// Bindings reads keys.json. Whatever is wrong with it, the player gets keys to play with.
func (s *Store) Bindings() *input.Bindings {
	path := s.dirs.Keys()
	settings, err := persist.ReadSettings(path)
	if errors.Is(err, persist.ErrEmpty) {
		s.report(fmt.Errorf("%w, so the default keys apply", err))
	} else if err != nil && !missing(err) {
		s.report(fmt.Errorf("%w. It is kept, and the default keys apply", err))
	}
	var entries []input.Binding
	for _, setting := range settings {
		if names, ok := keyNames(setting); !ok {
			s.report(fmt.Errorf(`%s:%d: %.40q needs a list of key names, such as ["a", "Left"]`, path, setting.Line, setting.Key))
		} else if names != nil { // null leaves the default
			entries = append(entries, input.Binding{Action: setting.Key, Keys: names})
			s.noteKeys(setting.Key, names)
		}
	}
	bindings, problems := input.NewBindings(entries)
	for _, problem := range problems {
		s.report(fmt.Errorf("%s: %w", path, problem))
	}
	for _, action := range input.Actions() {
		s.noteKeys(string(action), boundNames(bindings, action))
	}
	return bindings
}

// keyNames reads a list of names, or one name.
func keyNames(setting persist.Setting) (names []string, ok bool) {
	value := setting.Value
	if value[0] == '"' {
		value = fmt.Appendf(nil, "[%s]", value)
	}
	if json.Unmarshal(value, &names) != nil {
		return nil, false
	}
	for i, name := range names {
		// A letter with a separate accent is one key. A key that is one character already stays as the keyboard sends it.
		if composed := norm.NFC.String(name); utf8.RuneCountInString(composed) < utf8.RuneCountInString(name) {
			names[i] = composed
		}
	}
	return names, true
}

func boundNames(bindings *input.Bindings, action input.Action) []string {
	names := []string{}
	for _, key := range bindings.Keys(action) {
		names = append(names, string(key))
	}
	return names
}

// noteKeys notes key names of an action, and returns all that this game has seen for it.
func (s *Store) noteKeys(action string, names []string) []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	seen := slices.Concat(s.seenKeys[action], names)
	slices.Sort(seen)
	s.seenKeys[action] = slices.Compact(seen)
	return s.seenKeys[action]
}

// SaveBindings merges the keys of some actions into keys.json, in the background. Keys that another game has given
// those actions in the meantime stay.
func (s *Store) SaveBindings(bindings *input.Bindings, actions ...input.Action) {
	var c keysChange
	for _, action := range actions {
		names := boundNames(bindings, action)
		c = append(c, actionKeys{Action: string(action), Keys: names, Seen: s.noteKeys(string(action), names)})
	}
	s.Later(func() { s.submit(&c) })
}

// ReplaceBindings is SaveBindings for every action, but the keys of other games go too.
func (s *Store) ReplaceBindings(bindings *input.Bindings) {
	var c keysChange
	for _, action := range input.Actions() {
		c = append(c, actionKeys{Action: string(action), Keys: boundNames(bindings, action), Only: true})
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

func (c *keysChange) describe(s *Store) (what, path string) { return "the key bindings", s.dirs.Keys() }

func (c *keysChange) valid() bool { return len(*c) > 0 }

func (c *keysChange) apply(s *Store) error {
	return s.merge(s.dirs.Keys(), func(current []persist.Setting) (changes []persist.Setting) {
		for _, binding := range *c {
			if at := slices.IndexFunc(current, func(c persist.Setting) bool { return c.Key == binding.Action }); at >= 0 && !binding.Only {
				inFile, _ := keyNames(current[at])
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
func (s *Store) SaveSettings(path, what string, changes ...persist.Setting) {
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

func (c *settingsChange) describe(*Store) (what, path string) { return c.What, c.Path }

func (c *settingsChange) valid() bool { return filepath.IsAbs(c.Path) }

func (c *settingsChange) apply(s *Store) error {
	return s.merge(c.Path, func(current []persist.Setting) (changes []persist.Setting) {
		for _, setting := range c.Settings {
			change := persist.Setting{Key: setting.Key, Value: setting.Value}
			changes = append(append(changes, config.Yielding(current, change)...), change)
		}
		return changes
	})
}

func (s *Store) merge(path string, changes func(current []persist.Setting) []persist.Setting) error {
	// Whoever names /dev/null or a pipe as the file does not want it written, now or later.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		s.report(fmt.Errorf("%s is not a regular file, so changes last only until you leave", path))
		return nil
	}
	return s.withLockLimit(func(ctx context.Context) error {
		keptAt, err := persist.MergeSettingsContext(ctx, path, changes)
		if keptAt != "" {
			s.report(fmt.Errorf("%s could not be read. It is kept as %s", path, keptAt))
		}
		return err
	})
}
