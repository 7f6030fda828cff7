package keeper

import (
	"maps"
	"time"

	"typelane/board/learn"
	"typelane/persist"
	"typelane/persist/store"
	"typelane/persist/threeway"
)

var practice = store.PerPlayer[learn.Memory]{Path: persist.Dirs.Practice, Valid: func(m learn.Memory) bool { return m.Valid() }}

// Memory returns what practice knows of a player.
func (k *Keeper) Memory(player string) learn.Memory { return practice.Of(k.Store, player) }

// MergePractice merges two versions of practice.json.
func MergePractice(files threeway.Versions[[]byte]) ([]byte, error) {
	return practice.Merge(files, learn.Merge)
}

// Day is the number of the local day, as practice counts it.
func Day(now time.Time) int {
	year, month, day := now.Date()
	return int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// Learn takes what a game has shown about its player, and adds it to the practice file in the background.
func (k *Keeper) Learn(g *Game, now time.Time) {
	evidence := g.TakeEvidence()
	if len(evidence.Keys)+len(evidence.Attempts)+len(evidence.Reviews)+len(evidence.Adopted) == 0 {
		return
	}
	k.Submit(&evidenceChange{g.Player(), Day(now), storedEvidence(evidence)})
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
