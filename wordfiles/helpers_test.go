package wordfiles

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func entriesOf(list *List) []Entry {
	var entries []Entry
	for e := range list.All() {
		entries = append(entries, Entry{e.Prompt, slices.Clone(e.Answers)})
	}
	return entries
}

// outline writes a list as "copied | prompt=answer/answer".
func outline(list *List) string {
	var parts []string
	for e := range list.All() {
		if e.Copied() {
			parts = append(parts, e.Prompt)
		} else {
			parts = append(parts, e.Prompt+"="+strings.Join(e.Answers, "/"))
		}
	}
	return strings.Join(parts, " | ")
}

func mustRead(t failer, name, text string, opts Options) *List {
	t.Helper()
	list, err := Read(strings.NewReader(text), name, opts)
	if err != nil {
		t.Fatalf("reading %q: %v", text, err)
	}
	checkPromises(t, list)
	return list
}

func mustLoad(t failer, s Source, opts Options) *List {
	t.Helper()
	list, err := s.Load(opts)
	if err != nil {
		t.Fatalf("%v", err)
	}
	checkPromises(t, list)
	return list
}

func isSafe(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

// checkPromises checks what the documentation says of every list.
func checkPromises(t failer, list *List) {
	t.Helper()
	seen := map[string]bool{}
	for e := range list.All() {
		if seen[e.Prompt] || len(e.Answers) == 0 || len(distinct(slices.Clone(e.Answers))) != len(e.Answers) {
			t.Fatalf("entry %q is repeated, or its answers are missing or repeated", e)
		}
		seen[e.Prompt] = true
		for _, text := range append([]string{e.Prompt, list.Title}, e.Answers...) {
			if text == "" || !isSafe(text) || text != strings.TrimSpace(text) || text != norm.NFC.String(text) {
				t.Fatalf("%q is not clean", text)
			}
		}
	}
	if len(seen) != list.Len() {
		t.Fatalf("Len is %d, but All yields %d", list.Len(), len(seen))
	}
	for _, note := range list.Notes {
		if note.Line < 1 || !isSafe(note.String()) {
			t.Fatalf("bad note %+v", note)
		}
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) || !isSafe(err.Error()) {
			t.Errorf("error %q, want a clean one with %q", err, part)
		}
	}
}

func encoded(t failer, encoding, text string) string {
	t.Helper()
	c, err := charsetNamed(encoding)
	if err == nil {
		text, err = encode(text, c)
	}
	if err != nil {
		t.Fatalf("%v", err)
	}
	return text
}

func writeFile(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func newLibrary(t *testing.T) Library {
	home := t.TempDir()
	return Library{filepath.Join(home, "typelane", "wordfiles"), []string{home, t.TempDir()}, filepath.Join(home, "columns.json")}
}
