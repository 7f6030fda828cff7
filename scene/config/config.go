// Package config works out the options in force: a flag beats the configuration file, which beats the default.
package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"typelane/board"
	"typelane/input"
	"typelane/persist"
)

// Config is the options in force, and where each came from.
type Config struct {
	Values
	// Path is the configuration file, which need not exist.
	Path     string
	Warnings []string

	defaults Values
	// file and flags hold values as text, by key. A change replaces them, so a copy of a Config is not affected by it.
	file, flags map[string]string
	// ignored has the keys whose values in the file do not count in this run.
	ignored []string
	// ownFlags has the flags that come back when a visit ends. It is nil at any other time.
	ownFlags map[string]string
}

// Load reads the file at path and applies flags, which are values by key. Unless the file is required, it may be
// missing, and one that cannot be read at all is only a warning.
func Load(path string, required bool, flags map[string]string) (*Config, error) {
	c := &Config{Path: path, defaults: Defaults()}
	if err := c.read(required, flags); err != nil {
		return nil, err
	}
	// The flags have been checked, so only the file can contradict itself.
	if err := c.resolve(); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

// read takes in the flags and the file, and checks each value.
func (c *Config) read(required bool, flags map[string]string) error {
	path := c.Path
	c.file, c.flags = map[string]string{}, map[string]string{}
	if err := CheckFlags(flags); err != nil {
		return err
	}
	maps.Copy(c.flags, flags)
	settings, err := persist.ReadSettings(path)
	switch missing := persist.IsMissing(err); {
	case missing && required:
		return fmt.Errorf("the configuration file %s does not exist; check the path", path)
	case errors.Is(err, persist.ErrEmpty):
		c.Warnings = append(c.Warnings, err.Error()+", so the defaults apply")
	case err != nil && required:
		return err
	case err != nil && !missing:
		c.Warnings = append(c.Warnings, err.Error()+". It is kept, and the defaults apply")
	}
	for _, setting := range settings {
		if err := c.addSetting(setting); err != nil {
			return fmt.Errorf("%s:%d: %w", path, setting.Line, err)
		}
	}
	return nil
}

// CheckFlags returns an error for flags that are wrong whatever the file says.
func CheckFlags(flags map[string]string) error {
	return (&Config{flags: flags}).resolve()
}

// addSetting checks one setting of the file, and records its value.
func (c *Config) addSetting(setting persist.Setting) error {
	option, err := find(setting.Key)
	if err != nil {
		if !OnPage {
			c.Warnings = append(c.Warnings, fmt.Sprintf("%s:%d: %v", c.Path, setting.Line, err))
		}
		return nil
	}
	text := string(setting.Value)
	switch text[0] {
	case 'n':
		return nil // A null leaves the default.
	case '[', '{':
		return fmt.Errorf("%s cannot be a list or an object; give one value", option.Key)
	case '"':
		if err := json.Unmarshal(setting.Value, &text); err != nil {
			return err
		}
	}
	if earlier, twice := c.file[option.Key]; twice && earlier != text {
		c.Warnings = append(c.Warnings, fmt.Sprintf("%s:%d: %s is set twice; this value counts", c.Path, setting.Line, option.Key))
	}
	c.file[option.Key] = text
	return option.Check(text)
}

func find(key string) (Option, error) {
	var keys []string
	for _, option := range table() {
		if option.Key == key {
			return option, nil
		}
		if option.Flag == strings.TrimLeft(key, "-") {
			return Option{}, fmt.Errorf("unknown key %q; did you mean %s?", key, option.Key)
		}
		keys = append(keys, option.Key)
	}
	if near := input.Nearest(key, keys); len(near) == 0 {
		return Option{}, fmt.Errorf("unknown key %.60q; `typelane config show` lists the keys", key)
	}
	return Option{}, fmt.Errorf("unknown key %.60q; %s", key, input.Suggest(key, keys))
}

// origin is where a value comes from. A greater origin beats a lesser one.
type origin int

const (
	fromDefault origin = iota
	fromFile
	fromFlag
)

func (c *Config) origin(key string) origin {
	if _, set := c.flags[key]; set {
		return fromFlag
	}
	if _, set := c.file[key]; set && !slices.Contains(c.ignored, key) {
		return fromFile
	}
	return fromDefault
}

// resolve works out Values from the defaults, the file and the flags. After an error, Values is as it was.
func (c *Config) resolve() error {
	v := c.defaults
	for _, option := range table() {
		for _, layer := range []map[string]string{c.file, c.flags} {
			if text, set := layer[option.Key]; set && c.Chosen(option.Key) {
				if err := option.apply(&v, text); err != nil {
					return err
				}
			}
		}
	}
	v.Level = min(max(v.Level, 0), v.TrackWidth)
	if c.origin("sprintWords") > c.origin("sprintSeconds") {
		v.Seconds = 0
	}
	// A length that was stored for sprints must not cut short a quiz that a flag asks for. Nor does a stored default,
	// which many files spell out without meaning it for a quiz.
	if c.FromFlag("sprintWords") || !c.flagsAskForQuiz() && v.Words != c.defaults.Words {
		v.Questions = v.Words
	}
	err := c.reconcile("minWords", &v.MinWords, "maxWords", &v.MaxWords)
	if err == nil && v.MaxWordLength > 0 {
		err = c.reconcile("minWordLength", &v.MinWordLength, "maxWordLength", &v.MaxWordLength)
	}
	if err == nil {
		c.Values = v
	}
	return err
}

// flagsAskForQuiz does not count a visit to Quiz, which stored options may have led to.
func (c *Config) flagsAskForQuiz() bool {
	own := c.flags
	if c.Visiting() {
		own = c.ownFlags
	}
	return c.FromFlag("once") || own["mode"] == board.QuizMode
}

// reconcile mends a lower limit that is above its upper limit. The limit with the greater origin stays, and the other moves.
func (c *Config) reconcile(lowKey string, low *int, highKey string, high *int) error {
	switch lead := c.origin(lowKey) - c.origin(highKey); {
	case *low <= *high:
	case lead > 0:
		*high = *low
	case lead < 0:
		*low = *high
	default:
		return fmt.Errorf("%s (%d) cannot be above %s (%d); change one of them", mention(lowKey), *low, mention(highKey), *high)
	}
	return nil
}

// FromFlag reports whether a flag gave the key its value.
func (c *Config) FromFlag(key string) bool { return c.origin(key) == fromFlag }

// Chosen reports whether the file or a flag gave the key its value.
func (c *Config) Chosen(key string) bool { return c.origin(key) > fromDefault }

// Stored returns the text that the file gives a key, whatever the flags say, or "".
func (c *Config) Stored(key string) string { return c.file[key] }

// Override gives a key a value for this run only, as a flag would. During a visit, only a personal one outlasts that.
func (c *Config) Override(key, text string) error {
	next := c.clone()
	next.flags[key] = text
	if c.Visiting() && Personal(key) {
		next.ownFlags[key] = text
	}
	return c.adopt(next)
}

// Set gives a key a value, or its default for "", and returns the change to merge into the file.
func (c *Config) Set(key, text string) (persist.Setting, error) {
	option, err := find(key)
	if err != nil {
		return persist.Setting{}, err
	}
	next := c.clone()
	delete(next.flags, key)
	delete(next.file, key)
	delete(next.ownFlags, key)
	next.ignored = slices.DeleteFunc(slices.Clone(c.ignored), func(other string) bool { return other == key })
	change := persist.Setting{Key: key}
	if text != "" {
		var v Values
		if err := option.apply(&v, text); err != nil {
			return change, err
		}
		next.file[key], change.Value = text, option.json(v)
	}
	// The file must also hold by itself, for a launch without these flags.
	alone := next.clone()
	clear(alone.flags)
	if err := alone.resolve(); err != nil {
		return change, err
	}
	return change, c.adopt(next)
}

func (c *Config) clone() *Config {
	next := *c
	next.file, next.flags, next.ownFlags = maps.Clone(c.file), maps.Clone(c.flags), maps.Clone(c.ownFlags)
	return &next
}

func (c *Config) adopt(next *Config) error {
	err := next.resolve()
	if err == nil {
		*c = *next
	}
	return err
}

// JSON returns the options in force as one object, which is a configuration file that gives the same game.
func (c *Config) JSON() []byte {
	text := []byte("{")
	for _, option := range table() {
		value := option.json(c.Values)
		if c.automatic(option.Key) {
			value = json.RawMessage("null")
		}
		text = fmt.Appendf(text, "\n  %q: %s,", option.Key, value)
	}
	return slices.Concat(text[:len(text)-1], []byte("\n}\n"))
}

// automatic reports whether the game chooses a key's value itself: the pace car follows the player's speed, and a short
// text or a quiz is played whole. Any number for the key in a file would turn that off.
func (c *Config) automatic(key string) bool {
	switch key {
	case "paceWpm":
		return !c.Chosen(key)
	case "sprintWords":
		return !c.Chosen(key) || c.IsQuiz() && c.Questions == 0
	}
	return false
}
