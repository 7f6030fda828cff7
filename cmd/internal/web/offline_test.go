package web

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"typelane/cmd/internal/web/browser"
	"typelane/cmd/internal/web/site"
)

// built returns a file of the site.
func built(t *testing.T, name string) []byte {
	t.Helper()
	must(t, buildSite())
	data, err := os.ReadFile(filepath.Join(siteDir, name))
	must(t, err)
	return data
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheSiteIsAtMostSixMegabytesCompressed(t *testing.T) {
	t.Parallel()
	must(t, buildSite())
	files, err := os.ReadDir(siteDir)
	must(t, err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	for _, file := range files {
		_, _ = packer.Write(built(t, file.Name())) // A buffer takes every write.
	}
	must(t, packer.Close())
	if packed.Len() > 6e6 {
		t.Errorf("the site is %d bytes with gzip", packed.Len())
	}
}

// awaitTrue waits until a script, or its promise, gives true.
func (p player) awaitTrue(script string) {
	p.AwaitScreen(script, func(string) bool { return evaluate[bool](p, script) })
}

func TestUnderAnyPathThePageShowsProgressInstallsUpdatesAndPlaysOffline(t *testing.T) {
	p := newPlayer(t)
	dir, game, glue := t.TempDir(), built(t, "typelane.wasm"), built(t, "wasm_exec.js")
	must(t, site.Write(dir, game, glue))
	files, secondHalf := http.StripPrefix("/games/typing", http.FileServer(http.Dir(dir))), make(chan struct{})
	var firstLoad sync.Once
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		respond := files.ServeHTTP
		r.Header.Del("If-Modified-Since") // Both builds may be written within a second.
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			firstLoad.Do(func() { respond = inHalves(game, secondHalf) })
		}
		w.Header().Set("Cache-Control", "no-store") // So only the worker can keep anything.
		respond(w, r)
	}))
	defer server.Close()
	p.Phone(upright[0], upright[1])
	browser.Run(p.Tab, chromedp.Navigate(server.URL+"/games/typing/"+still))
	p.awaitTrue(`progress.checkVisibility() && Math.abs(progress.position - 0.5) < 0.01`)
	p.screenshot("loading")
	close(secondHalf)
	p.start()
	score := p.clearWord()
	p.awaitTrue(`Boolean(navigator.serviceWorker.controller)`)
	if obstacles := p.InstallObstacles(); len(obstacles) > 0 {
		t.Errorf("the page cannot be installed: %q", obstacles)
	}
	if evaluate[bool](p, `!update.hidden`) {
		t.Error("a first visit is offered an update")
	}

	must(t, site.Write(dir, game, append(glue, "globalThis.isNewer = true;"...)))
	p.awaitTrue(`document.dispatchEvent(new Event("visibilitychange")) && !update.hidden`) // as the player comes back
	p.awaitTrue(`caches.keys().then((names) => names.length === 1)`)
	server.Close()
	p.Type("qz")
	p.tapKey("Esc")
	p.hold(upright, "Continue", 16)
	evaluate[chromedp.Void](p, `update.focus()`)
	p.accept("Continue")
	p.Await(`\* Continue +` + score + " points")
	p.Type("\r")
	p.Await(`> qz\s`)
	if !evaluate[bool](p, `"isNewer" in globalThis`) {
		t.Error("the old build is still played")
	}
}

// inHalves sends the game with no length, as a server that compresses does, and stops halfway until it may go on.
func inHalves(game []byte, goOn <-chan struct{}) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/wasm")
		_, _ = w.Write(game[:len(game)/2]) // A failure shows on the page.
		select {
		case <-goOn:
			_, _ = w.Write(game[len(game)/2:])
		case <-r.Context().Done():
		}
	}
}

func TestLastingStorageIsAskedForOnceThereIsSomethingToLose(t *testing.T) {
	p := newPlayer(t)
	p.Prepare(p.address, `globalThis.asks = 0;
		navigator.storage.persist = async () => (asks++, location.search.includes("granted") || new Promise(() => {})); // or never answered
		navigator.storage.persisted = async () => false;
		navigator.standalone = false;
		addEventListener("beforeinstallprompt", (offer) => offer.isTrusted && offer.stopImmediatePropagation());`)
	expect := func(asks int, reminded bool) {
		t.Helper()
		if gotAsks, got := evaluate[int](p, `asks`), evaluate[bool](p, `keep.checkVisibility()`); gotAsks != asks || got != reminded {
			t.Errorf("the page asked %d times and reminds: %v, want %d and %v", gotAsks, got, asks, reminded)
		}
	}
	p.Phone(upright[0], upright[1])
	p.Visit(p.address + "?granted")
	expect(0, false)
	p.drop("vocab.csv", "gehen,to go\n")
	p.Await("selected: vocab")
	expect(1, false)

	p.Visit(p.address)
	expect(1, true)
	p.screenshot("reminder")
	p.Tap("#keep")
	p.Await(`(?s)seven days.*Home Screen`)
	p.screenshot("advice")
	if export := p.download("Export"); !strings.Contains(export, "gehen") {
		t.Errorf("the copy is %s", export)
	}
	p.Reload()
	expect(0, false)
	evaluate[chromedp.Void](p, `void dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {prompt: () => (globalThis.installed = true)}))`)
	p.press("Files")
	p.Await("Install typelane to keep it")
	p.press("Install")
	p.awaitTrue(`"installed" in globalThis`)
}
