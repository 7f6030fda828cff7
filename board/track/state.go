package track

import (
	"errors"
	"fmt"
	"slices"

	"typelane/board/game"
)

// State is a generator's position, as plain data for a save file. It means something only together
// with the track's source and the Config. It names places in the source, not in the linked program,
// so that old saves outlive changes to the linker.
type State struct {
	// Part numbers the part that made the last row: 0 is the start part, and the generated and
	// predefined parts count from 1 in file order. It is -1 once a finite track has ended.
	Part int `json:"part"`
	// RowsLeft is how many more rows that part makes.
	RowsLeft int64 `json:"rowsLeft"`
	// RoundsLeft has, for each repeat around the part from the outermost in, the rounds after this one.
	RoundsLeft []int64 `json:"roundsLeft,omitempty"`

	// Level is the difficulty level of the last row.
	Level int `json:"level"`
	// Slope is how the level is changing.
	Slope Slope `json:"slope"`

	trails

	// RouteDice and CellDice are the positions of the random generators: one for branches and lengths, one for cells.
	RouteDice []byte `json:"routeDice"`
	CellDice  []byte `json:"cellDice"`
}

// Slope is a gradual change of the difficulty level, and how far it has got.
type Slope struct {
	// Rise is what a step adds, in billionths of a level.
	Rise int64 `json:"rise"`
	// Every is the number of generated rows to a step, or 0 when there is no slope.
	Every int64 `json:"every"`
	// Rows is the number of generated rows since the last step.
	Rows int64 `json:"rows"`
	// Fraction is what the steps have added beyond whole levels, in billionths of a level.
	Fraction int64 `json:"fraction"`
}

const endedPart = -1

// State returns the generator's position. It shares no memory with the generator.
func (g *Generator) State() State {
	c := &g.position
	s := State{
		Part:       endedPart,
		RowsLeft:   c.rowsLeft,
		RoundsLeft: append([]int64(nil), c.roundsLeft[:c.depth]...),
		Level:      c.difficulty.level,
		Slope:      c.difficulty.slope,
		trails:     g.trails,
		RouteDice:  c.rand.Position(),
		CellDice:   g.rand.Position(),
	}
	if c.part != nil {
		s.Part = c.part.partNumber
	}
	return s
}

// Resume returns a generator that goes on exactly as the one that gave s would have.
// It fails if s does not fit this track and configuration.
func (t *Track) Resume(c Config, s State) (*Generator, error) {
	program, err := t.link(c)
	if err != nil {
		return nil, err
	}
	position := cursor{
		part:       program.parts[s.Part],
		rowsLeft:   s.RowsLeft,
		difficulty: difficulty{width: c.Width, level: s.Level, slope: s.Slope},
	}
	position.depth = copy(position.roundsLeft[:], s.RoundsLeft)
	var cells game.Rand
	var wrong string
	switch {
	case position.part == nil && (s.Part != endedPart || t.endless):
		wrong = "part"
	case !s.countsFit(position.part):
		wrong = "count of rows or rounds"
	case !s.difficultyFits(c.Width):
		wrong = "level or slope"
	case !s.trailsFit(position.part, c.Width):
		wrong = "set of trails"
	case errors.Join(position.rand.SetPosition(s.RouteDice), cells.SetPosition(s.CellDice)) != nil:
		wrong = "random state"
	default:
		return t.generator(position, s.trails, cells), nil
	}
	return nil, fmt.Errorf("the saved position on the track %s has an impossible %s; start a new race", t.file, wrong)
}

func (s State) countsFit(part *step) bool {
	if part == nil {
		return s.RowsLeft == 0 && len(s.RoundsLeft) == 0
	}
	repeat := part.repeat
	for _, left := range slices.Backward(s.RoundsLeft) {
		if repeat == nil || left < 0 || left >= repeat.count {
			return false
		}
		repeat = repeat.repeat
	}
	// Only in the start part can a generator stand before a part's first row.
	notBegun := s.RowsLeft == part.maxRows && s.Part == 0
	return repeat == nil && s.RowsLeft >= 0 && (s.RowsLeft < part.maxRows || notBegun)
}

func (s State) difficultyFits(width int) bool {
	steepest := int64(width) * fixedOne
	return game.Within(s.Level, 0, width) &&
		game.Within(s.Slope.Rise, -steepest, steepest) &&
		game.Within(s.Slope.Every, 0, maxNumber) &&
		game.Within(s.Slope.Rows, 0, s.Slope.Every) &&
		game.Within(s.Slope.Fraction, 1-fixedOne, fixedOne-1)
}

func (s State) trailsFit(part *step, width int) bool {
	t := s.trails
	if t.Reach == 0 || (t.Heads|t.Reach|t.bends())&^allColumns(width) != 0 || (t.Left|t.Right)&^t.Heads != 0 {
		return false
	}
	if part != nil && part.kind == generatedKind {
		return t.Reach&^t.Heads == 0 && t.Heads.count() <= maxTrails(width, s.Level)
	}
	return true
}
