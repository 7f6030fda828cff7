package player

import (
	"errors"
	"strings"

	"typelane/board/game"
	"typelane/persist"

	"typelane/engine/cell"
	"typelane/scene/keeper"
	"typelane/wordfiles"
)

// ErrPending is matched by the error of an entry that could not be written yet, and will be tried again.
var ErrPending = keeper.ErrPending

// Added tells what became of some entries. List is the name, or else the path, by which the player finds them.
type Added struct {
	List            string
	New, Duplicates []wordfiles.Entry
}

// AddEntry adds an entry to a wordfile in the background, and calls done. A failure also becomes a notice, since the
// screen may have been left by then.
func (l *Library) AddEntry(nameOrPath string, entry wordfiles.Entry, done func(Added, error)) {
	l.add(keeper.Addition{Wordfile: nameOrPath, Entry: entry}, done)
}

// AddLine is AddEntry for a prompt and its answers, which are read as a line of a wordfile would be.
func (l *Library) AddLine(nameOrPath, line string, done func(Added, error)) {
	l.add(keeper.Addition{Wordfile: nameOrPath, Rows: line}, done)
}

// Paste is AddEntry for rows that are laid out as the list's own are. They are stored in one write.
func (l *Library) Paste(nameOrPath, rows string, done func(Added, error)) {
	l.add(keeper.Addition{Wordfile: nameOrPath, Rows: rows, Pasted: true}, done)
}

// Overrule is AddEntry for the answer of a dispute, which goes to the card that it is about or nowhere.
func (l *Library) Overrule(d game.Dispute, done func(Added, error)) {
	amendment := &wordfiles.Amendment{Entry: d.Entry, Shown: d.Prompt, Played: d.Reading}
	l.add(keeper.Addition{Wordfile: l.ExpandHome(d.Wordfile), Amendment: amendment}, done)
}

func (l *Library) add(a keeper.Addition, done func(Added, error)) {
	if err := l.Fileless(a.Wordfile); err != nil {
		done(Added{}, err)
		return
	}
	if l.OnPage() {
		a.Wordfile = strings.TrimLeft(wordfiles.WithoutSlashes(a.Wordfile), ".-") // No path leads anywhere that the player can see.
	}
	key, selection := a.Wordfile, l.selection()
	l.work.store.Add(a, func() wordfiles.Options { return l.optionsForWriting(key) }, func(added wordfiles.Added, err error) {
		if err != nil && !errors.Is(err, wordfiles.ErrDuplicate) && !errors.Is(err, ErrPending) {
			l.notices.report(forScreen(err))
		}
		list, reselect := added.Source.Name, func() {}
		if err == nil {
			_, reselect = l.followCopy(key, added.Source, selection)
		}
		if !l.means(selection.selected, added.Source) {
			list = cell.ClipStart(cell.Clean(added.Source.Key()), maxSampleWidth/2)
		}
		l.work.post(func() {
			reselect()
			done(Added{list, added.New, added.Duplicates}, err)
		})
	})
}

// Fileless tells why a list has no file to change, or is nil if it has one.
func (l *Library) Fileless(key string) error {
	switch {
	case key != StandardInput && !l.pipedWords.has(key):
		return nil
	case l.OnPage():
		return filelessError("in a link")
	}
	return filelessError("through a pipe")
}

// ErrFileless is matched by the errors of Fileless.
var ErrFileless = errors.New("there is no file to change")

type filelessError string

func (e filelessError) Error() string {
	return "this list came " + string(e) + ", so " + ErrFileless.Error()
}
func (e filelessError) Unwrap() error { return ErrFileless }

// optionsForWriting returns how this run reads a file, by whichever name or path it was given. It is for the background.
func (l *Library) optionsForWriting(nameOrPath string) wordfiles.Options {
	file, err := l.wordfiles.Find(nameOrPath)
	if _, corrected := l.readingInMemory(nameOrPath); corrected || err != nil {
		return l.writingOptions(nameOrPath)
	}
	key := nameOrPath
	if l.leadsTo(l.launchWordfile, file) {
		key = l.launchWordfile
	}
	for other := range l.corrected.Range {
		if other, _ := other.(string); l.leadsTo(other, file) {
			key = other
		}
	}
	return l.writingOptions(key)
}

// leadsTo is means, but also through a symbolic link.
func (l *Library) leadsTo(nameOrPath string, file wordfiles.Source) bool {
	found, err := l.wordfiles.Find(nameOrPath)
	return err == nil && found.Path != "" && persist.RealPath(found.Path) == persist.RealPath(file.Path)
}

// LearnSecrecy calls done with what a quiz now hides. Keys wait for it.
func (l *Library) LearnSecrecy(done func(Secrecy)) {
	look := l.saves.secrecy()
	l.work.await(func() func() {
		secrecy := look()
		return func() { done(secrecy) }
	})
}
