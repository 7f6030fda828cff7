package merge

import (
	"os"
	"strings"
	"testing"

	"typelane/persist"
)

func TestTheDeedsOfTwoTabsAddUp(t *testing.T) {
	file := func(words, games string) []byte {
		return []byte(`{"version":1,"players":{"ada":{"deeds":{"words":` + words + `},"counted":[` + games + `]}}}`)
	}
	root := t.TempDir()
	path := Dirs(root).Career()
	if err := persist.Create(path, file("15", `"a","b"`)); err != nil {
		t.Fatal(err)
	}
	if err := Redo(root, "state/career.json", file("10", `"a"`), file("17", `"a","c"`)); err != nil {
		t.Fatal(err)
	}
	if merged, err := os.ReadFile(path); !strings.Contains(string(merged), `"words":22`) {
		t.Error(string(merged), err)
	}
}
