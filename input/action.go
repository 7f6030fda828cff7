package input

import "runtime"

// An Action is something that keys can be bound to. Declare each once, and refer to it by its pointer:
//
//	var jump = &input.Action{Name: "jump", Label: "Jump", Keys: []input.Key{input.Space}}
type Action struct {
	// Name is the action's key in keys.json, and Label its name on the screen.
	Name, Label string
	// Fixed, if set, is a key that cannot be cleared, so that nobody is locked out.
	Fixed Key
	// Keys are the other default keys.
	Keys []Key
	// NewerKeys are defaults that came in a later release. Whoever has stored all of Keys gets these too.
	NewerKeys []Key
	// Optional tells that it is no mistake if other actions have taken all of its default keys.
	Optional bool
}

// String returns the action's name.
func (a *Action) String() string { return a.Name }

// A Context is a situation in which some actions apply. Within one, a key has a single action.
type Context struct {
	Name    string
	Actions []*Action
	// Typing tells that text is typed here, so its actions refuse printable keys and Backspace.
	Typing bool
	// AnyCase lets a letter with no action of its own have that of its other case, so that Caps Lock changes nothing.
	AnyCase bool
}

// The actions of menus and lists.
var (
	MenuUp   = &Action{Name: "up", Label: "Up", Fixed: Up, Keys: []Key{"w"}}
	MenuDown = &Action{Name: "down", Label: "Down", Fixed: Down, Keys: []Key{"s"}}
	Select   = &Action{Name: "select", Label: "Select", Fixed: Enter}
	Back     = &Action{Name: "back", Label: "Back", Fixed: Esc}
	Clear    = &Action{Name: "clear", Label: "Clear", Fixed: Backspace}
	Quit     = &Action{Name: "quit", Label: "Quit", Keys: []Key{"q"}}
)

// Menu is the context of menus and lists. Every program's bindings have it.
var Menu = &Context{Name: "menu", Actions: []*Action{MenuUp, MenuDown, Select, Back, Clear, Quit}}

// The actions that edit a line of text. They have their default keys unless a program puts them in a context of its own.
var (
	DeleteWord = &Action{Name: "delete-word", Label: "Delete word", Keys: deleteWordKeys(), NewerKeys: []Key{"Ctrl-Backspace"}}
	ClearLine  = &Action{Name: "clear-line", Label: "Clear line", Keys: []Key{"Ctrl-U"}}
)

// InBrowser tells that the program runs in a web page, where Ctrl-W closes the tab and Ctrl-R reloads it.
const InBrowser = runtime.GOOS == "js"

func deleteWordKeys() []Key {
	if InBrowser {
		return []Key{"Ctrl-Backspace", "Alt-Backspace"}
	}
	return []Key{"Ctrl-W", "Alt-Backspace"}
}
