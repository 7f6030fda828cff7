package wordfiles

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"typelane/wordfiles/plaintext"
)

// AddRows is Add for the entries of a text, which is read as a wordfile without a title. They are stored in one
// write, or none of them is. Duplicates are passed over, and are an error only if there is nothing else.
func (l Library) AddRows(ctx context.Context, nameOrPath, rows string, opts Options) (Added, error) {
	return l.addText(ctx, nameOrPath, rows, opts, (*pasted).addEntries)
}

// Paste is AddRows for rows that are laid out as the list's own are. If the list is a table, their cells go into its
// columns as they stand.
func (l Library) Paste(ctx context.Context, nameOrPath, rows string, opts Options) (Added, error) {
	return l.addText(ctx, nameOrPath, rows, opts, (*pasted).addCells)
}

func (l Library) addText(ctx context.Context, nameOrPath, text string, opts Options, add func(p *pasted, into *document, data string, opts Options) (string, Added, error)) (Added, error) {
	p, err := readPasted(text)
	if err != nil {
		return Added{}, err
	}
	var added Added
	source, err := l.change(ctx, nameOrPath, Change{Kind: Adding}, opts, func(data, path string, opts Options) (string, error) {
		into, err := parse(data, path, opts)
		if err == nil {
			data, added, err = add(p, into, data, opts)
		}
		return data, err
	})
	added.Source = source
	return added, err
}

// pasted is a text of rows that has been read.
type pasted struct {
	list   *List
	header []string
	rows   [][]string
	// width counts the cells of the widest row, with any empty ones at its end.
	width int
}

func readPasted(text string) (*pasted, error) {
	name := "-"
	if strings.Contains(text, "\t") {
		name = "rows.tsv" // They come from a spreadsheet, whose cells may have several lines.
	}
	// One row is never a header, even if it is "front,back".
	opts := Options{NoTitle: true, NoHeader: plaintext.CountBreaks(strings.TrimSpace(text)) == 0}
	p := &pasted{}
	d, err := eachRow(text, name, opts, func(d *document, r row, _ Entry) {
		p.rows = append(p.rows, slices.Clone(r.cells))
		p.width = max(p.width, len(r.cells))
		if d.format != monkeytype && d.converted == "" {
			p.width = max(p.width, len(d.spansOf(r.text)))
		}
	})
	if err == nil && d.list.Len() == 0 {
		err = d.noEntriesError()
	}
	if err != nil {
		return nil, InFile("the rows", err)
	}
	p.list, p.header = d.list, d.list.Reading.Header()
	return p, nil
}

// addEntries adds the cards that the rows make by themselves.
func (p *pasted) addEntries(into *document, data string, opts Options) (string, Added, error) {
	var entries []Entry
	for e := range p.list.All() {
		var answers []string
		if !e.Copied() {
			// An alternative that the list would not find in its answer becomes one of its own.
			found := into.list.Accepted(e)
			missed := slices.DeleteFunc(p.list.Accepted(e), func(part string) bool { return slices.Contains(found, part) })
			answers = slices.Concat(e.Answers, missed)
		}
		entries = append(entries, Entry{e.Prompt, answers})
	}
	return withEntries(data, into.name, entries, opts)
}

// addCells adds the rows cell by cell, if the list has columns that they fit.
func (p *pasted) addCells(into *document, data string, opts Options) (string, Added, error) {
	if into.blank || into.separator == "" || into.hasNoColumns() || p.width == 1 {
		return p.addEntries(into, data, opts)
	}
	header := into.list.Reading.Header()
	columns := p.columnsIn(into, header)
	switch {
	case columns == nil && p.header != nil:
		return p.addEntries(into, data, opts) // Their own header tells which columns to take.
	case columns == nil:
		return "", Added{}, fmt.Errorf("the rows have %d columns, and the list only %d; copy just the list's columns", p.width, into.width())
	}
	var rows [][]string
	var cards []Entry
	for _, given := range p.rows {
		var cells []string
		for i, cell := range given {
			cells = withCell(cells, columns[i], cell)
		}
		card := into.cardOf(row{cells: cells})
		switch {
		case slices.Equal(cells, header):
			continue
		case card.Prompt == "":
			return "", Added{}, Errorf("the row %s has nothing in column %d, which holds the prompts", Excerpt(strings.Join(given, " ")), into.columns.prompt+1)
		}
		rows, cards = append(rows, cells), append(cards, card)
	}
	if rows == nil {
		return "", Added{}, errors.New("the rows hold only the list's header; copy the rows below it")
	}
	return withCells(data, into.name, rows, cards, opts)
}

// columnsIn returns the list's column for each of the rows' own, or nil if there are too many. A header settles that by
// its names. Rows that have just enough cells for the columns that are played fill those, and wider ones fill all.
func (p *pasted) columnsIn(into *document, header []string) []int {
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
	played := append(into.answerColumns(0), into.columns.prompt)
	slices.Sort(played)
	switch {
	case len(named) == len(p.header) && len(named) >= filled:
		return named
	case p.width <= len(played):
		return played
	case filled > into.width() && (p.header != nil || !into.columns.openEnded || into.columns.maxCells > 0):
		return nil
	}
	all := make([]int, filled)
	for i := range all {
		all[i] = i
	}
	return all
}

// width counts the columns of a table.
func (d *document) width() int { return max(d.columns.width, d.columns.widest) }

// withCells is withEntries for rows that are laid out already. One that names no lesson gets one as an entry would.
func withCells(data, path string, rows [][]string, cards []Entry, opts Options) (string, Added, error) {
	a, err := newAddition(data, path, cards, opts)
	if err != nil {
		return "", Added{}, err
	}
	for i, card := range cards {
		if _, isNew := a.admit(card); !isNew {
			continue
		}
		r := row{cells: rows[i]}
		for column, tag := range a.tagCells(a.first[card.Prompt].row, a.picked) {
			if tag != "" && r.cell(column) == "" {
				r.cells = withCell(r.cells, column, tag)
			}
		}
		a.rows = append(a.rows, newRow{card, r.cells, a.sectionFor(card.Prompt)})
	}
	changed, err := a.write()
	return changed, a.Added, err
}
