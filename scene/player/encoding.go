package player

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"typelane/engine/cell"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/load"
)

// An EncodingQuestion asks how a file that is not UTF-8 is spelt. It is the cause of the error in reading that file.
type EncodingQuestion struct {
	// File is the file's name, without its folders.
	File string
	// Remembered tells that the answer will outlast the launch, and IsPassage that the file is no list of cards.
	// IsClass tells that it holds the names of a class, so that no screen can change the answer.
	Remembered, IsPassage, IsClass bool

	spellings []wordfiles.Spelling
	// settle takes the answer, in the background.
	settle func(encoding string) error
}

func (q *EncodingQuestion) Error() string { return "the encoding of " + q.File + " is not known" }

// QuestionIn returns the question whose answer would mend an error, or nil.
func QuestionIn(err error) *EncodingQuestion {
	question, _ := errors.AsType[*EncodingQuestion](err)
	return question
}

// withQuestion completes a question and makes it the cause of an error, if the error has spellings and no question yet.
func withQuestion(err error, q EncodingQuestion) error {
	if spellingsIn(err) == nil || QuestionIn(err) != nil {
		return err
	}
	return wordfiles.Reworded(err, func(e *wordfiles.Error) {
		q.File, q.spellings = cell.Clean(filepath.Base(e.File)), e.Spellings
		*e = *e.Wrapping(&q)
	})
}

func spellingsIn(err error) []wordfiles.Spelling {
	if failure, ok := errors.AsType[*wordfiles.Error](err); ok {
		return failure.Spellings
	}
	return nil
}

// Spellings returns the choices as a screen may show them. They are covered if any word of the list may be one that a quiz
// asks for.
func (q *EncodingQuestion) Spellings(secrecy Secrecy) (spellings []wordfiles.Spelling, covered bool) {
	spellings, covered = slices.Clone(q.spellings), secrecy.For(q.File).Hides() && !q.IsPassage
	if covered {
		for i := range spellings {
			spellings[i].Text = coveredButAccents(spellings[i].Text)
		}
	}
	return spellings, covered
}

// coveredButAccents leaves one accented letter of each word, unless that may be all of the word, as in Chinese.
func coveredButAccents(text string) string {
	shown := Covered
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < '@' }) {
		for _, r := range word {
			if r >= utf8.RuneSelf && word != string(r) && !unicode.Is(unicode.Lo, r) {
				shown += string(r) + Covered
				break
			}
		}
	}
	return shown
}

// Answer settles a question, and calls done. Any trouble becomes a notice. Keys wait for it.
func (rs *Readings) Answer(q *EncodingQuestion, encoding string, done func()) {
	rs.work.await(func() func() {
		if err := q.settle(encoding); err != nil {
			rs.work.report(err)
		}
		return done
	})
}

// asking gives the error in reading or changing a wordfile its question, if it has one.
func (rs *Readings) asking(key string, err error) error {
	return withQuestion(err, EncodingQuestion{Remembered: true, settle: func(encoding string) error {
		source, err := rs.library.wordfiles.Find(key)
		if err != nil {
			return err
		}
		r := rs.of(key, source)
		named := r.chosen.Encoding != ""
		r.flags.Encoding, r.chosen.Encoding, r.chosen.LegacyEncoding = "", "", encoding
		if named { // Columns has given up a name that would win over the answer.
			rs.remember(key, r)
			return nil
		}
		rs.corrected.Store(key, r)
		return rs.library.rememberEncoding(source, encoding)
	}})
}

// rememberEncoding stores the answer about a wordfile or a book.
func (l *Library) rememberEncoding(source library.Source, encoding string) error {
	var keptAt string
	err := l.settings.store.Once(func(ctx context.Context) (err error) {
		keptAt, err = l.wordfiles.RememberEncoding(ctx, source, encoding)
		return err
	})
	switch {
	case err != nil:
		return fmt.Errorf("the encoding could not be stored, so it will be asked again next time: %w", err)
	case keptAt != "":
		return fmt.Errorf("%s could not be read. It is kept as %s", l.wordfiles.ChoicesFile, keptAt)
	}
	return nil
}

// undecoded keeps the bytes of a list that is not UTF-8, and came through a pipe or in a link.
type undecoded struct {
	path     string
	data     []byte
	encoding atomic.Value
}

// readOnce fills in a list that cannot be read a second time. A question is no error yet: loading the list asks it.
func (w wordfile) readOnce(in io.Reader, path string) (_ wordfile, err error) {
	var data bytes.Buffer
	w.list, err = load.List(io.TeeReader(in, &data), path, w.reading.options())
	if spellingsIn(err) != nil {
		w.undecoded, err = &undecoded{path: path, data: data.Bytes()}, nil
	}
	return w, err
}

// decoded fills in a list that readOnce could not, as far as its question has been answered.
func (w wordfile) decoded() (_ wordfile, err error) {
	u := w.undecoded
	w.reading.chosen.LegacyEncoding, _ = u.encoding.Load().(string)
	w.list, err = load.List(bytes.NewReader(u.data), u.path, w.reading.options())
	return w, withQuestion(err, EncodingQuestion{settle: func(encoding string) error {
		u.encoding.Store(encoding)
		return nil
	}})
}
