package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"typelane/cmd/internal/web/browser"
)

func TestALinkCarriesItsListAndLeavesThePupilsOwn(t *testing.T) {
	const list, options = "/data/wordfiles/vocab.csv", "/config/configuration.json"
	const own, ownOptions = "Hund,dog\n", `{"mode": "fall", "wordfile": "vocab", "reverse": true, "minWordLength": 9}`
	p := visit(t, "?mode=sprint&once")
	p.drop("vocab.csv", "<b>gehen</b>,to go\n")
	p.Await("selected: vocab")
	p.Choose("Copy Link")
	p.Await("(?i)link is copied|copy this link")
	p.screenshot("link")
	link := evaluate[string](p, `document.querySelector("dialog input").value`)

	evaluate[chromedp.Void](p, `localStorage.clear()`)
	cut, _, _ := strings.Cut(link, "#")
	browser.Run(p.Tab, chromedp.Navigate(cut+"&utm_source=x"))
	p.Await(`(?s)starts no game.*cut short`)
	p.Visit(p.address + "?mode=sprint")
	p.Choose("Start")
	p.Await(`Ready\?`)
	p.Type("\rx")
	p.store(list, own)
	p.store(options, ownOptions)
	p.Visit(strings.Replace(link, "?", "?fbclid=x&utm_source=y&", 1))
	if screen := p.Await(`(?s)^.*Continue.*\* Start.*vocab \(link\).*$`)[0]; strings.Contains(screen, "nknown") {
		t.Errorf("there is a warning:\n%s", screen)
	}
	p.Type("\r")
	p.Await(`Ready\?`)
	p.Type("\r")
	p.Await("(?s)TIME.*<b>gehen</b>")
	p.Type("to go\r")
	p.Await("Results")
	if p.stored(list) != own || p.stored(options) != ownOptions {
		t.Errorf("the pupil now has %q and %q", p.stored(list), p.stored(options))
	}
}

func TestAChoiceAfterALinkSurvivesAReload(t *testing.T) {
	p := visit(t, "?mode=fall&wordfile=rust")
	p.Choose("Mode")
	p.Choose("Sprint")
	p.Type(kb.Escape)
	p.awaitStored("/config/configuration.json", "sprint")
	p.Reload()
	p.Await(`(?s)Mode +Sprint.*Wordfile Select +rust`)
}
