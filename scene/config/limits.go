package config

import (
	"strings"

	"typelane/persist"
)

// limitPair has the keys of a lower limit and its upper one.
type limitPair struct{ low, high string }

var limits = []limitPair{{"minWords", "maxWords"}, {"minWordLength", "maxWordLength"}}

// crossed reports whether a file's values, each of them valid, have the lower limit above the upper.
func (p limitPair) crossed(file map[string]string) bool {
	c := &Config{defaults: Defaults(), file: map[string]string{}}
	for _, key := range []string{p.low, p.high} {
		option, _ := find(key) // Both are keys of the table.
		if option.Check(file[key]) != nil {
			return false
		}
		c.file[key] = file[key]
	}
	return c.resolve() != nil
}

// Yielding returns the further changes that a change to a file needs. Another game may have written a limit that the
// change would cross, and that limit is removed so that the file stays valid.
func Yielding(file []persist.Setting, change persist.Setting) []persist.Setting {
	values := map[string]string{}
	for _, setting := range file {
		values[setting.Key] = strings.Trim(string(setting.Value), `"`)
	}
	values[change.Key] = string(change.Value)
	for _, pair := range limits {
		other, paired := map[string]string{pair.low: pair.high, pair.high: pair.low}[change.Key]
		if paired && pair.crossed(values) {
			return []persist.Setting{{Key: other}}
		}
	}
	return nil
}
