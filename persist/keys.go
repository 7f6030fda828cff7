package persist

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"typelane/input"
)

// LoadKeys gives some bindings the keys of a file that maps each action's name to a list of keys, and returns its entries.
// Whatever is wrong with the file, the player gets keys to play with. A file that does not exist is no problem.
func LoadKeys(path string, bindings *input.Bindings) (entries []input.Entry, problems []error) {
	settings, err := ReadSettings(path)
	if errors.Is(err, ErrEmpty) {
		problems = append(problems, fmt.Errorf("%w, so the default keys apply", err))
	} else if err != nil && !IsMissing(err) {
		problems = append(problems, fmt.Errorf("%w. It is kept, and the default keys apply", err))
	}
	for _, setting := range settings {
		if names, ok := setting.KeyNames(); !ok {
			problems = append(problems, fmt.Errorf(`%s:%d: %.40q needs a list of key names, such as ["a", "Left"]`, path, setting.Line, setting.Key))
		} else if names != nil { // A null leaves the defaults.
			entries = append(entries, input.Entry{Action: setting.Key, Keys: names})
		}
	}
	for _, problem := range bindings.Load(entries) {
		problems = append(problems, fmt.Errorf("%s: %w", path, problem))
	}
	return entries, problems
}

// SaveKeys stores the keys of every action in a file for LoadKeys, and keeps its comments.
func SaveKeys(ctx context.Context, path string, bindings *input.Bindings) error {
	_, err := MergeSettings(ctx, path, func([]Setting) (changes []Setting) {
		for _, action := range bindings.Actions() {
			names, _ := json.Marshal(bindings.Entry(action).Keys) // A list of strings cannot fail.
			changes = append(changes, Setting{Key: action.Name, Value: names})
		}
		return changes
	})
	return err
}

// KeyNames reads the value as a list of names of keys, or as one name.
func (s Setting) KeyNames() (names []string, ok bool) {
	value := s.Value
	if bytes.HasPrefix(value, []byte(`"`)) {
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
