package load

import (
	"slices"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/guess"
	"typelane/wordfiles/plaintext"
)

// A tagFilter collects a file's tags, and tells which rows have a wanted one. Case makes no difference.
type tagFilter struct {
	wanted []string
	met    []bool // It has an element for each wanted tag.
	found  []string
	listed map[string]bool
}

const maxTags = 200

func newTagFilter(wanted []string) tagFilter {
	f := tagFilter{met: make([]bool, len(wanted)), listed: map[string]bool{}}
	for _, tag := range wanted {
		f.wanted = append(f.wanted, plaintext.Clean(tag))
	}
	return f
}

func (f *tagFilter) keeps(row wordfiles.TableRow, columns []guess.TagColumn, deck *wordfiles.Anki) bool {
	tags := []string{row.Lesson}
	if deck != nil {
		tags = append(tags, deck.Tags...)
	}
	for _, column := range columns {
		tags = append(tags, strings.FieldsFunc(row.Cell(column.Index), func(r rune) bool { return column.Several && strings.ContainsRune(" ,;", r) })...)
	}
	keep := len(f.wanted) == 0
	for _, tag := range tags {
		if tag != "" && !guess.IsSpreadsheetError(tag) && f.meet(tag) {
			keep = true
		}
	}
	return keep
}

// meet records a tag, and reports whether it is wanted. As in Anki, "a" stands for "a::b" too.
func (f *tagFilter) meet(tag string) (wanted bool) {
	if len(f.found) < maxTags && !f.listed[tag] {
		f.listed[tag], f.found = true, append(f.found, tag)
	}
	for i, want := range f.wanted {
		if n := len(want); strings.EqualFold(tag, want) || len(tag) > n && strings.HasPrefix(tag[n:], "::") && strings.EqualFold(tag[:n], want) {
			f.met[i], wanted = true, true
		}
	}
	return wanted
}

// check refuses a wanted tag that no row has.
func (f *tagFilter) check() error {
	i := slices.Index(f.met, false)
	switch {
	case i < 0:
		return nil
	case len(f.found) == 0:
		return wordfiles.Errorf("the list has no lessons or tags").With(wordfiles.Reread("leave out --tag, or pick a part with --entries"))
	}
	return wordfiles.Errorf("no entry has the lesson or tag %s; there are %s", wordfiles.Excerpt(f.wanted[i]), wordfiles.ListOf(f.found))
}
