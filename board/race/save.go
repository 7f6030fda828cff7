package race

import (
	"encoding/json"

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
	s := snapshot{run: *g, Generator: g.generator.State()}
	for _, row := range g.rows {
		s.Rows = append(s.Rows, string(row[:g.Config.Width]))
	}
	return json.Marshal(s)
}

func restore(state []byte, material string) (game.Game, error) {
	var s snapshot
	if err := json.Unmarshal(state, &s); err != nil {
		return nil, err
	}
	g := &s.run
	if !g.valid() || !game.Within(len(s.Rows), 2, g.InView+rowsOutOfView) {
		return nil, game.ErrImpossible
	}
	g.Stun = min(g.Stun, stunTicks)
	generator, err := track.Reopen(material, g.Config, s.Generator)
	if err != nil {
		return nil, err
	}
	g.generator, g.rows = generator, make([][track.MaxWidth]byte, len(s.Rows), g.InView+rowsOutOfView)
	for i, row := range s.Rows {
		if !track.ValidRow(row, g.Config.Width) {
			return nil, game.ErrImpossible
		}
		copy(g.rows[i][:], row)
	}
	return g, nil
}

func (g *run) valid() bool {
	return (g.Rules == "" || g.Rules == game.Arcade) && game.Counts(g.Ticks, g.Crossed, g.Kills, g.FullHP) && game.Within(g.HP, 1, g.FullHP) &&
		game.Within(g.KillBonus, 0, MaxBonus) && game.Within(g.RowBonus, 0, MaxBonus) &&
		game.Within(g.Config.Width, 1, track.MaxWidth) && g.onTrack(g.Column) && game.Within(g.InView, 1, MaxRowsInView) &&
		game.Within(g.Speed, 1, rowLength) && game.Within(g.Run, 0, rowLength-1) && game.Counts(g.Stun)
}
