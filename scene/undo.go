package scene

import (
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/internal/player"
	"typelane/scene/internal/widget"
	"typelane/wordfiles"
)

const undoKey input.Key = "u"

// undoer is the key that takes back a change to a list, for the screens that make such changes.
type undoer struct {
	controls controls
	undo     *player.Undo
	// deletions tells that the key also brings back the list that was deleted last.
	deletions bool
}

func (open screens) undoer(deletions bool) undoer {
	return undoer{open.controls(), open.player.Library.Undo(), deletions}
}

// press undoes the change that is offered for a list. It calls done with what to tell the player, and with what the list
// that was changed is now called, or "" if it has gone.
func (u undoer) press(key string, done func(key string, outcome message)) {
	change, offered := u.undo.Offer(key, u.deletions)
	if !offered {
		done(key, message{sentence(u.undo.Nothing().Error()), cell.Warn})
		return
	}
	u.undo.Do(key, change, func(key string, err error) {
		if err != nil {
			done(key, message{sentence(withoutPath(err)), cell.Bad})
		} else {
			done(key, success(undoneText(change, key)))
		}
	})
}

func undoneText(change wordfiles.Change, key string) string {
	if change.Kind == wordfiles.Deleting && key != change.List {
		return "Undid " + change.String() + ". Its name is taken, so it is back as " + key + "."
	}
	return "Undid " + change.String() + "."
}

// draw names the change that the key would undo on the last row of an area, if there is one. It returns what is left.
func (u undoer) draw(area widget.Area, key string) widget.Area {
	change, offered := u.undo.Offer(key, u.deletions)
	hint := u.controls.freeHint(undoKey, "undo "+change.String())
	if !offered || hint.Key == "" {
		return area
	}
	rest, last := area.Cut(-1)
	last.Line(0, 0, widget.Line{{Text: hint.Key, Style: cell.Accent}, {Text: " " + hint.Does, Style: cell.Muted}})
	return rest
}
