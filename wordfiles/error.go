package wordfiles

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
)

// An Error says what is wrong with a file or with a change to it, and where.
type Error struct {
	// File is the path or the name of the file, if the error names one.
	File string
	Note Note
	// Reading is as far as the reader got. It is set if other [Options] may mend the error.
	Reading *Reading
	cause   error
}

func (e *Error) Error() string {
	text := e.Note.String()
	if e.Note.Line > 0 {
		text = fmt.Sprintf("line %d: %s", e.Note.Line, text)
	}
	if e.File != "" {
		text = printable(e.File + ": " + text)
	}
	return text
}

func (e *Error) Unwrap() error { return e.cause }

// Reworded returns an error with a change made to a copy of its [Error]. Any other error comes back as it is.
func Reworded(err error, change func(*Error)) error {
	known, ok := errors.AsType[*Error](err)
	if !ok {
		return err
	}
	changed := *known
	change(&changed)
	return &changed
}

// errorf returns an error whose statement is made as by [phrasef].
func errorf(format string, args ...any) *Error {
	return &Error{Note: Note{Statement: phrasef(format, args...)}}
}

// atLine is errorf for one line of a file.
func atLine(line int, format string, args ...any) *Error {
	e := errorf(format, args...)
	e.Note.Line = line
	return e
}

func (e *Error) with(remedy Remedy) *Error {
	e.Note.Remedy = remedy
	return e
}

// wrapping makes the error match another.
func (e *Error) wrapping(cause error) *Error {
	e.cause = cause
	return e
}

// inFile names the file that err is about, unless it has a name already.
func inFile(name string, err error) *Error {
	if name == "-" {
		name = "standard input"
	}
	if known, ok := errors.AsType[*Error](err); ok {
		return &Error{File: cmp.Or(known.File, name), Note: known.Note, cause: known.cause}
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok && path.Path == name {
		err = path.Err
	}
	e := errorf("%v", err).wrapping(err)
	e.File = name
	switch {
	case errors.Is(err, fs.ErrNotExist):
		e.Note.Remedy = advice("check the path")
	case errors.Is(err, fs.ErrPermission):
		e.Note.Remedy = advice("check its permissions and its folder's")
	}
	return e
}
