package input

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode"
)

// Bindings says which keys do what.
type Bindings struct {
	keys map[Action][]Key
}

// Binding is one entry of keys.json, as written there.
type Binding struct {
	Action string
	Keys   []string
}

// NewBindings applies entries in order, so of two that want a key the first keeps it. An action with no entry
// gets those of its default keys that are still free. There is a problem for each entry or key that had to be left out.
func NewBindings(entries []Binding) (b *Bindings, problems []error) {
	b = &Bindings{keys: make(map[Action][]Key, len(actionTable))}
	var known []string
	for _, info := range actionTable {
		b.Clear(info.action)
		known = append(known, string(info.action))
	}
	listed := map[Action]bool{}
	for _, entry := range entries {
		if !slices.Contains(known, entry.Action) {
			problems = append(problems, fmt.Errorf("unknown action %q; %s", entry.Action, Suggest(entry.Action, known)))
			continue
		}
		action := Action(entry.Action)
		listed[action] = true
		for _, name := range entry.Keys {
			key, err := ParseKey(name)
			if err == nil {
				err = b.Add(action, key)
			}
			if err != nil {
				problems = append(problems, fmt.Errorf("%s: %w", action, err))
			}
		}
	}
	for _, info := range actionTable {
		if listed[info.action] {
			continue
		}
		for _, key := range info.defaults {
			// A file from before the last two actions may use their keys, and is not at fault for that.
			if err := b.Add(info.action, key); err != nil && len(b.keys[info.action]) == 0 && info.action != Restart && info.action != Overrule {
				problems = append(problems, fmt.Errorf("%s has no key: %w", info.action, err))
			}
		}
	}
	b.extendOldDefaults()
	return b, problems
}

// extendOldDefaults gives newer default keys to players whose keys.json spells out the older ones, as restoring the
// defaults or adding a key did. A key that they gave to another action stays there.
func (b *Bindings) extendOldDefaults() {
	for _, added := range []struct {
		action Action
		key    Key
		old    []Key
	}{{DeleteWord, ctrlBackspace, []Key{ctrlW, altBackspace}}, {StrafeLeft, Left, []Key{"h"}}, {StrafeRight, Right, []Key{"l"}}} {
		keys := b.keys[added.action]
		if !slices.ContainsFunc(added.old, func(old Key) bool { return !slices.Contains(keys, old) }) {
			_ = b.Add(added.action, added.key) // it fails only if the key is taken
		}
	}
}

// Action returns what key does in the context, or "". In a race, a letter with no action of its own has that of its other
// case, so that Caps Lock changes nothing.
func (b *Bindings) Action(context Context, key Key) Action {
	action := b.owner(context, key)
	if r, printable := key.Char(); action == "" && printable && context == Race {
		return cmp.Or(b.owner(context, Key(unicode.ToLower(r))), b.owner(context, Key(unicode.ToUpper(r))))
	}
	return action
}

func (b *Bindings) owner(context Context, key Key) Action {
	for _, info := range actionTable {
		if info.context&context != 0 && slices.Contains(b.keys[info.action], key) {
			return info.action
		}
	}
	return ""
}

// Keys returns the keys of an action.
func (b *Bindings) Keys(action Action) []Key { return slices.Clone(b.keys[action]) }

// Clear removes the keys of an action, except one that the player could not do without.
func (b *Bindings) Clear(action Action) {
	b.keys[action] = []Key{}
	if fixed := action.info().fixed; fixed != "" {
		b.keys[action] = []Key{fixed}
	}
}

// Add binds one more key to an action, or says why not.
func (b *Bindings) Add(action Action, key Key) error {
	context := action.Context()
	if named, ok := aliases[key]; ok && b.owner(context, named) == action {
		return nil // the key does this already
	}
	switch owner := b.owner(context, key); owner {
	case action:
		return nil
	case "":
	default:
		return fmt.Errorf("%s stays with %s", key, owner.Label())
	}
	if err := checkBindable(context, key); err != nil {
		return err
	}
	b.keys[action] = append(b.keys[action], key)
	return nil
}

// checkBindable says why key can have no action in the context, if that is so.
func checkBindable(context Context, key Key) error {
	if named, ok := aliases[key]; ok {
		return fmt.Errorf("%s is refused: many terminals send it as %s", key, named)
	}
	switch key {
	case CtrlC:
		return errors.New("the key Ctrl-C always saves and leaves")
	case CtrlZ:
		return errors.New("the key Ctrl-Z always suspends")
	}
	if _, printable := key.Char(); context&Typing != 0 && (printable || key == Backspace) {
		return fmt.Errorf("%s is refused: it is needed for typing", key)
	}
	return nil
}
