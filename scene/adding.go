package scene

import (
	"errors"
	"slices"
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
	a.library.AddEntry(wordfile, entry, func(added player.Added, err error) { a.log = append(a.log, a.outcome(entry, added.List, err)) })
}

func (a *adder) addLine(wordfile, line string) { a.library.AddLine(wordfile, line, a.reporter(line)) }

func (a *adder) paste(wordfile, rows string) { a.library.Paste(wordfile, rows, a.reporter(rows)) }

// reporter returns a function that logs what became of some rows.
func (a *adder) reporter(rows string) func(player.Added, error) {
	return func(added player.Added, err error) {
		if err != nil && !errors.Is(err, wordfiles.ErrDuplicate) {
			first, _, more := strings.Cut(strings.ReplaceAll(strings.TrimSpace(rows), "\r", "\n"), "\n")
			if more {
				first += " …"
			}
			a.log = append(a.log, entryMessage(wordfiles.Entry{Prompt: cell.Clean(first)}, "", err))
			return
		}
		if a.secrecy.Hides() {
			// In any other order, the duplicates could be told from the rest.
			all := slices.Concat(added.Duplicates, added.New)
			slices.SortFunc(all, func(x, y wordfiles.Entry) int { return strings.Compare(entryText(x), entryText(y)) })
			added.New, added.Duplicates = all, nil
		}
		for _, entry := range added.Duplicates {
			a.log = append(a.log, a.outcome(entry, added.List, wordfiles.ErrDuplicate))
		}
		for _, entry := range added.New {
			a.log = append(a.log, a.outcome(entry, added.List, nil))
		}
		if len(added.New)+len(added.Duplicates) > 1 && !a.secrecy.Hides() {
			total := "Added " + count(len(added.New), "entry", "entries") + " to " + added.List
			if len(added.Duplicates) > 0 {
				total += ", and left out " + count(len(added.Duplicates), "duplicate", "duplicates")
			}
			a.log = append(a.log, success(total+"."))
		}
	}
}

// outcome does not tell a duplicate from a new entry during a quiz, since that would mark a guess.
func (a *adder) outcome(entry wordfiles.Entry, wordfile string, err error) message {
	if a.secrecy.Hides() && (err == nil || errors.Is(err, wordfiles.ErrDuplicate)) {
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
	case errors.Is(err, player.ErrFileless):
		return message{"Not added: " + err.Error() + ".", cell.Bad}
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
