package board_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/wordfiles"
	"typelane/wordfiles/tracks"
)

const second = 60

// tester is the part of testing.T that rapid.T has too.
type tester interface {
	Helper()
	Fatalf(string, ...any)
}

func defaults() game.Setup {
	track, _ := tracks.Builtin("default")
	return game.Setup{Seed: 1, Source: "test", Track: track, TrackFile: "default.track", Options: game.Options{
		Pace: "normal", Misses: 10, MinWords: 3, MaxWords: 20, Match: "auto", Submit: "auto", PaceWPM: 40, Words: 25,
		Speed: 2, HitPoints: 3, KillBonus: 10, RowBonus: 1, Level: 2, RowsInView: 10, StartRows: 3, TrackWidth: 5,
	}}
}

func builtin(t tester, name string) game.Setup {
	t.Helper()
	source, err := wordfiles.Library{}.Find(name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	setup := defaults()
	if setup.List, err = source.Load(wordfiles.Options{}); err != nil {
		t.Fatalf("%v", err)
	}
	return setup
}

func fromFile(t tester, name, text string) game.Setup {
	t.Helper()
	list, err := wordfiles.Read(strings.NewReader(text), name, wordfiles.Options{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	setup := defaults()
	setup.List = list
	return setup
}

// words is a setup whose entries are all on the board of Fly from the start.
func words(t tester, lines ...string) game.Setup {
	t.Helper()
	setup := fromFile(t, "test.txt", "Title\n"+strings.Join(lines, "\n"))
	setup.MinWords, setup.MaxWords = len(lines), len(lines)
	return setup
}

// player drives a game as a person does: by keys, and by looking at it.
type player struct {
	*board.Game
	t    tester
	grid cell.Grid
}

func start(t tester, mode string, setup game.Setup) *player {
	t.Helper()
	game, err := board.Start(mode, setup)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return &player{Game: game, t: t}
}

func (p *player) wait(ticks int) {
	for range ticks {
		p.Step()
	}
}

// keys types text, with \b for Backspace, \n for submit and \t for hint.
func (p *player) keys(text string) { p.typeAt(text, 0) }

func (p *player) typeAt(text string, ticksPerKey int) {
	for _, r := range text {
		p.wait(ticksPerKey)
		switch r {
		case '\b':
			p.Do(game.Command{Backspace: true})
		case '\n':
			p.Do(game.Command{Action: game.Submit})
		case '\t':
			p.Do(game.Command{Action: game.Hint})
		default:
			p.Do(game.Command{Char: r})
		}
	}
}

func (p *player) screenAt(width, height int) string {
	p.grid.Reset(width, height)
	p.Draw(&p.grid)
	return p.grid.String()
}

func (p *player) screen() string { return p.screenAt(60, 20) }

func (p *player) line() string {
	return strings.TrimPrefix(strings.TrimPrefix(strings.Split(p.screen(), "\n")[18], " >"), " ")
}

func (p *player) sees(text string) {
	p.t.Helper()
	if !strings.Contains(p.screen(), text) {
		p.t.Fatalf("no %q on the screen:\n%s", text, p.screen())
	}
}

func (p *player) scored(want int) {
	p.t.Helper()
	if got := p.Summary().Score; got != want {
		p.t.Fatalf("the score is %d, want %d:\n%s", got, want, p.screen())
	}
}

// styled returns the text on the screen that has all of some attributes.
func (p *player) styled(style cell.Style) string {
	p.screen()
	var text strings.Builder
	for y := range 20 {
		for _, c := range p.grid.Row(y) {
			if c.Style == style {
				text.WriteString(c.Text())
			}
		}
	}
	return text.String()
}

var promptPattern = regexp.MustCompile(`\[[^]]+\]|[a-z][a-z_0-9]*`)

// prompts reads the board of Fly or Fall, the most urgent first.
func (p *player) prompts() []string {
	type sighting struct {
		text    string
		urgency int
	}
	var seen []sighting
	for y, line := range strings.Split(p.screen(), "\n")[2:17] {
		for _, at := range promptPattern.FindAllStringIndex(line, -1) {
			s := sighting{line[at[0]:at[1]], y}
			if p.Mode().Name == "fly" {
				s.urgency = 1000 * (cell.Width(line[:at[0]]) - 1) / max(58-cell.Width(s.text), 1)
			}
			seen = append(seen, s)
		}
	}
	slices.SortStableFunc(seen, func(a, b sighting) int { return b.urgency - a.urgency })
	var prompts []string
	for _, s := range seen {
		prompts = append(prompts, strings.Trim(s.text, "[]"))
	}
	return prompts
}

func (p *player) saved() []byte {
	p.t.Helper()
	state, err := p.Save()
	if err != nil {
		p.t.Fatalf("%v", err)
	}
	return state
}

func (p *player) resumed() *player {
	p.t.Helper()
	game, err := board.Restore(p.Mode().Name, p.saved(), p.Material())
	if err != nil {
		p.t.Fatalf("%v: %s", err, p.saved())
	}
	return &player{Game: game, t: p.t}
}

// text returns the words of a sprint that are still to type.
func (p *player) text() []string {
	var state struct {
		Flow struct {
			Text  []int
			Typed []string
		}
	}
	if err := json.Unmarshal(p.saved(), &state); err != nil {
		p.t.Fatalf("%v", err)
	}
	deck := strings.Split(p.Material(), "\n")
	var text []string
	for _, entry := range state.Flow.Text[len(state.Flow.Typed):] {
		text = append(text, deck[entry])
	}
	return text
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if got < want-tolerance || got > want+tolerance {
		t.Errorf("%s is %.2f, want %g within %g", what, got, want, tolerance)
	}
}

func findIn(ghosts map[string]game.Ghost) func(string) game.Ghost {
	return func(course string) game.Ghost { return ghosts[course] }
}
