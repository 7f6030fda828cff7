package cli

import (
	"regexp"
	"strings"
	"testing"
)

func TestShowPrintsOnlyRows(t *testing.T) {
	s := newShell(t)
	s.write(s.dirs.Configuration(), `{"trackWidth": 7}`)
	for flags, want := range map[string]string{
		"":                   `^(===\.===\n){3}([.,=K]{7}\n){37}$`,
		"--rows 3 -w 4 -l 2": `^(=\.==\n){2}[.,=K]{4}\n$`,
		"--rows 0":           `^$`,
	} {
		if out := s.output(append([]string{"tracks", "show", "default"}, strings.Fields(flags)...)...); !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("with %q:\n%s", flags, out)
		}
	}
}

func TestTheSeedFixesTheRows(t *testing.T) {
	s := newShell(t)
	show := func(flags ...string) string {
		return s.output(append([]string{"tracks", "show", "default"}, flags...)...)
	}
	zero, random := show("--seed", "0"), show()
	if zero != show("--seed", "0") || zero == show("--seed", "1") || random == show() {
		t.Error("the rows do not follow the seed")
	}
}

func TestAFiniteTrackEndsAndItsWarningsStayOffTheRows(t *testing.T) {
	s := newShell(t)
	s.input = `leftPredefinedPart = ".K" "........"`
	s.write("short.track", s.input)
	for source, name := range map[string]string{"short.track": "short.track:1:", "-": "standard input:1:"} {
		out, errOut, status := s.run("tracks", "show", source, "-l", "0")
		expectText(t, errOut, "warning", name)
		if status != 0 || out != ".K===\n" {
			t.Errorf("%s: status %d:\n%s", source, status, out)
		}
	}
}

func TestABadTrackIsListedAndRefusedWithItsPlace(t *testing.T) {
	s := newShell(t)
	for name, c := range map[string]struct{ text, place string }{
		"word":  {"\n  staticLenghtFinitePart 3", `word.track:2:3: unknown word`},
		"block": {"repeatedSequenceWhere 2", "block.track:1:1"},
		"slope": {"withGradualDifficultyLevelSlope 1 0", "slope.track:1:35"},
		"tail":  {"infiniteTailWhere", "tail.track:1:1"},
		"huge":  {strings.Repeat(" ", 1<<20+1), "huge.track is over the limit of 1 MiB"},
	} {
		s.write(s.dirs.Tracks()+"/"+name+".track", c.text)
		expectText(t, s.output("tracks", "list"), "default endless built-in", name+" - yours error: data/tracks/"+c.place)
		for _, line := range []string{"tracks show ", "play race "} {
			out, errOut, status := s.run(strings.Fields(line + name)...)
			expectText(t, errOut, c.place)
			if status != statusFailure || out != "" {
				t.Errorf("%s%s: status %d:\n%s", line, name, status, out)
			}
		}
	}
}
