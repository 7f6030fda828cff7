package board_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"typelane/board"
	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/input"
)

// The files in testdata/release were recorded from the first release, commit 1bfb626. Players have saves and seeds from
// it, so a difference is a fault in today's code, and the files are never rewritten. They hold rules, not pictures.

// recording is a game that was started, played for a while, saved, and played on.
type recording struct {
	Mode    string
	Seed    uint64
	Options game.Options
	// The game is played from one of these texts.
	Wordfile, Passage, Track string
	Ghosts                   map[string]game.Ghost

	BeforeSave []move
	Save       json.RawMessage
	Material   string
	AfterSave  []move
	Summary    []string
}

// move is one step of a script: a wait, keys at Gap ticks each, a whole line, and actions. Want is the position after it.
type move struct {
	Wait    int      `json:",omitempty"`
	Keys    string   `json:",omitempty"`
	Gap     int      `json:",omitempty"`
	Line    string   `json:",omitempty"`
	Actions []string `json:",omitempty"`
	Want    string
}

var scriptActions = map[string]*input.Action{
	"clear line": input.ClearLine, "delete word": input.DeleteWord,
	"left": game.StrafeLeft, "right": game.StrafeRight, "swing left": game.SwingLeft, "swing right": game.SwingRight,
}

func (r recording) begin(t *testing.T) *boardtest.Player {
	setup := game.Setup{Source: "test", Passage: r.Passage, Track: r.Track, TrackFile: "test.track"}
	if r.Wordfile != "" {
		setup.List = boardtest.FromFile(t, "test.txt", r.Wordfile).List
	}
	setup.Options, setup.Seed, setup.FindGhost = r.Options, r.Seed, boardtest.FindIn(r.Ghosts)
	return boardtest.Start(t, r.Mode, setup)
}

func (r recording) restore(t *testing.T) *boardtest.Player {
	return boardtest.Restore(t, r.Mode, r.Save, r.Material)
}

func play(p *boardtest.Player, m move) {
	p.Advance(m.Wait)
	p.TypeAt(m.Keys, m.Gap)
	if m.Line != "" {
		p.Do(game.Command{Line: m.Line})
	}
	for _, name := range m.Actions {
		p.Act(scriptActions[name])
	}
}

func follow(p *boardtest.Player, part string, script []move) {
	p.T.Helper()
	for i, m := range script {
		play(p, m)
		if got := position(p); got != m.Want {
			p.T.Fatalf("move %d %s (wait %d, keys %q, actions %q):\n got %s\nwant %s",
				i+1, part, m.Wait, m.Keys, m.Actions, got, m.Want)
		}
	}
}

func endsWith(p *boardtest.Player, want []string) {
	p.T.Helper()
	// The release counted a lapse for each word that got across. Now only one that was tried has any.
	lapses := regexp.MustCompile(` [^=]*=false`)
	withoutLapses := func(a, b string) bool {
		return a == b || strings.HasPrefix(a, "reviews:") && lapses.ReplaceAllString(a, "") == lapses.ReplaceAllString(b, "")
	}
	if got := results(p); !slices.EqualFunc(got, want, withoutLapses) {
		p.T.Fatalf("the summary is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

type savedRace struct {
	HP, Crossed, Kills, Column, Run, Stun int
	Rows                                  []string
}

// position describes where a game stands, in one line.
func position(p *boardtest.Player) string {
	summary := p.Summary()
	text := fmt.Sprintf("tick %d, score %d", summary.Ticks, summary.Score)
	if p.Over() {
		return text + ", over"
	}
	if p.Mode().Name == "race" {
		s := boardtest.ReadSave[savedRace](p)
		return text + fmt.Sprintf(", hp %d, kills %d, row %d+%d, column %d, stun %d: %s",
			s.HP, s.Kills, s.Crossed, s.Run, s.Column, s.Stun, strings.Join(s.Rows, " "))
	}
	s, deck := p.TypingState(), strings.Split(p.Material(), "\n")
	text += fmt.Sprintf(", cleared %d, streak %d, missed %d, line '%s':", s.Cleared, s.Streak, len(s.Missed), s.Line)
	for _, w := range s.Words {
		prompt, _, _ := strings.Cut(deck[w.Entry], "\t")
		text += fmt.Sprintf(" %s%s@%d,%d", prompt, strings.Repeat("?", w.Hints), w.Row, w.Along)
	}
	toType := s.Text[len(s.Typed):]
	for _, entry := range toType[:min(len(toType), 6)] {
		text += " " + deck[entry]
	}
	return text
}

// results lists the figures of the summary and of the evidence, without their wording.
func results(p *boardtest.Player) []string {
	s := p.Summary()
	lines := []string{
		fmt.Sprintf("over %t, won %t, score %d, ticks %d", p.Over(), p.Over() && s.Won, s.Score, s.Ticks),
		fmt.Sprintf("source '%s', pace '%s', length '%s', course '%s'", s.Source, s.Pace, s.Length, s.Course),
		fmt.Sprintf("ghost %v %v", s.Ghost.Millis, s.Ghost.Chars),
	}
	for _, figure := range s.Figures {
		if slices.Contains([]string{"WORDS", "BEST STREAK", "ROWS", "KILLS", "HP"}, figure.Label) {
			lines = append(lines, figure.Label+" "+figure.Value)
		}
	}
	if s.Typing == nil {
		return lines
	}
	t := s.Typing
	lines = append(lines,
		fmt.Sprintf("wpm %.3f, raw %.3f, accuracy %.3f, consistency %.3f", t.WPM, t.RawWPM, t.Accuracy, t.Consistency),
		fmt.Sprintf("asked %d, right %d, hinted %d, wrong tries %d", t.Asked, t.Right, t.Hinted, t.WrongTries),
		fmt.Sprintf("speeds %v", t.Speeds), fmt.Sprintf("keys %v", t.Keys))
	missed, reviews := "missed:", "reviews:"
	for _, entry := range t.Missed {
		missed += " " + entry.Prompt
	}
	for _, review := range p.TakeEvidence().Reviews {
		reviews += fmt.Sprintf(" %s=%t", review.Card, review.Right)
	}
	return append(lines, missed, reviews)
}

// forEachRecorded runs a test on each JSON file in a folder of testdata/release.
func forEachRecorded[T any](t *testing.T, folder string, test func(*testing.T, T)) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "release", folder, "*.json"))
	if len(paths) == 0 {
		t.Fatalf("nothing is recorded in %s", folder)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".json"), func(t *testing.T) {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var recorded T
			if err := json.Unmarshal(data, &recorded); err != nil {
				t.Fatal(err)
			}
			test(t, recorded)
		})
	}
}

func TestASaveOfTheReleasePlaysOnAsItDid(t *testing.T) {
	forEachRecorded(t, "games", func(t *testing.T, r recording) {
		p := r.restore(t)
		follow(p, "after the save", r.AfterSave)
		endsWith(p, r.Summary)
	})
}

func TestASaveOfTheReleaseCanBeSavedAgainAtEveryMove(t *testing.T) {
	forEachRecorded(t, "games", func(t *testing.T, r recording) {
		p := r.restore(t)
		for i := range r.AfterSave {
			p = p.Resumed()
			follow(p, fmt.Sprintf("after save %d", i+2), r.AfterSave[i:i+1])
		}
		endsWith(p, r.Summary)
	})
}

func TestASeedGivesTheGameThatTheReleaseGave(t *testing.T) {
	forEachRecorded(t, "games", func(t *testing.T, r recording) {
		if r.Mode == "sprint" && r.Options.Once {
			// That release cleared a quiz's answers before Enter, which let a pupil try each in turn.
			return
		}
		p := r.begin(t)
		follow(p, "before the save", r.BeforeSave)
		follow(p, "after the save", r.AfterSave)
		endsWith(p, r.Summary)
	})
}

// recordedTrack has the first rows of a track, for several seeds and sizes.
type recordedTrack struct {
	Track string
	Runs  []trackRun
}

type trackRun struct {
	Seed                    uint64
	Width, Level, StartRows int
	// Rows are separated by spaces. There are maxRecordedRows, unless the track ends first.
	Rows string
}

const maxRecordedRows = 200

func (run trackRun) generate(t *testing.T, track string) (rows []string) {
	preview, err := board.PreviewTrack(game.Setup{Seed: run.Seed, Track: track, TrackFile: "test.track",
		Options: game.Options{TrackWidth: run.Width, Level: run.Level, StartRows: run.StartRows}})
	if err != nil {
		t.Fatal(err)
	}
	for row := range preview.Rows {
		rows = append(rows, string(row))
		if len(rows) == maxRecordedRows {
			break
		}
	}
	return rows
}

func TestASeedGivesTheTrackThatTheReleaseGave(t *testing.T) {
	forEachRecorded(t, "tracks", func(t *testing.T, r recordedTrack) {
		for _, run := range r.Runs {
			got, want := run.generate(t, r.Track), strings.Fields(run.Rows)
			if !slices.Equal(got, want) {
				t.Errorf("seed %d at width %d:\n got %s\nwant %s", run.Seed, run.Width, got, want)
			}
		}
	})
}
