package guess

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
)

// nativeTitle takes the first line as the title, unless it looks like the others.
func (j *judge) nativeTitle(comment wordfiles.TableRow) {
	first, below := j.Sample[0], j.Sample[1:]
	likeEntry := looksLikeEntry(first, below)
	switch {
	case likeEntry && comment.Line > 0: // "# Animals"
		j.Title = comment
		j.notes.Add(comment.Line, "this comment is taken as the title, since the next line looks like an entry")
	case !likeEntry, j.opts.Title, j.table.Own, !wordfiles.IsPiped(j.table.Name) && j.isTitleAnyway(first, below):
		j.Title = j.take()
	case wordfiles.IsPiped(j.table.Name):
		j.notes.Advise(first.Line, wordfiles.Reread("use --header to leave it out"),
			"%s is taken as an entry, since a piped list seldom has a title", wordfiles.Excerpt(first.Text))
	case first.Filled() == 1 && isCapitalised(first) && j.table.Stored:
		j.Title = j.take()
		j.noteTitle(first)
		j.notes.Doubt("%s is taken as the title, but may be a word.", wordfiles.Excerpt(first.Text))
	default:
		j.notes.Advise(first.Line, wordfiles.Reread("use --header to leave it out").After("put a title above it"),
			"%s is taken as an entry, since it looks like the others", wordfiles.Excerpt(first.Text))
		// The first release stored every import with its title on line 1, and with no mark.
		if j.table.Stored && j.table.Separator == "comma" && first.Filled() == 1 {
			j.notes.Doubt("%s is played as a word, but may be the title.", wordfiles.Excerpt(first.Text))
		}
	}
	switch {
	case len(j.Sample) == 0 || j.opts.NoHeader:
	case j.Title.Line == 0 || j.table.Separator != "comma":
		j.doubtHeader(j.Sample)
	case countColumnNames(j.Sample[0].Cells) >= 2:
		j.noteNoHeader(j.Sample[0])
	}
}

// isTitleAnyway reports whether a line in the shape of an entry is the file's name, is worded like a title, or is set apart.
func (j *judge) isTitleAnyway(first wordfiles.TableRow, below []wordfiles.TableRow) bool {
	if first.Filled() > 1 {
		return strings.EqualFold(plaintext.Tidy(first.Text), wordfiles.DefaultTitle(j.table.Name))
	}
	text := first.LastCell()
	setApart := len(below) >= 2 && below[0].Line > first.Line+1 && below[1].Line == below[0].Line+1
	return len(below) == 0 || setApart || strings.EqualFold(text, wordfiles.DefaultTitle(j.table.Name)) || isCapitalised(first) && hasTitleWord(text)
}

// looksLikeEntry reports whether first has the shape of the rows below it.
func looksLikeEntry(first wordfiles.TableRow, below []wordfiles.TableRow) bool {
	if first.Filled() > 1 {
		// "Fruit, nuts and seeds" is a title above single words, and above "fig,Feige".
		isProse := func(r wordfiles.TableRow) bool {
			return strings.Contains(r.Text, ", ") && !strings.Contains(r.Text, `"`)
		}
		if len(below) > 0 && isProse(first) && !strings.ContainsAny(first.Text, "\t;") && isCapitalised(wordfiles.TableRow{Cells: first.Cells[:1]}) {
			return slices.ContainsFunc(below, isProse) || !strings.Contains(first.Text, strings.Join(first.Cells, ", "))
		}
		return len(below) == 0 || slices.ContainsFunc(below, hasSeveralCells) || !hasSpace(first)
	}
	// "Week one" is a title above a mix of cards and plain lines.
	if mostHaveSeveralCells(below) || isCapitalised(first) && count(below, hasSeveralCells)*2 == len(below) && len(below) > 0 {
		return false
	}
	for _, marks := range [...]func(wordfiles.TableRow) bool{hasSpace, isCapitalised} {
		if marks(first) && count(below, marks)*4 <= len(below) {
			return false
		}
	}
	// "Fruit" is a title above words in capitals.
	inCapitals := func(r wordfiles.TableRow) bool { return isCapitalised(r) && !hasLowerCase(r) }
	return len(below) < 2 || !isCapitalised(first) || !hasLowerCase(first) || count(below, inCapitals) < len(below)
}

func hasSpace(r wordfiles.TableRow) bool { return strings.Contains(strings.TrimSpace(r.Text), " ") }

func hasLowerCase(r wordfiles.TableRow) bool { return strings.ContainsFunc(r.Text, unicode.IsLower) }

func isCapitalised(r wordfiles.TableRow) bool { return unicode.IsUpper(initialOf(r.LastCell())) }

func (j *judge) noteTitle(r wordfiles.TableRow) {
	j.notes.Advise(r.Line, wordfiles.Reread("use --no-title if it is an entry"), "%s is taken as the title", wordfiles.Excerpt(r.LastCell()))
}

// TitleText returns the title that the first row gives a table, or "" if it gives none.
func (l *Layout) TitleText(t wordfiles.Table) string {
	switch r := l.Title; {
	case r.Filled() == 0:
		return plaintext.Tidy(strings.TrimPrefix(r.Text, "#"))
	case r.Filled() > 1:
		return plaintext.Tidy(strings.TrimRight(r.Text, wordfiles.NamedSeparator(t.Separator)+" \t"))
	case t.Separator != "comma":
		return cmp.Or(l.LessonOf(r, false), r.LastCell())
	}
	return l.Title.LastCell()
}

// hasTitleWord reports whether text speaks of a list, as "German phrases" and "Week 3" do.
func hasTitleWord(text string) bool {
	const titleWords = "|my|words|list|wordlist|phrases|sentences|vocabulary|vocab|keywords|commands|terms|names|nouns|verbs|quiz" +
		"|spelling|wörter|vokabeln|wortschatz|mots|vocabulaire|palabras|vocabulario|"
	words := strings.Fields(strings.ToLower(text))
	return len(words) == 2 && isLessonWord(words[0]) && isNumber(words[1]) ||
		len(words) <= 4 && slices.ContainsFunc(words, func(word string) bool { return isListed(titleWords, word) })
}
