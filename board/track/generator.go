package track

import "typelane/board/game"

// The route and the cells have separate random streams, so the route can be known before the cells are laid.
const (
	routeStream = 0x9e3779b97f4a7c15
	cellStream  = 0xd1b54a32d192ed03
)

// Generator makes the rows of one run of a track, in constant memory.
type Generator struct {
	// Track is the one that it runs.
	Track *Track

	width    int
	position cursor
	ahead    lookahead
	trails   trails
	rand     game.Rand
}

func (t *Track) generator(position cursor, leaving trails, cells game.Rand) *Generator {
	ahead := lookahead{position, make([]rowPlan, 0, lookaheadRows)}
	ahead.fill()
	return &Generator{Track: t, width: position.difficulty.width, position: position, ahead: ahead, trails: leaving, rand: cells}
}

// Open parses the track of a setup, and starts it.
func Open(setup *game.Setup) (*Generator, error) {
	t, err := Parse(setup.TrackFile, setup.Track)
	if err != nil {
		return nil, err
	}
	return t.Start(ConfigOf(setup.Options), setup.Seed)
}

// Reopen parses the track of a saved game, and resumes it.
func Reopen(source string, c Config, s State) (*Generator, error) {
	t, err := Parse("its track", source)
	if err != nil {
		return nil, err
	}
	return t.Resume(c, s)
}

// Next fills row, which must be as long as the track is wide, with the next row; the start part comes
// first. At the end of a finite track it returns false, then and ever after, and leaves row alone.
// It allocates nothing, and no track file can make it run for long.
func (g *Generator) Next(row []byte) bool {
	s, ok := g.position.advance()
	if !ok {
		return false
	}
	g.ahead.shift()
	row = row[:g.width]
	if s.fixed != nil {
		copy(row, s.fixed.cells[:])
		g.trails = g.trails.through(s.fixed, allColumns(g.width))
		return true
	}
	l := g.layTrails(s.level)
	g.paint(row, l, s.level)
	g.trails = l.after
	return true
}

// pick returns one of the columns at random, or none if there are none.
func (g *Generator) pick(from columns) columns { return from.nth(g.rand.Below(from.count())) }
