package config

import (
	"strings"

	"typelane/persist"
	"typelane/persist/threeway"
)

// Merge merges two versions of a configuration file, option by option. Where they contradict each other, takeTheirs is
// given the option's label, and decides.
func Merge(files threeway.Versions[[]byte], takeTheirs func(label string) bool) ([]byte, error) {
	values, err := threeway.Convert(files, checkedValues)
	if err != nil {
		return nil, err
	}
	merged := threeway.Maps(values, func(key string, value threeway.Versions[string]) string {
		if takeTheirs(labelOf(key)) {
			return value.Theirs
		}
		return value.Mine
	})
	// A lower limit from one side may be above an upper one from the other. Then one side gives both.
	for _, pair := range limits {
		if !pair.crossed(map[string]string{pair.low: strings.Trim(merged[pair.low], `"`), pair.high: strings.Trim(merged[pair.high], `"`)}) {
			continue
		}
		side := values.Mine
		if takeTheirs(labelOf(pair.low) + " with " + labelOf(pair.high)) {
			side = values.Theirs
		}
		for _, key := range []string{pair.low, pair.high} {
			delete(merged, key)
			if value, set := side[key]; set {
				merged[key] = value
			}
		}
	}
	return persist.WithSettingValues(files.Mine, merged)
}

// checkedValues refuses a file with a value that would stop a launch.
func checkedValues(data []byte) (map[string]string, error) {
	values, err := persist.SettingValues(data)
	c := &Config{file: map[string]string{}}
	for key, value := range values {
		if err := c.addSetting(persist.Setting{Key: key, Value: []byte(value)}); err != nil {
			return nil, err
		}
	}
	return values, err
}

func labelOf(key string) string {
	option, err := find(key)
	if err != nil {
		return key
	}
	return option.Label
}
