package history

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"typelane/persist"
)

// Ruling accepts a wrong answer for all who gave it at one sitting of a quiz, or takes that back.
type Ruling struct {
	Time time.Time `json:"time"`
	// Game is the ID of any game of the sitting, which stays the same when its list is renamed.
	Game     string `json:"game"`
	Prompt   string `json:"prompt"`
	Typed    string `json:"typed"`
	Accepted bool   `json:"accepted"`
}

// Valid reports whether the ruling says all that it must.
func (r Ruling) Valid() bool { return r.Game != "" && r.Typed != "" && writable(r.Time) }

type rulingLine struct {
	Version int `json:"version"`
	Ruling
}

// AddRuling stores a ruling. It does no harm to add one twice, since rulings count in order of time.
func AddRuling(ctx context.Context, path string, r Ruling) error {
	return persist.Locked(ctx, path, func(write persist.WriteFunc) error { return appendLines(write, path, rulingLine{version, r}) })
}

// Rulings returns those in a file, oldest first. It treats damage as Scan does.
func Rulings(path string) (rulings []Ruling, warning string, err error) {
	warning, err = scanLines(path, func(text []byte) bool {
		var l rulingLine
		ok := json.Unmarshal(text, &l) == nil && l.Version == version && l.Valid()
		if ok {
			rulings = append(rulings, l.Ruling)
		}
		return ok
	})
	slices.SortStableFunc(rulings, func(a, b Ruling) int { return a.Time.Compare(b.Time) })
	return rulings, warning, err
}
