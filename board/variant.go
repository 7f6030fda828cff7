package board

import (
	"encoding/json"
	"slices"

	"typelane/board/internal/rules"
	"typelane/engine/cell"
)

const maxVariantSize = 16 << 10

// Traits names what sets a game apart from one of its mode with the standard options, such as "max word length 3". A
// drill has none, since no two are alike anyway.
func Traits(mode string, setup Setup) []string {
	m, err := find(mode)
	if err != nil || setup.Drill != nil {
		return nil
	}
	return m.Variant(&setup)
}

// Fingerprint names a text by its content, as # and eight hexadecimal digits.
func Fingerprint(text string) string { return rules.Fingerprint(text) }

// withVariant adds a key to a mode's state, so that no mode need keep it.
func withVariant(state []byte, variant string) ([]byte, error) {
	if variant == "" {
		return state, nil
	}
	text, err := json.Marshal(variant)
	return slices.Concat([]byte(`{"variant":`), text, []byte(","), state[1:]), err
}

func savedVariant(state []byte) (string, error) {
	var saved struct {
		Variant string `json:"variant"`
	}
	if err := json.Unmarshal(state, &saved); err != nil {
		return "", err
	}
	if len(saved.Variant) > maxVariantSize || cell.Clean(saved.Variant) != saved.Variant {
		return "", rules.ErrImpossible
	}
	return saved.Variant, nil
}
