package wordfiles

import (
	"slices"
	"strings"

	"typelane/wordfiles/plaintext"
)

// A tagColumn holds a lesson or tags for each row.
type tagColumn struct {
	index int
	// several says that spaces and commas divide a cell into tags, as in Anki.
	several bool
}

// A tagFilter collects a file's tags, and tells which rows have a wanted one. Case makes no difference.
type tagFilter struct {
	wanted []string
	met    []bool // for each of wanted
	found  []string
	listed map[string]bool
	// section is the heading above the current row, and sections are those known to come.
	section  string
	sections []section
}

// A section is a heading, which tags the rows from its line on.
type section struct {
	line int
	name string
}

const maxTags = 200

func newTagFilter(wanted []string) tagFilter {
	f := tagFilter{met: make([]bool, len(wanted))}
	for _, tag := range wanted {
		f.wanted = append(f.wanted, plaintext.Clean(tag))
	}
	return f
}

func (f *tagFilter) keeps(r *row, columns []tagColumn) bool {
	for ; len(f.sections) > 0 && f.sections[0].line <= r.line; f.sections = f.sections[1:] {
		f.section = f.sections[0].name
	}
	keep := f.section != "" && f.meet(f.section) || len(f.wanted) == 0
	for _, column := range columns {
		for rest := r.cell(column.index); rest != ""; {
			tag := rest
			rest = ""
			if column.several {
				tag, rest = cutTag(tag)
			}
			if tag != "" && !isSpreadsheetError(tag) && f.meet(tag) {
				keep = true
			}
		}
	}
	return keep
}

// meet records a tag, and reports whether it is wanted. As in Anki, "a" stands for "a::b" too.
func (f *tagFilter) meet(tag string) (wanted bool) {
	if len(f.found) < maxTags && !f.listed[tag] {
		if f.listed == nil {
			f.listed = map[string]bool{}
		}
		tag = strings.Clone(tag)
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
		return Errorf("the list has no lessons or tags").With(Reread("leave out --tag, or pick a part with --entries"))
	}
	return Errorf("no entry has the lesson or tag %s; there are %s", Excerpt(f.wanted[i]), ListOf(f.found))
}

// startsSection reports whether r heads a lesson, and if so tags the rows below with it.
func (d *document) startsSection(r *row) bool {
	name := sectionName(*r)
	if name == "" {
		return false
	}
	d.tags.section = name
	if r.line != d.titleLine {
		d.notes.Advise(r.line, Advice("put it in quotes to make it an entry"), "%s is taken as the name of a lesson", Excerpt(name))
	}
	return true
}

// sectionName returns the name in a row such as "## Animals" or "Unit 2", or else "".
func sectionName(r row) string {
	if len(r.cells) != 1 || strings.HasPrefix(r.text, `"`) {
		return ""
	}
	if name := markdownHeading(r.cells[0]); name != "" {
		return name
	}
	if word, rest, _ := strings.Cut(r.cells[0], " "); rest != "" && isDigit(rest[0]) && isLessonWord(word) {
		return r.cells[0]
	}
	return ""
}

func cutTag(tags string) (first, rest string) {
	for i := range len(tags) {
		if c := tags[i]; c == ' ' || c == ',' || c == ';' {
			return tags[:i], tags[i+1:]
		}
	}
	return tags, ""
}
