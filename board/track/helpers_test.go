package track_test

import (
	"slices"
	"strings"
	"testing"

	"typelane/board/track"
	"typelane/wordfiles/tracks"
)

// run is the rows that a generator made, and the level of each.
type run struct {
	rows   [][]byte
	levels []int
}

// failer is the part that testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func parse(t failer, source string) *track.Track {
	t.Helper()
	parsed, err := track.Parse("test.track", source)
	if err != nil {
		t.Fatalf("Parse: %v", err)
	}
	return parsed
}

func builtin(t failer, name string) *track.Track {
	t.Helper()
	source, ok := tracks.Builtin(name)
	if !ok {
		t.Fatalf("there is no built-in track %q", name)
	}
	return parse(t, source)
}

func start(t failer, parsed *track.Track, c track.Config, seed uint64) *track.Generator {
	t.Helper()
	g, err := parsed.Start(c, seed)
	if err != nil {
		t.Fatalf("Start(%+v): %v", c, err)
	}
	return g
}

// take returns the next rows: as many as limit, or fewer if the track ends.
func take(g *track.Generator, width, limit int) run {
	var r run
	for len(r.rows) < limit {
		row := make([]byte, width)
		if !g.Next(row) {
			break
		}
		r.rows, r.levels = append(r.rows, row), append(r.levels, g.State().Level)
	}
	return r
}

func generate(t failer, parsed *track.Track, c track.Config, seed uint64, limit int) run {
	t.Helper()
	return take(start(t, parsed, c, seed), c.Width, limit)
}

// runSource makes up to 10,000 rows of a source, with no start part.
func runSource(t *testing.T, source string, width, level int) run {
	t.Helper()
	return generate(t, parse(t, source), track.Config{Width: width, Level: level}, 1, 10_000)
}

func (r run) lines() []string {
	lines := make([]string, len(r.rows))
	for i, row := range r.rows {
		lines[i] = string(row)
	}
	return lines
}

func (r run) String() string { return strings.Join(r.lines(), "\n") }

func (r run) equal(other run) bool {
	return slices.Equal(r.lines(), other.lines()) && slices.Equal(r.levels, other.levels)
}

func middle(width int) int { return (width - 1) / 2 }
