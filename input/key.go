// Package input names keys and actions, binds the one to the other, and edits a line of text.
package input

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Key is a key press by its canonical name: a character ("a", "Ä"), a named key ("Enter", "F5"), or either
// behind modifiers in the order "Ctrl-Alt-Shift-".
type Key string

// The keys that have a meaning whatever the bindings are.
const (
	Enter     Key = "Enter"
	Esc       Key = "Esc"
	Backspace Key = "Backspace"
	Tab       Key = "Tab"
	Space     Key = "Space"
	Up        Key = "Up"
	Down      Key = "Down"
	Left      Key = "Left"
	Right     Key = "Right"
	Home      Key = "Home"
	End       Key = "End"
	PageUp    Key = "PageUp"
	PageDown  Key = "PageDown"
	CtrlC     Key = "Ctrl-C"
	CtrlZ     Key = "Ctrl-Z"
)

// Char returns the key that types r.
func Char(r rune) Key {
	if r == ' ' {
		return Space
	}
	return Key(r)
}

// Char returns the character that the key types, if it types one.
func (k Key) Char() (rune, bool) {
	if k == Space {
		return ' ', true
	}
	r, size := utf8.DecodeRuneInString(string(k))
	return r, size == len(k) && r != utf8.RuneError && !unicode.IsControl(r)
}

// With returns the key pressed together with modifiers. On a lone character, Shift makes the capital. With Ctrl, a
// letter of a non-Latin script stands for the US key in its place, so that Ctrl-C is the same key on every layout.
func (k Key) With(ctrl, alt, shift bool) Key {
	if r, ok := k.Char(); ok {
		if ctrl {
			r = latinKey(r)
		}
		if ctrl || shift {
			k = Char(unicode.ToUpper(r))
		}
		shift = false
	}
	if shift {
		k = "Shift-" + k
	}
	if alt {
		k = "Alt-" + k
	}
	if ctrl {
		k = "Ctrl-" + k
	}
	return k
}

// aliases are the Ctrl keys that older terminals cannot tell from a named key.
var aliases = map[Key]Key{"Ctrl-H": Backspace, "Ctrl-I": Tab, "Ctrl-J": Enter, "Ctrl-M": Enter, "Ctrl-[": Esc}

// AsReceived returns the key that a program is told of when this one is pressed, which is the same on every keyboard.
// Ctrl-H is Backspace, for one. Enter, Backspace and Esc lose their Shift, which is often still held from a capital.
func (k Key) AsReceived() Key {
	for _, named := range [...]Key{Enter, Backspace, Esc} {
		if modifiers, shifted := strings.CutSuffix(string(k), "Shift-"+string(named)); shifted {
			return Key(modifiers) + named
		}
	}
	return cmp.Or(aliases[k], k)
}

var namedKeys = sync.OnceValue(func() []string {
	names := []string{"Enter", "Esc", "Backspace", "Tab", "Space", "Up", "Down", "Left", "Right",
		"Home", "End", "PageUp", "PageDown", "Insert", "Delete"}
	for n := 1; n <= 24; n++ {
		names = append(names, "F"+strconv.Itoa(n))
	}
	return names
})

// ParseKey reads a key name as a person writes it: in any case, and with "-" or "+" after a modifier.
func ParseKey(name string) (Key, error) {
	rest := name
	if trimmed := strings.TrimSpace(name); trimmed != "" {
		rest = trimmed
	}
	var ctrl, alt, shift bool
	for {
		at := strings.IndexAny(rest, "-+")
		if at <= 0 || at == len(rest)-1 {
			break
		}
		switch strings.ToLower(rest[:at]) {
		case "ctrl", "control":
			ctrl = true
		case "alt", "meta":
			alt = true
		case "shift":
			shift = true
		default:
			return "", fmt.Errorf("%q is not a key: the modifiers are Ctrl, Alt and Shift", name)
		}
		rest = rest[at+1:]
	}
	if r, ok := Key(rest).Char(); ok {
		return Char(r).With(ctrl, alt, shift), nil
	}
	switch strings.ToLower(rest) {
	case "escape":
		rest = string(Esc)
	case "return":
		rest = string(Enter)
	}
	names := namedKeys()
	at := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, rest) })
	if at < 0 {
		return "", fmt.Errorf("%q is not a key; %s", name, Suggest(rest, names))
	}
	return Key(names[at]).With(ctrl, alt, shift), nil
}
