package wordfiles

import (
	"errors"
	"hash/maphash"
	"slices"

	"typelane/wordfiles/plaintext"
)

// This file is all that the code which changes a file asks of the reader: which rows make which cards.

// eachRow parses a whole file, whatever part the options pick, and visits each row below its heading. A row that has
// no prompt makes a card that has none. The row's cells last only until the next visit.
func eachRow(data, path string, opts Options, visit func(d *document, r row, card Entry)) (*document, error) {
	opts.Tags = nil
	d := newDocument(path, opts)
	d.onRow = func(r row, _ string) { visit(d, r, d.cardOf(r)) }
	if err := d.read(data); err != nil || d.format != monkeytype {
		return d, err
	}
	text, err := d.decode(data)
	for _, element := range d.wordElements(text) {
		visit(d, row{text: element.word, cells: []string{element.word}}, Entry{Prompt: element.word})
	}
	return d, err
}

// cardOf returns what one row is played as. A word that is copied has no answers.
func (d *document) cardOf(r row) Entry {
	prompt, answers := d.entry(&r, nil)
	if card := (Entry{prompt, distinct(answers)}); !card.Copied() {
		return card
	}
	return Entry{Prompt: prompt}
}

// writtenOf returns the prompt cell of a row and its answer cells, with their markup and any repeats.
func (d *document) writtenOf(r row) Entry {
	written := Entry{Prompt: r.cell(d.columns.prompt)}
	for _, column := range d.answerColumns(len(r.cells)) {
		if cell := r.cell(column); cell != "" {
			written.Answers = append(written.Answers, cell)
		}
	}
	return written
}

// answerColumns returns the columns that can hold answers, in a row of at least so many cells.
func (d *document) answerColumns(cells int) []int {
	columns := slices.Collect(d.columns.answersOf(max(cells, d.columns.width)))
	return slices.DeleteFunc(columns, func(column int) bool { return column == d.columns.prompt })
}

// A survey is a file that is about to be changed, or has just been.
type survey struct {
	*document
	data string
	// cards has a hash of the card of each row that makes one, which is enough to tell whether a change disturbs it.
	cards []uint64
	// found has the rows that were asked for, and sectionEnds the last row under each lesson's heading.
	found       []placedRow
	sectionEnds map[string]place
}

// A place is where a row is: its index among the cards, and its first and last lines.
type place struct{ index, line, lastLine int }

type placedRow struct {
	row
	at      place
	card    Entry
	section string
}

// surveyOf reads a file that can be changed, and keeps the rows that are wanted.
func surveyOf(data, path string, opts Options, wanted func(index int, card Entry) bool) (*survey, error) {
	s := &survey{data: data, sectionEnds: map[string]place{}}
	d, err := eachRow(data, path, opts, func(d *document, r row, card Entry) {
		if card.Prompt == "" {
			return
		}
		at := place{len(s.cards), r.line, r.line + plaintext.CountBreaks(r.text)}
		s.cards, s.sectionEnds[d.tags.section] = append(s.cards, hashOf(card)), at
		if wanted(at.index, card) {
			r.cells = slices.Clone(r.cells)
			s.found = append(s.found, placedRow{r, at, card, d.tags.section})
		}
	})
	if d.converted != "" {
		return nil, d.converted.refusal()
	}
	s.document = d
	return s, err
}

var cardSeed = maphash.MakeSeed()

func hashOf(card Entry) uint64 {
	hash := maphash.String(cardSeed, card.Prompt)
	for i := 0; i < len(card.Answers) && !card.Copied(); i++ {
		hash = 31*hash + maphash.String(cardSeed, card.Answers[i])
	}
	return hash
}

// readBack surveys other bytes for the file, and keeps the row at an index. It reports whether the title is as it was.
func (s *survey) readBack(data string, index int) (again *survey, ok bool) {
	again, err := surveyOf(data, s.name, s.opts, func(i int, _ Entry) bool { return i == index })
	return again, err == nil && len(data) <= MaxFileSize && again.list.Title == s.list.Title
}

// wouldRead reports whether other bytes for the file would keep its title, and give these cards.
func (s *survey) wouldRead(data string, cards []uint64) bool {
	again, ok := s.readBack(data, -1)
	return ok && slices.Equal(again.cards, cards)
}

const settleAdvice = "change it in an editor or a spreadsheet"

// asWritten decodes a file with nothing cleaned or repaired. encoded is the way back to its bytes.
func (d *document) asWritten(data string) (text string, encoded func(text string) (string, error), err error) {
	text, err = d.charset.Decode(data)
	if err != nil {
		return "", nil, err
	}
	inCharset := func(text string) (string, error) {
		if d.charset.Name == "utf-8" {
			return text, nil // which lets stray bytes stay
		}
		return encode(text, d.charset)
	}
	again, err := inCharset(text)
	markSize := len(data) - len(again)
	if err != nil || markSize < 0 || data[markSize:] != again {
		return "", nil, errors.New("some of its bytes would be lost in writing it as " + d.charset.Name + "; save it as UTF-8 first")
	}
	return text, func(text string) (string, error) {
		text, err := inCharset(text)
		return data[:markSize] + text, err
	}, nil
}
