package sprint

import (
	"slices"

	"typelane/board/game"
)

// anchorSize is enough bytes of a book to tell one place in it from any other.
const anchorSize = 80

// bookRange is where a run lies in a book. Places are in bytes.
type bookRange struct {
	// Fingerprint identifies the book. It is empty for a run on anything else.
	Fingerprint string `json:"text"`
	Size        int    `json:"size"`
	Start       int    `json:"start"`
	// Ends has the place after each word of the run, counted from Start.
	Ends []int `json:"ends"`
	// Anchor is the text at Start.
	Anchor string `json:"anchor,omitempty"`
	// StartsOver tells that the run begins the book again, wherever its bookmark is.
	StartsOver bool `json:"startsOver,omitempty"`
}

func (r *bookRange) valid() bool {
	return game.Counts(r.Size, r.Start) && (r.Fingerprint == "" || r.Start < r.Size) &&
		!slices.ContainsFunc(r.Ends, func(end int) bool { return !game.Within(end, 0, r.Size-r.Start) })
}

// place is how far the player has come in the book.
func (g *run) place() int {
	r := &g.Book
	if g.Flow == nil || len(g.Flow.Typed) == 0 || len(r.Ends) == 0 {
		return r.Start
	}
	return r.Start + r.Ends[min(len(g.Flow.Typed), len(r.Ends))-1]
}

func (g *run) percentRead() int { return int(100 * int64(g.place()) / int64(max(g.Book.Size, 1))) }
