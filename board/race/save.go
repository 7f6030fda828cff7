package race

import (
	"encoding/json"
	"strings"

	"typelane/board/game"
	"typelane/board/track"
)

// MaxBonus bounds the points for one row or kill.
const MaxBonus = 1_000_000

type snapshot struct {
	run
	// Rows starts with the row behind the runner.
	Rows      []string    `json:"rows"`
	Generator track.State `json:"generator"`
}

func (g *run) Save() ([]byte, error) {
	s := snapshot{run: *g, Rows: []string{string(g.road.behind)}, Generator: g.road.generator.State()}
	for _, row := range g.road.ahead {
		s.Rows = append(s.Rows, string(row))
	}
	return json.Marshal(s)
}

func restore(state []byte, material string) (game.Game, error) {
	var s snapshot
	if err := json.Unmarshal(state, &s); err != nil {
		return nil, err
	}
	g := &s.run
	if !g.valid() || !game.Within(len(s.Rows), 2, g.InView+2) {
		return nil, game.ErrImpossible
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
			return nil, game.ErrImpossible
		}
		copy(row, s.Rows[i])
	}
	return g, nil
}

func (g *run) valid() bool {
	return (g.Rules == "" || g.Rules == game.Arcade) && game.Counts(g.Ticks, g.Crossed, g.Kills, g.FullHP) && game.Within(g.HP, 1, g.FullHP) &&
		game.Within(g.KillBonus, 0, MaxBonus) && game.Within(g.RowBonus, 0, MaxBonus) &&
		game.Within(g.Config.Width, 1, track.MaxWidth) && g.onTrack(g.Column) && game.Within(g.InView, 1, MaxRowsInView) &&
		game.Within(g.Speed, 1, rowLength) && game.Within(g.Run, 0, rowLength-1) && game.Counts(g.Stun)
}
