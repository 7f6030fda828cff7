package config

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestAPageNamesTheLimitsThatCrossAndDropsTheUpperOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "configuration.json")
	if err := os.WriteFile(path, []byte(`{"minWords": 9, "maxWords": 4}`), 0o644); err != nil {
		t.Fatal(err)
	}
	c, err := LoadForPage(path, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"Min words was above Max words, which is left at its default. Set it again in Options"}
	if !slices.Equal(c.Warnings, want) || c.MinWords != 9 || c.MaxWords != c.Defaults().MaxWords {
		t.Errorf("%d to %d, with the warnings %q", c.MinWords, c.MaxWords, c.Warnings)
	}
}
