package keeper

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"typelane/board/game"
	"typelane/input"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/persist/store"
	"typelane/scene/config"
)

// The files in testdata are what players have on their disks. They never change: a new format gets new files beside them.

type savedFixture struct {
	folder, mode string
	// spec is the game that it is, apart from the mode.
	spec game.Spec
	// shows are parts of its screen.
	shows []string
}

func classic(format game.Format, list string) game.Spec {
	return game.Spec{Format: format, Rules: game.Classic, List: list}
}

func arcadeOn(list string) game.Spec {
	return game.Spec{Format: game.Survival, Rules: game.Arcade, List: list}
}

var (
	book      = game.Spec{Format: game.Text, Rules: game.Classic, List: "book.txt", ByContent: true}
	dueCards  = game.Spec{Format: game.Cards, Rules: game.Classic, List: "german", Reversed: true}
	driveQuiz = game.Spec{Format: game.Quiz, Rules: game.Classic, List: "german", Track: "default"}
)

var savedFixtures = []savedFixture{
	{"v1", "fly", classic(game.Survival, "pets"), []string{"SCORE 6", "TIME 0:27", "MISSES 4/10", "parrot", "> ra"}},
	{"v1", "fall", classic(game.Survival, "german"), []string{"SCORE 4", "TIME 0:11", "[cat]", "[horse]", "> Pf"}},
	{"v1", "race", game.Spec{Format: game.Survival, Rules: game.Classic, Track: "default"}, []string{"SCORE 5", "TIME 0:03", "HP 2"}},
	{"v1", "sprint", classic(game.Text, "passage.txt"), []string{"TIME 0:02", "the quick brown fox", "63 WPM"}},
	{"v1-questions", "sprint", classic(game.Sprint, "german"), []string{"TIME 0:03", "[horse]", "> Ro"}},
	{"v1-quiz", "sprint", game.Spec{Format: game.Quiz, Rules: game.Classic, List: "pets", ListPath: "~/pets.txt"}, []string{"LEFT 2", "[Maus]", "> c"}},
	{"v1-additions", "drive", game.Spec{Format: game.Survival, Rules: game.Classic, List: "pets", Track: "canyon"}, []string{"ROWS 3", "HP 3", "pets · canyon"}},
	{"v1-additions", "sprint", book, []string{"had stopped running, so", "% read"}},
	{"v1-anchors", "sprint", book, []string{"and the ferry", "% read"}},
	{"v1-book", "sprint", book, []string{"The river rose", "LEFT 9"}},
	{"v1-code", "sprint", game.Spec{Format: game.Text, Rules: game.Classic, List: "area.py", ListPath: "~/area.py"}, []string{"area.py:1", "        return 0"}},
	{"v1-drill", "sprint", classic(game.Drill, "german"), []string{"LEFT 5", "[Hund]", "> c"}},
	{"v2", "race", game.Spec{Format: game.Survival, Rules: game.Arcade, Track: "default"}, []string{"ROWS 2", "SPEED 2.0"}},
	{"v2", "fly", arcadeOn("list"), []string{"TIME 0:06", "WAVE 7", "> ra"}},
	{"v2", "fall", arcadeOn("list"), []string{"TIME 0:06", "WAVE 7", "> Pf"}},
	// The same commands and keys made the games of v2-cards and v3, and those of v1-book and v3-book.
	{"v2-cards", "fly", arcadeOn("german"), []string{"WAVE 3", "[Maus]", "> do"}},
	{"v2-cards", "sprint", classic(game.Quiz, "german"), []string{"LEFT 4", "[Katze]", "> c"}},
	{"v2-cards", "fall", dueCards, []string{"LEFT 5", "[cat]", "> mo"}},
	{"v2-cards", "drive", driveQuiz, []string{"ROWS 2", "LEFT 5", "> x"}},
	{"v3", "fly", arcadeOn("german"), []string{"WAVE 3", "[Maus]", "> do"}},
	{"v3", "sprint", classic(game.Quiz, "german"), []string{"LEFT 4", "[Katze]", "> c"}},
	{"v3", "fall", dueCards, []string{"LEFT 5", "[cat]", "> mo"}},
	{"v3", "drive", driveQuiz, []string{"ROWS 2", "LEFT 5", "> x"}},
	{"v3-learn", "learn", game.Spec{Format: game.Lesson, Rules: game.Classic, List: "english"}, []string{"LESSON 2", "dd kk", "×f×"}},
	{"v3-review", "cards", game.Spec{Format: game.Cards, Rules: game.Classic, List: "hiragana"}, []string{"LEFT 5", "typed  i", "right  a", "> x"}},
	{"v3-voyage", "fly", arcadeOn("list"), []string{"TIME 0:45"}},
	{"v3-voyage", "fall", arcadeOn("list"), []string{"TIME 1:23"}},
	{"v3-daily", "daily", game.Spec{Format: game.Survival, Rules: game.Arcade, List: "go", Date: 20818}, []string{"MISSES 0/5", "plan9obj", "> x"}},
	// One question has been answered and one postponed.
	{"v3-quiz", "quiz", game.Spec{Format: game.Quiz, Rules: game.Classic, List: "unit5", ListPath: "~/unit5.csv"},
		[]string{"LEFT 2", "Question 3 of 3", "a) la table", "* b) le livre", "> b"}},
	{"v3-book", "sprint", book, []string{"The river rose", "LEFT 9"}},
}

// launchOn works on a copy, since a file that fails to open is moved.
func launchOn(t testing.TB, folder string) *launch {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", folder))))
	return launchIn(t, dir)
}

func forEachSave(t *testing.T, test func(t *testing.T, l *launch, fixture savedFixture)) {
	for _, fixture := range savedFixtures {
		t.Run(fixture.folder+" "+fixture.mode, func(t *testing.T) {
			t.Parallel()
			test(t, launchOn(t, fixture.folder), fixture)
		})
	}
}

// leaves returns every number, string and truth value in a JSON text, by its path.
func leaves(path string, text json.RawMessage) map[string]string {
	var object map[string]json.RawMessage
	var array []json.RawMessage
	found := map[string]string{}
	switch {
	case json.Unmarshal(text, &object) == nil:
		for key, value := range object {
			maps.Copy(found, leaves(path+"/"+key, value))
		}
	case json.Unmarshal(text, &array) == nil:
		for i, value := range array {
			maps.Copy(found, leaves(path+"/"+strconv.Itoa(i), value))
		}
	default:
		found[path] = string(text)
	}
	return found
}

// effectPath finds what version 1 kept of sparks and flashes, which are no part of the game.
var effectPath = regexp.MustCompile(`/(bursts|missShown|swing|cheer|side)(/|$)`)

// expectWhole checks that all of a stored text is still there once it has been read and encoded again.
func expectWhole[T any](t *testing.T, stored string, read T) {
	t.Helper()
	encoded, err := json.Marshal(read)
	must(t, err)
	want, got := leaves("", []byte(stored)), leaves("", encoded)
	for path, value := range want {
		if _, isSave := want["/deck"]; isSave && path == "/version" {
			value = "3"
		}
		// A save that had glosses now names its style of marking, and any other is literal, which it need not name.
		if origin, migrated := strings.CutSuffix(path, "/glosses"); migrated {
			path, value = origin+"/marking", map[string]string{"true": `"by-prompt"`}[value]
		}
		if got[path] != value && !effectPath.MatchString(path) && !migratedPath.MatchString(path) {
			t.Errorf("%s was %s, and is now %q", path, value, got[path])
		}
	}
}

func TestSavesOfEveryVersionOpenWhole(t *testing.T) {
	forEachSave(t, func(t *testing.T, l *launch, fixture savedFixture) {
		stored := readFile(t, l.savePath(fixture.mode))
		saved := savedAt(t, l.savePath(fixture.mode))
		game := l.Load(fixture.mode)
		l.expectSilence()
		for _, part := range fixture.shows {
			if !strings.Contains(picture(game), part) {
				t.Errorf("no %q in:\n%s", part, picture(game))
			}
		}
		before, err := os.Stat(l.savePath(fixture.mode))
		must(t, err)
		l.Save(game, saved)
		l.expectSilence()
		if after, err := os.Stat(l.savePath(fixture.mode)); err != nil || os.SameFile(before, after) {
			t.Error("the save was not written again")
		}
		expectWhole(t, stored, json.RawMessage(readFile(t, l.savePath(fixture.mode))))
		must(t, exercise(game))
	})
}

func TestSavesOfEveryVersionKnowWhichGameTheyAre(t *testing.T) {
	forEachSave(t, func(t *testing.T, l *launch, fixture savedFixture) {
		want := fixture.spec
		want.Mode = fixture.mode
		for _, when := range []string{"as stored", "saved again"} {
			g := l.Load(fixture.mode)
			l.expectSilence()
			got := g.Spec()
			got.Reading = nil // Only newer saves have one, and TestSavesOfEveryVersionOpenWhole holds it.
			if len(got.Options) == 0 {
				got.Options = nil
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%s: %+v, want %+v", when, got, want)
			}
			l.Save(g, noon)
			l.Wait()
		}
	})
}

func TestPendingBookmarksOfVersion1AreMade(t *testing.T) {
	l := launchOn(t, "v1-book")
	l.expectSilence()
	if place, left := l.Bookmark("ada", store.Book{Fingerprint: "d8b498e4-1a9"}), fileNames(l.pendingFolder()); place != 10 || left != nil {
		t.Error(place, left)
	}
}

func TestANewSaveIsClosedToAnOlderTypelane(t *testing.T) {
	l := launchIn(t, t.TempDir())
	l.Save(newGame(t, "fly", pets, func(s *game.Setup) { s.Rules = game.Classic }), noon)
	l.expectSilence()
	if err := persist.Decode([]byte(readFile(t, l.savePath("fly"))), 2, &saveFile{}); err == nil {
		t.Error("a typelane that knows no formats would take a quiz for another game")
	}
}

func TestPracticeAndGhostsOfVersion1OpenWhole(t *testing.T) {
	l := launchOn(t, "v1")
	practice, ghosts := readFile(t, l.Dirs.Practice()), readFile(t, l.Dirs.Ghosts())
	expectWhole(t, practice, playersFormatOf(l.Memory("ada")))
	expectWhole(t, ghosts, playersFormatOf(map[string]game.Ghost{fixtureGhost.Course: l.ghostAt(fixtureGhost)}))
	l.expectSilence()
}

type playersFormat[T any] struct {
	Version int          `json:"version"`
	Players map[string]T `json:"players"`
}

func playersFormatOf[T any](entry T) playersFormat[T] {
	return playersFormat[T]{1, map[string]T{"ada": entry}}
}

func TestHistoryOfVersion1OpensWhole(t *testing.T) {
	l := launchOn(t, "v1")
	lines, records := slices.Collect(strings.Lines(readFile(t, l.Dirs.History()))), l.results()
	if len(lines) != 3 || len(records) != 3 {
		t.Fatalf("%d records from %d lines", len(records), len(lines))
	}
	for i, record := range records {
		expectWhole(t, lines[i], struct {
			Version int `json:"version"`
			history.Record
		}{1, record})
	}
}

func TestAnswersBookmarksAndNewerResultsOfVersion1OpenWhole(t *testing.T) {
	l := launchOn(t, "v1-additions")
	var rows []string
	warning, err := history.ScanAnswers(l.Dirs.Answers(), func(mode string, a history.Answer) {
		rows = append(rows, strings.Join([]string{mode, a.Player, a.Source, a.Prompt, a.Typed, a.Verdict}, " "))
	})
	must(t, err)
	if warning != "" || len(rows) != 3 || rows[0] != "sprint ada quiz Katze dog wrong" {
		t.Errorf("%q %s", rows, warning)
	}
	if place, games := l.Bookmark("ada", store.Book{Fingerprint: "9bb5c899-4c"}), l.results(); place != 10 || len(games) != 2 || games[0].Variant != "text #9bb5c899" {
		t.Errorf("%d, %+v", place, games)
	}
	l.expectSilence()
}

func TestQuizSizesIdleRunsAndAnchorsOfVersion1OpenWhole(t *testing.T) {
	l := launchOn(t, "v1-anchors")
	games, answers := l.results(), 0
	if len(games) != 5 || !games[0].Idle || games[1].Questions != 4 {
		t.Errorf("%+v", games)
	}
	warning, err := history.ScanAnswers(l.Dirs.Answers(), func(string, history.Answer) { answers++ })
	must(t, err)
	if warning != "" || answers != 6 {
		t.Error(warning, answers)
	}
	const edited = "Late in the year, and the ferry had stopped running, so they walked round by the bridge."
	if place := l.Bookmark("ada", store.Book{Fingerprint: "another", Name: "book.txt", Text: edited}); !strings.HasPrefix(edited[place:], "and the ferry") {
		t.Error(place)
	}
	l.expectSilence()
}

func TestAFinishedQuizOfVersion1ReplacesItsAbandonedLines(t *testing.T) {
	launchOn(t, "v1-finished").expectOnlyOneRightAnswer()
}

func TestSettingsOfVersion1OpenWhole(t *testing.T) {
	l := launchOn(t, "v1")
	options, err := config.Load(l.Dirs.Configuration(), true, nil)
	must(t, err)
	if options.Warnings != nil {
		t.Error(options.Warnings)
	}
	_, members, _ := strings.Cut(readFile(t, l.Dirs.Configuration()), "default.")
	expectWhole(t, "{"+members, json.RawMessage(options.JSON()))

	var stored map[string][]input.Key
	must(t, json.Unmarshal([]byte(readFile(t, l.Dirs.Keys())), &stored))
	bindings := l.Bindings()
	l.expectSilence()
	for action, keys := range stored {
		if got := bindings.Keys(actionNamed(bindings, action)); !slices.Equal(got, keys) {
			t.Errorf("%s has %v, want %v", action, got, keys)
		}
	}
}

func actionNamed(bindings *input.Bindings, name string) *input.Action {
	actions := bindings.Actions()
	return actions[slices.IndexFunc(actions, func(action *input.Action) bool { return action.Name == name })]
}

// migratedPath matches the flags that became a save's format, which TestSavesOfEveryVersionKnowWhichGameTheyAre checks, and the
// theme of a wave, which may have become a place.
var migratedPath = regexp.MustCompile(`^/game(/flow|/ask)?/(quiz|graded|due|wave/theme)$`)

func TestRulingsOfVersion1OpenWholeAndAPendingOneIsMade(t *testing.T) {
	l := launchOn(t, "v1-rulings")
	l.expectSilence()
	lines := slices.Collect(strings.Lines(readFile(t, l.Dirs.Rulings())))
	rulings, warning, err := history.Rulings(l.Dirs.Rulings())
	must(t, err)
	if warning != "" || len(rulings) != 3 || rulings[2].Typed != "kitten" || l.results()[0].Sitting.Minute() != 5 {
		t.Fatal(warning, rulings, l.results())
	}
	for i, ruling := range rulings {
		expectWhole(t, lines[i], struct {
			Version int `json:"version"`
			history.Ruling
		}{1, ruling})
	}
}
