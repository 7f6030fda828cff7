package track_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"typelane/board/track"
	"typelane/board/track/tracktest"
	"typelane/wordfiles/tracks"
)

func TestTheSeedDecidesTheRows(t *testing.T) {
	parsed, c := builtin(t, "default"), track.Config{Width: 5, Level: 2}
	first := generate(t, parsed, c, 1, 100)
	if !first.equal(generate(t, parsed, c, 1, 100)) || first.equal(generate(t, parsed, c, 2, 100)) {
		t.Error("the same seed must give the same rows, and another seed other rows")
	}
}

func TestOneCorridorWinds(t *testing.T) {
	for _, level := range []int{6, 7} {
		r := runSource(t, "staticLengthFinitePart 1000", 7, level)
		way, ok := tracktest.Solve(r.rows, middle(7))
		strafes, visited := 0, map[int]bool{}
		for i := 1; i < len(way); i++ {
			visited[way[i]] = true
			if way[i] != way[i-1] {
				strafes++
			}
		}
		if !ok || strafes < 200 || strafes > 600 || len(visited) != 7 {
			t.Errorf("level %d: %d strafes in 1000 rows, over %d of 7 columns", level, strafes, len(visited))
		}
	}
}

func TestTrailsForkAndMerge(t *testing.T) {
	forks, merges, before := 0, 0, 1
	for _, row := range runSource(t, "staticLengthFinitePart 1000", 5, 2).rows {
		trails := len(bytes.FieldsFunc(row, func(cell rune) bool { return cell != track.Trail }))
		forks, merges, before = forks+max(trails-before, 0), merges+max(before-trails, 0), trails
	}
	if forks < 50 || merges < 50 {
		t.Errorf("%d forks and %d merges in 1000 rows", forks, merges)
	}
}

func TestEnemiesStandOnAndBesideTrailsWithinASwing(t *testing.T) {
	rows := runSource(t, "staticLengthFinitePart 1000", 7, 2).rows
	on, beside := 0, 0
	for i := 1; i < len(rows)-1; i++ {
		for column, cell := range rows[i] {
			if cell != track.Enemy {
				continue
			}
			if !bytes.ContainsAny(rows[i][max(column-1, 0):min(column+2, 7)], ".,") {
				t.Errorf("no swing reaches the enemy in row %d, %s", i, rows[i])
			}
			if rows[i-1][column] == track.Trail || rows[i+1][column] == track.Trail {
				on++
			} else {
				beside++
			}
		}
	}
	if on < 50 || beside < 50 {
		t.Errorf("%d enemies in the line of a trail and %d beside one, in 1000 rows", on, beside)
	}
}

func TestTrailsPreferAPartsTrailToItsPasses(t *testing.T) {
	parsed := parse(t, `withDifficultyLevel 9 staticLengthFinitePart 8 rightPredefinedPart , "."`)
	for seed := range uint64(20) {
		if r := generate(t, parsed, track.Config{Width: 9}, seed, 100); !strings.HasSuffix(r.String(), ".\n,,,,,,,,.") {
			t.Errorf("the trail misses the part's trail\n%s", r)
		}
	}
}

func TestNextAllocatesNothing(t *testing.T) {
	for _, name := range tracks.BuiltinNames() {
		g, row := start(t, builtin(t, name), track.Config{Width: 9, Level: 2}, 1), make([]byte, 9)
		allocations := testing.AllocsPerRun(1, func() {
			for range 200 {
				g.Next(row)
			}
		})
		if allocations != 0 {
			t.Errorf("%s: %v allocations in 200 rows", name, allocations)
		}
	}
}

// BenchmarkDefaultTrack shows that the time for a row, and the memory for a run, do not grow with its length.
func BenchmarkDefaultTrack(b *testing.B) {
	parsed := builtin(b, "default")
	for _, width := range []int{5, track.MaxWidth} {
		for _, rows := range []int{100_000, 1_000_000} {
			b.Run(fmt.Sprintf("width=%d/rows=%d", width, rows), func(b *testing.B) {
				b.ReportAllocs()
				row := make([]byte, width)
				for b.Loop() {
					g := start(b, parsed, track.Config{Width: width, Level: 2, StartLength: 3}, 1)
					for range rows {
						g.Next(row)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*rows), "ns/row")
			})
		}
	}
}
