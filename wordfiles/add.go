package wordfiles

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// ErrDuplicate is matched by the error of [Library.Add] when the wordfile has
// the entry already.
var ErrDuplicate error = constError("already in the list")

// Add appends an entry to a wordfile, in the file's own encoding, separator and
// line ends, and returns where it went. With no answers it is a copied word. A
// prompt that is there already gains any new answers.
//
// A built-in wordfile, the system's, another game's, or a read-only one is first copied to the
// player's folder. A new name or path creates the file. Add refuses an entry
// that would not read back as given, or would change how the others read, and
// several processes may add to one file at once.
func (l Library) Add(nameOrPath string, e Entry, opts Options) (Source, error) {
	return l.AddContext(context.Background(), nameOrPath, e, opts)
}

// AddContext is Add, but stops waiting for the file's lock when ctx ends.
func (l Library) AddContext(ctx context.Context, nameOrPath string, e Entry, opts Options) (Source, error) {
	e, err := cleanEntry(e)
	if err != nil {
		return Source{}, inFile(nameOrPath, err)
	}
	added, err := l.addAll(ctx, nameOrPath, batch{entries: []Entry{e}}, opts)
	return added.Source, err
}

// Added tells what became of some entries.
type Added struct {
	Source          Source
	New, Duplicates []Entry
}

// AddRows is AddContext for the entries of a text, which is read as a wordfile without a title. They are stored in one
// write, or none of them is. Duplicates are passed over, and are an error only if there is nothing else.
func (l Library) AddRows(ctx context.Context, nameOrPath, rows string, opts Options) (Added, error) {
	// One row is never a header, even if it is "front,back".
	list, err := Read(strings.NewReader(rows), "-", Options{NoTitle: true, NoHeader: countBreaks(strings.TrimSpace(rows)) == 0})
	if err != nil {
		if inner, ok := errors.AsType[*fileError](err); ok {
			err = &fileError{"the rows", inner.line, inner.err}
		}
		return Added{}, err
	}
	b := batch{glosses: list.Glosses}
	for e := range list.All() {
		if e.Copied() {
			e.Answers = nil
		}
		b.entries = append(b.entries, Entry{e.Prompt, slices.Clone(e.Answers)})
	}
	return l.addAll(ctx, nameOrPath, b, opts)
}

// A batch is clean entries with distinct prompts.
type batch struct {
	entries []Entry
	glosses bool
}

func (l Library) addAll(ctx context.Context, nameOrPath string, b batch, opts Options) (Added, error) {
	var added Added
	source, err := l.change(ctx, nameOrPath, opts, func(data, path string, opts Options) (changed string, err error) {
		changed, added, err = withEntries(data, path, b, opts)
		return changed, err
	})
	added.Source = source
	return added, err
}

// cleanEntry returns e as the reader would give it.
func cleanEntry(e Entry) (Entry, error) {
	texts := append([]string{e.Prompt}, e.Answers...)
	for i, text := range texts {
		if !utf8.ValidString(text) {
			return e, fmt.Errorf("%s is not UTF-8; check the terminal's encoding", excerpt(text))
		}
		texts[i] = printable(text)
	}
	if texts[0] == "" {
		return e, errors.New("the prompt is empty; give a word to add")
	}
	return Entry{texts[0], distinct(texts[1:])}, nil
}

// A newRow is an entry as it is to be written. It takes its lesson or tags from the cells of like.
type newRow struct {
	Entry
	like row
}

// withEntries returns the bytes of a file with a batch added. The old bytes all stay.
func withEntries(data, path string, b batch, opts Options) (string, Added, error) {
	prompts := map[string]bool{}
	for _, e := range b.entries {
		prompts[e.Prompt] = true
	}
	d, known, err := locate(data, path, opts, prompts)
	if err == nil && d.blank {
		if data, err = blankFile(path, opts); err == nil {
			d, err = parse(data, path, opts)
		}
	}
	if err != nil {
		return "", Added{}, err
	}
	rows, added := d.rowsFor(b, known)
	if len(rows) == 0 {
		return "", added, fmt.Errorf("%s is %w", excerpt(b.entries[0].Prompt), ErrDuplicate)
	}
	changed, err := d.appendRows(data, rows, opts)
	return changed, added, err
}

// rowsFor returns the rows that give the document what it lacks of a batch.
func (d *document) rowsFor(b batch, known map[string][]row) (rows []newRow, added Added) {
	has := map[string][]string{}
	for _, e := range b.entries {
		has[e.Prompt] = nil
	}
	for old := range d.list.All() {
		if _, wanted := has[old.Prompt]; wanted {
			has[old.Prompt] = withParts(old, d.list.Glosses).Answers
		}
	}
	for _, given := range b.entries {
		e, old := withParts(given, b.glosses && !d.list.Glosses), has[given.Prompt]
		e.Answers = slices.DeleteFunc(e.Answers, func(answer string) bool { return slices.Contains(old, answer) })
		if old != nil && len(e.Answers) == 0 {
			added.Duplicates = append(added.Duplicates, given)
			continue
		}
		added.New = append(added.New, given)
		var like row
		if found := known[e.Prompt]; found != nil {
			like = found[0]
		}
		for _, part := range d.fit(e, d.answerColumns(len(e.Answers))) {
			rows = append(rows, newRow{part, like})
		}
	}
	return rows, added
}

// withParts returns a copy of e. If its answers are glosses, their parts become answers too.
func withParts(e Entry, glosses bool) Entry {
	answers := slices.Clone(e.Answers)
	if glosses && !e.Copied() {
		for _, gloss := range e.Answers {
			answers = append(answers, GlossParts(gloss)...)
		}
	}
	return Entry{e.Prompt, distinct(answers)}
}

// appendRows adds rows at the end of the document's entries, and proves that the file then reads as it should.
func (d *document) appendRows(data string, rows []newRow, opts Options) (string, error) {
	entries := d.newPacker(d.list.Len()+len(rows), len(d.list.packed)+maxLineSize)
	for old := range d.list.All() {
		entries.add(old.Prompt, old.Answers)
	}
	for _, r := range rows {
		entries.add(r.Prompt, slices.Clone(r.Answers))
	}
	want := entries.finish()
	tail, err := encode(d.tail, d.charset)
	if err != nil {
		return "", err
	}
	head, found := strings.CutSuffix(data, tail)
	for _, cautious := range []bool{false, true} {
		text, err := d.spell(rows, opts.Tags, cautious)
		if err == nil {
			text, err = encode(text, d.charset)
		}
		switch {
		case err != nil:
			return "", err
		case len(data)+len(text) > maxFileSize:
			return "", errTooLarge
		case found && d.wouldRead(head+text+tail, want):
			return head + text + tail, nil
		}
	}
	return "", fmt.Errorf("%s is not added, since the file would then be read differently; %s", excerpt(rows[0].Prompt), settleAdvice)
}

const settleAdvice = "change it in an editor or a spreadsheet"

// wouldRead reports whether other bytes for the document would keep its title, and give these packed entries.
func (d *document) wouldRead(data, want string) bool {
	again, err := parse(data, d.name, d.opts)
	return err == nil && again.list.packed == want && again.list.Title == d.list.Title
}
