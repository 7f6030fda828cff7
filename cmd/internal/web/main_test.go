package web

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"typelane/cmd/internal/web/browser"
	"typelane/cmd/internal/web/site"
	"typelane/persist/testenv"
)

var (
	siteDir   string
	buildSite = sync.OnceValue(func() error { return site.Build(siteDir) })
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
}

// player is a browser on the site's main menu.
type player struct {
	*browser.Tab
	t       *testing.T
	address string
}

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
	t.Cleanup(stop)
	p := player{browser.Open(func(err error) { t.Fatal(err) }), t, address}
	t.Cleanup(p.Close)
	t.Cleanup(func() {
		if errors := p.Errors(); len(errors) > 0 {
			t.Errorf("the console has errors:\n%s", strings.Join(errors, "\n"))
		}
	})
	p.Visit(address + options)
	return p
}

func (p player) start() {
	p.Choose("Start")
	p.Await(`Ready\?`)
	p.Type("\r")
	p.Await("SCORE")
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
	if err := os.WriteFile(filepath.Join(p.t.ArtifactDir(), name+".png"), p.Screenshot(), 0o644); err != nil {
		p.t.Fatal(err)
	}
}
