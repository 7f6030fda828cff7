package web

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// download presses a button, and returns the file that it offers.
func (p player) download(label string) string {
	evaluate[chromedp.Void](p, `URL.createObjectURL = (blob) => (globalThis.offered = blob, ""); HTMLAnchorElement.prototype.click = () => {}`)
	p.press(label)
	return evaluate[string](p, `offered.text()`)
}

func TestAListIsUpdatedDownloadedAndDeleted(t *testing.T) {
	p := visit(t, "?wordfile=-")
	p.drop("-.csv", "eins,one\n")
	p.Await("selected: unnamed ")
	p.drop("a.txt", "Unit\nword\n")
	p.Await("selected: a ")
	p.drop("a.csv", "gehen,to go\n")
	p.Await("selected: a-2 ")
	p.drop("a.csv", "sehen,to see\n")
	p.Await("Update a-2")
	p.screenshot("update")
	p.Type("\r")
	p.Await("Updated and selected: a-2 ")
	p.press("Files")
	p.screenshot("files")
	if got := p.download("Download"); got != "sehen,to see\n" {
		t.Errorf("the download is %q", got)
	}
	p.press("Delete")
	p.press("Delete it")
	p.Await(`(?s)Wordfile Select +english.*Deleted a-2`)
	if p.stored("/data/wordfiles/a-2.csv") != "" || p.stored("/data/wordfiles/a.txt") != "Unit\nword\n" {
		t.Error("the wrong file has gone")
	}
	p.store("/data/wordfiles/.originals/a-2.csv.gz", "as d in Wordfile Select leaves it")
	p.press("Files")
	if export := p.download("Export"); strings.Contains(export, "a-2") || strings.Contains(export, "undo") || !strings.Contains(export, "a.txt.gz") {
		t.Errorf("the export is %s", export)
	}
	p.press("Close")
	p.Choose("Wordfile Select")
	p.Await("undo deleting a-2")
	p.Type("u")
	p.awaitStored("/data/wordfiles/a-2.csv", "^sehen,to see\n$")
}

func TestAnExportComesBackWholeAndLosesNothingUnasked(t *testing.T) {
	fixture, err := os.ReadFile("testdata/export-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	p := visit(t, "")
	p.drop("backup.json", strings.Replace(string(fixture), `"version": 1`, `"version": 2`, 1))
	p.Await("newer typelane")
	p.press("Close")
	p.drop("backup.json", string(fixture))
	p.Await(`(?s)Imported.*Added: the options, utf16.txt, vocab.csv, the history\.`)
	p.press("Files")
	var got, want any
	exported := p.download("Export")
	if json.Unmarshal([]byte(exported), &got) != nil || json.Unmarshal(fixture, &want) != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the export differs from what was imported:\n%s", exported)
	}
	p.press("Close")
	p.Await(`Wordfile Select +vocab`)

	const list, history, later = "/data/wordfiles/vocab.csv", "/state/history.jsonl", `{"version":1,"time":"2030-01-01T00:00:00Z","mode":"fly"}` + "\n"
	theirs := p.stored(history)
	p.store(list, "mine,own\n")
	p.store(history, later)
	for _, step := range [][3]string{
		{"Keep mine", "mine,own\n", "Merged with yours: the history.*Kept as you had it.*vocab.csv"},
		{"Merge lists", "mine,own\ngehen,to go\n", "Merged with yours: vocab.csv"},
		{"Replace mine", "gehen,to go\n", "Replaced.*vocab.csv"},
	} {
		p.drop("backup.json", string(fixture))
		p.Await(`(?s)are different.*vocab.csv`)
		p.screenshot("import")
		p.press(step[0])
		p.Await("(?s)Imported.*" + step[2])
		p.screenshot("imported " + step[0])
		p.press("Close")
		if p.stored(list) != step[1] || p.stored(history) != theirs+later {
			t.Errorf("%s leaves %q and %q", step[0], p.stored(list), p.stored(history))
		}
	}
}

func TestAnImportThatDoesNotFitChangesNothing(t *testing.T) {
	p := visit(t, "")
	p.store("/config/configuration.json", `{"pace": "fast"}`)
	const everything = `JSON.stringify(Object.entries(localStorage).sort())`
	before := evaluate[string](p, everything)
	p.drop("backup.json", `{"format": "typelane-export", "version": 1, "files": [
		{"path": "/config/configuration.json", "text": "{\"once\": true}"},
		{"path": "/data/tracks/long.track", "text": "`+strings.Repeat("#", 6<<20)+`"}]}`)
	p.Await("(?s)Not imported.*no room")
	if after := evaluate[string](p, everything); after != before {
		t.Errorf("the storage was %s, and is %.500s", before, after)
	}
}

func TestTheFirstFormatOfTheStorageOpens(t *testing.T) {
	p := visitWithStorage(t, "testdata/storage-v1.json")
	p.Await(`(?s)\* Continue.*Wordfile Select +vocab`)
	old := p.stored("/state/history.jsonl")
	evaluate[chromedp.Void](p, `import("./storage.js").then((storage) => storage.append("/state/history.jsonl", Uint8Array.of(10)))`)
	if now := p.stored("/state/history.jsonl"); old == "" || now != old+"\n" {
		t.Errorf("the history %q became %q", old, now)
	}
}

func TestAHistoryInPiecesOpensInOrder(t *testing.T) {
	whole, err := os.ReadFile("../../../scene/keeper/testdata/v1/history.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	p := visitWithStorage(t, "testdata/storage-pieces.json")
	want := strings.Join(strings.SplitAfter(string(whole), "\n")[:3], "")
	if got := p.stored("/state/history.jsonl"); got != want {
		t.Errorf("the history is %q, want %q", got, want)
	}
}
