package wordfiles

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"typelane/wordfiles/plaintext"
)

// MaxFileSize limits a wordfile, also when it is unpacked.
const MaxFileSize = 64 << 20

// These refuse what is no wordfile at all.
var (
	ErrTooLarge = errors.New("the file is over 64 MiB; split it into smaller ones")
	ErrFolder   = errors.New("this is a folder; name a file in it")
)

// An Error says what is wrong with a file or with a change to it, and where.
type Error struct {
	// File is the path or the name of the file, if the error names one.
	File string
	Note Note
	// Reading is as far as the reader got. It is set if other [Options] may mend the error.
	Reading *Reading
	// Spellings are set if the file is not UTF-8 and nothing names its encoding. The player must pick one.
	Spellings []Spelling
	cause     error
}

// A Spelling is some of a file's text as one encoding would have it.
type Spelling struct {
	// Encoding is a value of [Options.Encoding], and Label says where it is used, as in "Western European".
	Encoding, Label string
	Text            string
}

func (e *Error) Error() string {
	text := e.Note.String()
	if e.Note.Line > 0 {
		text = fmt.Sprintf("line %d: %s", e.Note.Line, text)
	}
	if e.File != "" {
		text = plaintext.Clean(e.File + ": " + text)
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

// Errorf returns an error whose statement is made as by [Phrasef].
func Errorf(format string, args ...any) *Error {
	return &Error{Note: Note{Statement: Phrasef(format, args...)}}
}

// ErrorAt is Errorf for one line of a file.
func ErrorAt(line int, format string, args ...any) *Error {
	e := Errorf(format, args...)
	e.Note.Line = line
	return e
}

// With gives the error a remedy.
func (e *Error) With(remedy Remedy) *Error {
	e.Note.Remedy = remedy
	return e
}

// Wrapping makes the error match another.
func (e *Error) Wrapping(cause error) *Error {
	e.cause = cause
	return e
}

// InFile names the file that err is about, unless it has a name already.
func InFile(name string, err error) *Error {
	if name == "-" {
		name = "standard input"
	}
	if known, ok := errors.AsType[*Error](err); ok {
		return &Error{File: cmp.Or(known.File, name), Note: known.Note, Spellings: known.Spellings, cause: known.cause}
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok && path.Path == name {
		err = path.Err
	}
	e := Errorf("%v", err).Wrapping(err)
	e.File = name
	switch {
	case errors.Is(err, fs.ErrNotExist):
		e.Note.Remedy = Advice("check the path")
	case errors.Is(err, fs.ErrPermission):
		e.Note.Remedy = Advice("check its permissions and its folder's")
	}
	return e
}
