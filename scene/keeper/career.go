package keeper

import (
	"slices"

	"typelane/board"
	"typelane/board/arcade"
	"typelane/board/career"
	"typelane/board/daily"
	"typelane/board/game"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/persist/store"
	"typelane/persist/threeway"
)

// careerRecord is what career.json keeps of a player.
type careerRecord struct {
	Deeds career.Deeds `json:"deeds"`
	// Counted has the IDs of the latest games, since a kill can leave the save of one that has been counted.
	Counted []string `json:"counted"`
}

var careers = store.PerPlayer[careerRecord]{Path: persist.Dirs.Career, Valid: func(r careerRecord) bool { return r.Deeds.Valid() }}

// Career returns a player's deeds, which are never nil.
func (k *Keeper) Career(player string) career.Deeds {
	return careers.Of(k.Store, player).deedsOf(k.Store, player)
}

// deedsOf gives a player who has no deeds yet the rank of their results from before there were careers.
func (r careerRecord) deedsOf(s *store.Store, player string) career.Deeds {
	if r.Deeds != nil {
		return r.Deeds
	}
	deeds := career.Deeds{}
	for _, mode := range board.CareerModes() {
		for played := range history.Latest(s.Dirs.History(), mode, player) {
			if rank := arcade.RankAt(played.Wave, played.Pace); rank > deeds[career.Rank] && played.Ranked() && game.Kind(played.Kind()).BeforeUpgrades() {
				deeds[career.Rank] = rank
			}
		}
	}
	return deeds
}

// Deeds returns what a game adds to its player's career if it ends now, or nil if it adds nothing.
func (g *Game) Deeds() career.Deeds {
	if !slices.Contains(board.CareerModes(), g.Mode().Name) && g.Mode().Name != daily.Name {
		return nil
	}
	summary := g.Summary()
	if summary.Voyage == nil || summary.Typing.Pasted {
		return nil
	}
	return summary.Voyage.Deeds
}

// countDeeds adds a game to its player's career, in the background.
func (k *Keeper) countDeeds(g *Game) {
	if deeds := g.Deeds(); deeds != nil {
		k.Later(func() { k.SubmitNow(&careerChange{g.Player(), g.stored.ID, deeds}) })
	}
}

// Gains is what a game has added to a career.
type Gains struct {
	// Feats has the names of those that are new.
	Feats    []string `json:"feats,omitempty"`
	Promoted bool     `json:"promoted,omitempty"`
}

// GainsOf works out what a game's deeds add to a player's career. It is for a job that runs before they are counted.
func (k *Keeper) GainsOf(player string, deeds career.Deeds) Gains {
	before := k.Career(player)
	gains := Gains{Promoted: deeds[career.Rank] > before[career.Rank]}
	for _, feat := range before.Earned(deeds) {
		gains.Feats = append(gains.Feats, feat.Name)
	}
	return gains
}

// MergeCareers merges two versions of career.json. If it is known what both came from, the games of both count. Otherwise
// they may share games, so each deed gets the higher count.
func MergeCareers(files threeway.Versions[[]byte]) ([]byte, error) {
	return careers.Merge(files, func(v threeway.Versions[careerRecord]) careerRecord {
		counted := threeway.Sets(threeway.Versions[[]string]{Mine: v.Mine.Counted, Theirs: v.Theirs.Counted})
		added := career.Deeds{}
		if v.Base.Deeds != nil && slices.ContainsFunc(v.Theirs.Counted, func(id string) bool {
			return !slices.Contains(v.Mine.Counted, id) && !slices.Contains(v.Base.Counted, id)
		}) {
			for deed, count := range v.Theirs.Deeds {
				added[deed] = max(count-v.Base.Deeds[deed], 0)
			}
		}
		deeds := v.Mine.Deeds.Plus(added)
		for deed, count := range v.Theirs.Deeds {
			deeds[deed] = max(deeds[deed], count)
		}
		return careerRecord{deeds, counted}
	})
}

// careerChange adds the deeds of a game to its player's.
type careerChange struct {
	Player string       `json:"player"`
	Game   string       `json:"game"`
	Deeds  career.Deeds `json:"deeds"`
}

func (*careerChange) Kind() string { return "career" }

func (*careerChange) Describe(s *store.Store) (what, path string) {
	return "the feats", s.Dirs.Career()
}

func (c *careerChange) Valid(*store.Store) bool { return c.Game != "" && c.Deeds.Valid() }

func (c *careerChange) Apply(s *store.Store) error {
	const maxCounted = 20
	return careers.Update(s, func(players map[string]careerRecord) bool {
		record := players[c.Player]
		if slices.Contains(record.Counted, c.Game) {
			return false
		}
		earlier := record.Counted[max(len(record.Counted)+1-maxCounted, 0):]
		players[c.Player] = careerRecord{record.deedsOf(s, c.Player).Plus(c.Deeds), append(earlier, c.Game)}
		return true
	})
}

// Cumulative implements [store.Cumulative].
func (*careerChange) Cumulative() {}
