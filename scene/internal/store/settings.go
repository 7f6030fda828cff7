package store

import (
	"encoding/json"
	"fmt"

	"typelane/input"
	"typelane/persist"
)

// Bindings reads keys.json. Whatever is wrong with it, the player gets keys to play with.
func (s *Store) Bindings() *input.Bindings {
	path := s.dirs.Keys()
	settings, err := persist.ReadSettings(path)
	if err != nil && !missing(err) {
		s.report(fmt.Errorf("%w. It is kept, and the default keys apply", err))
	}
	var entries []input.Binding
	for _, setting := range settings {
		entry := input.Binding{Action: setting.Key}
		value := setting.Value
		if value[0] == '"' {
			value = fmt.Appendf(nil, "[%s]", value)
		}
		if json.Unmarshal(value, &entry.Keys) == nil {
			entries = append(entries, entry)
		} else {
			s.report(fmt.Errorf(`%s:%d: %.40q needs a list of key names, such as ["a", "Left"]`, path, setting.Line, setting.Key))
		}
	}
	bindings, problems := input.NewBindings(entries)
	for _, problem := range problems {
		s.report(fmt.Errorf("%s: %w", path, problem))
	}
	return bindings
}

// SaveBindings merges the keys of some actions into keys.json, in the background.
func (s *Store) SaveBindings(bindings *input.Bindings, actions ...input.Action) {
	var changes []persist.Setting
	for _, action := range actions {
		keys, _ := json.Marshal(bindings.Keys(action)) // strings always can be
		changes = append(changes, persist.Setting{Key: string(action), Value: keys})
	}
	s.SaveSettings(s.dirs.Keys(), "the key bindings", changes...)
}

// SaveSettings merges changes into a file, in the background.
func (s *Store) SaveSettings(path, what string, changes ...persist.Setting) {
	s.Later(func() {
		keptAt, err := persist.MergeSettings(path, changes)
		if keptAt != "" {
			s.report(fmt.Errorf("%s could not be read. It is kept as %s", path, keptAt))
		}
		s.failed(what, err)
	})
}
