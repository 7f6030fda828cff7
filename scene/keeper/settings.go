package keeper

import (
	"encoding/json"
	"path/filepath"

	"typelane/persist"
	"typelane/persist/store"
	"typelane/scene/config"
)

// SaveOption merges a change into a configuration file, in the background.
func (k *Keeper) SaveOption(path string, change persist.Setting) {
	c := &settingsChange{Path: path, What: "the options", Settings: []settingValue{{change.Key, change.Value}}}
	if absolute, err := filepath.Abs(path); err == nil && path != "" {
		c.Path = absolute // The next launch may be in another folder.
	}
	k.Submit(c)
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

func (*settingsChange) Kind() string { return "options" }

func (c *settingsChange) Describe(*store.Store) (what, path string) { return c.What, c.Path }

func (c *settingsChange) Valid(*store.Store) bool { return filepath.IsAbs(c.Path) }

func (c *settingsChange) Apply(s *store.Store) error {
	return s.MergeSettings(c.Path, func(current []persist.Setting) (changes []persist.Setting) {
		for _, setting := range c.Settings {
			change := persist.Setting{Key: setting.Key, Value: setting.Value}
			changes = append(append(changes, config.Yielding(current, change)...), change)
		}
		return changes
	})
}
