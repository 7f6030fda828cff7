package input

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode"
)

// Bindings says which keys do what, for the actions of one program.
type Bindings struct {
	// Changed, if set, is called after Add or Clear with the action, and after Reset with nil.
	Changed func(*Action)

	contexts []*Context
	actions  []*Action
	keys     map[*Action][]Key
}

// An Entry has the keys of one action by their names, as in keys.json.
type Entry struct {
	Action string
	Keys   []string
}

// NewBindings returns the default keys for the actions of [Menu] and of some more contexts.
func NewBindings(contexts ...*Context) *Bindings {
	b := &Bindings{contexts: append([]*Context{Menu}, contexts...)}
	for _, context := range b.contexts {
		for _, action := range context.Actions {
			if !slices.Contains(b.actions, action) {
				b.actions = append(b.actions, action)
			}
		}
	}
	b.Load(nil)
	return b
}

// Load replaces all keys. Entries apply in order, so of two that want a key the first keeps it. An action with no entry
// gets those of its default keys that are still free. There is a problem for each entry or key that had to be left out.
func (b *Bindings) Load(entries []Entry) (problems []error) {
	b.keys = make(map[*Action][]Key, len(b.actions))
	var names []string
	for _, action := range b.actions {
		b.clear(action)
		names = append(names, action.Name)
	}
	listed := map[*Action]bool{}
	for _, entry := range entries {
		at := slices.Index(names, entry.Action)
		if at < 0 {
			problems = append(problems, fmt.Errorf("unknown action %q; %s", entry.Action, Suggest(entry.Action, names)))
			continue
		}
		listed[b.actions[at]] = true
		problems = append(problems, b.addNamed(b.actions[at], entry.Keys)...)
	}
	refusals := map[*Action]error{}
	for _, action := range b.actions {
		if !listed[action] {
			refusals[action] = b.addAll(action, action.Keys)
		}
	}
	for _, action := range b.actions {
		lacks := func(key Key) bool { return !slices.Contains(b.keys[action], key) }
		if !listed[action] || !slices.ContainsFunc(action.Keys, lacks) {
			_ = b.addAll(action, action.NewerKeys) // A key that the player gave to another action stays there.
		}
		if refusals[action] != nil && len(b.keys[action]) == 0 && !action.Optional {
			problems = append(problems, fmt.Errorf("%s has no key: %w", action.Name, refusals[action]))
		}
	}
	return problems
}

// addAll adds the keys that it can, and returns the first refusal.
func (b *Bindings) addAll(action *Action, keys []Key) (refusal error) {
	for _, key := range keys {
		refusal = cmp.Or(refusal, b.add(action, key))
	}
	return refusal
}

func (b *Bindings) addNamed(action *Action, names []string) (problems []error) {
	for _, name := range names {
		key, err := ParseKey(name)
		if err == nil {
			err = b.add(action, key)
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", action.Name, err))
		}
	}
	return problems
}

// Actions lists the actions, in the order in which the contexts first name them.
func (b *Bindings) Actions() []*Action { return slices.Clone(b.actions) }

// Contexts lists those in which an action applies.
func (b *Bindings) Contexts(action *Action) []*Context {
	return slices.DeleteFunc(slices.Clone(b.contexts), func(c *Context) bool { return !slices.Contains(c.Actions, action) })
}

// Action returns what a key does in a context, or nil.
func (b *Bindings) Action(context *Context, key Key) *Action {
	action := b.owner(context, key)
	if r, printable := key.Char(); action == nil && printable && context.AnyCase {
		return cmp.Or(b.owner(context, Key(unicode.ToLower(r))), b.owner(context, Key(unicode.ToUpper(r))))
	}
	return action
}

func (b *Bindings) owner(context *Context, key Key) *Action {
	for _, action := range context.Actions {
		if slices.Contains(b.keys[action], key) {
			return action
		}
	}
	return nil
}

// Keys returns the keys of an action. One that is in none of the contexts has its defaults.
func (b *Bindings) Keys(action *Action) []Key {
	if keys, declared := b.keys[action]; declared {
		return slices.Clone(keys)
	}
	return slices.Concat(action.Keys, action.NewerKeys)
}

// Entry returns the keys of an action as keys.json has them.
func (b *Bindings) Entry(action *Action) Entry {
	entry := Entry{Action: action.Name, Keys: []string{}}
	for _, key := range b.Keys(action) {
		entry.Keys = append(entry.Keys, string(key))
	}
	return entry
}

// Add binds one more key to an action, or says why not.
func (b *Bindings) Add(action *Action, key Key) error {
	err := b.add(action, key)
	if err == nil {
		b.notify(action)
	}
	return err
}

// Clear removes the keys of an action, except its fixed one.
func (b *Bindings) Clear(action *Action) {
	b.clear(action)
	b.notify(action)
}

// Reset restores the default keys of every action.
func (b *Bindings) Reset() {
	b.Load(nil)
	b.notify(nil)
}

func (b *Bindings) notify(action *Action) {
	if b.Changed != nil {
		b.Changed(action)
	}
}

func (b *Bindings) clear(action *Action) {
	b.keys[action] = nil
	if action.Fixed != "" {
		b.keys[action] = []Key{action.Fixed}
	}
}

func (b *Bindings) add(action *Action, key Key) error {
	contexts := b.Contexts(action)
	if len(contexts) == 0 {
		return fmt.Errorf("the action %q is in none of the contexts that NewBindings was given", action.Name)
	}
	if slices.Contains(b.keys[action], key) || slices.Contains(b.keys[action], aliases[key]) {
		return nil
	}
	for _, context := range contexts {
		if owner := b.owner(context, key); owner != nil {
			return fmt.Errorf("%s stays with %s", key, owner.Label)
		}
	}
	if err := checkBindable(key, slices.ContainsFunc(contexts, func(c *Context) bool { return c.Typing })); err != nil {
		return err
	}
	b.keys[action] = append(b.keys[action], key)
	return nil
}

// checkBindable says why a key can have no action, if that is so.
func checkBindable(key Key, whileTyping bool) error {
	_, printable := key.Char()
	switch {
	case aliases[key] != "":
		return fmt.Errorf("%s is refused: many terminals send it as %s", key, aliases[key])
	case key == CtrlC:
		return errors.New("the key Ctrl-C always saves and leaves")
	case key == CtrlZ:
		return errors.New("the key Ctrl-Z always suspends")
	case whileTyping && (printable || key == Backspace):
		return fmt.Errorf("%s is refused: it is needed for typing", key)
	}
	return nil
}
