// Package roster reads the names of a class from a list as a teacher would save one. It refuses a list that can be read in
// two ways, since a wrong guess would lose a pupil, invent one, or show the class what stands beside a name.
package roster

import (
	"slices"
	"strings"
	"unicode"

	"typelane/persist/history"
	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
	"typelane/wordfiles/read"
)

const (
	maxNames, maxNameSize = 500, 64
	// maxRows and maxFileSize leave room for titles, totals and a workbook's pictures.
	maxRows, maxFileSize = 2 * maxNames, 8 << 20
)

type row = wordfiles.TableRow

var (
	headIt  = wordfiles.Advice("put one pupil on each line, below the heading `Name`, or `First name` and `Last name`")
	oneOnly = wordfiles.Advice("save just this class's names in a file of their own")
)

// Read returns the pupils' names in the file's order. An error is a [wordfiles.Error] that names the file.
func Read(data, fileName string, opts wordfiles.Options) (names []string, err error) {
	rows, err := rowsOf(data, opts)
	if err == nil {
		names, err = namesIn(rows)
	}
	if err != nil {
		return nil, wordfiles.InFile(fileName, err)
	}
	return names, nil
}

func rowsOf(data string, opts wordfiles.Options) (rows []row, err error) {
	if len(data) > maxFileSize {
		return nil, wordfiles.Errorf("the file is over %d MiB", maxFileSize>>20).With(oneOnly)
	}
	// Under any other extension, text may be taken for a format that leaves lines out, such as those with no bullet.
	const asSpreadsheet = "class.csv"
	file, err := read.Table(data, asSpreadsheet, opts, &wordfiles.Notes{})
	if err == nil && file.Syntax.ByScript { // That would cut "Sam 2" in two.
		opts.Separator = ","
		file, err = read.Table(data, asSpreadsheet, opts, &wordfiles.Notes{})
	}
	if err != nil {
		return nil, err
	}
	if len(file.Sheets) > 1 && opts.Sheet == "" {
		return nil, wordfiles.Errorf("the class may be on any of the sheets %s", wordfiles.ListOf(file.Sheets)).With(oneOnly)
	}
	for r := range file.Rows {
		if len(rows) == maxRows {
			return nil, tooMany(r)
		}
		if strings.Trim(strings.Join(r.Cells, ""), "-=_*") != "" { // A comment has no cells, and a rule only these.
			rows = append(rows, r)
		}
	}
	return rows, nil
}

func tooMany(r row) error {
	return wordfiles.ErrorAt(r.Line, "a class can have at most %d names", maxNames).With(oneOnly)
}

func namesIn(rows []row) (names []string, err error) {
	l, rows, err := layoutOf(rows)
	if err != nil {
		return nil, err
	}
	lines := map[string]int{}
	for _, r := range rows {
		name := l.name(r)
		key := history.NameKey(name)
		switch err := l.check(r, name); {
		case err != nil:
			return nil, err
		case len(name) > maxNameSize:
			return nil, wordfiles.ErrorAt(r.Line, "the name %s is over %d bytes long", wordfiles.Excerpt(name), maxNameSize).
				With(wordfiles.Advice("shorten it"))
		case lines[key] > 0:
			return nil, wordfiles.ErrorAt(r.Line, "%s is also on line %d", wordfiles.Excerpt(name), lines[key]).
				With(wordfiles.Advice("if they are two pupils, add an initial to tell them apart"))
		case len(names) == maxNames:
			return nil, tooMany(r)
		}
		names, lines[key] = append(names, name), r.Line
	}
	if len(names) == 0 {
		return nil, wordfiles.Errorf("there are no names").With(headIt)
	}
	return names, nil
}

// name joins the parts of a pupil's name, the given name first.
func (l layout) name(r row) (name string) {
	for _, column := range l.columns {
		switch part := l.part(r, column); { // Beside "First name", a column headed "Name" may hold the whole name.
		case holds(part, name):
			name = part
		case !holds(name, part):
			name = strings.TrimSpace(name + " " + part)
		}
	}
	return name
}

// part returns a cell of a name, with the next one if a comma that needed quotes has cut them apart.
func (l layout) part(r row, column int) string {
	part := withoutBullet(r.Cell(column))
	if len(r.Cells) > len(l.header.Cells) && len(l.columns) == 1 && runsOn(r, column) {
		part += ", " + r.Cell(column+1)
	}
	return part
}

// holds reports whether a part is some of the words of a longer name.
func holds(name, part string) bool {
	return name != part && strings.Contains(" "+strings.ReplaceAll(name, ",", "")+" ", " "+part+" ")
}

// runsOn reports whether a cell and the next were written as "Doe, Jane".
func runsOn(r row, column int) bool {
	return looksLikeName(r.Cell(column+1)) && strings.Contains(plaintext.Tidy(r.Text), r.Cell(column)+", "+r.Cell(column+1))
}

// isBroken reports whether a name has a line break or a tab in it, which its cell shows as a space.
func (l layout) isBroken(r row) bool {
	pieces := strings.FieldsFunc(strings.ReplaceAll(r.Text, `""`, `"`), unicode.IsControl)
	return len(pieces) > 1 && slices.ContainsFunc(l.columns, func(column int) bool {
		part := l.part(r, column)
		return !slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(plaintext.Tidy(piece), part) })
	})
}

// check refuses a row that may be no pupil's, or more than one's.
func (l layout) check(r row, name string) error {
	quoted, next := wordfiles.Excerpt(name), slices.Max(l.columns)+1
	if runsOn(r, next-1) && len(l.columns) == 1 {
		next++
	}
	switch {
	case name == "":
		return wordfiles.ErrorAt(r.Line, "the row has no name").With(wordfiles.Advice("fill it in, or delete the row"))
	case isHeading(name) || total().MatchString(name) || title().MatchString(name):
		return wordfiles.ErrorAt(r.Line, "%s looks like a heading or a total among the names", quoted).
			With(wordfiles.Advice("delete the line, or add a surname if it is a pupil"))
	case !headedName().MatchString(name) || strings.Contains(name, " - ") || strings.Count(name, ",") > 1 || l.isBroken(r):
		return wordfiles.ErrorAt(r.Line, "%s is not just a name", quoted).
			With(wordfiles.Advice("the whole class will see it, so move anything else to another column, or delete it"))
	case l.header.Cells == nil && (!looksLikeName(name) || titleWord().MatchString(name)):
		return wordfiles.ErrorAt(r.Line, "%s may not be a pupil's name", quoted).With(headIt)
	case len(r.Cells) > len(l.header.Cells) && looksLikeName(r.Cell(next)):
		return wordfiles.ErrorAt(r.Line, "%s may be a part of the name or another pupil", wordfiles.Excerpt(r.Cell(next))).
			With(wordfiles.Advice("give each column a heading, and each pupil a line"))
	}
	return nil
}
