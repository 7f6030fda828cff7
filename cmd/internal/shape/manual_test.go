package shape

import (
	"cmp"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"typelane/cmd/internal/cli"
	"typelane/persist"
)

const root = "../../.."

func read(t *testing.T, file string) string {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

// manual is the folder whose README and docs are checked. .ci/run points it at each unpacked package.
var manual = flag.String("manual", root, "the folder that holds README.md and docs")

// pages lists the files of the manual, from the README's folder.
func pages() []string {
	top, _ := fs.Glob(os.DirFS(*manual), "docs/*.md")
	parts, _ := fs.Glob(os.DirFS(*manual), "docs/*/*.md")
	return append(top, parts...)
}

// prose returns a page without its blocks of code, in which nothing is a link or a heading.
func prose(t *testing.T, page string) string {
	return regexp.MustCompile("(?ms)^```.*?^```").ReplaceAllString(read(t, filepath.Join(*manual, page)), "")
}

// anchors names the headings of a page as GitHub does, which numbers the repeats.
func anchors(t *testing.T, page string) (names []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN _-]`)
	repeats := map[string]int{}
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(prose(t, page), -1) {
		name := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-")
		repeats[name]++
		if repeats[name] > 1 {
			name = fmt.Sprint(name, "-", repeats[name]-1)
		}
		names = append(names, name)
	}
	return names
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	readme := prose(t, "README.md")
	for _, page := range pages() {
		if !strings.Contains(readme, "("+page+")") {
			t.Errorf("the README does not link to %s", page)
		}
	}
}

func TestEveryLinkLeadsToWhatThePackagesCarry(t *testing.T) {
	for _, page := range append(pages(), "README.md") {
		for _, link := range regexp.MustCompile(`\]\(([^):]+)\)`).FindAllStringSubmatch(prose(t, page), -1) {
			file, anchor, hasAnchor := strings.Cut(link[1], "#")
			target := path.Join(path.Dir(page), cmp.Or(file, path.Base(page)))
			_, err := os.Stat(filepath.Join(*manual, target))
			switch {
			case err != nil:
				t.Errorf("%s: %v", page, err)
			case !strings.HasPrefix(target, "docs/") && target != "README.md" && target != "LICENSE":
				t.Errorf("%s links to %s, which is in no package", page, target)
			case hasAnchor && !slices.Contains(anchors(t, target), anchor):
				t.Errorf("%s links to %s, which has no heading #%s", page, target, anchor)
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
	t.Parallel()
	page := read(t, root+"/docs/architecture.md")
	for _, p := range packages(t) {
		name := strings.TrimPrefix(strings.TrimPrefix(p.ImportPath, "typelane/"), "cmd/internal/tools/")
		if !strings.Contains(page, "`"+name+"`") {
			t.Errorf("%s is missing", name)
		}
	}
}
