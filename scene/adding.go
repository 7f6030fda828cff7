package scene

import (
	"errors"
	"strings"

	"typelane/engine/cell"
	"typelane/scene/internal/player"
	"typelane/wordfiles"
)

// adder adds to wordfiles, for Add Words and for line mode, and says what came of it.
type adder struct {
	library *player.Library
	secrecy player.Secrecy
	// log has the outcomes, the newest last.
	log []message
}

func newAdder(library *player.Library) *adder {
	a := &adder{library: library}
	library.LearnSecrecy(func(secrecy player.Secrecy) { a.secrecy = secrecy })
	return a
}

func (a *adder) addEntry(wordfile string, entry wordfiles.Entry) {
	a.library.AddEntry(wordfile, entry, func(name string, err error) { a.log = append(a.log, a.outcome(entry, name, err)) })
}

func (a *adder) addRows(wordfile, rows string) {
	a.library.AddRows(wordfile, rows, func(added wordfiles.Added, err error) {
		if err != nil && !errors.Is(err, wordfiles.ErrDuplicate) {
			first, _, more := strings.Cut(strings.ReplaceAll(strings.TrimSpace(rows), "\r", "\n"), "\n")
			if more {
				first += " …"
			}
			a.log = append(a.log, entryMessage(wordfiles.Entry{Prompt: cell.Clean(first)}, "", err))
			return
		}
		for _, entry := range added.Duplicates {
			a.log = append(a.log, a.outcome(entry, added.Source.Name, wordfiles.ErrDuplicate))
		}
		for _, entry := range added.New {
			a.log = append(a.log, a.outcome(entry, added.Source.Name, nil))
		}
		if len(added.New)+len(added.Duplicates) > 1 && !a.secrecy.Hides() {
			total := "Added " + count(len(added.New), "entry", "entries") + " to " + added.Source.Name
			if len(added.Duplicates) > 0 {
				total += ", and left out " + count(len(added.Duplicates), "duplicate", "duplicates")
			}
			a.log = append(a.log, success(total+"."))
		}
	})
}

// outcome does not tell a duplicate from a new answer during a quiz, since that would mark a guess.
func (a *adder) outcome(entry wordfiles.Entry, wordfile string, err error) message {
	if a.secrecy.Hides() && !entry.Copied() && (err == nil || errors.Is(err, wordfiles.ErrDuplicate)) {
		return success("Now in the list: " + entryText(entry))
	}
	return entryMessage(entry, wordfile, err)
}

// entryMessage says what became of an entry that was to be added to a wordfile.
func entryMessage(entry wordfiles.Entry, wordfile string, err error) message {
	shown := entryText(entry)
	switch {
	case errors.Is(err, wordfiles.ErrDuplicate):
		return message{"Not added, a duplicate: " + shown + " is already in the list.", cell.Warn}
	case errors.Is(err, player.ErrPending):
		return message{"Waiting to be written: " + shown, cell.Warn}
	case err != nil:
		return message{"Not added: " + shown, cell.Bad}
	}
	return success("Added to " + wordfile + ": " + shown)
}

// isRows tells rows of a wordfile from one cell's text. In prose, a space follows each comma and semicolon.
func isRows(paste string) bool {
	text := strings.Trim(paste, "\r\n")
	separates := func(mark string) bool { return strings.Count(text, mark) > strings.Count(text+" ", mark+" ") }
	return strings.ContainsAny(text, "\t\r\n") || separates(";") || separates(`",`) || text != paste && separates(",")
}
