package store

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"typelane/input"
	"typelane/persist"
)

// KeepBindings gives some bindings the keys of keys.json, and from then on stores each change to them.
func (s *Store) KeepBindings(bindings *input.Bindings) {
	s.LoadBindings(bindings)
	bindings.Changed = func(action *input.Action) { s.saveBindings(bindings, action) }
}

// LoadBindings gives some bindings the keys that keys.json has now.
func (s *Store) LoadBindings(bindings *input.Bindings) {
	s.Wait() // This game's own changes come first.
	entries, problems := persist.LoadKeys(s.Dirs.Keys(), bindings)
	for _, problem := range problems {
		s.Report(problem)
	}
	for _, action := range bindings.Actions() {
		entries = append(entries, bindings.Entry(action))
	}
	for _, entry := range entries {
		s.noteKeys(entry.Action, entry.Keys)
	}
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

// saveBindings merges the keys of an action into keys.json, in the background. Keys that another game has given that
// action in the meantime stay. With no action, all are replaced.
func (s *Store) saveBindings(bindings *input.Bindings, changed *input.Action) {
	var c keysChange
	for _, action := range bindings.Actions() {
		switch entry := bindings.Entry(action); changed {
		case action:
			c = append(c, actionKeys{Action: entry.Action, Keys: entry.Keys, Seen: s.noteKeys(entry.Action, entry.Keys)})
		case nil:
			c = append(c, actionKeys{Action: entry.Action, Keys: entry.Keys, Only: true})
		}
	}
	s.Submit(&c)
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

func (*keysChange) Kind() string { return "keys" }

func (c *keysChange) Describe(s *Store) (what, path string) {
	return "the key bindings", s.Dirs.Keys()
}

func (c *keysChange) Valid(*Store) bool { return len(*c) > 0 }

func (c *keysChange) Apply(s *Store) error {
	return s.MergeSettings(s.Dirs.Keys(), func(current []persist.Setting) (changes []persist.Setting) {
		for _, binding := range *c {
			if at := slices.IndexFunc(current, func(c persist.Setting) bool { return c.Key == binding.Action }); at >= 0 && !binding.Only {
				inFile, _ := current[at].KeyNames()
				others := slices.DeleteFunc(inFile, func(name string) bool { return slices.Contains(binding.Seen, name) })
				binding.Keys = append(binding.Keys, others...)
			}
			keys, _ := json.Marshal(binding.Keys) // A list of strings cannot fail.
			changes = append(changes, persist.Setting{Key: binding.Action, Value: keys})
		}
		return changes
	})
}

// MergeSettings merges changes into a settings file, for the Apply of a change.
func (s *Store) MergeSettings(path string, changes func(current []persist.Setting) []persist.Setting) error {
	// Whoever names /dev/null or a pipe as the file does not want it written, now or later.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		s.Report(fmt.Errorf("%s is not a regular file, so changes last only until you leave", path))
		return nil
	}
	return s.WithLockLimit(func(ctx context.Context) error {
		keptAt, err := persist.MergeSettings(ctx, path, changes)
		if keptAt != "" {
			s.Report(fmt.Errorf("%s could not be read. It is kept as %s", path, keptAt))
		}
		return err
	})
}
