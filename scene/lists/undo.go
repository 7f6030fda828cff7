package lists

import (
	"typelane/engine/cell"
	"typelane/engine/ui"
	"typelane/scene/player"
	"typelane/scene/screen"
	"typelane/wordfiles/library"
)

// undoer is the key that takes back a change to a list, for the screens that make such changes.
type undoer struct {
	keys ui.Keys
	undo *player.Undo
	// deletions tells that the key also brings back the list that was deleted last.
	deletions bool
}

func (open Screens) undoer(deletions bool) undoer {
	return undoer{open.Keys(), open.Player.Editor.Undo(), deletions}
}

// press undoes the change that is offered for a list. It calls done with what to tell the player, and with what the list
// that was changed is now called, or "" if it has gone.
func (u undoer) press(key string, done func(key string, outcome ui.Message)) {
	change, offered := u.undo.Offer(key, u.deletions)
	if !offered {
		done(key, ui.Message{Text: screen.Sentence(u.undo.Nothing(key).Error()), Style: cell.Warn})
		return
	}
	u.undo.Do(key, change, func(key string, err error) {
		if err != nil {
			done(key, ui.Message{Text: screen.Sentence(screen.WithoutPath(err)), Style: cell.Bad})
		} else {
			done(key, screen.Success(UndoneText(change, key)))
		}
	})
}

// UndoneText says that a change was undone, after which its list has some key.
func UndoneText(change library.Change, key string) string {
	if change.Kind == library.Deleting && key != change.List {
		return "Undid " + change.String() + ". Its name is taken, so it is back as " + key + "."
	}
	return "Undid " + change.String() + "."
}

// lines names the change that the key would undo, if there is one.
func (u undoer) lines(key string, width int) []ui.Line {
	change, offered := u.undo.Offer(key, u.deletions)
	if !offered {
		return nil
	}
	hint := u.keys.ShortcutHint(screen.UndoKey)
	hint.Does = cell.Clip(hint.Does+" "+change.String(), width-len(hint.Key)-1)
	return ui.HintLines(hint)
}
