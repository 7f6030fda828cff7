package wordfiles

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"
)

// A fileError says what is wrong with a file, and where.
type fileError struct {
	name string
	line int // 0 for the whole file
	err  error
}

func (e *fileError) Error() string {
	text := e.err.Error()
	if e.line > 0 {
		text = fmt.Sprintf("line %d: %s", e.line, text)
	}
	return printable(e.name + ": " + text)
}

func (e *fileError) Unwrap() error { return e.err }

// atLine makes an error for a line of a file that inFile will name.
func atLine(line int, format string, args ...any) error {
	return &fileError{line: line, err: fmt.Errorf(format, args...)}
}

// inFile names the file that err is about, unless it has a name already.
func inFile(name string, err error) error {
	if name == "-" {
		name = "standard input"
	}
	if known, ok := errors.AsType[*fileError](err); ok {
		return &fileError{cmp.Or(known.name, name), known.line, known.err}
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok && path.Path == name {
		err = path.Err
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("%w; check the path", err)
	case errors.Is(err, fs.ErrPermission):
		err = fmt.Errorf("%w; check its permissions and its folder's", err)
	}
	return &fileError{name: name, err: err}
}

// maxNotesOfAKind keeps a fault on every line from filling memory, or from
// crowding out the other notes.
const maxNotesOfAKind = 100

// A noteList collects notes. Notes made from one format are of one kind.
type noteList struct {
	notes []Note
	kinds []noteKind
}

type noteKind struct {
	format      string
	count, last int // last is the index of the latest note kept
}

func (n *noteList) add(line int, format string, args ...any) {
	i := slices.IndexFunc(n.kinds, func(k noteKind) bool { return k.format == format })
	if i < 0 {
		i, n.kinds = len(n.kinds), append(n.kinds, noteKind{format: format})
	}
	kind := &n.kinds[i]
	kind.count++
	if kind.count <= maxNotesOfAKind {
		kind.last = len(n.notes)
		n.notes = append(n.notes, Note{line, printable(fmt.Sprintf(format, args...))})
	}
}

// sorted returns the notes by line, in a slice that is never nil.
func (n *noteList) sorted() []Note {
	notes := append([]Note{}, n.notes...)
	for _, kind := range n.kinds {
		if more := kind.count - maxNotesOfAKind; more > 0 {
			notes[kind.last].Message += fmt.Sprintf(" (and %d more like this)", more)
		}
	}
	slices.SortStableFunc(notes, func(a, b Note) int { return cmp.Compare(a.Line, b.Line) })
	return notes
}

// excerpt shortens text from a file, and quotes it for a message.
func excerpt(text string) string {
	const maxLength = 40
	text = printable(text)
	if utf8.RuneCountInString(text) > maxLength {
		text = string([]rune(text)[:maxLength]) + "..."
	}
	return `"` + strings.TrimSpace(text) + `"`
}

// listOf quotes the first of some names for a message.
func listOf(names []string) string {
	const maxNamed = 30
	var quoted []string
	for _, name := range names[:min(len(names), maxNamed)] {
		quoted = append(quoted, excerpt(name))
	}
	if len(names) > maxNamed {
		quoted = append(quoted, "and more")
	}
	return strings.Join(quoted, ", ")
}
