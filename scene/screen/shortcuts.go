package screen

import (
	"typelane/engine/ui"
	"typelane/input"
)

// A documented shortcut is a row of the manual's table of fixed keys, which a test holds to this file.
type documented struct {
	ui.Shortcut
	where, about string
}

var shortcuts []documented

func declare(where, about, hint string, keys ...input.Key) ui.Shortcut {
	shortcut := ui.Shortcut{Keys: keys, Does: hint}
	shortcuts = append(shortcuts, documented{shortcut, where, about})
	return shortcut
}

// The fixed keys of the screens.
var (
	ContinueKey    = declare("`Ready?`", "continues the saved game", "continue", "c")
	ColumnsKey     = declare("`Ready?`, `Wordfile Select`", "opens [`Columns`](lists.md#columns)", "columns", "o")
	PunctuationKey = declare("`Ready?` of a sprint", "switches punctuation", "punctuation", "p")
	NumbersKey     = declare("`Ready?` of a sprint", "switches numbers", "numbers", "n")
	StartOverKey   = declare("`Ready?` of a book or a lesson", "starts the book or the course over", "start over", "b")
	NameKey        = declare("`Ready?` of a quiz", "enters the player's name", "enter yours", "e")
	GiveUpKey      = declare("`Ready?` and `Browse`, of a list with a saved quiz", "gives that quiz up", "give up the quiz", "g")
	BrowseKey      = declare("`Wordfile Select`", "browses the list", "browse and edit", "b")
	RenameKey      = declare("`Wordfile Select`", "renames the list", "rename", "r")
	DeleteKey      = declare("`Wordfile Select`", "deletes the list", "delete", "d", "Delete")
	RemoveKey      = declare("`Browse`", "removes the entry", "remove", "d", "Delete")
	UndoKey        = declare("`Wordfile Select`, `Browse`", "[undoes](lists.md#undoing) the last change", "undo", "u")
	// YesKey is not Enter, so that no doubled or held key can agree.
	YesKey      = declare("before a removal", "agrees; any other key declines", "yes", "y", "Y")
	AgainKey    = declare("`Results`", "plays again, as `restart` does", "play again", "r")
	DrillKey    = declare("`Results`", "drills the misses", "drill misses", "d")
	PractiseKey = declare("`Results`", "drills what [the coach](practice.md#the-coach) names", "practise", "p")
	ReviseKey   = declare("`Results` of Cards, or when none is due", "plays Fly on today's cards", "Fly with today's cards", "f")
	ShareKey    = declare("`Ready?` and `Results` of Daily", "copies the [lines to paste](daily.md#sharing)", "copy", "y")
	DetailsKey  = declare("`Results` of Daily", "shows the chart and the misses", "more", "m")
	LearnKey    = declare("`Results` of a slow first game", "opens [Learn](learn.md)", "Learn teaches you, key by key.", "l")
	GentleKey   = declare("`Results` of a slow first game", "chooses the gentle pace", "Play at the gentle pace.", "g")
	AcceptKey   = declare("a quiz in `Statistics`", "[accepts an answer](practice.md#accepting-an-answer) for everybody, or takes that back", "accept", "a")
	KeepKey     = declare("a quiz in `Statistics`", "adds an accepted answer to the list, for next time", "add to list", "n")
)
