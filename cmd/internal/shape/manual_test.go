package shape

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"typelane/cmd/internal/cli"
	"typelane/persist"
)

const root = "../../.."

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

func TestTheManualsLinksLeadSomewhereAndTheReadmeListsEveryPage(t *testing.T) {
	pages, _ := filepath.Glob(root + "/docs/*.md")
	parts, _ := filepath.Glob(root + "/docs/*/*.md")
	pages = append(pages, parts...)
	for _, page := range pages {
		if name := "(" + strings.TrimPrefix(filepath.ToSlash(page), root+"/") + ")"; !strings.Contains(read(t, root+"/README.md"), name) {
			t.Errorf("the README does not link to %s", name)
		}
	}
	for _, page := range append(pages, root+"/README.md") {
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)[#)]`).FindAllStringSubmatch(read(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

func TestTheRacingExamplesPrintWhatTheManualShows(t *testing.T) {
	examples := regexp.MustCompile("(?s)```console\n\\$ typelane ([^\n]*)\n(.*?)```").FindAllStringSubmatch(read(t, root+"/docs/reference/racing.md"), -1)
	if len(examples) == 0 {
		t.Fatal("no examples")
	}
	for _, example := range examples {
		var out strings.Builder
		status, complaint := cli.Run(cli.New(cli.Process{Dirs: persist.Dirs{}, Version: ""}), strings.Fields(example[1]), nil, &out, &out)
		if status != 0 || out.String() != example[2] {
			t.Errorf("typelane %s prints\n%s%s", example[1], out.String(), complaint)
		}
	}
}

func TestTheArchitectureHasALineForEachPackage(t *testing.T) {
	page := read(t, root+"/docs/architecture.md")
	for _, p := range packages(t) {
		name := strings.TrimPrefix(strings.TrimPrefix(p.ImportPath, "typelane/"), "cmd/internal/tools/")
		if p.ours() && !strings.Contains(page, "`"+name+"`") {
			t.Errorf("%s is missing", name)
		}
	}
}
