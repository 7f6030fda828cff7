package track_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/board/track"
	"typelane/persist/testenv"
	"typelane/wordfiles/tracks"
)

func TestBuiltinTracksCanBeRunWithoutAHit(t *testing.T) {
	seed := uint64(0)
	for _, name := range tracks.BuiltinNames() {
		parsed := builtin(t, name)
		for width := 1; width <= track.MaxWidth; width++ {
			if warnings := parsed.Warnings(width); width >= 3 && len(warnings) > 0 {
				t.Errorf("%s at width %d: %q", name, width, warnings)
			}
			for level := range width + 1 {
				for range testenv.Seeds(1, 2) {
					seed++
					c := track.Config{Width: width, Level: level, StartLength: [...]int{3, 0}[seed%2]}
					r, about := generate(t, parsed, c, seed, 300), fmt.Sprintf("%s, %+v, seed %d", name, c, seed)
					checkSolvable(t, r, about)
					checkNoDeadEnds(t, r, about)
				}
			}
		}
	}
}

func TestBuiltinNamesAreTheEmbeddedFiles(t *testing.T) {
	files, err := filepath.Glob("../../wordfiles/tracks/builtin/*.track")
	if err != nil {
		t.Fatal(err)
	}
	names := tracks.BuiltinNames()
	if names[0] != "default" || len(names) != len(files) {
		t.Errorf("names %q, files %q", names, files)
	}
	for _, name := range names {
		parsed := builtin(t, name)
		if length := len(parsed.Description()); length == 0 || length > 56 {
			t.Errorf("%s: the description %q must fit the smallest screen", name, parsed.Description())
		}
		if parsed.Endless() == (name == "summit") {
			t.Errorf("%s: Endless is %v", name, parsed.Endless())
		}
	}
	for _, name := range []string{"", "nope", "../builtin/default"} {
		if _, ok := tracks.Builtin(name); ok {
			t.Errorf("Builtin(%q) exists", name)
		}
	}
}

func TestBuiltinTracksUseEveryWord(t *testing.T) {
	var used []string
	for _, name := range tracks.BuiltinNames() {
		source, _ := tracks.Builtin(name)
		used = append(used, strings.Fields(source)...)
	}
	for _, word := range track.Vocabulary {
		if !slices.Contains(used, word) {
			t.Errorf("no built-in track uses %s", word)
		}
	}
}

func TestTheDefaultTrackGetsHarder(t *testing.T) {
	for width := 3; width <= track.MaxWidth; width++ {
		levels := generate(t, builtin(t, "default"), track.Config{Width: width, Level: 1}, 1, 700).levels
		if early, late := levels[0], slices.Max(levels[600:]); early != 1 || late != width {
			t.Errorf("width %d: the level goes from %d to %d", width, early, late)
		}
	}
}
