package track_test

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"typelane/board/track"
	"typelane/wordfiles/tracks"
)

func readManual(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/reference/tracks.md")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

// In the manual, a "track" block is a source. A "console" block after it shows its rows, and a "text"
// block its error. A source that is followed by neither must be free of warnings and passable.
func TestManualExamples(t *testing.T) {
	blocks := regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$").FindAllStringSubmatch(readManual(t), -1)
	if len(blocks) == 0 {
		t.Fatal("the manual has no examples")
	}
	for i, block := range blocks {
		if block[1] != "track" {
			if i == 0 || blocks[i-1][1] != "track" {
				t.Errorf("this block belongs to no track:\n%s", block[0])
			}
			continue
		}
		source, shownAs, shown := block[2], "", ""
		if i+1 < len(blocks) {
			shownAs, shown = blocks[i+1][1], strings.TrimSpace(blocks[i+1][2])
		}
		switch shownAs {
		case "console":
			command, want, _ := strings.Cut(shown, "\n")
			if got := show(t, source, command); got != want {
				t.Errorf("%s\nprints\n%s\nbut the manual shows\n%s", command, got, want)
			}
		case "text":
			if _, err := track.Parse("my.track", source); err == nil || err.Error() != shown {
				t.Errorf("got %v\nbut the manual shows %s", err, shown)
			}
		default:
			checkExample(t, source)
		}
	}
}

// show does what a "tracks show" command line does, with the default options.
func show(t *testing.T, source, command string) string {
	t.Helper()
	_, arguments, found := strings.Cut(command, ".track")
	c := track.Config{Level: 2}
	flags := flag.NewFlagSet("tracks show", flag.ContinueOnError)
	flags.IntVar(&c.Width, "track-width", 5, "")
	flags.IntVar(&c.StartLength, "track-start-part-length", 3, "")
	seed := flags.Uint64("seed", 0, "")
	if err := flags.Parse(strings.Fields(arguments)); err != nil || !found {
		t.Fatalf("cannot run %q: %v", command, err)
	}
	rows := generate(t, parse(t, source), c, *seed, 40).String()
	if *seed == 0 && rows != generate(t, parse(t, source), c, 1, 40).String() {
		t.Errorf("%q needs a seed", command)
	}
	return rows
}

func checkExample(t *testing.T, source string) {
	t.Helper()
	parsed := parse(t, source)
	for width := 3; width <= track.MaxWidth; width++ {
		if warnings := parsed.Warnings(width); len(warnings) > 0 {
			t.Errorf("width %d: %q", width, warnings)
		}
		checkSolvable(t, generate(t, parsed, track.Config{Width: width, Level: 2}, 1, 1000), source)
	}
}

func TestManualNamesEveryWordAndTrack(t *testing.T) {
	page := readManual(t)
	for _, name := range append(track.Vocabulary, tracks.BuiltinNames()...) {
		if !regexp.MustCompile("(?m)^\\| `" + name + "[ `]").MatchString(page) {
			t.Errorf("no table in the manual explains %s", name)
		}
	}
}
