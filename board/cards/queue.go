package cards

import (
	"math/rand/v2"
	"slices"

	"typelane/board/learn"
)

// A stage is how far a card has come in a sitting.
type stage string

// A new card goes through the first three stages. One that is due is reviewed, and relearnt after a miss.
const (
	meeting    stage = "meeting"
	learning   stage = "learning"
	confirming stage = "confirming"
	reviewing  stage = "reviewing"
	relearning stage = "relearning"
)

// A turn is one showing of a card. Box is the one that the card is in.
type turn struct {
	Entry int   `json:"entry"`
	Stage stage `json:"stage"`
	Box   int   `json:"box,omitempty"`
}

func firstTurn(entry, box int, met bool) turn {
	switch {
	case !met:
		return turn{entry, meeting, 0}
	case box == 0:
		return turn{entry, relearning, 0}
	}
	return turn{entry, reviewing, box}
}

func (t turn) valid() bool {
	return slices.Contains([]stage{meeting, learning, confirming, reviewing, relearning}, t.Stage) && t.Box >= 0 && t.Box < learn.Boxes
}

func (t turn) isNew() bool { return t.Stage != reviewing && t.Stage != relearning }

// turnsToGo is the fewest turns that the card still takes.
func (t turn) turnsToGo() int {
	return 1 + max(slices.Index([]stage{confirming, learning, meeting}, t.Stage), 0)
}

type queue []turn

// advance ends the first turn, and reports whether its card is done. Any other card gets a new place, which depends on chance.
func (q *queue) advance(v verdict, chance uint64) (done bool) {
	// gap is how many other cards come before one is asked again, so that its answer must be recalled.
	const gap = 3
	t, rest := (*q)[0], (*q)[1:]
	at := min(gap, len(rest))
	switch {
	case v == right && t.Stage == learning:
		// The last questions come in no order, or the one before would give each answer away.
		tail := len(rest)
		for tail > at && rest[tail-1].Stage == confirming {
			tail--
		}
		t.Stage, at = confirming, tail+rand.New(rand.NewPCG(chance, 0)).IntN(len(rest)-tail+1)
	case v == right, v == almost && t.Stage == reviewing:
		*q = rest
		return true
	case v == almost:
	case t.isNew():
		t.Stage = learning
	default:
		t.Stage, t.Box = relearning, 0
	}
	*q = slices.Insert(rest, at, t)
	return false
}
