// Package daily is the mode that deals everybody one run of Fly or Fall for each date. It also counts a player's streak,
// and words the lines that they paste to friends.
package daily

import (
	"encoding/json"
	"slices"

	"typelane/board/career"
	"typelane/board/fly"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
)

// Name is the mode's.
const Name = "daily"

// Mode describes Daily. It takes no ingredient and no option, so that only Setup.Date decides its game. The date is its
// variant, since the scores of different days cannot be compared.
var Mode = game.Mode{
	Name: Name, Title: "Daily", About: "Today's run, the same for all. The first try counts.",
	Keys: game.TypingKeys, Format: game.Survival, Solo: true,
	Start:   start,
	Restore: restore,
	Still:   still,
	Variant: func(setup *game.Setup) game.Traits { return game.Traits{DateText(setup.Date)} },
}

func still(g *cell.Grid) {
	fly.Mode.Still(g)
	g.Center(0, " THE RUN OF THE DAY ", cell.Special|cell.Bold|cell.Reverse)
}

// A run is the game of one date.
type run struct {
	game.Game
	date  int
	falls bool
}

func start(asked game.Setup) (_ game.Game, material string, err error) {
	twist := TwistOn(asked.Date)
	setup := twist.setup(asked.Date)
	// A player's own file of the same name would make another game.
	setup.List, err = library.Source{Name: setup.Source, Origin: library.OriginBuiltin}.Load(wordfiles.Options{})
	if err != nil {
		return nil, "", err
	}
	inner, material, err := modeOf(twist.falls).Start(setup)
	if err != nil {
		return nil, "", err
	}
	return &run{inner, asked.Date, twist.falls}, material, nil
}

// savedRun says itself which mode it wraps, so that it opens even if a later release has other twists.
type savedRun struct {
	Date  int             `json:"date"`
	Falls bool            `json:"falls,omitempty"`
	Run   json.RawMessage `json:"run"`
}

func (r *run) Save() ([]byte, error) {
	state, err := r.Game.Save()
	if err != nil {
		return nil, err
	}
	return json.Marshal(savedRun{r.date, r.falls, state})
}

func restore(state []byte, material string) (game.Game, error) {
	var saved savedRun
	if err := json.Unmarshal(state, &saved); err != nil {
		return nil, err
	}
	inner, err := modeOf(saved.Falls).Restore(saved.Run, material)
	if err != nil {
		return nil, err
	}
	if !game.Within(saved.Date, -game.MaxCount, game.MaxCount) || inner.Summary().Voyage == nil {
		return nil, game.ErrImpossible
	}
	return &run{inner, saved.Date, saved.Falls}, nil
}

// TakeEvents leaves out promotions. A twist makes a wave easier or harder than the one that a rank stands for.
func (r *run) TakeEvents() []game.Event {
	return slices.DeleteFunc(r.Game.TakeEvents(), func(e game.Event) bool { return e.Kind == game.Promoted })
}

// Briefing has no notes, since those are on entries that a twist leaves out on purpose.
func (r *run) Briefing() (rules, notes []string) {
	rules, _ = r.Game.Briefing()
	return rules, nil
}

func (r *run) Summary() game.Summary {
	summary := r.Game.Summary()
	summary.Spec.Date = r.date
	summary.NextRank = ""
	delete(summary.Voyage.Deeds, career.Rank)
	return summary
}
