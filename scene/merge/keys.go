package merge

import (
	"encoding/json"
	"maps"
	"slices"

	"typelane/board/game"
	"typelane/input"
	"typelane/persist"
	"typelane/persist/threeway"
)

// mergeKeys merges two versions of keys.json, so that each action has the keys that either gave it. If one key would
// then have two meanings, takeTheirs decides between the files.
func mergeKeys(files threeway.Versions[[]byte], takeTheirs func(string) bool) ([]byte, error) {
	values, err := threeway.Convert(files, persist.SettingValues)
	if err != nil {
		return nil, err
	}
	merged := threeway.Maps(values, func(action string, keys threeway.Versions[string]) string {
		if _, known := values.Base[action]; !known {
			defaults := game.NewBindings()
			for _, declared := range defaults.Actions() {
				if declared.Name == action {
					keys.Base = jsonList(defaults.Entry(declared).Keys)
				}
			}
		}
		return jsonList(threeway.Sets(threeway.Part(keys, namesIn)))
	})
	switch {
	case countProblems(merged) <= max(countProblems(values.Mine), countProblems(values.Theirs)):
		return persist.WithSettingValues(files.Mine, merged)
	case takeTheirs("the key bindings"):
		return files.Theirs, nil
	}
	return persist.WithSettingValues(files.Mine, values.Mine)
}

func namesIn(value string) []string {
	names, _ := persist.Setting{Value: []byte(value)}.KeyNames() // A launch reports a bad value.
	return names
}

func jsonList(names []string) string {
	list, _ := json.Marshal(names) // A list of strings cannot fail.
	return string(list)
}

func countProblems(values map[string]string) int {
	var entries []input.Entry
	for _, action := range slices.Sorted(maps.Keys(values)) {
		if names := namesIn(values[action]); names != nil {
			entries = append(entries, input.Entry{Action: action, Keys: names})
		}
	}
	return len(game.NewBindings().Load(entries))
}
