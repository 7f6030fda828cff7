// Package track reads the language of track files and turns a track into rows, one at a time.
//
// A source passes through three stages. [Parse] reads it into a tree of words, which knows no width.
// [Track.Start] links that tree into a program for one width. A [Generator] then walks the program
// to learn what kind of row comes next, and lays the trails through the generated ones.
//
// Generation uses only integers and its own seeded random numbers, so a seed gives the same rows on
// every machine, and a [State] continues them exactly.
package track

import (
	"fmt"
	"slices"

	"typelane/board/game"
)

// The symbols that make up a row.
const (
	Trail     = '.'
	Pass      = ','
	Obstacle  = '='
	Enemy     = 'K'
	DeadEnemy = '%'
)

const (
	// MaxWidth is the width of the widest track, in cells.
	MaxWidth = 25
	// MaxStartLength is the length of the longest start part, in rows.
	MaxStartLength = 1000
	// MaxSourceSize is the size of the largest text that Parse takes, in bytes.
	MaxSourceSize = 1 << 20

	maxNesting  = 32
	maxWarnings = 50
)

// Config holds the player's options that shape a track.
type Config struct {
	// Width is the number of cells in a row, from 1 to MaxWidth.
	Width int `json:"width"`
	// Level is the difficulty level until the track sets its own. It is clamped to 0..Width.
	Level int `json:"level"`
	// StartLength is the number of rows in the start part, from 0 to MaxStartLength.
	StartLength int `json:"startLength"`
}

func (c Config) check() error {
	if !game.Within(c.Width, 1, MaxWidth) {
		return fmt.Errorf("a track cannot be %d cells wide; choose a width from 1 to %d", c.Width, MaxWidth)
	}
	if !game.Within(c.StartLength, 0, MaxStartLength) {
		return fmt.Errorf("a start part cannot be %d rows long; choose a length from 0 to %d",
			c.StartLength, MaxStartLength)
	}
	return nil
}

// Track is a parsed track file. It never changes, so any number of generators may share it.
type Track struct {
	file        string
	description string
	words       []*word
	endless     bool
	writtenRows []writtenRow
	// warnings has those that hold at every width.
	warnings []*problem
}

// Parse reads the text of a track file, which its messages call file.
// An error reads "file:line:column: what is wrong; the remedy" and has no control characters.
func Parse(file, source string) (*Track, error) {
	t := &Track{file: printable(file)}
	if p := t.read(source); p != nil {
		return nil, p.in(t.file)
	}
	// The widest track skips the fewest rows, so what fails here is the file's fault, not the width's.
	if p := flowOf(t.words, MaxWidth).problem; p != nil {
		return nil, p.in(t.file)
	}
	return t, nil
}

// Description returns the first line of the comment that opens the file, or "" if there is none.
func (t *Track) Description() string { return t.description }

// Endless reports whether the track has an infinite tail.
func (t *Track) Endless() bool { return t.endless }

// Warnings lists, in file order, what the track leaves out at this width: predefined rows that are
// empty or too wide, and probabilities that have no effect. Each starts with "file:line:column: ".
func (t *Track) Warnings(width int) []string {
	problems := slices.Clone(t.warnings)
	for _, row := range t.writtenRows {
		if !row.fits(width) {
			problems = append(problems, row.skipWarning(width))
		}
	}
	slices.SortStableFunc(problems, func(a, b *problem) int { return a.at.compare(b.at) })
	if rest := len(problems) - maxWarnings; rest > 1 {
		summary := problemAt(problems[maxWarnings].at, "%d more warnings start here; mend the others to see them", rest)
		problems = append(problems[:maxWarnings], summary)
	}
	var lines []string
	for _, p := range problems {
		lines = append(lines, p.in(t.file).Error())
	}
	return lines
}

// Start returns a generator that stands before the first row. The seed decides every random choice.
// It fails if the configuration is out of range, or if the track cannot be run at its width.
func (t *Track) Start(c Config, seed uint64) (*Generator, error) {
	program, err := t.link(c)
	if err != nil {
		return nil, err
	}
	middle := column(middleOf(c.Width))
	position := cursor{
		part:       program.parts[0],
		rowsLeft:   int64(c.StartLength),
		difficulty: difficulty{width: c.Width, level: clamp(c.Level, 0, c.Width)},
		rand:       game.NewRand(seed, routeStream),
	}
	return t.generator(position, trails{Heads: middle, Reach: middle}, game.NewRand(seed, cellStream)), nil
}

func clamp[N int | int64](n, low, high N) N { return min(max(n, low), high) }

// Options lists the options that change a track's rows, or how many hits a runner can take on it.
func Options() []game.Option {
	return []game.Option{game.TrackWidthOption, game.DifficultyOption, game.StartLengthOption, game.HitPointsOption}
}

// ConfigOf picks out the options that shape a track.
func ConfigOf(o game.Options) Config {
	return Config{Width: o.TrackWidth, Level: clamp(o.Level, 0, o.TrackWidth), StartLength: o.StartRows}
}

// Notes shortens the Warnings for a briefing, which has room for no more than two.
func (t *Track) Notes(width int) []string {
	warnings := t.Warnings(width)
	if len(warnings) <= 2 {
		return warnings
	}
	return []string{warnings[0], "The track has more warnings."}
}
