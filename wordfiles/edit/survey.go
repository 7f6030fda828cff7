// Package edit changes the bytes of a wordfile: it adds, edits, removes and merges entries. A change touches only its own
// rows, and is refused unless the file then reads back as it should. Nothing here opens a file.
package edit

import (
	"cmp"
	"errors"
	"hash/maphash"
	"path/filepath"
	"slices"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/load"
	"typelane/wordfiles/plaintext"
	"typelane/wordfiles/read"
)

// A document is a file that has been read, with the methods that write in its layout.
type document struct{ *load.Document }

func parse(data, path string, opts wordfiles.Options, visit load.Visitor) (document, error) {
	d, err := load.Parse(data, path, opts, visit)
	return document{d}, err
}

func (d document) isWords() bool { return d.File.Kind == wordfiles.Words }

func (d document) separator() string { return d.File.Syntax.Separator }

func (d document) newline() string {
	return plaintext.LineEnd(d.File.Text.Head + plaintext.Head(d.File.Text.Inside))
}

// isBlank reports whether the file has nothing but white space.
func (d document) isBlank() bool {
	return d.File.ReadOnly == "" && d.File.Text.Head == "" && strings.TrimSpace(d.File.Text.Inside) == ""
}

// refuseFormat returns the error for a format that typelane cannot write, or nil if none is named. The list may be nil.
func refuseFormat(name string, list *wordfiles.List) error {
	if name == "" {
		return nil
	}
	remedy := wordfiles.Remedy{Advice: "change it in its own program"}
	if list == nil || !list.HasOptions() { // The copy of a quiz with options cannot be written to either.
		remedy.Command = "make a copy with `typelane words import` and change that"
	}
	return wordfiles.Errorf("typelane cannot write to %s", name).With(remedy)
}

// cardOf returns what a row with some cells would be played as.
func (d document) cardOf(cells []string) wordfiles.Entry {
	return firstCard(d.AppendCards(nil, wordfiles.TableRow{Cells: cells}, &wordfiles.Notes{}))
}

// firstCard returns the card that a row goes by. A word that is copied has no answers, and a row with no card no prompt.
func firstCard(cards []wordfiles.Entry) (card wordfiles.Entry) {
	if len(cards) > 0 {
		card.Prompt = cards[0].Prompt
	}
	if len(cards) > 0 && !cards[0].Copied() {
		card.Answers = cards[0].Answers
	}
	return card
}

// writtenOf returns the prompt cell of a row and its answer cells, with their markup and any repeats.
func (d document) writtenOf(r wordfiles.TableRow) wordfiles.Entry {
	written := wordfiles.Entry{Prompt: r.Cell(d.Layout.Prompt)}
	for _, column := range d.answerColumns(len(r.Cells)) {
		if cell := r.Cell(column); cell != "" {
			written.Answers = append(written.Answers, cell)
		}
	}
	return written
}

// answerColumns returns the columns that can hold answers, in a row of at least so many cells.
func (d document) answerColumns(cells int) []int {
	columns := slices.Collect(d.Layout.AnswersOf(max(cells, d.Layout.Width)))
	return slices.DeleteFunc(columns, func(column int) bool { return column == d.Layout.Prompt })
}

// A survey is a file that is about to be changed, or has just been.
type survey struct {
	document
	data string
	// cards has a hash of the card of each row that makes one, which is enough to tell whether a change disturbs it.
	cards []uint64
	// found has the rows that were asked for, and lessonEnds the last row under each lesson's heading.
	found      []placedRow
	lessonEnds map[string]place
}

// A place is where a row is: its index among the cards, and its first and last lines.
type place struct{ index, line, lastLine int }

type placedRow struct {
	wordfiles.TableRow
	at   place
	card wordfiles.Entry
}

// surveyOf reads a file that can be changed, and keeps the rows that make a wanted card.
func surveyOf(data, path string, opts wordfiles.Options, wanted func(index int, card wordfiles.Entry) bool) (*survey, error) {
	s := &survey{data: data, lessonEnds: map[string]place{}}
	d, err := parse(data, path, opts, func(r wordfiles.TableRow, cards []wordfiles.Entry) {
		if cards == nil {
			return
		}
		at := place{len(s.cards), r.Line, r.Line + plaintext.CountBreaks(r.Text)}
		s.cards, s.lessonEnds[r.Lesson] = append(s.cards, hashOf(cards[0])), at
		if slices.ContainsFunc(cards, func(card wordfiles.Entry) bool { return wanted(at.index, card) }) {
			s.found = append(s.found, placedRow{r, at, firstCard(cards)})
		}
	})
	s.document = d
	return s, cmp.Or(refuseFormat(d.File.ReadOnly, d.List), err)
}

var cardSeed = maphash.MakeSeed()

func hashOf(card wordfiles.Entry) uint64 {
	hash := maphash.String(cardSeed, card.Prompt)
	for i := 0; i < len(card.Answers) && !card.Copied(); i++ {
		hash = 31*hash + maphash.String(cardSeed, card.Answers[i])
	}
	return hash
}

// readBack surveys other bytes for the file, and keeps the row at an index. It reports whether the title is as it was.
func (s *survey) readBack(data string, index int) (again *survey, ok bool) {
	again, err := surveyOf(data, s.File.Name, s.Options, func(i int, _ wordfiles.Entry) bool { return i == index })
	return again, err == nil && len(data) <= wordfiles.MaxFileSize && again.List.Title == s.List.Title
}

// wouldRead reports whether other bytes for the file would keep its title, and give these cards.
func (s *survey) wouldRead(data string, cards []uint64) bool {
	again, ok := s.readBack(data, -1)
	return ok && slices.Equal(again.cards, cards)
}

const settleAdvice = "change it in an editor or a spreadsheet"

// rewritten returns the bytes of the file after a change to its text, which comes with nothing cleaned.
func (s *survey) rewritten(change func(text string) (string, error)) (string, error) {
	encoding := s.File.Encoding
	text := encoding.Decode(s.data)
	if again, err := encoding.Encode(text); err != nil || encoding.Mark+again != s.data {
		return "", errors.New("some of its bytes would be lost in writing it as " + encoding.Name + "; save it as UTF-8 first")
	}
	text, err := change(text)
	if err == nil {
		text, err = encoding.Encode(text)
	}
	return encoding.Mark + text, err
}

// inFence returns a text after a change to what is inside any Markdown fence.
func (d document) inFence(text string, change func(inside string) (string, error)) (string, error) {
	fenced := read.Unfence(text, strings.ToLower(filepath.Ext(d.File.Name)))
	inside, err := change(fenced.Inside)
	return fenced.Head + inside + fenced.Tail, err
}
