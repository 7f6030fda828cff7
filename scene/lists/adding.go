package lists

import (
	"errors"
	"slices"
	"strings"

	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/keeper"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
)

// Adder adds to wordfiles, for Add Words and for line mode, and says what came of it.
type Adder struct {
	editor  *player.Editor
	secrecy player.Secrecy
	// ask, if set, has the player asked for a wordfile's encoding, and then calls retry.
	ask func(question *player.EncodingQuestion, retry func())
	// Log has the outcomes, the newest last.
	Log []ui.Message
}

// NewAdder returns an Adder with an empty log. Keys wait until it has learnt what a quiz hides.
func NewAdder(editor *player.Editor) *Adder {
	a := &Adder{editor: editor}
	editor.LearnSecrecy(func(secrecy player.Secrecy) { a.secrecy = secrecy })
	return a
}

func (a *Adder) addEntry(wordfile string, entry wordfiles.Entry) {
	a.editor.AddEntry(wordfile, entry, a.asking(func() { a.addEntry(wordfile, entry) }, func(added player.Added, err error) {
		a.Log = append(a.Log, a.outcome(entry, added.List, err))
	}))
}

// AddLine adds a prompt and its answers, which are read as a line of a wordfile would be.
func (a *Adder) AddLine(wordfile, line string) { a.editor.AddLine(wordfile, line, a.reporter(line)) }

func (a *Adder) paste(wordfile, rows string) {
	a.editor.Paste(wordfile, rows, a.asking(func() { a.paste(wordfile, rows) }, a.reporter(rows)))
}

// asking returns report, extended to ask any question that an addition raises. The answer takes the failure off the log.
func (a *Adder) asking(retry func(), report func(player.Added, error)) func(player.Added, error) {
	return func(added player.Added, err error) {
		before := len(a.Log)
		report(added, err)
		if question := player.QuestionIn(err); question != nil && a.ask != nil {
			a.ask(question, func() {
				a.Log = slices.Delete(a.Log, before, before+1)
				retry()
			})
		}
	}
}

// reporter returns a function that logs what became of some rows.
func (a *Adder) reporter(rows string) func(player.Added, error) {
	return func(added player.Added, err error) {
		if err != nil && !errors.Is(err, edit.ErrDuplicate) {
			first, _, more := strings.Cut(strings.ReplaceAll(strings.TrimSpace(rows), "\r", "\n"), "\n")
			if more {
				first += " …"
			}
			a.Log = append(a.Log, EntryMessage(wordfiles.Entry{Prompt: cell.Clean(first)}, "", err))
			return
		}
		hides := a.hides(added.List)
		if hides {
			// In any other order, the duplicates could be told from the rest.
			all := slices.Concat(added.Duplicates, added.New)
			slices.SortFunc(all, func(x, y wordfiles.Entry) int { return strings.Compare(entryText(x), entryText(y)) })
			added.New, added.Duplicates = all, nil
		}
		for _, entry := range added.Duplicates {
			a.Log = append(a.Log, a.outcome(entry, added.List, edit.ErrDuplicate))
		}
		for _, entry := range added.New {
			a.Log = append(a.Log, a.outcome(entry, added.List, nil))
		}
		if len(added.New)+len(added.Duplicates) > 1 && !hides {
			total := "Added " + screen.Count(len(added.New), "entry", "entries") + " to " + added.List
			if len(added.Duplicates) > 0 {
				total += ", and left out " + screen.Count(len(added.Duplicates), "duplicate", "duplicates")
			}
			a.Log = append(a.Log, screen.Success(total+"."))
		}
	}
}

// hides errs towards secrecy where it is not known which list was meant.
func (a *Adder) hides(wordfile string) bool {
	return wordfile == "" && a.secrecy.Hides() || a.secrecy.For(wordfile).Hides()
}

// outcome does not tell a duplicate from a new entry during a quiz, since that would mark a guess.
func (a *Adder) outcome(entry wordfiles.Entry, wordfile string, err error) ui.Message {
	if a.hides(wordfile) && (err == nil || errors.Is(err, edit.ErrDuplicate)) {
		return screen.Success("Now in the list: " + entryText(entry))
	}
	return EntryMessage(entry, wordfile, err)
}

// EntryMessage says what became of an entry that was to be added to a wordfile.
func EntryMessage(entry wordfiles.Entry, wordfile string, err error) ui.Message {
	shown := entryText(entry)
	switch {
	case errors.Is(err, edit.ErrDuplicate):
		return ui.Message{Text: "Not added, a duplicate: " + shown + " is already in the list.", Style: cell.Warn}
	case errors.Is(err, keeper.ErrPending):
		return ui.Message{Text: "Waiting to be written: " + shown, Style: cell.Warn}
	case errors.Is(err, player.ErrFileless):
		return ui.Message{Text: "Not added: " + err.Error() + ".", Style: cell.Bad}
	case player.QuestionIn(err) != nil:
		return ui.Message{Text: "Not added: " + shown + ", since " + player.QuestionIn(err).Error() + ".", Style: cell.Bad}
	case err != nil:
		return ui.Message{Text: "Not added: " + shown, Style: cell.Bad}
	}
	return screen.Success("Added to " + wordfile + ": " + shown)
}

// isRows tells rows of a wordfile from one cell's text. In prose, a space follows each comma and semicolon.
func isRows(paste string) bool {
	text := strings.Trim(paste, "\r\n")
	separates := func(mark string) bool { return strings.Count(text, mark) > strings.Count(text+" ", mark+" ") }
	return strings.ContainsAny(text, "\t\r\n") || separates(";") || separates(`",`) || text != paste && separates(",")
}
