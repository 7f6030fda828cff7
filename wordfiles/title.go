package wordfiles

import (
	"slices"
	"strings"
	"unicode"

	"typelane/wordfiles/plaintext"
)

// nativeTitle takes the first line as the title, unless it looks like the others.
func (d *document) nativeTitle(h *heading, comment row) {
	first, below := h.entries[0], h.entries[1:]
	likeEntry := looksLikeEntry(first, below)
	switch {
	case likeEntry && comment.line > 0: // "# Animals"
		h.title = comment
		d.notes.Add(comment.line, "this comment is taken as the title, since the next line looks like an entry")
	case !likeEntry, d.opts.Title, d.own, !IsPiped(d.name) && d.isTitleAnyway(first, below):
		h.title = h.take()
	case IsPiped(d.name):
		d.notes.Advise(first.line, Reread("use --header to leave it out"),
			"%s is taken as an entry, since a piped list seldom has a title", Excerpt(first.text))
	case first.filled() == 1 && isCapitalised(first) && d.isIn("typelane/wordfiles"): // where imports are kept
		h.title = h.take()
		d.noteTitle(first)
	default:
		d.notes.Advise(first.line, Reread("use --header to leave it out").After("put a title above it"),
			"%s is taken as an entry, since it looks like the others", Excerpt(first.text))
	}
	switch {
	case len(h.entries) == 0 || d.opts.NoHeader:
	case h.title.line == 0 || d.separator != ",":
		d.doubtHeader(h.entries)
	case countColumnNames(h.entries[0].cells) >= 2:
		d.noteNoHeader(h.entries[0])
	}
}

// isTitleAnyway reports whether a line in the shape of an entry is the file's name, is worded like a title, or is set apart.
func (d *document) isTitleAnyway(first row, below []row) bool {
	if first.filled() > 1 {
		return strings.EqualFold(plaintext.Tidy(first.text), DefaultTitle(d.name))
	}
	text := first.cells[len(first.cells)-1]
	setApart := len(below) >= 2 && below[0].line > first.line+1 && below[1].line == below[0].line+1
	return len(below) == 0 || setApart || strings.EqualFold(text, DefaultTitle(d.name)) || isCapitalised(first) && hasTitleWord(text)
}

// looksLikeEntry reports whether first has the shape of the rows below it.
func looksLikeEntry(first row, below []row) bool {
	if first.filled() > 1 {
		// "Fruit, nuts and seeds" is a title above single words, and above "fig,Feige".
		isProse := func(r row) bool { return strings.Contains(r.text, ", ") && !strings.Contains(r.text, `"`) }
		if len(below) > 0 && isProse(first) && !strings.ContainsAny(first.text, "\t;") && isCapitalised(row{cells: first.cells[:1]}) {
			return slices.ContainsFunc(below, isProse) || !strings.Contains(first.text, strings.Join(first.cells, ", "))
		}
		return len(below) == 0 || slices.ContainsFunc(below, hasSeveralCells) || !hasSpace(first)
	}
	// "Week one" is a title above a mix of cards and plain lines.
	if mostHaveSeveralCells(below) || isCapitalised(first) && count(below, hasSeveralCells)*2 == len(below) && len(below) > 0 {
		return false
	}
	for _, marks := range [...]func(row) bool{hasSpace, isCapitalised} {
		if marks(first) && count(below, marks)*4 <= len(below) {
			return false
		}
	}
	return true
}

func hasSpace(r row) bool { return strings.Contains(strings.TrimSpace(r.text), " ") }

func isCapitalised(r row) bool { return unicode.IsUpper(initialOf(r.cells[len(r.cells)-1])) }

func (d *document) noteTitle(r row) {
	d.notes.Advise(r.line, Reread("use --no-title if it is an entry"), "%s is taken as the title", Excerpt(r.cells[len(r.cells)-1]))
}

func (d *document) setTitle(r row) {
	d.titleLine = r.line
	switch filled := r.filled(); {
	case filled == 1 && d.separator != "," && sectionName(r) != "":
		d.list.Title = sectionName(r)
	case filled == 0:
		d.list.Title = plaintext.Tidy(strings.TrimPrefix(r.text, "#"))
	case filled == 1:
		d.list.Title = r.cells[len(r.cells)-1]
	default:
		d.list.Title = plaintext.Tidy(strings.TrimRight(r.text, d.separator+" \t"))
	}
}

// hasTitleWord reports whether text speaks of a list, as "German phrases" and "Week 3" do.
func hasTitleWord(text string) bool {
	const titleWords = "|my|words|list|wordlist|phrases|sentences|vocabulary|vocab|keywords|commands|terms|names|nouns|verbs|quiz" +
		"|spelling|wörter|vokabeln|wortschatz|mots|vocabulaire|palabras|vocabulario|"
	words := strings.Fields(strings.ToLower(text))
	return len(words) == 2 && isLessonWord(words[0]) && isNumber(words[1]) ||
		len(words) <= 4 && slices.ContainsFunc(words, func(word string) bool { return isListed(titleWords, word) })
}
