package player

import (
	"errors"
	"strings"

	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/scene/keeper"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/library"
)

// Editor changes the player's wordfiles, and has the options and the records follow.
type Editor struct {
	work     *Work
	settings *Settings
	notices  *Notices
	saves    *Saves
	library  *Library
	readings *Readings

	// deselected is the wordfile that was selected until it was deleted, so that undoing that selects it again.
	deselected string
}

// Added tells what became of some entries. List is the name, or else the path, by which the player finds them.
type Added struct {
	List            string
	New, Duplicates []wordfiles.Entry
}

// AddEntry adds an entry to a wordfile in the background, and calls done. A failure also becomes a notice, since the
// screen may have been left by then.
func (e *Editor) AddEntry(nameOrPath string, entry wordfiles.Entry, done func(Added, error)) {
	e.add(keeper.Addition{Wordfile: nameOrPath, Entry: entry}, done)
}

// AddLine is AddEntry for a prompt and its answers, which are read as a line of a wordfile would be.
func (e *Editor) AddLine(nameOrPath, line string, done func(Added, error)) {
	e.add(keeper.Addition{Wordfile: nameOrPath, Rows: line}, done)
}

// Paste is AddEntry for rows that are laid out as the list's own are. They are stored in one write.
func (e *Editor) Paste(nameOrPath, rows string, done func(Added, error)) {
	e.add(keeper.Addition{Wordfile: nameOrPath, Rows: rows, Pasted: true}, done)
}

// AddAnswer is AddEntry for the answer of a dispute, which goes to the card that it is about or nowhere.
func (e *Editor) AddAnswer(d game.Dispute, done func(Added, error)) {
	amendment := &edit.Amendment{Entry: d.Entry, Shown: d.Prompt, Played: d.Reading}
	e.add(keeper.Addition{Wordfile: e.library.ExpandHome(d.Wordfile), Amendment: amendment}, done)
}

func (e *Editor) add(a keeper.Addition, done func(Added, error)) {
	if err := e.library.Fileless(a.Wordfile); err != nil {
		done(Added{}, err)
		return
	}
	if e.library.OnPage() {
		a.Wordfile = strings.TrimLeft(library.WithoutSlashes(a.Wordfile), ".-") // No path leads anywhere that the player can see.
	}
	key, selection := a.Wordfile, e.selection()
	e.work.store.Add(a, func() wordfiles.Options { return e.readings.forWriting(key) }, func(added library.Added, err error) {
		err = e.readings.asking(key, err)
		if err != nil && !errors.Is(err, edit.ErrDuplicate) && !errors.Is(err, keeper.ErrPending) && QuestionIn(err) == nil {
			e.notices.report(forScreen(err))
		}
		list, reselect := added.Source.Name, func() {}
		if err == nil {
			_, reselect = e.followCopy(key, added.Source, selection)
		}
		if !e.library.means(selection.selected, added.Source) {
			list = cell.ClipStart(cell.Clean(added.Source.Key()), maxSampleWidth/2)
		}
		e.work.post(func() {
			reselect()
			done(Added{list, added.New, added.Duplicates}, err)
		})
	})
}

// LearnSecrecy calls done with what a quiz now hides. Keys wait for it.
func (e *Editor) LearnSecrecy(done func(Secrecy)) {
	look := e.saves.secrecy()
	e.work.await(func() func() {
		secrecy := look()
		return func() { done(secrecy) }
	})
}
