package boardtest

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"typelane/board/game"
	"typelane/persist/testenv"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/load"
	"typelane/wordfiles/tracks"
)

// Second is the ticks in a second.
const Second = 60

// T is the part of testing.T that rapid.T has too.
type T interface {
	Helper()
	Fatalf(string, ...any)
}

// Defaults is a setup with the standard options and track, and no wordfile.
func Defaults() game.Setup {
	track, _ := tracks.Builtin("default")
	return game.Setup{Seed: 1, Source: "test", Track: track, TrackFile: "default.track", Options: game.Options{
		Pace: "normal", Misses: 10, MinWords: 3, MaxWords: 20, Match: "auto", Submit: "auto", PaceWPM: 40, Words: 25, NewCards: 20,
		Speed: 2, HitPoints: 3, KillBonus: 10, RowBonus: 1, Level: 2, RowsInView: 10, StartRows: 3, TrackWidth: 5,
	}}
}

// Builtin is a setup with a built-in wordfile.
func Builtin(t T, name string) game.Setup {
	t.Helper()
	source, err := library.Library{}.Find(name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	setup := Defaults()
	setup.List, err = source.Load(wordfiles.Options{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return setup
}

// FromFile is a setup with a wordfile of this name and text.
func FromFile(t T, name, text string) game.Setup {
	t.Helper()
	list, err := load.List(strings.NewReader(text), name, wordfiles.Options{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	setup := Defaults()
	setup.List = list
	return setup
}

// Words is a setup whose entries are all on the board of Fly from the start.
func Words(t T, lines ...string) game.Setup {
	t.Helper()
	setup := FromFile(t, "test.txt", "Title\n"+strings.Join(lines, "\n"))
	setup.MinWords, setup.MaxWords = len(lines), len(lines)
	return setup
}

// Near checks a figure to within a tolerance.
func Near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if got < want-tolerance || got > want+tolerance {
		t.Errorf("%s is %.2f, want %g within %g", what, got, want, tolerance)
	}
}

// FindIn returns a Setup.FindGhost that looks in a map.
func FindIn(ghosts map[string]game.Ghost) func(string) game.Ghost {
	return func(course string) game.Ghost { return ghosts[course] }
}

// Numbered returns n lines, each with its number in the place of every # of the format.
func Numbered(format string, n int) []string {
	var lines []string
	for i := range n {
		lines = append(lines, strings.ReplaceAll(format, "#", fmt.Sprint(i)))
	}
	return lines
}

// EmojiLists names the built-in lists of emoji.
var EmojiLists = []string{
	"emoji-smileys", "emoji-people", "emoji-animals", "emoji-food", "emoji-travel",
	"emoji-activities", "emoji-objects", "emoji-symbols", "emoji-flags",
}

// Variant is a mode under one set of rules.
type Variant struct {
	Mode  string
	Rules game.Rules
}

// Boards lists the games in which several words move at once.
var Boards = []Variant{{"fly", "classic"}, {"fly", "arcade"}, {"fall", "classic"}, {"fall", "arcade"}}

// TypingGames lists the boards and Sprint.
var TypingGames = append(slices.Clone(Boards), Variant{"sprint", "classic"})

// Start begins a game of the variant.
func (v Variant) Start(t T, setup game.Setup) *Player {
	t.Helper()
	setup.Rules = v.Rules
	return Start(t, v.Mode, setup)
}

// ForEach runs a subtest for each variant.
func ForEach(t *testing.T, variants []Variant, test func(*testing.T, Variant)) {
	for _, v := range variants {
		t.Run(v.Mode+"-"+string(v.Rules), func(t *testing.T) { test(t, v) })
	}
}

// EmojiEntry returns an emoji's line of the built-in lists.
func EmojiEntry(t *testing.T, emoji string) string {
	for _, list := range EmojiLists {
		for e := range Builtin(t, list).List.All() {
			if e.Prompt == emoji {
				return emoji + `,"` + strings.Join(e.Answers, `","`) + `"`
			}
		}
	}
	t.Fatalf("no list has %s", emoji)
	return ""
}

// Main runs a package's tests with a fixed seed for its properties. Each case of those plays a whole game, so they count
// as long simulations. The flags -rapid.seed and -rapid.checks override both choices.
func Main(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", strconv.Itoa(testenv.Seeds(20, 100)))); err != nil {
		panic(err)
	}
	testenv.Main(m)
}
