package player

import (
	"typelane/input"
	"typelane/scene/internal/store"
)

// Keys is the player's key bindings. Each change is stored.
type Keys struct {
	bindings *input.Bindings
	store    *store.Store
}

// Action returns what a key does in a context, or "".
func (k *Keys) Action(context input.Context, key input.Key) input.Action {
	return k.bindings.Action(context, key)
}

// Of returns the keys of an action.
func (k *Keys) Of(action input.Action) []input.Key { return k.bindings.Keys(action) }

// Add gives an action one more key.
func (k *Keys) Add(action input.Action, key input.Key) error {
	if err := k.bindings.Add(action, key); err != nil {
		return err
	}
	k.store.SaveBindings(k.bindings, action)
	return nil
}

// Clear takes from an action the keys that it can do without.
func (k *Keys) Clear(action input.Action) {
	k.bindings.Clear(action)
	k.store.SaveBindings(k.bindings, action)
}

// Reset restores the default keys of every action.
func (k *Keys) Reset() {
	k.bindings, _ = input.NewBindings(nil) // the defaults have no conflicts
	k.store.ReplaceBindings(k.bindings)
}

// reload takes up what another game has stored.
func (k *Keys) reload() {
	k.store.Wait() // this game's own changes come first
	k.bindings = k.store.Bindings()
}
