package cli

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"typelane/engine/cell"
	"typelane/persist/history"
)

// took records a quiz of four questions, some days after the sample game. The last answer is "hound", and is wrong.
func (s *shell) took(player, source string, day, right int, finished bool) (id string) {
	s.t.Helper()
	game := sampleGame
	game.Time, game.Player, game.Source, game.Length = game.Time.AddDate(0, 0, day), player, source, "once"
	game.ID, game.Asked, game.Right, game.Questions, game.Abandoned = fmt.Sprint(player, day, right), 4, right, 4, !finished
	answer := history.Answer{Time: game.Time, Player: player, Source: source, Prompt: "Hund", Typed: "hound", Verdict: "wrong"}
	s.must(history.Add(s.t.Context(), s.dirs, history.Game{Record: game, Answers: []history.Answer{answer}}))
	return game.ID
}

func TestMarksAreATableOfPupilsByQuiz(t *testing.T) {
	s := newShell(t)
	expectText(t, s.output("stats", "--marks"), "No marks yet")
	s.record(sampleGame)
	s.took("ana  li", "rivers", 0, 3, true)
	s.took("Ana Li", "animals", 1, 2, true)
	s.took("AnaLi", "animals", 1, 3, true)
	s.took("ana li", "animals", 1, 0, false)
	s.took("=Ben", "animals", 1, 1, false)
	const want = `PUPIL  AVERAGE  1 rivers  2 animals
=Ben       25%     -       25%*
AnaLi      63%   75%       50%+
CLASS      50%   75%       38%

#  WHEN              SOURCE   OUT OF  PUPILS  NOTE
1  2025-03-14 12:00  rivers   4       1
2  2025-03-15 12:00  animals  4       2

Marks are percentages. --json and --csv list them one a row.
- absent; the average leaves it out
* did not finish; marked out of the whole quiz
+ had several tries; the first finished one counts, or in a room the last
`
	if got := s.output("stats", "--marks"); got != want {
		t.Error(got)
	}
	const wantCSV = "\ufeffplayer,source,time,right,questions,percent,finished\n" +
		"'=Ben,animals,2025-03-15T12:00:00Z,1,4,25,false\nAnaLi,animals,2025-03-15T12:00:00Z,2,4,50,true\n"
	if got := s.output("stats", "--marks", "--csv", "--bom", "--source=animals"); got != wantCSV {
		t.Errorf("%q", got)
	}
	expectText(t, s.output("stats", "--marks", "--json", "--player= ANA LI"),
		`[ {"player":"AnaLi","source":"rivers","time":"2025-03-14T12:00:00Z","right":3,"questions":4,"percent":75,"finished":true}, {"player":"AnaLi"`)
	expectText(t, s.output("stats", "--marks", "--player==ben"), "1 animals =Ben 25% 25%* #")
	expectText(t, s.output("stats", "--marks", "--mode=race"), "No marks match.")
	expectText(t, s.output("stats", "--player=ANALI"), "Games: 4")
	expectText(t, s.output("stats", "--answers"), "AnaLi 2/4 -", "AnaLi 3/4 another try counts")
	expectText(t, s.output("stats", "--answers", "--csv"), "AnaLi,rivers")
	s.took("Cy", "=1+1", 2, 1, true)
	expectText(t, s.output("stats", "--marks", "--csv"), "Cy,'=1+1,")
	for _, other := range []string{"--answers", "--keys"} {
		if _, errOut, status := s.run("stats", "--marks", other); status != 2 {
			t.Error(other, status, errOut)
		}
	}
}

func TestATermsMarksFitATerminalAndNoneIsLost(t *testing.T) {
	s := newShell(t)
	for day := range 20 {
		s.took("李明", "irregular verbs", day, 3, true)
		s.took(strings.Repeat("long name ", 9), "irregular verbs", day, 1, false)
	}
	out := s.output("stats", "--marks")
	for line := range strings.Lines(out) {
		if cell.Width(strings.TrimSpace(line)) > 80 {
			t.Errorf("too wide: %s", line)
		}
	}
	if strings.Count(out, " 25*") != 20 || strings.Count(out, "李明") != 3 {
		t.Error(out)
	}
}

func TestAnAcceptedAnswerShowsInEveryForm(t *testing.T) {
	s := newShell(t)
	id := s.took("Ana", "animals", 0, 2, true)
	s.took("Ben", "animals", 0, 0, true)
	s.must(history.AddRuling(t.Context(), s.dirs.Rulings(), history.Ruling{Time: time.Unix(1, 0), Game: id, Prompt: "Hund", Typed: "Hound", Accepted: true}))
	for flags, want := range map[string]string{
		"": "3/4", "--json": `"right":3`, "--csv": ",4,3,0,0,", "--marks": "Ana 75% 75% Ben 25% 25%", "--marks --player=ben": "1 accepted",
		"--marks --json": `"right":1`, "--marks --csv": "3,4,75,true", "--answers": "Ben 1/4 1 of them accepted No question has been missed",
		"--answers --csv": "Hund,hound,right", "--answers --json": `"typed":"hound","verdict":"right","accepted":true`,
	} {
		expectText(t, s.output(strings.Fields("stats "+flags)...), want)
	}
}
