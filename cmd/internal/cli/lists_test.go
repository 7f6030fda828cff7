package cli

import (
	"maps"
	"strings"
	"testing"
)

const lessons = "German,English,Lesson\nHund,dog,1\nKatze,cat,2\nBrot,bread,3\nMilch,milk,3\n"

func (s *shell) expectPrompts(want string, args ...string) {
	s.t.Helper()
	var prompts []string
	for _, entry := range s.check(args...).Entries {
		prompts = append(prompts, entry.Prompt)
	}
	if got := strings.Join(prompts, " "); got != want {
		s.t.Errorf("%v: got %q, want %q", args, got, want)
	}
}

func TestRemoveTakesOutOneEntry(t *testing.T) {
	s := newShell(t)
	s.write("a.csv", lessons)
	expectText(t, s.output("words", "remove", "a.csv", "Katze"), "Removed Katze from a.csv")
	s.expectPrompts("Hund Brot Milch", "a.csv")
	before := s.tree()
	for _, args := range [][]string{{"a.csv", "Katze"}, {"nowhere", "Katze"}, {"-", "Katze"}} {
		if _, errOut, status := s.run(append([]string{"words", "remove"}, args...)...); status != 1 || !maps.Equal(s.tree(), before) {
			t.Errorf("%v: status %d: %s", args, status, errOut)
		}
	}
}

func TestFlagsPickAPartOfAList(t *testing.T) {
	s := newShell(t)
	s.write("a.csv", lessons)
	s.expectPrompts("Hund Brot Milch", "a.csv", "--tag", "1", "--tag", "3")
	for entries, want := range map[string]string{"1-2": "Hund Katze", "3-": "Brot Milch", "-1": "Hund", "2": "Katze", "4-50": "Milch"} {
		s.expectPrompts(want, "a.csv", "--entries="+entries)
	}
	for _, entries := range []string{"", "-", "0-2", "3-2", "1-0", "a", "1-2-3"} {
		if _, errOut, status := s.run("words", "check", "a.csv", "--entries="+entries); status != 2 {
			t.Errorf("%q: status %d: %s", entries, status, errOut)
		}
	}
}

func TestEveryCommandObeysTheRememberedChoice(t *testing.T) {
	s := newShell(t)
	s.write("data/wordfiles/a.csv", lessons)
	s.write(s.dirs.Columns(), `{"version": 1, "files": {"./a.csv": {"promptColumn": 2, "tags": ["3"]}}}`)
	s.expectPrompts("bread milk", "a")
	s.expectPrompts("bread milk", "data/wordfiles/a.csv")
	s.expectPrompts("Hund", "a", "--prompt-column", "1", "--tag", "1")
	s.expectPrompts("Brot Milch", "a", "--answer-columns", "2")
	expectText(t, s.output("words", "check", "a"), "chosen on the Columns screen")
	expectText(t, s.output("words", "list"), "a 2 yours")
	s.output("words", "add", "a", "egg", "Ei")
	s.output("words", "remove", "a", "milk")
	s.output("words", "import", "data/wordfiles/a.csv", "--name", "copy")
	s.expectPrompts("bread egg", "copy")

	s.write(s.dirs.Columns(), "{")
	out, errOut, _ := s.run("words", "check", "a")
	expectText(t, out+errOut, "Ei = egg", "columns.json is damaged")
}
