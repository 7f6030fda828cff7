package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"typelane/input"
	"typelane/persist"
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
			s.know(setting.Key, names)
		}
	}
	bindings, problems := input.NewBindings(entries)
	for _, problem := range problems {
		s.report(fmt.Errorf("%s: %w", path, problem))
	}
	for _, action := range input.Actions() {
		s.know(string(action), boundNames(bindings, action))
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

// know notes key names of an action, and returns all that are known for it.
func (s *Store) know(action string, names []string) []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	known := slices.Concat(s.knownKeys[action], names)
	slices.Sort(known)
	s.knownKeys[action] = slices.Compact(known)
	return s.knownKeys[action]
}

// SaveBindings merges the keys of some actions into keys.json, in the background. Keys that another game has given
// those actions in the meantime stay.
func (s *Store) SaveBindings(bindings *input.Bindings, actions ...input.Action) {
	ours := make([]input.Binding, len(actions))
	for i, action := range actions {
		ours[i] = input.Binding{Action: string(action), Keys: boundNames(bindings, action)}
	}
	s.merge(s.dirs.Keys(), "the key bindings", func(current []persist.Setting) (changes []persist.Setting) {
		for _, binding := range ours {
			known := s.know(binding.Action, binding.Keys)
			if at := slices.IndexFunc(current, func(c persist.Setting) bool { return c.Key == binding.Action }); at >= 0 {
				inFile, _ := keyNames(current[at])
				binding.Keys = append(binding.Keys, slices.DeleteFunc(inFile, func(name string) bool { return slices.Contains(known, name) })...)
			}
			keys, _ := json.Marshal(binding.Keys) // strings always can be
			changes = append(changes, persist.Setting{Key: binding.Action, Value: keys})
		}
		return changes
	})
}

// SaveSettings merges changes into a file, in the background.
func (s *Store) SaveSettings(path, what string, changes ...persist.Setting) {
	s.merge(path, what, func([]persist.Setting) []persist.Setting { return changes })
}

func (s *Store) merge(path, what string, changes func(current []persist.Setting) []persist.Setting) {
	s.Later(func() {
		keptAt, err := persist.MergeSettings(path, changes)
		if keptAt != "" {
			s.report(fmt.Errorf("%s could not be read. It is kept as %s", path, keptAt))
		}
		s.failed(what, err)
	})
}
