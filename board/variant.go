package board

import (
	"encoding/json"
	"slices"

	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/wordfiles"
)

const maxVariantSize = 16 << 10

// Traits names what sets a game apart from one of its mode with the standard options, such as "max word length 3". A
// drill has none, since no two are alike anyway.
func Traits(mode string, setup game.Setup) []string {
	m, err := find(mode)
	if err != nil || setup.Drill != nil {
		return nil
	}
	return m.Variant(&setup)
}

// dealtAs is what a save says about how its game was dealt, so that no mode need keep that.
type dealtAs struct {
	variant string
	// reading is how the wordfile was read, or nil if there is no file.
	reading *wordfiles.Options
}

// dealtAsFormat has the keys that dealtAs adds to a mode's state.
type dealtAsFormat struct {
	Variant string             `json:"variant,omitempty"`
	Reading *wordfiles.Options `json:"listReading,omitempty"`
}

func dealtAsOf(setup game.Setup) dealtAs {
	dealt := dealtAs{variant: setup.Variant}
	if setup.Wordfile != "" && setup.List != nil {
		dealt.reading = new(setup.List.Reading.Options)
	}
	return dealt
}

func (d dealtAs) addedTo(state []byte) ([]byte, error) {
	if d == (dealtAs{}) {
		return state, nil
	}
	keys, err := json.Marshal(dealtAsFormat{d.variant, d.reading})
	if err != nil {
		return nil, err
	}
	return slices.Concat(keys[:len(keys)-1], []byte(","), state[1:]), nil
}

func savedDealtAs(state []byte) (dealtAs, error) {
	var saved dealtAsFormat
	if err := json.Unmarshal(state, &saved); err != nil {
		return dealtAs{}, err
	}
	if len(saved.Variant) > maxVariantSize || cell.Clean(saved.Variant) != saved.Variant {
		return dealtAs{}, game.ErrImpossible
	}
	return dealtAs{saved.Variant, saved.Reading}, nil
}
