package game

import (
	"typelane/engine/cell"
	"typelane/input"
)

// The actions of the games.
var (
	StrafeLeft  = &input.Action{Name: "strafe-left", Label: "Strafe left", Keys: []input.Key{"h"}, NewerKeys: []input.Key{input.Left}}
	StrafeRight = &input.Action{Name: "strafe-right", Label: "Strafe right", Keys: []input.Key{"l"}, NewerKeys: []input.Key{input.Right}}
	SwingLeft   = &input.Action{Name: "swing-left", Label: "Swing left", Keys: []input.Key{"j"}}
	SwingRight  = &input.Action{Name: "swing-right", Label: "Swing right", Keys: []input.Key{"k"}}
	Pause       = &input.Action{Name: "pause", Label: "Pause", Fixed: input.Esc}
	Submit      = &input.Action{Name: "submit", Label: "Submit", Fixed: input.Enter}
	Hint        = &input.Action{Name: "hint", Label: "Hint", Keys: []input.Key{input.Tab}}
	Restart     = &input.Action{Name: "restart", Label: "Restart", Keys: []input.Key{restartKey()}, Optional: true}
	Overrule    = &input.Action{Name: "i-was-right", Label: "I was right", Keys: []input.Key{"Ctrl-Y"}, Optional: true}
	AddAnswer   = &input.Action{Name: "add-answer", Label: "Add the answer", Keys: []input.Key{"Ctrl-K"}, Optional: true}
)

// The contexts in which games are played.
var (
	RaceKeys   = &input.Context{Name: "race", AnyCase: true, Actions: []*input.Action{input.Quit, StrafeLeft, StrafeRight, SwingLeft, SwingRight, Pause}}
	TypingKeys = &input.Context{Name: "typing", Typing: true, Actions: []*input.Action{Pause, Submit, input.DeleteWord, input.ClearLine, Hint, Restart, Overrule, AddAnswer}}
)

// NewBindings returns typelane's default keys.
func NewBindings() *input.Bindings { return input.NewBindings(RaceKeys, TypingKeys) }

func restartKey() input.Key {
	if input.InBrowser {
		return "Ctrl-G"
	}
	return "Ctrl-R"
}

// RaceButtons returns what steers a race on a touch screen, from left to right. An action with no key has no button.
func RaceButtons(keys *input.Bindings) (buttons []cell.Button) {
	add := func(label string, action *input.Action) {
		if bound := keys.Keys(action); len(bound) > 0 {
			buttons = append(buttons, cell.Button{Label: label, Key: string(bound[0])})
		}
	}
	add("Swing left", SwingLeft)
	add("←", StrafeLeft)
	add("→", StrafeRight)
	add("Swing right", SwingRight)
	return buttons
}
