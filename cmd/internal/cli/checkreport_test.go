package cli

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestCheckShowsTheSpellingsOfAFileThatIsNotUTF8(t *testing.T) {
	s := newShell(t)
	s.write("v.csv", "yes,ja\ncat,\xea\xee\xf2\n")
	out, errOut, status := s.run("words", "check", "v.csv")
	if out != "" || status != 1 || !regexp.MustCompile(`(?s)line 2.*--encoding.*windows-1251 +Cyrillic +cat,кот`).MatchString(errOut) {
		t.Errorf("status %d: %s%s", status, out, errOut)
	}
}

func TestATrackMustBeUTF8OutsideItsComments(t *testing.T) {
	s := newShell(t)
	s.write("t.track", "# caf\xe9\nstaticLengthFinitePart 20\nmiddlePredefinedPart \x93..\x94\n")
	if _, errOut, _ := s.run("tracks", "show", "t.track"); !regexp.MustCompile(`t.track:3:.*save the track as UTF-8`).MatchString(errOut) {
		t.Error(errOut)
	}
}

func TestCheckTellsOfDoubtsOptionsAndWhatEachModeLeavesOut(t *testing.T) {
	s := newShell(t)
	wide := strings.Repeat("w", 70)
	s.write("quiz.csv", "question,option 1,option 2,answer\nRed planet?,Mars,Venus,Mars\n"+wide+",a,b,a\n")
	s.write("doubtful.csv", "1,one,eins\n2,two,zwei\n3,three,drei\n")
	s.write("long.txt", "Title\n"+strings.Repeat("x", 2000)+"\n")
	const reason = "is not played in fly, fall or drive: at 72 columns, it is too wide"
	for file, wants := range map[string][]string{
		"quiz.csv": {"options: Mars | Venus", `"www`, reason},
		"long.txt": {"fly, fall, sprint, drive or quiz: it takes over"},
	} {
		for _, want := range wants {
			if out := s.output("words", "check", file); !strings.Contains(out, want) {
				t.Errorf("no %q in:\n%s", want, out)
			}
		}
	}
	var quiz, doubtful struct {
		Entries       []struct{ Options []string }
		Notes, Doubts []checkedNote
	}
	s.must(json.Unmarshal([]byte(s.output("words", "check", "quiz.csv", "--json")), &quiz))
	s.must(json.Unmarshal([]byte(s.output("words", "check", "doubtful.csv", "--json")), &doubtful))
	leftOut := slices.DeleteFunc(quiz.Notes, func(note checkedNote) bool { return !strings.Contains(note.Message, "not played") })
	if len(leftOut) != 1 || !strings.Contains(leftOut[0].Message, reason) || quiz.Doubts == nil || len(quiz.Doubts) > 0 ||
		!slices.Equal(quiz.Entries[0].Options, []string{"Mars", "Venus"}) {
		t.Errorf("the quiz is %+v", quiz)
	}
	if len(doubtful.Doubts) == 0 || doubtful.Doubts[0].Message == "" {
		t.Errorf("the doubtful list is %+v", doubtful)
	}
}
