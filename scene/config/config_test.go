package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func fileWith(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "configuration.json")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func load(t *testing.T, content string, flags map[string]string) *Config {
	t.Helper()
	c, err := Load(fileWith(t, content), true, flags)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func valueOf(c *Config, key string) string {
	option, _ := find(key)
	return option.Value(c.Values)
}

func TestValuesAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct{ key, written, want string }{
		{"pace", `" FAST "`, "fast"}, {"pace", `null`, "normal"},
		{"practice", `"Yes"`, "on"}, {"practice", `1`, "on"}, {"practice", `"off"`, "off"},
		{"misses", `" 7"`, "7"}, {"misses", `7.0`, "7"}, {"misses", `1e2`, "100"},
		{"maxWordLength", `"None"`, "none"}, {"maxWordLength", `0`, "none"},
		{"characterProgressSpeed", `"2.5"`, "2.5"},
		{"trackDifficultyLevel", `-3`, "0"}, {"trackDifficultyLevel", `1e30`, "5"},
		{"player", `" Zoe\u0308\u001b "`, "Zoë"}, {"player", `42`, "42"},
	} {
		if got := valueOf(load(t, `{"`+c.key+`": `+c.written+`}`, nil), c.key); got != c.want {
			t.Errorf("%s: %s gives %q, want %q", c.key, c.written, got, c.want)
		}
	}
}

func TestABadValueNamesTheFileTheLineAndTheKey(t *testing.T) {
	for _, option := range Options() {
		bad := []string{`[1]`, `{}`, `""`}
		switch {
		case option.Key == "trackDifficultyLevel":
			bad = append(bad, `1.5`, `"NaN"`, `"hard"`)
		case option.Kind == Number:
			bad = append(bad, `-1`, `1e30`, `"NaN"`, `"Inf"`, `"2,5"`, `true`)
		case option.Choices != nil:
			bad = append(bad, `"sideways"`, `7`)
		case option.Key == "player":
			bad = append(bad, `"`+strings.Repeat("n", 5000)+`"`) // its saves would not open
		}
		for _, value := range bad {
			path := fileWith(t, "{\n\n\""+option.Key+"\": "+value+"}")
			if _, err := Load(path, false, nil); err == nil || !strings.HasPrefix(err.Error(), path+":3: "+option.Key+" cannot be") {
				t.Errorf("%s: %.20s: %v", option.Key, value, err)
			}
		}
	}
}

func TestOddKeysAreWarnings(t *testing.T) {
	for content, want := range map[string]string{
		`{"trackWitdh": 7}`:          `:1: unknown key "trackWitdh"; did you mean trackWidth?`,
		`{"--pace-wpm": 7}`:          "did you mean paceWpm?",
		`{"words": 7}`:               "did you mean sprintWords?",
		``:                           "configuration.json is empty",
		`{"version": 2}`:             "config show",
		`{"misses": 1, "misses": 2}`: "misses is set twice",
	} {
		if warnings := load(t, content, nil).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], want) {
			t.Errorf("%s: %q", content, warnings)
		}
	}
}

func TestAFileCutAtAnyByteIsAWarningUnlessItWasNamed(t *testing.T) {
	whole := load(t, `{"pace": "fast"}`, nil).JSON()
	for size := 1; size < len(whole)-1; size++ {
		path := fileWith(t, string(whole[:size]))
		c, err := Load(path, false, nil)
		if err != nil || c.Values != Defaults() || len(c.Warnings) != 1 || !strings.Contains(c.Warnings[0], path) {
			t.Fatalf("cut at %d: %+v, %v", size, c, err)
		}
		if _, err := Load(path, true, nil); err == nil || !strings.Contains(err.Error(), path) {
			t.Fatalf("cut at %d and named: %v", size, err)
		}
	}
}

func TestOptionsThatClashYieldToTheStronger(t *testing.T) {
	for _, c := range []struct {
		file      string
		flags     map[string]string
		key, want string
	}{
		{`{"minWords": 30}`, nil, "maxWords", "30"},
		{`{"minWords": 10}`, map[string]string{"maxWords": "2"}, "minWords", "2"},
		{`{"maxWordLength": 4}`, map[string]string{"minWordLength": "6"}, "maxWordLength", "6"},
		{`{"minWordLength": 6}`, nil, "maxWordLength", "none"},
		{`{"sprintSeconds": 30}`, map[string]string{"sprintWords": "5"}, "sprintSeconds", "none"},
		{`{"sprintSeconds": 30, "sprintWords": 5}`, nil, "sprintSeconds", "30"},
		{`{"trackDifficultyLevel": 5}`, map[string]string{"trackWidth": "3"}, "trackDifficultyLevel", "3"},
	} {
		if got := valueOf(load(t, c.file, c.flags), c.key); got != c.want {
			t.Errorf("%s with %v: %s is %s, want %s", c.file, c.flags, c.key, got, c.want)
		}
	}
	path := fileWith(t, `{"minWords": 9, "maxWords": 2}`)
	if _, err := Load(path, false, nil); err == nil || !strings.HasPrefix(err.Error(), path+": minWords") {
		t.Error(err)
	}
}

func TestSetBeatsAFlagAndYieldsOnlyItsOwnChange(t *testing.T) {
	c := load(t, `{"misses": 4}`, map[string]string{"misses": "5", "pace": "fast"})
	change, err := c.Set("misses", "06")
	if err != nil || change.Key != "misses" || string(change.Value) != "6" || c.Misses != 6 || c.FromFlag("misses") || !c.FromFlag("pace") {
		t.Errorf("%+v, %v", change, err)
	}
	change, err = c.Set("misses", "")
	if err != nil || change.Value != nil || c.Misses != 10 {
		t.Errorf("%+v, %v; misses %d", change, err, c.Misses)
	}
}

func TestSetRefusesWhatTheNextLaunchWould(t *testing.T) {
	c := load(t, `{"maxWords": 5}`, map[string]string{"maxWords": "15"})
	before := c.Values
	for key, text := range map[string]string{"minWords": "10", "misses": "0", "noSuchKey": "1"} {
		if _, err := c.Set(key, text); err == nil || c.Values != before {
			t.Errorf("%s = %s: %v, %+v", key, text, err, c.Values)
		}
	}
}

func TestDefaultsFollowTheEnvironment(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	t.Setenv("USER", "ada")
	if v := Defaults(); v.Theme != "mono" || v.Player != "ada" {
		t.Errorf("%+v", v)
	}
	if theme := load(t, `{"theme": "terminal"}`, nil).Theme; theme != "terminal" {
		t.Error("NO_COLOR beat the file:", theme)
	}
	t.Setenv("USER", strings.Repeat("n", 5000))
	if player := Defaults().Player; player != "player" {
		t.Errorf("%.20q", player)
	}
}
