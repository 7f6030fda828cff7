package edit

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"typelane/wordfiles"
	"typelane/wordfiles/plaintext"
	"typelane/wordfiles/read"
)

// Pasted is a text of rows that has been read, as a wordfile without a title.
type Pasted struct {
	list   *wordfiles.List
	header []string
	rows   [][]string
	// width counts the cells of the widest row, with any empty ones at its end.
	width int
}

// ReadPasted reads some rows that are to be added to a list.
func ReadPasted(text string) (*Pasted, error) {
	name := "-"
	if strings.Contains(text, "\t") {
		name = "rows.tsv" // They come from a spreadsheet, whose cells may have several lines.
	}
	// One row is never a header, even if it is "front,back".
	opts := wordfiles.Options{NoTitle: true, NoHeader: plaintext.CountBreaks(strings.TrimSpace(text)) == 0}
	p := &Pasted{}
	var texts []string
	d, err := parse(text, name, opts, func(r wordfiles.TableRow, _ []wordfiles.Entry) {
		p.rows, texts, p.width = append(p.rows, r.Cells), append(texts, r.Text), max(p.width, len(r.Cells))
	})
	if err == nil {
		err = d.RefuseEmpty()
	}
	if err != nil {
		return nil, wordfiles.InFile("the rows", err)
	}
	for _, text := range texts {
		p.width = max(p.width, len(d.File.Syntax.Spans(text)))
	}
	p.list, p.header = d.List, d.List.Reading.Header()
	return p, nil
}

// AddEntries adds the cards that the rows make by themselves.
func (p *Pasted) AddEntries(data, path string, opts wordfiles.Options) (string, Added, error) {
	into, err := parse(data, path, opts, nil)
	if err != nil {
		return "", Added{}, err
	}
	var entries []wordfiles.Entry
	for e := range p.list.All() {
		var answers []string
		if !e.Copied() {
			// An alternative that the list would not find in its answer becomes one of its own.
			found := into.List.Accepted(e)
			missed := slices.DeleteFunc(slices.Clone(p.list.Accepted(e)), func(part string) bool { return slices.Contains(found, part) })
			answers = slices.Concat(e.Answers, missed)
		}
		entries = append(entries, wordfiles.Entry{Prompt: e.Prompt, Answers: answers})
	}
	return Add(data, path, entries, opts)
}

// AddCells adds the rows cell by cell, if the list has columns that they fit.
func (p *Pasted) AddCells(data, path string, opts wordfiles.Options) (string, Added, error) {
	into, err := parse(data, path, opts, nil)
	if err != nil {
		return "", Added{}, err
	}
	if into.isBlank() || into.separator() == "" || into.hasNoColumns() || p.width == 1 {
		return p.AddEntries(data, path, opts)
	}
	header := into.List.Reading.Header()
	columns := p.columnsIn(into, header)
	switch {
	case columns == nil && p.header != nil:
		return p.AddEntries(data, path, opts) // Their own header tells which columns to take.
	case columns == nil:
		return "", Added{}, fmt.Errorf("the rows have %d columns, and the list only %d; copy just the list's columns", p.width, into.width())
	}
	var rows [][]string
	var cards []wordfiles.Entry
	for _, given := range p.rows {
		var cells []string
		for i, cell := range given {
			cells = read.WithCell(cells, columns[i], cell)
		}
		card := into.cardOf(cells)
		switch {
		case slices.Equal(cells, header):
			continue
		case card.Prompt == "":
			return "", Added{}, wordfiles.Errorf("the row %s has nothing in column %d, which holds the prompts", wordfiles.Excerpt(strings.Join(given, " ")), into.Layout.Prompt+1)
		}
		rows, cards = append(rows, cells), append(cards, card)
	}
	if rows == nil {
		return "", Added{}, errors.New("the rows hold only the list's header; copy the rows below it")
	}
	return withCells(data, path, rows, cards, opts)
}

// columnsIn returns the list's column for each of the rows' own, or nil if there are too many. A header settles that by
// its names. Rows that have just enough cells for the columns that are played fill those, and wider ones fill all.
func (p *Pasted) columnsIn(into document, header []string) []int {
	var named []int
	for _, name := range p.header {
		column := slices.IndexFunc(header, func(own string) bool { return strings.EqualFold(own, name) })
		if column >= 0 && !slices.Contains(named, column) {
			named = append(named, column)
		}
	}
	filled := 0
	for _, cells := range p.rows {
		filled = max(filled, len(cells))
	}
	played := append(into.answerColumns(0), into.Layout.Prompt)
	slices.Sort(played)
	switch {
	case len(named) == len(p.header) && len(named) >= filled:
		return named
	case p.width <= len(played):
		return played
	case filled > into.width() && (p.header != nil || !into.Layout.OpenEnded || into.Layout.MaxCells > 0):
		return nil
	}
	all := make([]int, filled)
	for i := range all {
		all[i] = i
	}
	return all
}

// width counts the columns of a table.
func (d document) width() int { return max(d.Layout.Width, d.Widest) }

// withCells is [Add] for rows that are laid out already. One that names no lesson gets one as an entry would.
func withCells(data, path string, rows [][]string, cards []wordfiles.Entry, opts wordfiles.Options) (string, Added, error) {
	a, err := newAddition(data, path, cards, opts)
	if err != nil {
		return "", Added{}, err
	}
	for i, card := range cards {
		if _, isNew := a.admit(card); !isNew {
			continue
		}
		r := wordfiles.TableRow{Cells: rows[i]}
		for column, tag := range a.tagCells(a.first[card.Prompt].TableRow, a.picked) {
			if tag != "" && r.Cell(column) == "" {
				r.Cells = read.WithCell(r.Cells, column, tag)
			}
		}
		a.rows = append(a.rows, newRow{card, r.Cells, a.lessonFor(card.Prompt)})
	}
	changed, err := a.write()
	return changed, a.Added, err
}
