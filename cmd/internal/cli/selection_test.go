package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"typelane/persist/history"
)

// sat records a quiz of one missed question, under a player's name that tells it from the others.
func (s *shell) sat(player, source, variant string) {
	s.t.Helper()
	game := sampleGame
	game.ID, game.Player, game.Source, game.Variant, game.Length, game.Asked, game.Questions = player, player, source, variant, "once", 1, 1
	game.Mode = "drive" // It is the mode that takes a track as well as a list.
	answer := history.Answer{Time: game.Time, Player: player, Source: source, Prompt: "Bär", Typed: player, Verdict: "wrong"}
	s.must(history.Add(s.t.Context(), s.dirs, history.Game{Record: game, Answers: []history.Answer{answer}}))
}

// expectPlayers checks whose games, marks and answers a source finds, and the warning beside them.
func (s *shell) expectPlayers(source, want, warning string) {
	s.t.Helper()
	for _, form := range [][]string{{}, {"--json"}, {"--csv"}, {"--answers"}, {"--answers", "--json"}, {"--answers", "--csv"}} {
		out, errOut, status := s.run(append([]string{"stats", "--source", source}, form...)...)
		all := []string{"Ann", "Ben", "Cyd", "Dot", "Eve", "Flo"}
		got := strings.Join(slices.DeleteFunc(all, func(player string) bool { return !strings.Contains(out, player) }), " ")
		if status != 0 || got != want || !strings.Contains(errOut, warning) || warning == "" && errOut != "" {
			s.t.Errorf("%s %v: status %d, %q, want %q\n%s", source, form, status, got, want, errOut)
		}
	}
}

func school(t *testing.T) *shell {
	s := newShell(t)
	home, err := os.Getwd()
	s.must(err)
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for _, file := range []string{"7a/quiz.csv", "8b/quiz.csv", "9c/quiz.csv"} {
		s.write(file, "Bär,bear\n")
	}
	return s
}

func TestAPathFindsOnlyTheGamesOnThatFile(t *testing.T) {
	s := school(t)
	s.sat("Ann", "quiz", "~/7a/quiz.csv, hosted")
	s.sat("Ben", "quiz (reversed) · hill", "match exact, ~/7a/quiz.csv, ~/hill.track")
	s.sat("Cyd", "quiz", "~/8b/quiz.csv")
	s.sat("Dot", "quiz", "~/gone, long ago/17a/quiz.csv")
	s.sat("Eve", "quiz", "~/7a/quiz.txt")
	for source, want := range map[string]string{
		"7a/quiz.csv": "Ann Ben", "./8b/../8b/quiz.csv": "Cyd", "9c/quiz.csv": "", "~/8b/quiz.csv": "Cyd", "17a/quiz.csv": "Dot",
		"gone, long ago/17a/quiz.csv": "Dot", "quiz.csv": "Ann Ben Cyd Dot", "quiz": "Ann Ben Cyd Dot Eve", "hill.track": "Ben", "hill": "Ben",
	} {
		s.expectPlayers(source, want, "")
	}
	s.dirs.State = s.path(s.dirs.State)
	t.Chdir("8b")
	s.expectPlayers("quiz.csv", "Cyd", "")
	s.expectPlayers("7a/quiz.csv", "Ann Ben", "")
}

func (s *shell) path(name string) string { return os.Getenv("HOME") + "/" + name }

func TestGamesWithNoPathAreNeverMixedWithThoseOfAFile(t *testing.T) {
	s := school(t)
	s.sat("Ann", "quiz", "~/7a/quiz.csv")
	s.sat("Flo", "quiz", "hosted")
	s.expectPlayers("7a/quiz.csv", "Ann", "are left out")
	s.expectPlayers("8b/quiz.csv", "Flo", "may be of another file")
	s.write(s.dirs.Wordfiles()+"/quiz.csv", "Bär,bear\n")
	s.expectPlayers("8b/quiz.csv", "", "are left out")
	s.expectPlayers(s.dirs.Wordfiles()+"/quiz.csv", "Flo", "")
}

func TestTheMarksAndMissesOfTwoFilesWithOneNameStayApart(t *testing.T) {
	s := school(t)
	s.sat("Ann", "quiz", "~/8b/quiz.csv")
	s.sat("Ben", "quiz", "~/7a/quiz.csv, hosted")
	s.sat("Cyd", "quiz", "~/8b/quiz.csv, hosted")
	expectText(t, s.output("stats", "--answers"), "NOTE 2025-03-14 12:00 quiz (~/7a/quiz.csv) Ben", "2 2 quiz (~/8b/quiz.csv) Bär", "1 1 quiz (~/7a/quiz.csv) Bär")
	expectText(t, s.output("stats", "--answers", "--source", "8b/quiz.csv"), "12:00 quiz Ann", "2 2 quiz Bär")
}

func TestASlipInAFilterIsAnError(t *testing.T) {
	s := school(t)
	s.record(sampleGame)
	s.sat("Zoë", "quiz", "~/7a/quiz.csv")
	for flag, want := range map[string]string{
		"--mode=flyy": "2 did you mean fly?", "--mode=": "2 --mode is empty", "--player=": "2 --player is empty", "--source=": "2 --source is empty",
		"--player=adda": "1 did you mean ada?", "--source=englsh": "1 did you mean english?", "--source=7b/quiz.csv": "1 ~/7a/quiz.csv",
	} {
		for _, form := range []string{"--json", "--answers"} {
			out, errOut, status := s.run("stats", form, flag)
			if fmt.Sprint(status) != want[:1] || out != "" || !strings.Contains(errOut, want[2:]) {
				t.Errorf("%s: status %d: %s%s", flag, status, out, errOut)
			}
		}
	}
	expectText(t, s.output("stats", "--mode=DRIVE", "--player=Zoe\u0308"), "Games: 1")
	for _, flags := range [][]string{{"--mode=race"}, {"--source=rust"}, {"--source=canyon"}, {"--source=english", "--player=Zoë"}} {
		expectText(t, s.output(append([]string{"stats"}, flags...)...), "No games match.")
	}
}

func TestAnyNameMatchesNothingInAnEmptyHistory(t *testing.T) {
	if out := newShell(t).output("stats", "--json", "--player=bob", "--source=quiz"); out != "[]\n" {
		t.Error(out)
	}
}
