package persist

import (
	"maps"
	"slices"
)

// SettingValues returns the members of a settings file's content, as standard JSON by key.
func SettingValues(data []byte) (map[string]string, error) {
	root, object, err := parseSettings(data)
	if err != nil {
		return nil, err
	}
	values := map[string]string{}
	for _, setting := range members(root, object) {
		values[setting.Key] = string(setting.Value)
	}
	return values, nil
}

// WithSettingValues returns the content of a settings file with these members and no others. Its comments stay.
func WithSettingValues(data []byte, values map[string]string) ([]byte, error) {
	root, object, err := parseSettings(data)
	if err != nil {
		return nil, err
	}
	for _, old := range members(root, object) {
		if _, stays := values[old.Key]; !stays {
			merge(object, Setting{Key: old.Key})
		}
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		merge(object, Setting{Key: key, Value: []byte(values[key])})
	}
	return packSettings(root, data), nil
}
