package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"typelane/scene/config"
)

func (s *shell) inForce(flags ...string) map[string]string {
	s.t.Helper()
	values := map[string]string{}
	for key, value := range decoded[map[string]json.RawMessage](s, append([]string{"config", "show"}, flags...)...) {
		values[key] = string(value)
	}
	return values
}

// twoValues returns, as JSON, a value for the file that is not the default, and another for the flag.
func twoValues(option config.Option, byDefault string) (inFile, byFlag string) {
	switch {
	case option.Kind == config.Switch:
		return "true", "false"
	case option.Kind == config.Number && byDefault == "5":
		return "6", "4"
	case option.Kind == config.Number:
		return "5", "4"
	case option.Choices == nil:
		return `"one"`, `"two"`
	}
	at := slices.Index(option.Choices, strings.Trim(byDefault, `"`))
	choice := func(step int) string { return `"` + option.Choices[(at+step)%len(option.Choices)] + `"` }
	return choice(1), choice(2)
}

func TestAFlagBeatsTheFileWhichBeatsTheDefault(t *testing.T) {
	s := newShell(t)
	defaults := s.inForce()
	if len(defaults) != len(config.Options()) {
		t.Fatal(defaults)
	}
	for _, option := range config.Options() {
		expect := func(value string, flags ...string) {
			want := maps.Clone(defaults)
			want[option.Key] = value
			if got := s.inForce(flags...); !maps.Equal(got, want) {
				t.Errorf("%s with %v:\n got %v\nwant %v", option.Key, flags, got, want)
			}
		}
		inFile, byFlag := twoValues(option, defaults[option.Key])
		s.write(s.dirs.Configuration(), fmt.Sprintf("{%q: %s}", option.Key, inFile))
		before := s.tree()
		expect(inFile)
		expect(byFlag, "--"+option.Flag+"="+strings.Trim(byFlag, `"`))
		if option.Short != "" {
			expect(byFlag, "-"+option.Short, strings.Trim(byFlag, `"`))
		}
		if !maps.Equal(before, s.tree()) {
			t.Errorf("--%s was written back", option.Flag)
		}
	}
}

func TestTheOptionsInForceAreAConfigurationFile(t *testing.T) {
	s := newShell(t)
	flags := []string{"--once", "-s", "0.25", "--player", `"Zoë" <z>`, "--max-word-length", "7"}
	s.write("saved.json", s.output(append([]string{"config", "show"}, flags...)...))
	want := s.inForce(flags...)
	s.write(s.dirs.Configuration(), `{"pace": "fast"}`) // a named file takes its place
	if got := s.inForce("-c", "saved.json"); !maps.Equal(got, want) {
		t.Errorf(" got %v\nwant %v", got, want)
	}
}

func TestAnUnknownKeyIsAWarningBesideCleanJSON(t *testing.T) {
	s := newShell(t)
	s.write(s.dirs.Configuration(), "\ufeff{\n// mine\n\"mises\": 3,\n}")
	out, errOut, status := s.run("config", "show")
	expectText(t, errOut, "warning", "configuration.json:3", "did you mean misses?")
	if status != 0 || !json.Valid([]byte(out)) {
		t.Errorf("status %d:\n%s", status, out)
	}
}

func TestTheManualListsEveryOptionAsItIs(t *testing.T) {
	page, err := os.ReadFile("../../../docs/reference/options.md")
	s := newShell(t)
	s.must(err)
	defaults := s.inForce()
	defaults["player"] = "your login name"
	var want, got []string
	for _, option := range config.Options() {
		flag, values := "`--"+option.Flag+"`", option.Range
		if option.Short != "" {
			flag += ", `-" + option.Short + "`"
		}
		switch {
		case option.Kind == config.Switch:
			values = "`true`, `false`"
		case option.Choices != nil:
			values = "`" + strings.Join(option.Choices, "`, `") + "`"
		case option.Kind == config.Text:
			values = "text"
		}
		byDefault := strings.ReplaceAll(strings.Replace(defaults[option.Key], "null", "none", 1), `"`, "`")
		want = append(want, fmt.Sprintf("| `%s` | %s | %s | %s |", option.Key, flag, byDefault, values))
	}
	_, table, _ := strings.Cut(string(page), "| Key | Flag | Default | Values |")
	table, _, _ = strings.Cut(table, "\n\n")
	for _, row := range strings.Split(table, "\n")[2:] {
		got = append(got, strings.Join(strings.SplitAfter(row, "|")[:5], ""))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the rows of the table should start with:\n%s", strings.Join(want, "\n"))
	}
	for _, line := range commandLines(New(Process{Dirs: s.dirs, Version: ""})) {
		if fields := strings.Fields(line); strings.HasPrefix(fields[0], "--") && !strings.Contains(string(page), "`"+fields[0]) {
			t.Errorf("the page does not mention %s", fields[0])
		}
	}
}
