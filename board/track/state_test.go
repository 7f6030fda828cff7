package track_test

import (
	"encoding/json"
	"strings"
	"testing"

	"typelane/board/track"
	"typelane/persist/testenv"
	"typelane/wordfiles/tracks"
)

func resumeThroughJSON(t failer, parsed *track.Track, c track.Config, g *track.Generator) *track.Generator {
	t.Helper()
	saved, err := json.Marshal(g.State())
	if err != nil {
		t.Fatalf("Marshal: %v", err)
	}
	var s track.State
	if err := json.Unmarshal(saved, &s); err != nil {
		t.Fatalf("Unmarshal: %v", err)
	}
	resumed, err := parsed.Resume(c, s)
	if err != nil {
		t.Fatalf("Resume(%s): %v", saved, err)
	}
	return resumed
}

// checkRunsOn holds a generator to what every one must do: make only known symbols, end only if its
// track does, and give a state that resumes.
func checkRunsOn(t *testing.T, parsed *track.Track, c track.Config, g *track.Generator) {
	t.Helper()
	const length = 80
	r := take(g, c.Width, length)
	if strings.Trim(r.String(), ".,=K%\n") != "" || parsed.Endless() && len(r.rows) < length {
		t.Fatalf("bad rows:\n%s", r)
	}
	resumed := resumeThroughJSON(t, parsed, c, g)
	if got, want := take(resumed, c.Width, length), take(g, c.Width, length); !got.equal(want) {
		t.Fatalf("resumed with\n%s\nwant\n%s", got, want)
	}
}

func TestResumingAfterEveryRowChangesNothing(t *testing.T) {
	for _, name := range tracks.BuiltinNames() {
		parsed := builtin(t, name)
		c := track.Config{Width: 9, Level: 2, StartLength: 3}
		unbroken, resumed := start(t, parsed, c, 7), start(t, parsed, c, 7)
		for i := range 300 {
			resumed = resumeThroughJSON(t, parsed, c, resumed)
			if got, want := take(resumed, c.Width, 1), take(unbroken, c.Width, 1); !got.equal(want) {
				t.Fatalf("%s, row %d: got %s at %v, want %s at %v", name, i, got, got.levels, want, want.levels)
			}
		}
	}
}

const savedSource = `withGradualDifficultyLevelAmountRiseSlope 0.1 3
infiniteTailWhere
  repeatedSequenceWhere 3 dynamicLengthFinitePart 5 9 sequenceEnd
  middlePredefinedPart = "K.K"`

// A failure here means that races saved by earlier releases would meet other rows.
func TestAStoredStateStillLeadsToTheSameRows(t *testing.T) {
	const stored = `{"part":1,"rowsLeft":6,"roundsLeft":[1],"level":3,"slope":{"rise":700000000,"every":3,"rows":2,"fraction":100000000},
		"trails":36,"bendingLeft":32,"bendingRight":0,"reach":36,
		"routeDice":"cGNnOtcs8d9iHe0M7b/DdB69tCc=","cellDice":"cGNnOiaabS/+69nuKKhg6V4yB8c="}`
	const want = "==.,..= =,...,= =K..,,= =,.=,=, ,=..,== ==,.==, ==,.,== ===.,== " +
		"=K..=== =K.,,== =,.,=== ,,.==== =,.==== ==,.K== ===.=== ==K.K=="
	var s track.State
	if err := json.Unmarshal([]byte(stored), &s); err != nil {
		t.Fatal(err)
	}
	g, err := parse(t, savedSource).Resume(track.Config{Width: 7, Level: 1, StartLength: 3}, s)
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(take(g, 7, 16).lines(), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestImpossibleStatesAreRefused(t *testing.T) {
	parsed, c := parse(t, savedSource), track.Config{Width: 7, Level: 1, StartLength: 3}
	g := start(t, parsed, c, 1)
	take(g, c.Width, 5)
	for name, damage := range map[string]func(*track.State){
		"empty":                func(s *track.State) { *s = track.State{} },
		"unknown part":         func(s *track.State) { s.Part = 3 },
		"an endless one ended": func(s *track.State) { s.Part, s.RowsLeft, s.RoundsLeft = -1, 0, nil },
		"negative rows":        func(s *track.State) { s.RowsLeft = -1 },
		"too many rows":        func(s *track.State) { s.RowsLeft = 9 },
		"no rounds":            func(s *track.State) { s.RoundsLeft = nil },
		"too many repeats":     func(s *track.State) { s.RoundsLeft = make([]int64, 99) },
		"too many rounds":      func(s *track.State) { s.RoundsLeft[0] = 3 },
		"level":                func(s *track.State) { s.Level = 8 },
		"rise":                 func(s *track.State) { s.Slope.Rise = 1 << 62 },
		"slope rows":           func(s *track.State) { s.Slope.Rows = 4 },
		"fraction":             func(s *track.State) { s.Slope.Fraction = -1 << 63 },
		"no trail":             func(s *track.State) { s.Heads = 0 },
		"trail off the track":  func(s *track.State) { s.Heads |= 1 << 7 },
		"bend without a trail": func(s *track.State) { s.Left = ^s.Heads },
		"no reach":             func(s *track.State) { s.Reach = 0 },
		"route dice":           func(s *track.State) { s.RouteDice = nil },
		"cell dice":            func(s *track.State) { s.CellDice = s.CellDice[1:] },
	} {
		s := g.State()
		damage(&s)
		if _, err := parsed.Resume(c, s); err == nil || !strings.Contains(err.Error(), "impossible") {
			t.Errorf("%s: Resume gave %v", name, err)
		}
	}
	if _, err := parsed.Resume(c, g.State()); err != nil {
		t.Errorf("damage to a State reached its generator: %v", err)
	}
}

func FuzzResume(f *testing.F) {
	testenv.LimitMinimizing(f)
	var parsed []*track.Track
	for i, name := range tracks.BuiltinNames() {
		parsed = append(parsed, builtin(f, name))
		for _, rows := range []int{0, 12, 70, 400} {
			g := start(f, parsed[i], track.Config{Width: 7, StartLength: 3}, 1)
			take(g, 7, rows)
			s := g.State()
			var rounds []byte
			for _, left := range s.RoundsLeft {
				rounds = append(rounds, byte(left))
			}
			f.Add(uint8(i), 7, s.Part, s.RowsLeft, rounds, s.Level, s.Slope.Rise, s.Slope.Every, s.Slope.Rows,
				s.Slope.Fraction, uint32(s.Heads), uint32(s.Left), uint32(s.Right), uint32(s.Reach), s.CellDice)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, width, part int, rowsLeft int64, rounds []byte, level int,
		rise, every, rows, fraction int64, trails, left, right, reach uint32, dice []byte,
	) {
		s := track.State{
			Part: part, RowsLeft: rowsLeft, Level: level,
			Slope:     track.Slope{Rise: rise, Every: every, Rows: rows, Fraction: fraction},
			RouteDice: dice, CellDice: dice,
		}
		s.SetTrails(trails, left, right, reach)
		for _, b := range rounds {
			s.RoundsLeft = append(s.RoundsLeft, int64(int8(b)))
		}
		parsed, c := parsed[int(which)%len(parsed)], track.Config{Width: width, StartLength: 3}
		if g, err := parsed.Resume(c, s); err == nil {
			checkRunsOn(t, parsed, c, g)
		} else if !isPlainText(err.Error()) {
			t.Errorf("malformed message %q", err)
		}
	})
}
