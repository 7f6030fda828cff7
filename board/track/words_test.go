package track_test

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"typelane/board/track"
)

func TestStartPart(t *testing.T) {
	empty := parse(t, "")
	for width, row := range map[int]string{1: ".", 2: ".=", 5: "==.==", 6: "==.==="} {
		for _, length := range []int{0, 3, track.MaxStartLength} {
			got := generate(t, empty, track.Config{Width: width, StartLength: length}, 1, 2000).lines()
			if !slices.Equal(got, slices.Repeat([]string{row}, length)) {
				t.Errorf("width %d: got %q, want %d of %q", width, got, length, row)
			}
		}
	}
}

func TestRowCounts(t *testing.T) {
	for source, want := range map[string]int{
		"staticLengthFinitePart 7":                                     7,
		"staticLengthFinitePart 0":                                     0,
		"dynamicLengthFinitePart 4 4":                                  4,
		"repeatedSequenceWhere 0 staticLengthFinitePart 2 sequenceEnd": 0,
		"sequenceEnd staticLengthFinitePart 2 sequenceEnd sequenceEnd": 2,
		"infiniteTailWhere staticLengthFinitePart 1 sequenceEnd":       10_000,
		`repeatedSequenceWhere 3
		   staticLengthFinitePart 1
		   repeatedSequenceWhere 4 staticLengthFinitePart 2 sequenceEnd
		 sequenceEnd staticLengthFinitePart 100`: 127,
		"eitherSequenceWhere staticLengthFinitePart 2 eitherSequenceWhere staticLengthFinitePart 2 " +
			"sequenceEnd staticLengthFinitePart 1": 3,
		strings.Repeat("repeatedSequenceWhere 1 ", 32) + "staticLengthFinitePart 5" + strings.Repeat(" sequenceEnd", 32): 5,
	} {
		if got := len(runSource(t, source, 5, 2).rows); got != want {
			t.Errorf("%s\nmade %d rows, want %d", source, got, want)
		}
	}
}

func TestAFiniteTrackStaysEnded(t *testing.T) {
	g := start(t, parse(t, "dynamicLengthFinitePart 0 3"), track.Config{Width: 3}, 1)
	take(g, 3, 10)
	for range 100 {
		if row := []byte("abc"); g.Next(row) || string(row) != "abc" {
			t.Fatalf("Next made the row %q after the end", row)
		}
	}
}

func TestDynamicPartTakesEveryLengthInItsRange(t *testing.T) {
	parsed := parse(t, "dynamicLengthFinitePart 4 8")
	seen := map[int]bool{}
	for seed := range uint64(200) {
		seen[len(generate(t, parsed, track.Config{Width: 5}, seed, 100).rows)] = true
	}
	if got := slices.Sorted(maps.Keys(seen)); !slices.Equal(got, []int{4, 5, 6, 7, 8}) {
		t.Errorf("lengths %v, want 4 to 8", got)
	}
}

func TestPredefinedRows(t *testing.T) {
	for source, want := range map[string]string{
		`leftPredefinedPart = ".K" "%"`:                                ".K=== %====",
		`rightPredefinedPart , ".K" "%"`:                               ",,,.K ,,,,%",
		`middlePredefinedPart = ".K." ".K" "."`:                        "=.K.= =.K== ==.==",
		`middlePredefinedPart K ".,=K%"`:                               ".,=K%",
		`leftPredefinedPart . "" "======" "K"`:                         "K....",
		`repeatedSequenceWhere 2 leftPredefinedPart % "." sequenceEnd`: ".%%%% .%%%%",
	} {
		if got := strings.Join(runSource(t, source, 5, 2).lines(), " "); got != want {
			t.Errorf("%s\nmade %s, want %s", source, got, want)
		}
	}
}

func TestRoundsAreGeneratedAfresh(t *testing.T) {
	r := runSource(t, `repeatedSequenceWhere 20 staticLengthFinitePart 10 leftPredefinedPart % "." sequenceEnd`, 5, 2)
	rounds := strings.Split(r.String(), ".%%%%\n")
	slices.Sort(rounds)
	if different := len(slices.Compact(rounds)); different != 20 {
		t.Errorf("%d of 20 rounds differ", different)
	}
}

func TestBranchFrequencies(t *testing.T) {
	either := func(probabilities ...string) string {
		source := ""
		for i, p := range probabilities {
			source += " eitherSequenceWhere "
			if p != "" {
				source += "withProbability " + p
			}
			source += ` leftPredefinedPart = "` + ".,K"[i:i+1] + `"`
		}
		return source + " eitherSequenceEnd"
	}
	for name, c := range map[string]struct {
		source string
		want   [3]float64
	}{
		"stated":         {either("0.7", "0.2", "0.1"), [3]float64{0.7, 0.2, 0.1}},
		"rounded":        {either("0.66", "0.16", "0.17"), [3]float64{0.667, 0.162, 0.171}},
		"never":          {either("0", "1"), [3]float64{0, 1, 0}},
		"none stated":    {either("", "", ""), [3]float64{0.333, 0.333, 0.333}},
		"one unstated":   {either("1", ""), [3]float64{0.5, 0.5, 0}},
		"too little":     {either("0.8", "0.1"), [3]float64{0.5, 0.5, 0}},
		"too much":       {either("70", "30"), [3]float64{0.5, 0.5, 0}},
		"decimal commas": {either("0,9", ",1"), [3]float64{0.9, 0.1, 0}},
		"nested": {
			`eitherSequenceWhere leftPredefinedPart = "K" eitherSequenceWhere repeatedSequenceWhere 1` +
				either("0.8", "0.2") + " sequenceEnd eitherSequenceEnd",
			[3]float64{0.4, 0.1, 0.5},
		},
	} {
		r := runSource(t, "infiniteTailWhere "+c.source, 1, 0)
		for i, want := range c.want {
			got := float64(strings.Count(r.String(), ".,K"[i:i+1])) / float64(len(r.rows))
			if math.Abs(got-want) > 0.02 || want == 0 && got > 0 {
				t.Errorf("%s: branch %d ran with frequency %.3f, want %.3f", name, i+1, got, want)
			}
		}
	}
}

func TestLevelOfEachRow(t *testing.T) {
	short := strings.NewReplacer(
		"rows", "staticLengthFinitePart",
		"fixed", `middlePredefinedPart = "."`,
		"setShare", "withDifficultyLevelAmount",
		"addShare", "withAmountAlteredDifficultyLevel",
		"slopeShare", "withGradualDifficultyLevelAmountRiseSlope",
		"set", "withDifficultyLevel",
		"add", "withAlteredDifficultyLevel",
		"slope", "withGradualDifficultyLevelSlope",
		"steep", "withSteepDifficultyLevelSlope",
		"repeat", "repeatedSequenceWhere",
		"end", "sequenceEnd",
	)
	for _, c := range []struct {
		name, source string
		configured   int
		want         string
	}{
		{"configured first", "rows 1 set 4 rows 1", 2, "24"},
		{"configured too high", "rows 1", 99, "5"},
		{"configured too low", "rows 1", -3, "0"},
		{"set is clamped", "set 99 rows 1 set -1 rows 1", 2, "50"},
		{"add", "add 2 rows 1 add -3 rows 1", 2, "41"},
		{"add is clamped at once", "add 99 add -1 rows 1 add -99 add 1 rows 1", 2, "41"},
		{"share", "setShare 0.2 rows 1 setShare 0.5 rows 1 setShare .79 rows 1", 0, "134"},
		{"share is clamped", "setShare 99999999999999999999 rows 1 setShare -7 rows 1", 2, "50"},
		{"added shares cancel", "addShare 0.3 rows 1 addShare -0.3 rows 1", 2, "42"},
		{"added share is clamped", "addShare 3 rows 1 addShare -3 rows 1", 2, "50"},
		{"rows after the last step", "slope 1 4 rows 10", 0, "0000111122"},
		{"slope runs on across parts", "slope 1 3 rows 2 rows 2 rows 3", 0, "0001112"},
		{"slope skips predefined rows", "slope 1 2 rows 1 fixed fixed rows 2", 0, "00001"},
		{"slope down", "slope -2 1 rows 4", 5, "5310"},
		{"slope is clamped", "slope 1000000000000000 1 rows 2 slope -99 1 rows 2", 0, "0550"},
		{"fractions add up", "slopeShare 0.1 1 rows 13", 0, "0011223344555"},
		{"fractions add down", "slopeShare -0.1 1 rows 5", 5, "55443"},
		{"share slope is clamped", "slopeShare 9 1 rows 2", 0, "05"},
		{"restated slope goes on", "repeat 5 slopeShare 0.1 2 rows 1 end", 0, "00001"},
		{"new slope counts afresh", "slope 1 3 rows 2 slope 2 2 rows 3", 0, "00002"},
		{"set drops the fraction", "slopeShare 0.1 1 rows 1 set 3 rows 3", 0, "0334"},
		{"steep ends the slope", "slope 1 2 rows 4 steep rows 4 add 1 rows 1", 0, "001122223"},
		{"level outlives its block", "repeat 3 add 1 end rows 1", 0, "3"},
		{"a billion additions", "repeat 1000000000 add 1 end rows 1", 0, "5"},
	} {
		var got []byte
		for _, level := range runSource(t, short.Replace(c.source), 5, c.configured).levels {
			got = append(got, byte('0'+level))
		}
		if string(got) != c.want {
			t.Errorf("%s: levels %s, want %s", c.name, got, c.want)
		}
	}
}

func TestHigherLevelsBlockMoreCells(t *testing.T) {
	const width = 7
	previous := -1
	for level := range width + 1 {
		obstacles := strings.Count(runSource(t, "staticLengthFinitePart 2000", width, level).String(), "=")
		if obstacles <= previous || level == 0 && obstacles > 0 {
			t.Errorf("level %d has %d obstacles, after %d at the level below", level, obstacles, previous)
		}
		previous = obstacles
	}
}

func TestNoTrackHangs(t *testing.T) {
	const billion, end = "repeatedSequenceWhere 1000000000 ", " sequenceEnd "
	nested := func(body string) string { return strings.Repeat(billion, 30) + body + strings.Repeat(end, 30) }
	const coin = "eitherSequenceWhere withAlteredDifficultyLevel 1 eitherSequenceWhere withDifficultyLevel 1 sequenceEnd"
	const rareRow = "eitherSequenceWhere withProbability 0.000000001 staticLengthFinitePart 1 " +
		"eitherSequenceWhere withProbability 0.999999999 eitherSequenceEnd"
	for name, c := range map[string]struct {
		source string
		rows   int
	}{
		"nothing":              {nested(""), 0},
		"empty parts":          {nested(`staticLengthFinitePart 0 leftPredefinedPart = "......"`), 0},
		"level changes":        {nested("withAlteredDifficultyLevel 1") + "staticLengthFinitePart 2", 2},
		"random level changes": {"repeatedSequenceWhere 3 staticLengthFinitePart 1 " + nested(coin) + end, 3},
		"one row":              {nested("staticLengthFinitePart 1"), 20},
		"one long part":        {"staticLengthFinitePart 1000000000000000", 20},
		"a rare row":           {nested(rareRow), 20},
		"a tail of rare rows":  {"infiniteTailWhere " + rareRow, 20},
	} {
		if got := len(generate(t, parse(t, c.source), track.Config{Width: 5}, 1, 20).rows); got != c.rows {
			t.Errorf("%s: made %d rows, want %d", name, got, c.rows)
		}
	}
}
