package input

import (
	"slices"
	"strings"
)

// Action is something that a key can be bound to, by its name in keys.json.
type Action string

// The actions.
const (
	MenuUp      Action = "up"
	MenuDown    Action = "down"
	Select      Action = "select"
	Back        Action = "back"
	Clear       Action = "clear"
	Quit        Action = "quit"
	StrafeLeft  Action = "strafe-left"
	StrafeRight Action = "strafe-right"
	SwingLeft   Action = "swing-left"
	SwingRight  Action = "swing-right"
	Pause       Action = "pause"
	Submit      Action = "submit"
	DeleteWord  Action = "delete-word"
	ClearLine   Action = "clear-line"
	Hint        Action = "hint"
	Restart     Action = "restart"
	Overrule    Action = "i-was-right"
)

// Context is a set of situations in which actions apply. Within one, a key has a single action.
type Context uint8

// The contexts.
const (
	Menu Context = 1 << iota
	Race
	Typing
)

// String names the contexts in the set.
func (c Context) String() string {
	var names []string
	for i, name := range [...]string{"menu", "race", "typing"} {
		if c&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}

type actionInfo struct {
	action   Action
	label    string
	context  Context
	fixed    Key // cannot be cleared, so that nobody is locked out
	defaults []Key
}

var actionTable = []actionInfo{
	{MenuUp, "Up", Menu, Up, []Key{"w"}},
	{MenuDown, "Down", Menu, Down, []Key{"s"}},
	{Select, "Select", Menu, Enter, nil},
	{Back, "Back", Menu, Esc, nil},
	{Clear, "Clear", Menu, Backspace, nil},
	{Quit, "Quit", Menu | Race, "", []Key{"q"}},
	{StrafeLeft, "Strafe left", Race, "", []Key{"h", Left}},
	{StrafeRight, "Strafe right", Race, "", []Key{"l", Right}},
	{SwingLeft, "Swing left", Race, "", []Key{"j"}},
	{SwingRight, "Swing right", Race, "", []Key{"k"}},
	{Pause, "Pause", Race | Typing, Esc, nil},
	{Submit, "Submit", Typing, Enter, nil},
	{DeleteWord, "Delete word", Typing, "", []Key{ctrlW, altBackspace, ctrlBackspace}},
	{ClearLine, "Clear line", Typing, "", []Key{"Ctrl-U"}},
	{Hint, "Hint", Typing, "", []Key{Tab}},
	{Restart, "Restart", Typing, "", []Key{"Ctrl-R"}},
	{Overrule, "I was right", Typing, "", []Key{"Ctrl-Y"}},
}

// Actions lists every action, in the order of the Key Bindings screen.
func Actions() []Action {
	actions := make([]Action, len(actionTable))
	for i, info := range actionTable {
		actions[i] = info.action
	}
	return actions
}

func (a Action) info() actionInfo {
	if at := slices.IndexFunc(actionTable, func(info actionInfo) bool { return info.action == a }); at >= 0 {
		return actionTable[at]
	}
	return actionInfo{}
}

// Label is the action's name on the screen.
func (a Action) Label() string { return a.info().label }

// Context tells where the action applies.
func (a Action) Context() Context { return a.info().context }
