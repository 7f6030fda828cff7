package web

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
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

// browsers is the number of tests that run at once, so that one works while another waits for its game. Each needs a browser
// of its own, since only one tab of a browser has the focus.
const browsers = 2

// blankPage is a page beside the site's that runs no game.
const blankPage = "blank"

var (
	siteDir   string
	buildSite = sync.OnceValue(func() error { return site.Build(siteDir) })
	// idleTabs has a tab of each browser that no test is using, or nil for a browser that has not been started.
	idleTabs = make(chan *browser.Tab, browsers)
	// siteAddress is the same for all tests, so a browser fetches each file once.
	siteAddress string
)

func TestMain(m *testing.M) {
	var err error
	siteDir, err = os.MkdirTemp("", "typelane-web")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(siteDir)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=3600")
		if r.URL.Path == "/"+blankPage {
			fmt.Fprint(w, `<!doctype html><link rel="icon" href="icon.svg">`)
		} else {
			http.FileServer(http.Dir(siteDir)).ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	siteAddress = server.URL + "/"
	for range browsers {
		idleTabs <- nil
	}
	m.Run()
	for range browsers {
		if tab := <-idleTabs; tab != nil {
			tab.Close()
		}
	}
}

// Loading and compiling the game would take most of each test's time. So every browser keeps it compiled in a second
// window, from which the pages take it. They have no service worker, as over plain HTTP, since it would copy the game.
const (
	keepGame = `{
		const keeper = open("", "keeper");
		keeper.game = keeper.WebAssembly.compileStreaming(keeper.fetch(new URL("typelane.wasm", location.href)));
		keeper.game.then(() => {});
	}`
	takeGame = `const { game } = open("", "keeper");
		globalThis.fetch = async () => new Response();
		WebAssembly.instantiateStreaming = async (_, imports) => ({instance: await WebAssembly.instantiate(await game, imports)});`
	noWorker = `delete Navigator.prototype.serviceWorker;`
)

// borrowTab returns a tab that the test has to itself, with an empty storage. Any error in its console fails the test.
func borrowTab(t *testing.T) *browser.Tab {
	tab := <-idleTabs
	t.Cleanup(func() { idleTabs <- tab })
	fail := func(err error) { t.Fatal(err) }
	isNew := tab == nil
	if isNew {
		tab = browser.Open(fail)
	}
	tab.HandOver(fail)
	browser.Run(tab, chromedp.Navigate(siteAddress+blankPage)) // The last game saves as it goes.
	browser.Run(tab, chromedp.Evaluate[chromedp.Void](`localStorage.clear()`))
	if isNew {
		browser.Run(tab, chromedp.Evaluate[chromedp.Void](keepGame, chromedp.EvalAwaitPromise))
		tab.Focus()
	}
	tab.Prepare(siteAddress, takeGame+noWorker)
	t.Cleanup(func() {
		if errors := tab.Errors(); len(errors) > 0 {
			t.Errorf("the console has errors:\n%s", strings.Join(errors, "\n"))
		}
	})
	return tab
}

// player is a tab, and the site as one test sees it.
type player struct {
	*browser.Tab
	t       *testing.T
	address string
}

// still is for a test that plays but does not look at the picture. A browser without a GPU spends most of its time on effects.
const still = "?effects=off"

// newPlayer makes the test a parallel one, and gives it a tab that has not been to the site yet.
func newPlayer(t *testing.T) player {
	t.Helper()
	if _, err := browser.Find(); err != nil {
		testenv.Skip(t, err.Error())
	}
	t.Parallel()
	must(t, buildSite())
	return player{address: siteAddress, Tab: borrowTab(t), t: t}
}

// visit returns a new player on the main menu, with options in the address.
func visit(t *testing.T, options string) player {
	t.Helper()
	p := newPlayer(t)
	p.Visit(p.address + options)
	return p
}

// another opens the same site in a second tab.
func (p player) another(options string) player {
	other := player{p.Another(), p.t, p.address}
	p.t.Cleanup(other.Close)
	other.Prepare(p.address, noWorker)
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

// fillStorage uses up all the room that the browser gives the site.
func (p player) fillStorage() {
	evaluate[chromedp.Void](p, `for (let size = 1 << 24, n = 0; size > 0; n++) {
		try { localStorage.setItem("filler" + n, "x".repeat(size)); } catch { size >>= 1; }
	}`)
}

// visitWithStorage returns a new player on the main menu, in a browser whose storage holds the items of a JSON file.
func visitWithStorage(t *testing.T, fixture string) player {
	t.Helper()
	items, err := os.ReadFile(fixture)
	if err != nil {
		t.Fatal(err)
	}
	p := visit(t, "")
	evaluate[chromedp.Void](p, "void Object.assign(localStorage, "+string(items)+")")
	p.Reload()
	return p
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
