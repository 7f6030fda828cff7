package web

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"typelane/cmd/internal/web/browser"
	"typelane/cmd/internal/web/site"
)

func TestTheGridFollowsTheWindow(t *testing.T) {
	p := visit(t, "")
	p.start()
	p.Resize(100, 30, 1.25)
	p.Await(`(?m)^╰.{80,}╯`)
	p.screenshot("zoomed")
	if rows := strings.Count(p.Screen(), "\n") + 1; rows != 30 {
		t.Errorf("%d rows, want 30", rows)
	}
	p.Resize(16, 6, 1)
	p.Await("window is too small")
}

func TestEachThemeHasItsOwnColours(t *testing.T) {
	p := newPlayer(t)
	var seen []string
	for _, theme := range []string{"night", "day", "terminal", "colorblind", "mono"} {
		p.Visit(p.address + "?theme=" + theme)
		p.screenshot(theme)
		color := evaluate[string](p,
			`getComputedStyle([...document.querySelectorAll("#rows span")].find((span) => span.textContent.includes("Start"))).color`)

		if slices.Contains(seen, color) {
			t.Errorf("%s marks the cursor in %s, as another theme does", theme, color)
		}
		seen = append(seen, color)
	}
}

func TestThePageAroundTheGameFollowsItsTheme(t *testing.T) {
	p := newPlayer(t)
	// A canvas turns any colour that CSS can give into red, green and blue.
	isLight := func(selector, property string) bool {
		return evaluate[bool](p, fmt.Sprintf(`{
			const canvas = new OffscreenCanvas(1, 1).getContext("2d");
			canvas.fillStyle = getComputedStyle(document.querySelector(%q))[%q];
			canvas.fillRect(0, 0, 1, 1);
			canvas.getImageData(0, 0, 1, 1).data[1] > 127;
		}`, selector, property))

	}
	for _, options := range []string{"", "?theme=day"} {
		p.Visit(p.address + options)
		p.start()
		light := options != ""
		p.screenshot(fmt.Sprint("light-", light))
		if isLight("body", "backgroundColor") != light || isLight("footer", "backgroundColor") != light {
			t.Errorf("with %q, the page's background is not the theme's", options)
		}
		if isLight("footer a", "color") == light || isLight("#line", "borderLeftColor") == light {
			t.Errorf("with %q, a link or the cursor does not stand out", options)
		}
	}
	p.Type("c", kb.ModifierCtrl)
	p.Await("Start again")
	if isLight("body", "backgroundColor") {
		t.Error("the dark notice has a light frame")
	}
}

func TestBadOptionsInTheAddressAreNamed(t *testing.T) {
	p := visit(t, "?paec=fast")
	p.Await(`"paec".*pace`)
	browser.Run(p.Tab, chromedp.Navigate(p.address+"?max-word-length=warp"))
	p.Await(`(?s)starts no game.*Max word length cannot be "warp"`)
	p.accept("Play without the link")
}

func TestOptionsAndALinksListSpeakOfNoKeyPathOrPipe(t *testing.T) {
	p := visit(t, "?mode=sprint#list-file=vocab.csv&list=eNpLT81IzdMpyVdIz-cCABz4BBc")
	p.Choose("Wordfile Select")
	p.Await("o columns")
	p.Type("o")
	p.Await(`Columns`)
	p.Type(kb.ArrowRight)
	p.Await("came in a link")
	p.Type(kb.Escape + kb.Escape)
	p.Choose("Options")
	p.MoveTo("Wordfile")
	p.Await(`The wordfile, by name\.`)
	p.MoveTo("New cards")
	p.Await(`│ +0 to 10000`)
}

func TestDamagedOptionsAreSetAside(t *testing.T) {
	p := visit(t, "")
	p.store("/config/configuration.json", `{"pace": "warp"}`)
	browser.Run(p.Tab, chromedp.Reload())
	p.Await(`(?s)cannot start.*options.*damaged`)
	p.accept("Start with the default options")
	if stored := evaluate[string](p, `Object.values(localStorage).join()`); !strings.Contains(stored, "warp") {
		t.Error("the damaged file was not kept")
	}
}

// accept waits for a text, and presses Enter on a button that loads the page again.
func (p player) accept(label string) {
	p.Await(label)
	browser.Run(p.Tab, chromedp.WaitEvent(page.LoadEventFired, func(page.EventLoadEventFired) bool { return true }, chromedp.KeyEvent("\r")))
	p.Await("Wordfile Select")
}

func TestAFirstVisitHasNoNoticeAndLoadsOnlyThePagesOwnFiles(t *testing.T) {
	p := newPlayer(t)
	address, stop, err := site.Serve(siteDir, 0)
	must(t, err)
	defer stop()
	p.address = address
	p.Prepare(address, noWorker)
	p.Visit(address)
	p.Await(`across the screen\. *│.*\n[^│]*╰`)
	p.start()
	loads := evaluate[[]string](p, `performance.getEntriesByType("resource").map((entry) => entry.name)`)
	if !slices.Contains(loads, p.address+"typelane.wasm") {
		t.Errorf("the game is not among the loads: %q", loads)
	}
	for _, load := range loads {
		if !strings.HasPrefix(load, p.address) {
			t.Errorf("the page loaded %s", load)
		}
	}
	policy := evaluate[string](p, `document.querySelector("[http-equiv=Content-Security-Policy]").content`)
	if !strings.HasPrefix(policy, "default-src 'none';") || strings.ContainsAny(policy, "*:") {
		t.Errorf("the policy allows other hosts: %s", policy)
	}
}
