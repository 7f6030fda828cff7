package web

import (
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

func TestRestoringTheKeysReachesTheOtherTab(t *testing.T) {
	p := visit(t, "")
	other := p.another("")
	other.Choose("Key Bindings")
	other.Choose("Swing left")
	other.Type("ö\r")
	other.Await("Swing left +j, ö")
	p.awaitStored("/config/keys.json", "ö")
	p.Type("ssss" + kb.Backspace)
	p.Await("All keys are restored")
	other.Await(`Swing left +j +race`)
}

func TestBlockedStorageIsToldOfAndTheGamePlays(t *testing.T) {
	p := visit(t, still)
	p.BlockStorage(p.address)
	p.Reload()
	if !evaluate[bool](p, `document.getElementById("blocked").checkVisibility()`) {
		t.Error("nothing tells that the storage is blocked")
	}
	p.start()
	p.clearWord()
	p.Type(kb.Escape)
	p.Await(`(?s)\* Continue.*annot save`)
	p.screenshot("blocked")
}
