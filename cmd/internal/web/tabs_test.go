package web

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTwoTabsLoseNoLineOfALog(t *testing.T) {
	const history, lines = "/state/history.jsonl", 200
	p := visit(t, "")
	other := p.another("")
	// Both write as the game does, on one signal.
	for _, tab := range []player{p, other} {
		evaluate[chromedp.Void](tab, `import("./filesystem.js").then(({filesystem: fs}) => {
			globalThis.signal = new BroadcastChannel("write");
			signal.onmessage = () => fs.open("`+history+`", fs.constants.O_CREAT | fs.constants.O_APPEND, 0, (_, file) => {
				for (let n = 0; n < 100; n++) fs.write(file, Uint8Array.of(10), 0, 1, null, () => {});
			});
		})`)
	}
	evaluate[chromedp.Void](p, `new BroadcastChannel("write").postMessage("")`)
	for _, tab := range []player{p, other} {
		tab.AwaitScreen("whole log", func(string) bool { return strings.Count(tab.stored(history), "\n") == lines })
	}
}

// writeAtOnce has each tab write its version of some files, as the game does. Neither sees the other's, since a browser
// passes writes on late. The test makes sure of that by hiding the storage from a tab while it writes.
func writeAtOnce(tabs []player, files map[string][2]string) {
	list, _ := json.Marshal(files)
	for i, tab := range tabs {
		evaluate[chromedp.Void](tab, fmt.Sprintf(`import("./storage.js").then((storage) => {
			const { getItem } = Storage.prototype;
			Storage.prototype.getItem = () => null;
			for (const [path, texts] of Object.entries(%s)) {
				storage.store("/.typelane.tmp", new TextEncoder().encode(texts[%d]));
				storage.move("/.typelane.tmp", path);
			}
			Storage.prototype.getItem = getItem;
		})`, list, i))
	}
}

func TestTwoTabsThatWriteAtOnceBothKeepTheirChanges(t *testing.T) {
	const card = `{"version":1,"players":{"":{"topics":{"v":{"cards":{"%s\tx":{"box":1,"due":1}}}}}}}`
	files := map[string][2]string{
		"/config/configuration.json": {`{"one": 1}`, `{"other": 1}`},
		"/config/keys.json":          {`{"swing-left": ["ä"]}`, `{"swing-left": ["ö"]}`},
		"/state/practice.json":       {fmt.Sprintf(card, "one"), fmt.Sprintf(card, "other")},
		"/state/columns.json":        {`{"version":1,"files":{"one":{}}}`, `{"version":1,"files":{"other":{}}}`},
		"/state/bookmarks.json":      {`{"version":1,"players":{"":[{"text":"one"}]}}`, `{"version":1,"players":{"":[{"text":"other"}]}}`},
		"/data/wordfiles/v.csv":      {"Hund,dog\nein,one\n", "Hund,dog\nander,other\n"},
	}
	p := visit(t, "")
	tabs := []player{p, p.another("")}
	writeAtOnce(tabs, files)
	for _, tab := range tabs {
		for path := range files {
			tab.awaitStored(path, "(?s)one.*other|other.*one|ä.*ö|ö.*ä")
		}
	}
	p.press("Files")
	if export := p.download("Export"); strings.Count(export, `"path"`) != len(files) || strings.Contains(export, "includes") {
		t.Errorf("the export holds more than the files:\n%s", export)
	}
}

// The fixture is the storage of two tabs that wrote the options at once, and closed before either saw the other's write.
func TestAWriteThatWasLostAsItsTabClosedIsMadeAtTheNextLaunch(t *testing.T) {
	p := visitWithStorage(t, "testdata/storage-receipts.json")
	p.Await(`(?s)Mode +Sprint.*Wordfile Select +rust`)
	if keys := evaluate[[]string](p, `Object.keys(localStorage)`); len(keys) != 1 {
		t.Errorf("old receipts are left among %q", keys)
	}
}

func TestRestoringTheKeysReachesTheOtherTab(t *testing.T) {
	p := visit(t, "")
	other := p.another("")
	other.Choose("Key Bindings")
	other.Choose("Swing left")
	other.Type("ö\r")
	other.Await("Swing left +j, ö")
	p.awaitStored("/config/keys.json", "ö")
	p.MoveTo("Key Bindings")
	p.Type(kb.Backspace)
	p.Await("All keys are restored")
	other.Await(`Swing left +j +race`)
}

func TestBlockedStorageIsToldOfAndTheGamePlays(t *testing.T) {
	p := newPlayer(t)
	p.Prepare(p.address, `for (const [owner, name] of [[window, "localStorage"], [navigator, "serviceWorker"]]) {
		Object.defineProperty(owner, name, {get() { throw new DOMException("Access is denied", "SecurityError"); }});
	}`)
	p.Visit(p.address + still)
	if !evaluate[bool](p, `document.getElementById("blocked").checkVisibility()`) {
		t.Error("nothing tells that the storage is blocked")
	}
	p.start()
	p.clearWord()
	p.Type(kb.Escape)
	p.Await(`(?s)\* Continue.*annot save.*blocks`)
	p.screenshot("blocked")
}
