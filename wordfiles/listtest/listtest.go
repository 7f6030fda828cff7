// Package listtest has what the tests of several wordfile packages check lists with.
package listtest

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"typelane/wordfiles"
	"typelane/wordfiles/load"
	"typelane/wordfiles/read"
)

// A Failer is what testing.T and rapid.T share.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// EntriesOf returns a copy of the entries.
func EntriesOf(list *wordfiles.List) []wordfiles.Entry {
	var entries []wordfiles.Entry
	for e := range list.All() {
		entries = append(entries, wordfiles.Entry{Prompt: e.Prompt, Answers: slices.Clone(e.Answers), Options: e.Options})
	}
	return entries
}

// Outline writes a list as "copied | prompt=answer/answer".
func Outline(list *wordfiles.List) string {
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

// MustRead reads a list, and checks its promises.
func MustRead(t Failer, name, text string, opts wordfiles.Options) *wordfiles.List {
	t.Helper()
	list, err := load.List(strings.NewReader(text), name, opts)
	if err != nil {
		t.Fatalf("reading %q: %v", text, err)
	}
	CheckPromises(t, list)
	return list
}

func isSafe(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

// CheckPromises checks what the documentation says of every list.
func CheckPromises(t Failer, list *wordfiles.List) {
	t.Helper()
	seen := map[string]bool{}
	for e := range list.All() {
		if seen[e.Prompt] || len(e.Answers) == 0 || len(wordfiles.Distinct(slices.Clone(e.Answers))) != len(e.Answers) {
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

// WantError checks that an error is safe to show, and has some words.
func WantError(t *testing.T, err error, parts ...string) {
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

// Encoded returns text in an encoding.
func Encoded(t Failer, encoding, text string) string {
	t.Helper()
	c, err := read.EncodingNamed(encoding)
	if err == nil {
		text, err = c.Encode(text)
	}
	if err != nil {
		t.Fatalf("%v", err)
	}
	return text
}

// WriteFile makes a file and its folder, and returns its path.
func WriteFile(t *testing.T, dir, name, text string) string {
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

// ReadFile returns the bytes of a file.
func ReadFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Entry spells an entry briefly.
func Entry(prompt string, answers ...string) wordfiles.Entry {
	return wordfiles.Entry{Prompt: prompt, Answers: answers}
}

// Workbook returns an .ods file with one row.
func Workbook(t Failer, cells ...string) string {
	t.Helper()
	var data strings.Builder
	archive := zip.NewWriter(&data)
	content, err := archive.Create("content.xml")
	if err == nil {
		_, err = io.WriteString(content, `<table name="Words"><table-row><table-cell><p>`+
			strings.Join(cells, "</p></table-cell><table-cell><p>")+"</p></table-cell></table-row></table>")
	}
	if err := errors.Join(err, archive.Close()); err != nil {
		t.Fatalf("%v", err)
	}
	return data.String()
}

// Generated returns a list of about size bytes, with a line made by format from each number.
func Generated(format string, size int) (text string, lines int) {
	data := []byte("A long list\n")
	for ; len(data) < size; lines++ {
		data = fmt.Appendf(data, format+"\n", lines, lines/2)
	}
	return string(data), lines
}
