package wordfiles

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Replace puts e in the place of the entry with a prompt. Only the cells that change are written again: other rows,
// other columns and the encoding stay. As with [Library.Add], a wordfile that is not the player's is copied first, and
// a change is refused if the file would not read back as it should.
func (l Library) Replace(ctx context.Context, nameOrPath, prompt string, e Entry, opts Options) (Source, error) {
	e, err := cleanEntry(e)
	if err != nil {
		return Source{}, inFile(nameOrPath, err)
	}
	return l.edit(ctx, nameOrPath, prompt, &e, opts)
}

// Remove is Replace with nothing: it takes out every row that has a prompt.
func (l Library) Remove(ctx context.Context, nameOrPath, prompt string, opts Options) (Source, error) {
	return l.edit(ctx, nameOrPath, prompt, nil, opts)
}

func (l Library) edit(ctx context.Context, nameOrPath, prompt string, e *Entry, opts Options) (Source, error) {
	if _, err := l.Find(nameOrPath); err != nil {
		return Source{}, err
	}
	return l.change(ctx, nameOrPath, opts, func(data, path string, opts Options) (string, error) {
		return withEdit(data, path, printable(prompt), e, opts)
	})
}

// locate is parse, and also returns the rows of some prompts.
func locate(data, name string, opts Options, prompts map[string]bool) (*document, map[string][]row, error) {
	opts.Tags = nil
	d, rows := newDocument(name, opts), map[string][]row{}
	d.onRow = func(r row, prompt string) {
		if prompts[prompt] {
			r.cells = slices.Clone(r.cells)
			rows[prompt] = append(rows[prompt], r)
		}
	}
	if err := d.read(data); d.converted == "" {
		return d, rows, err
	}
	return nil, nil, d.converted.refusal()
}

// withEdit returns the bytes of a file in which e, or nothing, has taken the place of a prompt's entry.
func withEdit(data, path, prompt string, e *Entry, opts Options) (string, error) {
	d, found, err := locate(data, path, opts, map[string]bool{prompt: true})
	if err != nil {
		return "", err
	}
	if err := d.checkEdit(prompt, e); err != nil {
		return "", err
	}
	mark, text, err := d.asWritten(data)
	if err != nil {
		return "", err
	}
	var parts []Entry
	var versions []string
	if rows := found[prompt]; rows == nil {
		parts, versions = editedJSON(text, prompt, e)
	} else if parts, versions, err = d.editedRows(text, rows, e); err != nil {
		return "", err
	}
	want := replaced(d.list, prompt, parts)
	for _, version := range versions {
		if version, err = d.inCharset(version); err != nil {
			return "", err
		}
		if len(mark+version) <= maxFileSize && d.wouldRead(mark+version, want) {
			return mark + version, nil
		}
	}
	return "", fmt.Errorf("%s is left as it is, since the file would not read back as it should; %s", excerpt(prompt), settleAdvice)
}

// checkEdit makes sure that an entry has the prompt, and that e would not merge with another.
func (d *document) checkEdit(prompt string, e *Entry) error {
	found := false
	for other := range d.list.All() {
		if other.Prompt == prompt {
			found = true
		} else if e != nil && other.Prompt == e.Prompt {
			return fmt.Errorf("%s is %w", excerpt(e.Prompt), ErrDuplicate)
		}
	}
	if !found {
		return fmt.Errorf("no entry has the prompt %s", excerpt(prompt))
	}
	return nil
}

// asWritten decodes a file with nothing cleaned or repaired, and returns its byte-order mark too.
func (d *document) asWritten(data string) (mark, text string, err error) {
	if d.converted != "" {
		return "", "", d.converted.refusal()
	}
	if text, err = d.charset.Decode(data); err != nil {
		return "", "", err
	}
	again, err := d.inCharset(text)
	mark, same := strings.CutSuffix(data, again)
	if err != nil || !same {
		return "", "", errors.New("some of its bytes would be lost in writing it as " + d.charset.Name + "; save it as UTF-8 first")
	}
	return mark, text, nil
}

// inCharset is the reverse of decoding, and so lets stray bytes stay in UTF-8.
func (d *document) inCharset(text string) (string, error) {
	if d.charset.Name == "utf-8" {
		return text, nil
	}
	return encode(text, d.charset)
}

// replaced returns the packed entries of a list, with some parts in the place of one.
func replaced(list *List, prompt string, parts []Entry) string {
	entries := newPacker(list.Len()+len(parts), len(list.packed))
	for e := range list.All() {
		if e.Prompt != prompt {
			entries.add(e.Prompt, e.Answers)
			continue
		}
		for _, part := range parts {
			entries.add(part.Prompt, slices.Clone(part.Answers))
		}
	}
	return entries.finish()
}
