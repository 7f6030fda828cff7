package web

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"typelane/cmd/internal/web/browser"
	"typelane/cmd/internal/web/site"
	"typelane/persist/testenv"
)

var (
	siteDir   string
	buildSite = sync.OnceValue(func() error { return site.Build(siteDir) })
	// shared is the tab that the tests take turns at.
	shared *browser.Tab
	// The servers stay open to the end, so each test has a port, and with it a storage, that no other has had.
	stops []func()
)

func TestMain(m *testing.M) {
	var err error
	siteDir, err = os.MkdirTemp("", "typelane-web")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(siteDir)
	m.Run()
	if shared != nil {
		shared.Close()
	}
	for _, stop := range stops {
		stop()
	}
}

// player is a browser on the site's main menu.
type player struct {
	*browser.Tab
	t       *testing.T
	address string
}

// still is for a test that plays but does not look at the picture. A browser without a GPU spends most of its time on effects.
const still = "?effects=off"

// visit opens the site with options in its address. Any error in the browser's console fails the test.
func visit(t *testing.T, options string) player {
	t.Helper()
	if _, err := browser.Find(); err != nil {
		testenv.Skip(t, err.Error())
	}
	if err := buildSite(); err != nil {
		t.Fatal(err)
	}
	address, stop, err := site.Serve(siteDir, 0)
	if err != nil {
		t.Fatal(err)
	}
	stops = append(stops, stop)
	fail := func(err error) { t.Fatal(err) }
	if shared == nil {
		shared = browser.Open(fail)
	}
	shared.HandOver(fail)
	p := player{shared, t, address}
	t.Cleanup(func() {
		if errors := p.Errors(); len(errors) > 0 {
			t.Errorf("the console has errors:\n%s", strings.Join(errors, "\n"))
		}
	})
	p.Visit(address + options)
	return p
}

// another opens the same site in a second tab.
func (p player) another(options string) player {
	other := player{p.Another(), p.t, p.address}
	p.t.Cleanup(other.Close)
	other.Visit(p.address + options)
	return other
}

func (p player) start() {
	p.Choose("Start")
	p.Await(`Ready\?`)
	p.Type("\r")
	p.Await("SCORE")
}

// evaluate returns the value of a script, once any promise of it is kept.
func evaluate[T any](p player, script string) T {
	return browser.Run(p.Tab, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// press clicks the page's first button with a label, as soon as there is one.
func (p player) press(label string) {
	p.AwaitScreen("button "+label, func(string) bool {
		return evaluate[bool](p, fmt.Sprintf(`{
			const button = [...document.querySelectorAll("button")].find((b) => b.textContent === %q && b.checkVisibility());
			button?.click();
			Boolean(button);
		}`, label))
	})
}

// stored returns a file in the browser's storage, or "".
func (p player) stored(path string) string {
	return evaluate[string](p, fmt.Sprintf(`import("./storage.js").then((storage) => new TextDecoder().decode(storage.find(%q)?.content()))`, path))
}

// awaitStored waits until a file in the browser's storage matches a regular expression.
func (p player) awaitStored(path, pattern string) {
	p.AwaitScreen(pattern+" in "+path, func(string) bool { return regexp.MustCompile(pattern).MatchString(p.stored(path)) })
}

func (p player) store(path, content string) {
	evaluate[chromedp.Void](p, fmt.Sprintf(`import("./storage.js").then((storage) => storage.store(%q, new TextEncoder().encode(%q)))`, path, content))
}

// drop drags a file with this content onto the page.
func (p player) drop(name, content string) {
	path := filepath.Join(p.t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		p.t.Fatal(err)
	}
	p.Drop(path)
}

// play starts a game of a wordfile with this content, and waits for its first prompt.
func (p player) play(content string) {
	p.drop("mine.txt", content)
	p.Await("Added and selected: mine")
	p.start()
	prompt, _, _ := strings.Cut(strings.Split(content, "\n")[1], ",")
	p.Await(regexp.QuoteMeta(prompt))
}

// wordInBox passes over the titles of waves, which start with a capital.
const wordInBox = `(?m)^│.*?\b([a-z]{2,})`

// clearWord types the first whole word in the box, waits for the score to change, and returns the new score.
func (p player) clearWord() string {
	old := p.Await(`SCORE (\d+)`)[1]
	p.Type(p.Await(wordInBox)[1] + " ")
	p.AwaitScreen("new score", func(screen string) bool { return !strings.Contains(screen, "SCORE "+old+" ") })
	return p.Await(`SCORE (\d+)`)[1]
}

// screenshot is kept when the tests run with -artifacts.
func (p player) screenshot(name string) {
	if flag.Lookup("test.artifacts").Value.String() != "true" {
		return // it would be deleted unseen
	}
	if err := os.WriteFile(filepath.Join(p.t.ArtifactDir(), name+".png"), p.Screenshot(), 0o644); err != nil {
		p.t.Fatal(err)
	}
}
