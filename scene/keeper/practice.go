package keeper

import (
	"maps"
	"slices"
	"time"

	"typelane/board/learn"
	"typelane/persist"
	"typelane/persist/store"
	"typelane/persist/threeway"
)

var practice = store.PerPlayer[learn.Memory]{Path: persist.Dirs.Practice, Valid: func(m learn.Memory) bool { return m.Valid() }}

// Memory returns what practice knows of a player. Nobody may change it.
func (k *Keeper) Memory(player string) learn.Memory { return k.memory.Of(practice, k.Store, player) }

// MergePractice merges two versions of practice.json.
func MergePractice(files threeway.Versions[[]byte]) ([]byte, error) {
	return practice.Merge(files, learn.Merge)
}

// Date is the number of the local date, counted from 1970-01-01.
func Date(now time.Time) int {
	year, month, day := now.Date()
	return int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// Day is the Date as practice counts it. It begins at 04:00, so that a late evening is all one day.
func Day(now time.Time) int {
	const firstHour = 4
	if now.Hour() < firstHour {
		return Date(now) - 1
	}
	return Date(now)
}

// Learn takes what a game has shown about its player, and adds it to the practice file in the background.
func (k *Keeper) Learn(g *Game, now time.Time) {
	k.Settle()
	if change := takeEvidence(g, now); change != nil {
		k.Submit(change)
	}
}

// Note is Learn for a single answer. The evidence is safe at once, and reaches the practice file with the next Learn.
func (k *Keeper) Note(g *Game, now time.Time) {
	if change := takeEvidence(g, now); change != nil {
		k.Defer(change)
	}
}

func takeEvidence(g *Game, now time.Time) *evidenceChange {
	evidence := g.TakeEvidence()
	if len(evidence.Keys)+len(evidence.Attempts)+len(evidence.Reviews)+len(evidence.Adopted) == 0 {
		return nil
	}
	return &evidenceChange{g.Player(), Day(now), storedEvidence(evidence)}
}

// evidenceChange adds evidence to the practice file.
type evidenceChange struct {
	Player   string         `json:"player"`
	Day      int            `json:"day"`
	Evidence storedEvidence `json:"lesson"`
}

// storedEvidence is a learn.Evidence under the names that backups give its fields.
type storedEvidence struct {
	Topic    string          `json:"Topic"`
	Entries  int             `json:"Entries"`
	Keys     learn.Keys      `json:"Keys"`
	Attempts []learn.Attempt `json:"Attempts,omitempty"`
	Reviews  []learn.Review  `json:"Reviews"`
	Adopted  []learn.Review  `json:"Adopted,omitempty"`
	Namesake string          `json:"Namesake,omitempty"`
}

func (*evidenceChange) Kind() string { return "lesson" }

func (c *evidenceChange) Describe(s *store.Store) (what, path string) {
	return "what practice has learnt", s.Dirs.Practice()
}

func (c *evidenceChange) Valid(*store.Store) bool {
	memory := learn.Memory{Keys: maps.Clone(c.Evidence.Keys)}
	if !memory.Valid() {
		return false
	}
	memory.Learn(learn.Evidence(c.Evidence), c.Day)
	return memory.Valid()
}

func (c *evidenceChange) Apply(s *store.Store) error {
	return practice.Update(s, func(players map[string]learn.Memory) bool {
		memory := players[c.Player]
		memory.Learn(learn.Evidence(c.Evidence), c.Day)
		players[c.Player] = memory
		return true
	})
}

// Cumulative implements [store.Cumulative].
func (*evidenceChange) Cumulative() {}

// With implements [store.Accruing], for further reviews of the same day. It keeps the change small.
func (c *evidenceChange) With(later store.Change) (store.Change, bool) {
	const maxReviews = 500
	next, ok := later.(*evidenceChange)
	if !ok || next.Player != c.Player || next.Day != c.Day || next.Evidence.Topic != c.Evidence.Topic ||
		len(next.Evidence.Keys)+len(next.Evidence.Attempts)+len(next.Evidence.Adopted) > 0 || len(c.Evidence.Reviews)+len(c.Evidence.Adopted) > maxReviews {
		return nil, false
	}
	joined := *c
	joined.Evidence.Reviews = slices.Concat(c.Evidence.Reviews, next.Evidence.Reviews)
	return &joined, true
}
