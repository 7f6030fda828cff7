package store

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/board/game"
	"typelane/input"
	"typelane/persist/testenv"
)

func (l *launch) bind(bindings *input.Bindings, action *input.Action, key input.Key) {
	l.t.Helper()
	must(l.t, bindings.Add(action, key))
	l.saveBindings(bindings, action)
	l.expectSilence()
}

func (l *launch) expectKeys(action *input.Action, want ...input.Key) {
	l.t.Helper()
	if got := l.again().Bindings().Keys(action); !slices.Equal(slices.Sorted(slices.Values(got)), want) {
		l.t.Errorf("%s has %v, want %v", action, got, want)
	}
}

func TestTwoGamesKeepEachOthersKeys(t *testing.T) {
	first := launchIn(t, t.TempDir())
	second := first.again()
	ours, theirs := first.Bindings(), second.Bindings()
	first.bind(ours, game.StrafeLeft, "a")
	second.bind(theirs, game.StrafeLeft, "b")
	second.bind(theirs, game.SwingLeft, "z")
	first.bind(ours, game.StrafeLeft, "c")
	first.expectKeys(game.StrafeLeft, "Left", "a", "b", "c", "h")
	first.expectKeys(game.SwingLeft, "j", "z")

	ours.Clear(game.StrafeLeft)
	first.saveBindings(ours, game.StrafeLeft)
	first.expectSilence()
	first.expectKeys(game.StrafeLeft, "b")
}

func TestClearingAnActionRemovesItsKeysHoweverTheyWereSpelt(t *testing.T) {
	l := launchIn(t, t.TempDir())
	writeFile(t, l.Dirs.Keys(), "{\n  // mine\n  \"strafe-left\": [\"LEFT\", \"nonsense\"],\n  \"jump\": [\"x\"]\n}\n")
	bindings := l.Bindings()
	l.told()
	bindings.Clear(game.StrafeLeft)
	l.saveBindings(bindings, game.StrafeLeft)
	l.expectSilence()
	if got := readFile(t, l.Dirs.Keys()); got != "{\n  // mine\n  \"strafe-left\": [],\n  \"jump\": [\"x\"]\n}\n" {
		t.Error(got)
	}
}

func TestKeysAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct {
		value string
		want  []input.Key
		told  string
	}{
		{`"a"`, []input.Key{"a"}, ""},
		{`["left", /* or */ "ctrl+a",]`, []input.Key{"Ctrl-A", "Left"}, ""},
		{`["o\u0308", "\u0958"]`, []input.Key{"ö", "\u0958"}, ""},
		{`null`, []input.Key{"Left", "h"}, ""},
		{`[]`, nil, ""},
		{`7`, []input.Key{"Left", "h"}, `keys.json:1: "strafe-left" needs a list`},
		{`["a", 7]`, []input.Key{"Left", "h"}, "needs a list"},
		{`["a", "Lfet"]`, []input.Key{"a"}, "did you mean Left"},
		{`["a"], "strafe-right": ["a"]`, []input.Key{"a"}, "a stays with Strafe left"},
		{`["a"], "strafe-rigth": ["d"]`, []input.Key{"a"}, "did you mean strafe-right"},
	} {
		t.Run(c.value, func(t *testing.T) {
			l := launchIn(t, t.TempDir())
			writeFile(t, l.Dirs.Keys(), `{"strafe-left": `+c.value+`}`)
			l.Bindings()
			if told := l.told(); !strings.Contains(told, c.told) || c.told == "" && told != "" {
				t.Errorf("told %q, want %q", told, c.told)
			}
			l.expectKeys(game.StrafeLeft, c.want...)
		})
	}
}

func TestSpoiltKeysLeaveTheDefaultsAndAreKept(t *testing.T) {
	l := launchIn(t, t.TempDir())
	path := l.Dirs.Keys()
	for i, content := range testenv.Spoilt(readFile(t, filepath.Join(fixtures, "v1", "keys.json"))) {
		writeFile(t, path, content)
		bindings := l.Bindings()
		if told := l.told(); !strings.Contains(told, path) || bindings.Action(game.RaceKeys, "h") != game.StrafeLeft || readFile(t, path) != content {
			t.Fatalf("for %.200q the player was told %q", content, told)
		}
		if i < 20 && content != "" { // Each write is synced, which is too slow for all.
			l.saveBindings(bindings, input.Quit)
			l.expectKept(path, content)
		}
	}
}
