package drive

import (
	"encoding/json"
	"slices"
	"strings"

	"typelane/board/game"
	"typelane/board/track"
	"typelane/board/typing"
)

type snapshot struct {
	*run
	// Cells has the symbols of the course's rows.
	Cells     []string    `json:"cells"`
	Generator track.State `json:"generator"`
}

func (g *run) Save() ([]byte, error) {
	s := snapshot{run: g, Generator: g.Course.generator.State()}
	for i := range g.Course.Rows {
		s.Cells = append(s.Cells, string(g.Course.Rows[i].cells[:g.Course.Config.Width]))
	}
	return json.Marshal(s)
}

// restore takes the deck and the track from the material. A deck has no empty line, so one lies between them.
func restore(state []byte, material string) (game.Game, error) {
	g := &run{}
	s := snapshot{run: g}
	if err := json.Unmarshal(state, &s); err != nil {
		return nil, err
	}
	between := strings.Index(material, "\n\n") + 1
	if err := g.Resume(material[:between], func(typing.Place) bool { return true }); err != nil {
		return nil, err
	}
	c := &g.Course
	generator, err := track.Reopen(material[between:], c.Config, s.Generator)
	if err != nil {
		return nil, err
	}
	if !g.valid() || !c.restoreCells(s.Cells) || !c.waysValid() || !g.wordsValid() {
		return nil, game.ErrImpossible
	}
	g.UseReferee(referee{g})
	c.generator, c.Rows = generator, slices.Grow(c.Rows, maxRows-len(c.Rows))
	return g, nil
}

func (g *run) valid() bool {
	c := &g.Course
	return !g.Strict && slices.Contains(typing.Paces(), g.Pace) && g.Ghost.Valid() && g.Trace.Valid() &&
		game.Counts(g.Kills, g.NearMisses, g.MaxHP, c.SinceFork, c.Forks) && game.Within(g.HP, 1, g.MaxHP) &&
		game.Within(g.Surge, -restTicks, surgeTicks) &&
		game.Within(g.Row, 0, game.MaxCount/2/ghostSteps) && game.Within(g.Run, 0, rowLength-1) &&
		game.Within(g.Speed, 0, topSpeed) && game.Within(g.ShownSpeed, 0, topSpeed) &&
		game.Within(g.Stun, 0, stunTicks) && game.Within(g.OwnWordTicks, minWordTicks, maxWordTicks) && game.Within(g.AnsweredAt, 0, g.Ticks) &&
		c.First == g.Row-rowsBehind && len(c.Rows) <= maxRows && game.Within(c.Laid, min(g.Row+rowsLaid, c.end()), c.end()) &&
		c.Laid > g.Row && game.Within(g.Prompted, g.Row+1, c.Laid) && c.Extended == g.Format.Finite() &&
		(len(c.Rows) == maxRows || c.Ended && !c.Extended)
}

func (c *course) restoreCells(cells []string) bool {
	if len(cells) != len(c.Rows) {
		return false
	}
	for i, symbols := range cells {
		if !track.ValidRow(symbols, c.Config.Width) {
			return false
		}
		copy(c.Rows[i].cells[:], symbols)
	}
	return true
}

func (c *course) waysValid() bool {
	for n := c.First; n < c.end(); n++ {
		r := c.at(n)
		if !game.Within(r.Main, 0, c.Config.Width-1) || !game.Within(r.Side, none, c.Config.Width-1) ||
			!game.Within(int(r.Mark), 0, int(markCount)-1) || r.Side == none && (r.Aside || r.Mark >= sideGuard) {
			return false
		}
		// The first row's way comes from one that is gone.
		if n == c.First && r.Mark != noMark && r.Mark < heart || n >= c.Laid && (r.Mark != noMark || r.Side != none) {
			return false
		}
		if r.Mark == sideGuard && c.column(n, true) == none || r.Mark == sign && r.Side != none && !c.forkWhole(n) {
			return false
		}
	}
	return true
}

func (c *course) forkWhole(signRow int) bool {
	from, to := forkAt(signRow)
	return to < c.Laid && !slices.ContainsFunc(c.Rows[from-c.First:to-c.First], func(r row) bool { return r.Side == none })
}

func (g *run) wordsValid() bool {
	return len(g.Words) <= maxWords && slices.IsSortedFunc(g.Words, func(a, b typing.Word) int { return a.Row - b.Row }) &&
		!slices.ContainsFunc(g.Words, func(w typing.Word) bool {
			return !game.Within(w.Row, g.Row+1, g.Prompted-1) || !game.Within(w.Mount, mainWay, sideWay) ||
				!game.Within(w.Kind, int(sign), int(sideGuard)) || mark(w.Kind) != g.Course.at(w.Row).Mark ||
				w.Along == none || w.Along != g.Course.column(w.Row, w.Mount == sideWay)
		})
}
