package wordfiles

import (
	"fmt"
	"slices"
)

// readLines reads a text of rows, which may stand in Markdown.
func (d *document) readLines(b body) error {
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
	d.own = d.isOwnFormat(b)
	if !d.own && d.format != anki && declared.separator == "" {
		if table, found := d.markdownTable(b); found {
			return d.readTable(table)
		}
		if table, found := d.twoLineCards(b); found {
			return d.readTable(table)
		}
		b = d.markdownList(b)
	}
	b, sample := d.chooseSeparator(b, declared)
	return d.readRows(b, lines, sample, declared)
}

// readRows makes the list from a text of so many lines, once its separator is known.
func (d *document) readRows(b body, lines int, sample []row, declared directives) error {
	// Whatever its extension, a file that commas don't divide is a table.
	exported := declared.separator != "" || d.separator != "," && d.separator != ""
	top := d.readHeading(sample, exported)
	shown := top
	defer func() { d.describe(shown) }()
	if declared.columnNames != "" && d.separator != "" {
		names := scanner{body: body{declared.columnNames, declared.line}, separator: d.separator, notes: &Notes{}}
		top.header = row{}
		if r := names.next(); r != nil {
			top.header = *r
		}
	}
	if len(top.entries) == 0 {
		d.onlyHeaderLine = top.header.line
	}
	isNative := d.format == native && !exported && d.titleLine > 0 && top.header.cells == nil
	d.literal = d.own || isNative || d.separator == ""
	d.list.Glosses = d.format != native || exported || top.header.cells != nil && IsPiped(d.name)
	d.recogniseDeck(top.entries, declared)
	if !d.literal && mostHaveSeveralCells(top.entries) {
		top.entries = slices.DeleteFunc(slices.Clone(top.entries), func(r row) bool {
			return sectionName(r) != "" || slices.Equal(r.cells, top.header.cells)
		})
	}
	if err := d.chooseColumns(top, declared.roles); err != nil {
		return err
	}
	d.review(top)
	return d.readEntries(b, top, d.newPacker(lines, len(b.text)))
}

// newPacker returns a packer that merges entries as this document does.
func (d *document) newPacker(maxEntries, size int) *packer {
	p := newPacker(maxEntries, size)
	p.dropCopies = d.list.Glosses && !d.literal
	return p
}

func (d *document) scan(b body, notes *Notes) *scanner {
	s := &scanner{body: b, separator: d.separator, byScript: d.byScript, notes: notes}
	s.multiline = d.format == spreadsheet || d.format == anki
	s.hashRows = d.format == spreadsheet && d.separator != "" && !d.byScript
	return s
}

func (d *document) readEntries(b body, top heading, entries *packer) error {
	s := d.scan(b, &d.notes)
	progress := progressMeter{report: d.opts.Progress, total: len(b.text)}
	hasPairs := mostHaveSeveralCells(top.entries) && (d.columns.hasAnswers() || d.columns.width == 1 && d.columns.openEnded)
	d.columns.widest = len(top.header.cells)
	var answers []string
	for r := s.next(); r != nil; r = s.next() {
		progress.reach(len(b.text) - len(s.text))
		if r.cells == nil && r.line != d.titleLine {
			d.notes.Advise(r.line, Advice("put it in quotes to make it an entry"), "a comment, so left out")
		}
		if r.cells == nil || hasPairs && !d.literal && d.startsSection(r) || r.line <= top.lastLine || d.isTableDecoration(r, top.header.cells) {
			continue
		}
		d.columns.widest = max(d.columns.widest, len(r.cells))
		if d.isDeck && d.isImageOcclusion(r) {
			d.notes.Add(r.line, "left out, since it hides parts of a picture")
			continue
		}
		var prompt string
		prompt, answers = d.entry(r, answers[:0])
		if d.onRow != nil {
			d.onRow(*r, prompt)
		}
		switch {
		case prompt == "":
			d.notes.Add(r.line, "left out, since column %d has no prompt", d.columns.prompt+1)
			continue
		case !d.tags.keeps(r, d.columns.tags):
			continue
		case len(answers) == 0 && hasPairs && d.list.Glosses:
			d.notes.Add(r.line, "%s has no answer, so it is typed as it stands", Excerpt(prompt))
		case len(r.cells) > d.columns.maxCells && d.columns.maxCells > 0:
			d.notes.Advise(r.line, Advice(fmt.Sprintf("if one holds %q, put it in quotes", d.separator)), "more cells than the header has")
		}
		entries.add(prompt, answers)
	}
	widest := d.columns.widest
	if wanted := slices.Max(append([]int{d.opts.PromptColumn}, d.opts.AnswerColumns...)); wanted > widest && widest > 0 {
		return ErrorAt(b.line, "there is no column %d, only %d", wanted, widest).
			With(Reread("check --prompt-column, --answer-columns and --separator"))
	}
	d.list.packed, d.list.count = entries.finish(), entries.count
	progress.finish()
	return nil
}

// isTableDecoration reports whether r is a second header, or the rule of a Markdown table.
func (d *document) isTableDecoration(r *row, header []string) bool {
	if len(header) > 1 && slices.Equal(r.cells, header) && countLooseNames(r.cells) >= 2 {
		d.notes.Add(r.line, "the header again, so left out")
		return true
	}
	return d.separator == "|" && isTableRule(r.text)
}
