package library

import (
	"context"

	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/plaintext"
)

// Add appends an entry to a wordfile, as [edit.Add] does, and returns where it went. With no answers it is a copied word.
//
// A built-in wordfile, the system's, another game's, or a read-only one is first copied to the player's folder. A new
// name or path creates the file. Several processes may add to one file at once.
func (l Library) Add(ctx context.Context, nameOrPath string, e wordfiles.Entry, opts wordfiles.Options) (Source, error) {
	e, err := edit.Cleaned(e)
	if err != nil {
		return Source{}, wordfiles.InFile(nameOrPath, err)
	}
	return l.change(ctx, nameOrPath, Change{Kind: Adding, Prompt: e.Prompt}, opts, func(data, path string, opts wordfiles.Options) (string, error) {
		changed, _, err := edit.Add(data, path, []wordfiles.Entry{e}, opts)
		return changed, err
	})
}

// Amend is Add for an amendment. It makes no new list.
func (l Library) Amend(ctx context.Context, nameOrPath string, a edit.Amendment, opts wordfiles.Options) (source Source, err error) {
	a.Entry, err = edit.Cleaned(a.Entry)
	if err != nil {
		return Source{}, wordfiles.InFile(nameOrPath, err)
	}
	return l.changeExisting(ctx, nameOrPath, Change{Kind: Adding, Prompt: a.Entry.Prompt}, opts, func(data, path string, opts wordfiles.Options) (string, error) {
		return edit.Amend(data, path, a, opts)
	})
}

// Added tells what became of some entries, and where they went.
type Added struct {
	Source Source
	edit.Added
}

// AddRows is Add for the entries of a text, which is read as a wordfile without a title. They are stored in one
// write, or none of them is. Duplicates are passed over, and are an error only if there is nothing else.
func (l Library) AddRows(ctx context.Context, nameOrPath, rows string, opts wordfiles.Options) (Added, error) {
	return l.addText(ctx, nameOrPath, rows, opts, (*edit.Pasted).AddEntries)
}

// Paste is AddRows for rows that are laid out as the list's own are. If the list is a table, their cells go into its
// columns as they stand.
func (l Library) Paste(ctx context.Context, nameOrPath, rows string, opts wordfiles.Options) (Added, error) {
	return l.addText(ctx, nameOrPath, rows, opts, (*edit.Pasted).AddCells)
}

type textAdder func(p *edit.Pasted, data, path string, opts wordfiles.Options) (string, edit.Added, error)

func (l Library) addText(ctx context.Context, nameOrPath, text string, opts wordfiles.Options, add textAdder) (added Added, err error) {
	pasted, err := edit.ReadPasted(text)
	if err != nil {
		return Added{}, err
	}
	source, err := l.change(ctx, nameOrPath, Change{Kind: Adding}, opts, func(data, path string, opts wordfiles.Options) (changed string, err error) {
		changed, added.Added, err = add(pasted, data, path, opts)
		return changed, err
	})
	added.Source = source
	return added, err
}

// Edit changes the cells of one row. As with [Library.Add], a wordfile that is not the player's is copied first.
func (l Library) Edit(ctx context.Context, nameOrPath string, e edit.Edit, opts wordfiles.Options) (source Source, err error) {
	e.To, err = edit.Cleaned(e.To)
	if err != nil {
		return Source{}, wordfiles.InFile(nameOrPath, err)
	}
	return l.changeExisting(ctx, nameOrPath, Change{Kind: Editing, Prompt: e.Row.Card.Prompt}, opts, func(data, path string, opts wordfiles.Options) (string, error) {
		return edit.Apply(data, path, e, opts)
	})
}

// RemoveRow takes out one row, provided that it still stands as it was read.
func (l Library) RemoveRow(ctx context.Context, nameOrPath string, seen edit.Row, opts wordfiles.Options) (Source, error) {
	return l.changeExisting(ctx, nameOrPath, Change{Kind: Removing, Prompt: seen.Card.Prompt}, opts, func(data, path string, opts wordfiles.Options) (string, error) {
		return edit.RemoveRow(data, path, seen, opts)
	})
}

// Remove takes out every row that has a prompt.
func (l Library) Remove(ctx context.Context, nameOrPath, prompt string, opts wordfiles.Options) (Source, error) {
	prompt = plaintext.Clean(prompt)
	return l.changeExisting(ctx, nameOrPath, Change{Kind: Removing, Prompt: prompt}, opts, func(data, path string, opts wordfiles.Options) (string, error) {
		return edit.Remove(data, path, prompt, opts)
	})
}
