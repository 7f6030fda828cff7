package wordfiles

import (
	"slices"
	"strings"
)

// readRows reads every format but JSON.
func (d *document) readRows(b body) error {
	lines, err := countLines(b.text, b.line)
	if err != nil {
		return err
	}
	if d.extension == ".csv" || d.extension == ".tsv" {
		d.format = spreadsheet
	}
	b, declared, err := d.readDirectives(b)
	if err != nil {
		return err
	}
	switch {
	case d.opts.Separator != "":
		d.separator = namedSeparator(d.opts.Separator)
	case declared.leftOut != nil && declared.separator != "" && b.text != "" && !strings.Contains(b.text, declared.separator):
		// The deck has several columns, so a spreadsheet must have saved it again.
		d.separator = d.guessSeparator(b)
		d.notes.add(b.line, "no row holds the #separator, so they are split at %q; use --separator if that is wrong", d.separator)
	case declared.separator != "":
		d.separator = declared.separator
	default:
		d.separator = d.guessSeparator(b)
	}
	// Whatever its extension, a file of tabs or semicolons came from a spreadsheet.
	exported := declared.separator != "" || d.separator == "\t" || d.separator == ";"

	sample := d.sample(b)
	top := d.readHeading(sample, exported)
	defer func() { d.describe(sample, top) }()
	if declared.columnNames != "" && d.separator != "" {
		names := scanner{body: body{declared.columnNames, declared.line}, separator: d.separator, notes: &noteList{}}
		top.header, _ = names.next()
	}
	if len(top.entries) == 0 {
		d.onlyHeaderLine = top.header.line
	}
	if err := d.chooseColumns(top, declared.leftOut); err != nil {
		return err
	}
	d.list.Glosses = d.format != native || exported || top.header.cells != nil && isPiped(d.name)
	if d.opts.Separator == "" && !mostHaveSeveralCells(top.entries) {
		d.noteOtherSeparator(top.entries)
	}
	return d.readEntries(b, top, newPacker(lines, len(b.text)))
}

func (d *document) scan(b body, notes *noteList) *scanner {
	return &scanner{body: b, separator: d.separator, multiline: d.format != native, notes: notes}
}

// sample returns the first rows of b, with one comment if that comes first.
func (d *document) sample(b body) []row {
	const maxRows = 100
	var rows []row
	s := d.scan(b, &noteList{})
	for cells := 0; len(rows) < maxRows && (cells < maxColumns || len(rows) < 3); {
		r, ok := s.next()
		if !ok {
			break
		}
		if r.cells != nil || rows == nil {
			r.cells = slices.Clone(r.cells)
			rows, cells = append(rows, r), cells+len(r.cells)
		}
	}
	return rows
}

func (d *document) readEntries(b body, top heading, entries *packer) error {
	s := d.scan(b, &d.notes)
	progress := progressMeter{report: d.opts.Progress, total: len(b.text)}
	expectAnswers := d.list.Glosses && mostHaveSeveralCells(top.entries) && d.columns.hasAnswers()
	d.columns.widest = len(top.header.cells)
	var answers []string
	for {
		r, ok := s.next()
		if !ok {
			break
		}
		progress.reach(len(b.text) - len(s.text))
		if r.cells == nil && r.line != d.titleLine {
			d.notes.add(r.line, "a comment, so left out; put it in quotes to make it an entry")
		}
		if r.cells == nil || r.line <= top.lastLine || d.isTableDecoration(r, top.header) {
			continue
		}
		d.columns.widest = max(d.columns.widest, len(r.cells))
		if !d.tags.keeps(r, d.columns.tags) {
			continue
		}
		e := d.entry(r, answers[:0])
		answers = e.Answers
		switch {
		case e.Prompt == "":
			d.notes.add(r.line, "left out, since column %d has no prompt", d.columns.prompt+1)
			continue
		case len(answers) == 0 && expectAnswers:
			d.notes.add(r.line, "%s has no answer, so it is typed as it stands", excerpt(e.Prompt))
		case len(r.cells) > d.columns.maxCells && d.columns.maxCells > 0:
			d.notes.add(r.line, "more cells than the header has; if one holds %q, put it in quotes", d.separator)
		}
		if d.onRow != nil {
			d.onRow(r, e.Prompt)
		}
		entries.add(e)
	}
	widest := d.columns.widest
	if wanted := slices.Max(append([]int{d.opts.PromptColumn}, d.opts.AnswerColumns...)); wanted > widest && widest > 0 {
		return atLine(b.line, "there is no column %d, only %d; check --prompt-column, --answer-columns and --separator", wanted, widest)
	}
	d.list.packed, d.list.count = entries.finish(), entries.count
	progress.finish()
	return nil
}

// isTableDecoration reports whether r is a second header, or the rule of a Markdown table.
func (d *document) isTableDecoration(r, header row) bool {
	if len(header.cells) > 1 && slices.Equal(r.cells, header.cells) && countColumnNames(r.cells) >= 2 {
		d.notes.add(r.line, "the header again, so left out")
		return true
	}
	return d.separator == "|" && strings.Contains(r.text, "---") && strings.Trim(r.text, "|-: ") == ""
}

// entry makes an entry of the chosen columns of r, appending to answers.
func (d *document) entry(r row, answers []string) Entry {
	text := func(column int) string {
		if d.html {
			return htmlText(r.cell(column))
		}
		if d.format == anki {
			return tidy(withoutSounds(r.cell(column)))
		}
		return r.cell(column)
	}
	prompt := text(d.columns.prompt)
	if d.format == anki && strings.Contains(prompt, "{{c") {
		// The other fields of a cloze note are remarks, not answers.
		if gapped, answer := openCloze(prompt); answer != "" {
			return Entry{gapped, append(answers, answer)}
		}
	}
	for column := range d.columns.answersOf(len(r.cells)) {
		if answer := text(column); answer != "" {
			answers = append(answers, answer)
		}
	}
	return Entry{prompt, answers}
}
