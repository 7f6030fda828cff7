package web

import (
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestMarkupInAWordfileStaysText(t *testing.T) {
	const title, word, name = "<h2>Tags</h2>", "&amp<img src=x>", "<u>tags"
	p := visit(t, still)
	await := func(text string) {
		p.Await(regexp.QuoteMeta(text))
		if count := evaluate[int](p, `document.querySelectorAll("h2, img, u").length`); count > 0 {
			t.Errorf("%s became %d elements", text, count)
		}
	}
	p.drop(name+".txt", title+"\n"+word+"\n")
	await("selected: " + name)
	p.Type("\r")
	await(title)
	p.Type("\r")
	await(word)
	p.Type(word)
	p.Await("SCORE [1-9]")
}

func TestADropNeverReplacesADifferentFile(t *testing.T) {
	p := visit(t, "")
	p.drop("verbs.csv", "gehen,to go\n")
	p.Await("selected: verbs ")
	p.drop("verbs (1).csv", "sehen,to see\n")
	p.Choose("Keep both")
	p.Await(`(?s)selected: verbs-2 .*name verbs is taken`)
	p.screenshot("renamed")
	p.drop("verbs.csv", "gehen,to go\n")
	p.Await("selected: verbs ")
	p.store("/data/wordfiles/old (1).csv", "ein,one\n") // as an earlier release named it
	p.drop("old (1).csv", "ein,one\n")
	p.Await(`selected: old \(1\)`)
	p.drop("english.txt", "Mine\nword\n")
	p.Await("selected: english-2 ")
	p.Reload()
	p.Choose("Wordfile Select")
	p.Await("english-2 \\*")
	p.Type("/verbs")
	p.Await("sehen = to see")
	p.Type(kb.ArrowDown)
	p.Await("gehen = to go")
	if screen := p.Screen(); strings.Contains(screen, "verbs-3") {
		t.Errorf("the same file was stored twice:\n%s", screen)
	}
}

func TestADropInPlayKeepsTheGame(t *testing.T) {
	p := visit(t, "")
	p.start()
	score := p.clearWord()
	if evaluate[bool](p, `document.elementFromPoint(100, 100).matches("#rows span")`) {
		t.Error("a drop would land on an element that the next frame replaces")
	}
	p.drop("other.txt", "Other\nword\n")
	p.Await(`(?s)Continue +` + score + ` points.*\* Start.*selected: other`)
}

func TestABrokenDropIsRefusedWithItsCause(t *testing.T) {
	p := visit(t, "")
	p.drop("bad.track", "staticLengthFinitePart many")
	p.Await(`(?s)Track Select +default.*Not added: bad.track:1:24`)
	p.drop("empty.txt", "")
	p.Await(`(?s)Wordfile Select +english.*Not added: empty.txt`)
	p.Choose("Track Select")
	if screen := p.Await(`(?s)^.*endless.*$`)[0]; strings.Contains(screen, "* bad") || strings.Contains(screen, "error") {
		t.Errorf("the broken track was stored:\n%s", screen)
	}
}

func TestAFileThatIsNotUTF8SurvivesAReload(t *testing.T) {
	p := visit(t, still)
	p.drop("utf16.txt", "\xff\xfeT\x00\n\x00g\x00r\x00\xfc\x00n\x00\n\x00")
	p.Await("selected: utf16")
	p.Reload()
	p.start()
	p.Await("grün")
}

func TestAFullStorageIsReportedAndKeepsTheOldSave(t *testing.T) {
	p := visit(t, still)
	p.start()
	score := p.clearWord()
	p.Type(kb.Escape)
	p.Await("Continue +" + score)
	p.fillStorage()
	p.Type("\r")
	p.clearWord()
	p.Type(kb.Escape) // which saves sooner than the next autosave
	p.Await(`\* Continue`)
	p.Type("\r")
	p.Await("Cannot save: [^/]*storage is full")
	if !evaluate[bool](p, `document.getElementById("full").checkVisibility()`) {
		t.Error("nothing tells how to make room")
	}
	p.Reload()
	p.Await(`\* Continue +` + score + " points")
	p.drop("more.txt", "More\nwords\n")
	p.Await(`(?s)Wordfile Select +english.*Not added: [^/]*storage\s+is\s+full`)
}
