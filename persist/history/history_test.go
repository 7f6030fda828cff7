package history

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"typelane/persist"
	"typelane/persist/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func game(id string, score int) Record {
	return Record{Time: time.Date(2025, 3, 14, 12, 0, 0, 0, time.UTC), Mode: "fly", Source: "english", Player: "ada", Score: score,
		Seconds: 61.5, WPM: 40, Accuracy: 97.5, RawWPM: 42, Consistency: 80, Pace: "normal", ID: id}
}

func add(t *testing.T, path string, r Record) Placement {
	t.Helper()
	err := Add(t.Context(), persist.Dirs{State: filepath.Dir(path)}, Game{Record: r})
	placement, _, rankErr := Rank(path, r)
	if err := errors.Join(err, rankErr); err != nil {
		t.Error(err)
	}
	return placement
}

// historyOf returns a file with some games, and its content.
func historyOf(t *testing.T, ids ...string) (path, content string) {
	path = filepath.Join(t.TempDir(), "history.jsonl")
	for _, id := range ids {
		add(t, path, game(id, 1))
	}
	data, _ := os.ReadFile(path)
	return path, string(data)
}

func rewrite(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func idsIn(t *testing.T, path string) (ids []string, warning string) {
	t.Helper()
	warning, err := Scan(path, func(r Record) { ids = append(ids, r.ID) })
	if err != nil {
		t.Fatal(err)
	}
	return ids, warning
}

func TestLatestFindsAPlayersGamesBehindAnyNumberOfOthers(t *testing.T) {
	path, one := historyOf(t, "0")
	others := strings.Replace(one, `"fly"`, `"fall"`, 1) + strings.Replace(one, `"ada"`, `"bob"`, 1)
	var content strings.Builder
	var want, got []string
	for i := range maxLatest + 1 {
		want = append(want, fmt.Sprint(i))
		content.WriteString(strings.Replace(one, `"id":"0"`, `"id":"`+want[i]+`"`, 1) + strings.Repeat(others, i%3))
	}
	rewrite(t, path, content.String()+strings.Repeat("x", 3*maxLineSize)+"\n"+strings.Repeat(others, maxLatest)+`{"version":1,"mode":"fly","ti`)
	for r := range Latest(path, "fly", "ada") {
		got = append(got, r.ID)
	}
	slices.Reverse(got)
	if !slices.Equal(got, want[1:]) {
		t.Errorf("%d games: %.200s", len(got), strings.Join(got, " "))
	}
}

func TestLatestFindsANameHoweverItIsEscaped(t *testing.T) {
	path, one := historyOf(t, "a")
	for name, written := range map[string]string{"Zoë": `Zo\u00eb`, "A&B": "A&B", "<C>": `\u003cC\u003e`} {
		rewrite(t, path, strings.Replace(one, "ada", written, 1)+one)
		if got := slices.Collect(Latest(path, "fly", name)); len(got) != 1 || got[0].Player != name {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestStandingComparesOnlyLikeGames(t *testing.T) {
	path, _ := historyOf(t)
	for i, change := range []func(*Record){
		func(r *Record) { r.Mode = "fall" }, func(r *Record) { r.Source = "rust" }, func(r *Record) { r.Pace = "fast" },
		func(r *Record) { r.Length = "once" }, func(r *Record) { r.Player = "bob" },
		func(r *Record) { r.Variant = "misses 3" }, func(r *Record) { r.Pasted = true },
	} {
		other := game(fmt.Sprint(i), 1000)
		change(&other)
		add(t, path, other)
	}
	for _, c := range []struct {
		record Record
		want   Placement
	}{
		{game("a", 50), Placement{Place: 1, Games: 1}},
		{game("b", 70), Placement{Place: 1, Games: 2, Best: 50}},
		{game("c", 50), Placement{Place: 3, Games: 3, Best: 70}},
		{game("b", 70), Placement{Place: 1, Games: 3, Best: 50}},
	} {
		if got := add(t, path, c.record); got != c.want {
			t.Errorf("%s: %+v, want %+v", c.record.ID, got, c.want)
		}
	}
}

func TestGamesAddedAtOnceEachCountOnce(t *testing.T) {
	path, _ := historyOf(t)
	var games sync.WaitGroup
	for i := range 40 {
		games.Go(func() { add(t, path, game(fmt.Sprint(i/2), i)) })
	}
	games.Wait()
	if ids, warning := idsIn(t, path); len(ids) != 20 || len(slices.Compact(slices.Sorted(slices.Values(ids)))) != 20 || warning != "" {
		t.Error(ids, warning)
	}
}

func TestATornLastLineLosesOnlyItself(t *testing.T) {
	path, whole := historyOf(t, "a", "b")
	for size := range len(whole) {
		cut := whole[:size]
		rewrite(t, path, cut)
		add(t, path, game("next", 1))
		want := slices.Concat([]string{"a", "b"}[:strings.Count(cut, "}")], []string{"next"})
		torn := strings.Count(cut, "{") > strings.Count(cut, "}")
		ids, warning := idsIn(t, path)
		if content, _ := os.ReadFile(path); !slices.Equal(ids, want) || !strings.HasPrefix(string(content), cut) ||
			strings.Contains(warning, path) != torn {
			t.Fatalf("cut at %d: %v, warning %q", size, ids, warning)
		}
	}
}

func TestABadLineIsSkippedAndNamed(t *testing.T) {
	path, first := historyOf(t, "a")
	bad := []string{"junk\n", "\x00\xff\x1b\n", "null\n", "{}\n", strings.Repeat("x", 3*maxLineSize) + "\n"}
	for old, values := range map[string][]string{
		`"version":1`: {"2", "0"}, `"score":1`: {"-1", "1e30", `"1"`}, `"seconds":61.5`: {"-1", "1e300"}, `"wpm":40`: {"-1", "1e300"},
		`"accuracy":97.5`: {"-1", "101"}, `"rawWpm":42`: {"-1", "1e300"}, `"consistency":80`: {"-1", "101"}, `"mode":"fly"`: {`""`},
		`"time":"2025-03-14T12:00:00Z"`: {"null", `"soon"`, `"2025-03-14T12:00:00+24:00"`},
	} {
		key, _, _ := strings.Cut(old, ":")
		for _, value := range values {
			bad = append(bad, strings.Replace(first, old, key+":"+value, 1))
		}
	}
	for _, line := range bad {
		rewrite(t, path, first+line+strings.Replace(first, `"a"`, `"b"`, 1))
		if ids, warning := idsIn(t, path); !slices.Equal(ids, []string{"a", "b"}) || !strings.Contains(warning, path+":2:") {
			t.Errorf("%.300q: %v, warning %q", line, ids, warning)
		}
	}
}

func TestAHistoryThatWentThroughAnEditorIsRead(t *testing.T) {
	path, content := historyOf(t, "a", "b")
	rewrite(t, path, "\ufeff"+strings.ReplaceAll(content, "}\n", ",\"note\":1}\r\n\r\n"))
	if ids, warning := idsIn(t, path); len(ids) != 2 || warning != "" {
		t.Error(ids, warning)
	}
}

func TestAMissingHistoryIsEmptyAndAFolderIsAnError(t *testing.T) {
	path, _ := historyOf(t)
	if ids, warning := idsIn(t, path); ids != nil || warning != "" {
		t.Error(ids, warning)
	}
	if _, err := Scan(filepath.Dir(path), nil); err == nil {
		t.Error("a folder was read")
	}
}

func TestTheWarningNamesTheFirstDamagedLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "history.jsonl")
	if err := os.WriteFile(path, []byte("\njunk\n\nmore junk\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	if warning, err := Scan(path, func(Record) {}); err != nil || !strings.HasPrefix(warning, path+":2: skipped 2 ") {
		t.Errorf("got %q and %v", warning, err)
	}
}
