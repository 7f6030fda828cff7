package player

import (
	"context"
	"errors"
	"slices"

	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/library"
)

// Entries is a whole wordfile, for looking through and correcting. Keys wait while it is read or changed.
type Entries struct {
	editor  *Editor
	secrecy func() Secrecy

	// Key is what the options call the wordfile. It becomes the name of the player's copy, if a change makes one.
	Key string
	// Cards has one for each row, so there are more than Count if rows share a prompt.
	Cards   []Card
	Count   int
	Secrecy Secrecy
	Err     error
	// rows has the row of each card, unless fixed tells why the list cannot be changed.
	rows  []edit.Row
	fixed error
}

// Entries returns Entries that have yet to be opened.
func (e *Editor) Entries() *Entries { return &Entries{editor: e, secrecy: e.saves.secrecy()} }

// GiveUpQuiz ends the saved quizzes that cover the list's answers, reads it again, and then calls read.
func (e *Entries) GiveUpQuiz(read func()) {
	e.editor.saves.GiveUpQuizzes(e.Key, func() {
		e.secrecy = e.editor.saves.secrecy()
		e.Open(e.Key, read)
	})
}

// Open reads a wordfile, and then calls read.
func (e *Entries) Open(key string, read func()) {
	e.Key = key
	e.editor.work.await(func() func() {
		next := e.read(key)
		return func() {
			*e = next
			read()
		}
	})
}

// read runs in the background.
func (e *Entries) read(key string) Entries {
	editor := e.editor
	next := Entries{editor: editor, secrecy: e.secrecy, Key: key, Secrecy: e.secrecy().For(key), fixed: editor.library.Fileless(key)}
	var file library.Source
	loaded, err := editor.library.loadWordfile(key, forList, func(source library.Source) reading {
		whole := editor.readings.of(key, source).options()
		file, whole.Tags, whole.First, whole.Last = source, nil, 0, 0
		return reading{flags: whole}
	}, nil)
	if err != nil {
		next.Err = TowardsColumns(next.Secrecy.Failure(editor.readings.asking(key, err)))
		return next
	}
	switch {
	case next.fixed != nil:
	case len(loaded.list.Reading.Sheets) > 0:
		next.fixed = errors.New("this list is a workbook, so change it in its own program")
	default:
		next.rows, err = file.Rows(loaded.reading.options())
		next.fixed = next.Secrecy.Failure(err)
	}
	next.fill(loaded)
	return next
}

func (e *Entries) fill(loaded wordfile) {
	from := sideOf(loaded.reading.options())
	e.Count = loaded.list.Len()
	if e.fixed == nil && !e.Secrecy.Hides() {
		for _, row := range e.rows {
			e.Cards = append(e.Cards, e.Secrecy.card(row.Card, from))
		}
		return
	}
	// During a quiz a card has one line, since a second row would tell that an added answer was not the right one.
	firstRows := map[string]edit.Row{}
	for _, row := range slices.Backward(e.rows) {
		firstRows[row.Card.Prompt] = row
	}
	e.rows = e.rows[:0]
	for entry := range loaded.list.All() {
		e.Cards = append(e.Cards, e.Secrecy.card(entry, from))
		if e.fixed == nil {
			e.rows = append(e.rows, firstRows[entry.Prompt])
		}
	}
}

// Locked tells why a card cannot be changed, or is nil.
func (e *Entries) Locked(card int) error {
	if e.fixed == nil && e.Secrecy.Hides() && len(e.Cards[card].Answers) > 0 {
		return errors.New(e.Secrecy.Reason())
	}
	return e.fixed
}

// Written returns the cells of a card that is not Locked, as the file has them.
func (e *Entries) Written(card int) wordfiles.Entry { return e.rows[card].Written }

// Edit gives a card's row other cells, reads the file again, and calls done. Unless join is set, the prompt of another
// card is refused with edit.ErrDuplicate.
func (e *Entries) Edit(card int, to wordfiles.Entry, join bool, done func(error)) {
	// During a quiz that refusal would confirm a guess at a covered prompt.
	edit := edit.Edit{Row: e.rows[card], To: to, Join: join || e.Secrecy.Hides()}
	e.change(done, func(ctx context.Context, key string, opts wordfiles.Options) (library.Source, error) {
		return e.editor.library.wordfiles.Edit(ctx, key, edit, opts)
	})
}

// Remove takes out a card's row, reads the file again, and calls done.
func (e *Entries) Remove(card int, done func(error)) {
	row := e.rows[card]
	e.change(done, func(ctx context.Context, key string, opts wordfiles.Options) (library.Source, error) {
		return e.editor.library.wordfiles.RemoveRow(ctx, key, row, opts)
	})
}

// change also reads the file again if the write finds that somebody else has changed the row.
func (e *Entries) change(done func(error), write func(context.Context, string, wordfiles.Options) (library.Source, error)) {
	editor, key, selection := e.editor, e.Key, e.editor.selection()
	editor.work.await(func() func() {
		var written library.Source
		err := editor.work.store.Once(func(ctx context.Context) (err error) {
			how, _ := editor.readings.inMemory(key) // The rows were read by this very key.
			written, err = write(ctx, key, how.options())
			return err
		})
		reselect := func() {}
		switch {
		case err == nil:
			key, reselect = editor.followCopy(key, written, selection)
		case !errors.Is(err, edit.ErrChanged):
			return func() { done(forScreen(err)) }
		}
		next := e.read(key)
		return func() {
			*e = next
			reselect()
			done(forScreen(err))
		}
	})
}
