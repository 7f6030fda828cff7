package merge

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"typelane/persist"
	"typelane/scene/keeper"
)

// files has contents by their paths in a page.
type files map[string]string

const (
	options  = "/config/configuration.json"
	keys     = "/config/keys.json"
	practice = "/state/practice.json"
	columns  = "/state/columns.json"
	marks    = "/state/bookmarks.json"
	games    = "/state/history.jsonl"
	answers  = "/state/answers.jsonl"
	vocab    = "/data/wordfiles/vocab.csv"
	hill     = "/data/tracks/hill.track"
)

// page is the file system of one browser.
type page struct {
	*testing.T
	root string
}

func pageWith(t *testing.T, stored files) page {
	p := page{t, t.TempDir()}
	for path, content := range stored {
		p.must(persist.Update(t.Context(), filepath.Join(p.root, path), func([]byte) ([]byte, error) { return []byte(content), nil }))
	}
	return p
}

func (p page) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p page) file(path string) string { return string(read(filepath.Join(p.root, path))) }

// has compares JSON by its value, and anything else by its bytes.
func (p page) has(path, want string) {
	p.Helper()
	var gotValue, wantValue any
	got := p.file(path)
	areJSON := json.Unmarshal([]byte(got), &gotValue) == nil && json.Unmarshal([]byte(want), &wantValue) == nil
	if got != want && (!areJSON || !reflect.DeepEqual(gotValue, wantValue)) {
		p.Errorf("%s holds\n%s\nwant\n%s", path, got, want)
	}
}

func exportOf(stored files) []byte {
	list := []map[string]string{}
	for path, text := range stored {
		list = append(list, map[string]string{"path": path, "text": text})
	}
	data, _ := json.Marshal(map[string]any{"format": "typelane-export", "version": 1, "files": list})
	return data
}

func (p page) imports(theirs files, choice Choice, want Report) {
	p.Helper()
	plan, err := Import(p.root, exportOf(theirs), choice)
	p.must(err)
	p.must(plan.Apply())
	if !reflect.DeepEqual(plan.Report, want) {
		p.Errorf("the report is\n%+v, want\n%+v", plan.Report, want)
	}
}

func practiceWith(presses int, cards string) string {
	return fmt.Sprintf(`{"version":1,"players":{"ada":{"keys":{"a":{"right":%d,"wrong":0,"timed":0,"millis":0}},"topics":{"vocab":{"entries":9,"cards":{%s}}}}}}`, presses, cards)
}

func card(prompt string, box, due int) string {
	return fmt.Sprintf(`"%s\tx":{"box":%d,"due":%d}`, prompt, box, due)
}

func cards(each ...string) string { return strings.Join(each, ",") }

func columnsWith(choices string) string { return `{"version":1,"files":{` + choices + `}}` }

func historyLine(id string, day int) string {
	return fmt.Sprintf(`{"version":1,"time":"2026-01-%02dT12:00:00Z","mode":"fly","id":%q}`+"\n", day, id)
}

func TestImportMergesCardByCardWhateverIsChosen(t *testing.T) {
	for _, choice := range []Choice{KeepMine, MergeLists, ReplaceMine} {
		p := pageWith(t, files{practice: practiceWith(5, cards(card("mine", 1, 11), card("missed here since", 0, 30), card("learnt there since", 1, 11)))})
		theirs := files{practice: practiceWith(9, cards(card("theirs", 2, 20), card("missed here since", 4, 36), card("learnt there since", 2, 15)))}
		want := practiceWith(9, cards(card("mine", 1, 11), card("theirs", 2, 20), card("missed here since", 0, 30), card("learnt there since", 2, 15)))
		p.imports(theirs, choice, Report{Merged: []string{"what practice has learnt"}})
		p.has(practice, want)
		p.imports(theirs, choice, Report{})
		p.has(practice, want)
	}
}

func TestImportMergesColumnsListByList(t *testing.T) {
	mine := files{columns: columnsWith(`"./a.csv":{"promptColumn":2},"./both.csv":{"promptColumn":2},"./seen.csv":{}`)}
	theirs := files{columns: columnsWith(`"./b.csv":{"header":true},"./both.csv":{"promptColumn":3},"./seen.csv":{"tags":["1"]}`)}
	const rest = `"./a.csv":{"promptColumn":2},"./b.csv":{"header":true},"./seen.csv":{"tags":["1"]},`
	merged, contested := []string{"the columns of the lists"}, []string{"the columns of both.csv"}
	p := pageWith(t, mine)
	p.imports(theirs, KeepMine, Report{Merged: merged, Kept: contested})
	p.has(columns, columnsWith(rest+`"./both.csv":{"promptColumn":2}`))
	p.imports(theirs, ReplaceMine, Report{Replaced: contested})
	p.has(columns, columnsWith(rest+`"./both.csv":{"promptColumn":3}`))
}

func TestAListThatDiffersIsAskedAboutAndItsColumnsGoWithIt(t *testing.T) {
	const myList, theirList = "German,English\nHund,dog\nKuh,cow\n", "French,German,English\nchien,Hund,hound\nâne,Esel,donkey\n"
	mine := files{vocab: myList, columns: columnsWith(`"./vocab.csv":{"promptColumn":2}`)}
	theirs := files{vocab: theirList, columns: columnsWith(`"./vocab.csv":{"promptColumn":3}`)}
	name := []string{"vocab.csv"}

	p := pageWith(t, mine)
	p.imports(theirs, KeepMine, Report{Kept: name, ListsDiffer: true})
	p.has(vocab, myList)
	p.has(columns, mine[columns])

	p.imports(theirs, ReplaceMine, Report{Replaced: name, Merged: []string{"the columns of the lists"}, ListsDiffer: true})
	p.has(vocab, theirList)
	p.has(columns, theirs[columns])

	p = pageWith(t, mine)
	p.imports(files{vocab: theirList}, ReplaceMine, Report{Replaced: name, ListsDiffer: true})
	p.has(columns, columnsWith(""))
	library := keeper.LibraryIn(Dirs(p.root))
	replacing, _ := library.Changes().Last()
	_, err := library.Undo(t.Context(), replacing)
	p.must(err)
	p.has(vocab, myList)
	p.has(columns, mine[columns])

	p = pageWith(t, files{vocab: myList})
	p.imports(theirs, MergeLists, Report{Merged: name, ListsDiffer: true})
	p.has(vocab, "German,English\nHund,dog\nKuh,cow\nEsel,donkey\nHund,hound\n")
	p.has(columns, "")
	p.imports(theirs, MergeLists, Report{})
}

func TestImportMergesOptionsKeysPlacesAndLogs(t *testing.T) {
	const twice = `{"time":"2026-01-05T12:00:00Z","prompt":"a"}` + "\n"
	p := pageWith(t, files{
		options: `{"pace": "fast", "theme": "day"}`, keys: `{"swing-left": ["j", "ö"]}`, games: historyLine("b", 2) + "torn\n" + historyLine("d", 4),
		marks: `{"version":1,"players":{"ada":[{"text":"a","place":5},{"text":"b","place":9}]}}`, answers: twice,
	})
	theirs := files{
		options: `{"pace": "steady", "reverse": true}`, keys: `{"swing-left": ["j", "ä"], "swing-right": ["ü"]}`, hill: "# new",
		games: historyLine("a", 1) + historyLine("b", 2) + historyLine("c", 3), answers: twice + twice,
		marks: `{"version":1,"players":{"ada":[{"text":"a","place":7},{"text":"b","place":2},{"text":"c","place":1}]}}`,
	}
	p.imports(theirs, KeepMine, Report{
		Added: []string{"hill.track"}, Kept: []string{"the option Pace"},
		Merged: []string{"the options", "the key bindings", "the answers of quizzes", "the places in books", "the history"},
	})
	p.has(options, `{"pace": "fast", "theme": "day", "reverse": true}`)
	p.has(keys, `{"swing-left": ["j", "ö", "ä"], "swing-right": ["ü"]}`)
	p.has(games, historyLine("a", 1)+historyLine("b", 2)+"torn\n"+historyLine("c", 3)+historyLine("d", 4))
	p.has(answers, twice+twice)
	p.has(marks, `{"version":1,"players":{"ada":[{"text":"a","place":7},{"text":"b","place":9},{"text":"c","place":1}]}}`)
	p.imports(theirs, ReplaceMine, Report{Replaced: []string{"the option Pace"}})
	p.has(options, `{"pace": "steady", "theme": "day", "reverse": true}`)
}

func TestAGameWhoseListWasRenamedSinceIsNotAddedAgain(t *testing.T) {
	const line = `{"version":1,"time":"2026-01-05T12:00:00Z","mode":"fly","source":%q,"id":"a"}` + "\n"
	p := pageWith(t, files{games: fmt.Sprintf(line, "new"), "/state/renames.json": "{}"})
	p.imports(files{games: fmt.Sprintf(line, "old"), "/state/renames.json": "[]", "/data/undo/1-2.gz": "x"}, ReplaceMine, Report{})
	p.has(games, fmt.Sprintf(line, "new"))
}

func TestWhatFitsOnlyAloneIsNotMixed(t *testing.T) {
	mine := files{options: `{"minWordLength": 8}`, keys: `{"swing-left": ["ö"]}`}
	theirs := files{options: `{"maxWordLength": 5}`, keys: `{"swing-right": ["ö"]}`}
	names := []string{"the option Min word length with Max word length", "the key bindings"}
	p := pageWith(t, mine)
	p.imports(theirs, KeepMine, Report{Kept: names})
	p.has(options, mine[options])
	p.has(keys, mine[keys])
	p.imports(theirs, ReplaceMine, Report{Replaced: names})
	p.has(options, theirs[options])
	p.has(keys, theirs[keys])
}

func TestWhatIsUnusableInAnExportReplacesNothing(t *testing.T) {
	mine := files{vocab: "Hund,dog\n", options: `{"pace": "fast"}`, practice: practiceWith(1, ""), columns: columnsWith(`"./vocab.csv":{"promptColumn":2}`)}
	p := pageWith(t, mine)
	p.imports(files{vocab: "German,English\n", options: `{"pace": "warp"}`, practice: `{"version":99}`, columns: "{", "/state/saves/fly.json": "{}"}, ReplaceMine,
		Report{Unusable: []string{"the options", "vocab.csv", "what practice has learnt", "a game in progress", "the columns of the lists"}})
	for path, content := range mine {
		p.has(path, content)
	}
}

func TestABadExportIsRefusedWhole(t *testing.T) {
	for export, want := range map[string]error{
		`{"version":2,"files":"other"}`: errNewer, `{"version":1,"files":[`: errDamaged, `{"version":1}`: errDamaged,
		`{"version":1,"files":[{"path":"/a/../b","text":""}]}`: errDamaged, `{"version":1,"files":[{"path":"b","text":""}]}`: errDamaged,
		`{"version":1,"files":[{"path":"/b"}]}`: errDamaged, `{"version":1,"files":[{"path":"/b","base64":"!"}]}`: errDamaged,
	} {
		if _, err := Import(t.TempDir(), []byte(export), KeepMine); err != want { //nolint:errorlint // It is never wrapped.
			t.Errorf("%s gives %v", export, err)
		}
	}
}

// fixtures returns the state files that a release wrote, whose paths start with a prefix.
func fixtures(t *testing.T, folder, prefix string) files {
	found, source := files{}, os.DirFS("../keeper/testdata/"+folder)
	err := fs.WalkDir(source, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasPrefix(path, prefix) {
			return err
		}
		data, err := fs.ReadFile(source, path)
		found["/state/"+path] = string(data)
		return err
	})
	if err != nil || len(found) == 0 {
		t.Fatal(folder, prefix, err)
	}
	return found
}

func TestAnImportedGameWaitsBehindTheOneHere(t *testing.T) {
	const save = "/state/saves/fly.json"
	mine, theirs, name := fixtures(t, "v2", "saves/fly"), fixtures(t, "v1", "saves/fly"), []string{"a game of Fly in progress"}
	p := pageWith(t, mine)
	p.imports(theirs, ReplaceMine, Report{Added: name})
	p.imports(theirs, ReplaceMine, Report{})
	p.has(save, mine[save])
	p.must(os.Remove(filepath.Join(p.root, save)))
	waiting := keeper.New(Dirs(p.root), func(err error) { t.Error(err) }).Saves.Load("fly")
	if waiting == nil || !strings.Contains(theirs[save], waiting.ID) {
		t.Fatalf("Continue offers %v", waiting)
	}

	pageWith(t, files{games: historyLine(waiting.ID, 1)}).imports(theirs, ReplaceMine, Report{})

	later := maps.Clone(theirs)
	later[save] = strings.Replace(theirs[save], `"dealt":13`, `"dealt":14`, 1)
	p = pageWith(t, theirs)
	p.imports(later, KeepMine, Report{Kept: name})
	p.has(save, theirs[save])
	p.imports(later, ReplaceMine, Report{Replaced: name})
	p.has(save, later[save])
}

func TestTheBetterGhostStays(t *testing.T) {
	const path = "/state/ghosts/list-1-2.json"
	ghost := func(millis int) string {
		return fmt.Sprintf(`{"version":2,"player":"ada","course":"english","run":{"millis":[%d],"chars":[50]}}`, millis)
	}
	p := pageWith(t, files{path: ghost(9000)})
	p.imports(files{path: ghost(9500)}, ReplaceMine, Report{})
	p.has(path, ghost(9000))
	p.imports(files{path: ghost(8000)}, KeepMine, Report{Merged: []string{"the ghosts of best runs"}})
	p.has(path, ghost(8000))
}

func TestAChangeThatAnotherTabWroteOverIsMadeAgain(t *testing.T) {
	for _, c := range []struct{ path, before, lost, now, want string }{
		{options, `{"pace":"fast","once":true}`, `{"pace":"steady"}`, `{"pace":"fast","once":true,"theme":"day"}`, `{"pace":"steady","theme":"day"}`},
		{options, "", `{"pace":"steady","once":true}`, `{"pace":"fast"}`, `{"pace":"fast","once":true}`},
		{keys, `{"swing-left":["j","x"]}`, `{"swing-left":["j","ö"]}`, `{"swing-left":["j","x","ä"]}`, `{"swing-left":["j","ä","ö"]}`},
		{practice, practiceWith(10, card("a", 1, 5)), practiceWith(13, card("a", 2, 8)), practiceWith(15, cards(card("a", 1, 5), card("b", 1, 6))),
			practiceWith(18, cards(card("a", 2, 8), card("b", 1, 6)))},
		{columns, columnsWith(`"a":{},"gone":{}`), columnsWith(`"a":{"promptColumn":2}`), columnsWith(`"a":{"tags":["1"]},"gone":{},"b":{}`),
			columnsWith(`"a":{"promptColumn":2,"tags":["1"]},"b":{}`)},
		{marks, `{"version":1,"players":{"":[{"text":"a","place":5}]}}`, `{"version":1,"players":{"":[{"text":"a","place":2}]}}`,
			`{"version":1,"players":{"":[{"text":"a","place":5},{"text":"b","place":1}]}}`, `{"version":1,"players":{"":[{"text":"a","place":2},{"text":"b","place":1}]}}`},
		{vocab, "Hund,dog\nKuh,cow\n", "Hund,hound\nEsel,donkey\n", "Hund,dog\nKuh,cow\nMaus,mouse\n", "Hund,hound\nMaus,mouse\nEsel,donkey\n"},
	} {
		p := pageWith(t, files{c.path: c.now})
		var before []byte
		if c.before != "" {
			before = []byte(c.before)
		}
		p.must(Redo(p.root, c.path, before, []byte(c.lost)))
		p.has(c.path, c.want)
	}
}

func TestATrackThatAnotherTabWroteOverIsKeptBesideIt(t *testing.T) {
	p := pageWith(t, files{hill: "# theirs"})
	p.must(Redo(p.root, hill, nil, []byte("# mine")))
	p.has(hill, "# theirs")
	p.has("/data/tracks/hill-2.track", "# mine")
}

func TestImportJoinsRulingsInOrderOfTime(t *testing.T) {
	const rulings = "/state/rulings.jsonl"
	ruling := func(day int) string {
		return fmt.Sprintf(`{"version":1,"time":"2026-01-%02dT12:00:00Z","game":"a","prompt":"Hund","typed":"hound","accepted":%t}`+"\n", day, day != 2)
	}
	p := pageWith(t, files{rulings: ruling(1) + ruling(3)})
	p.imports(files{rulings: ruling(1) + ruling(2)}, KeepMine, Report{Merged: []string{"the accepted answers"}})
	p.has(rulings, ruling(1)+ruling(2)+ruling(3))
}
