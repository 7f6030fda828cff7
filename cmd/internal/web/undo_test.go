package web

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestChangesToAListAreUndoneInThePageEvenWhenItIsFull(t *testing.T) {
	const path = "/data/wordfiles/vocab.csv"
	var list strings.Builder
	for i := range 500 {
		fmt.Fprintf(&list, "%d Hunde,%d dogs\n", i, i)
	}
	p := visit(t, "")
	p.store("/state/history.jsonl", `{"version":1,"time":"2025-03-14T12:00:00Z","mode":"fly","source":"vocab","id":"1"}`+"\n")
	p.drop("vocab.csv", list.String())
	p.Await("selected: vocab ")
	p.Choose("Wordfile Select")
	p.Await("b browse")
	p.Type("bdy" + kb.Escape + "r" + strings.Repeat(kb.Backspace, 4) + "\r")
	p.Await("Renamed vocab to v")
	if got := p.stored("/state/history.jsonl"); strings.Count(got, `"source"`) != 1 || !strings.Contains(got, `"source":"v"`) {
		t.Errorf("the history is %q", got)
	}
	p.Reload()
	p.Await("Wordfile Select +v ")
	p.Choose("Wordfile Select")
	p.Await("u undo renaming")
	p.Type("uu")
	p.Await(`Undid removing "0 Hunde"`)
	p.awaitStored("/state/history.jsonl", `"source":"vocab"`)

	p.fillStorage()
	p.Type("dy")
	p.Await("Deleted vocab")
	if p.stored(path) != "" {
		t.Error("the list is still there")
	}
	p.Type("u")
	p.Await("Undid deleting vocab")
	if got := p.stored(path); got != list.String() {
		t.Errorf("the list came back as %.40q", got)
	}
}
