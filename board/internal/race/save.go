package race

import (
	"encoding/json"
	"strings"

	"typelane/board/internal/rules"
	"typelane/board/internal/track"
)

// MaxBonus bounds the points for one row or kill.
const MaxBonus = 1_000_000

type snapshot struct {
	game
	// Rows starts with the row behind the runner.
	Rows      []string    `json:"rows"`
	Generator track.State `json:"generator"`
}

func (g *game) Save() ([]byte, error) {
	s := snapshot{game: *g, Rows: []string{string(g.road.behind)}, Generator: g.road.generator.State()}
	for _, row := range g.road.ahead {
		s.Rows = append(s.Rows, string(row))
	}
	return json.Marshal(s)
}

func restore(state []byte, material string) (rules.Game, error) {
	var s snapshot
	if err := json.Unmarshal(state, &s); err != nil {
		return nil, err
	}
	g := &s.game
	if !g.valid() || !rules.Within(len(s.Rows), 2, g.InView+2) {
		return nil, rules.ErrImpossible
	}
	g.Stun = min(g.Stun, stunTicks)
	course, err := track.Parse("its track", material)
	if err != nil {
		return nil, err
	}
	generator, err := course.Resume(g.Config, s.Generator)
	if err != nil {
		return nil, err
	}
	g.road = newRoad(generator, course.Endless(), g.Config.Width, g.InView)
	g.road.ahead = g.road.ahead[:len(s.Rows)-1]
	for i, row := range append([][]byte{g.road.behind}, g.road.ahead...) {
		if len(s.Rows[i]) != len(row) || strings.Trim(s.Rows[i], ".,=K%") != "" {
			return nil, rules.ErrImpossible
		}
		copy(row, s.Rows[i])
	}
	return g, nil
}

func (g *game) valid() bool {
	return (g.Rules == "" || g.Rules == rules.Arcade) && rules.Counts(g.Ticks, g.Crossed, g.Kills, g.FullHP) && rules.Within(g.HP, 1, g.FullHP) &&
		rules.Within(g.KillBonus, 0, MaxBonus) && rules.Within(g.RowBonus, 0, MaxBonus) &&
		rules.Within(g.Config.Width, 1, track.MaxWidth) && g.onTrack(g.Column) && rules.Within(g.InView, 1, MaxRowsInView) &&
		rules.Within(g.Speed, 1, rowLength) && rules.Within(g.Run, 0, rowLength-1) && rules.Counts(g.Stun)
}
