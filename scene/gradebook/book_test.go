package gradebook

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"typelane/persist"
	"typelane/persist/history"
)

var nine = time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)

// school is a teacher's folder, and what the next result will be like.
type school struct {
	testing.TB
	dirs  persist.Dirs
	next  history.Record
	games int
	// visited has the games of the last reading.
	visited []history.Record
}

func newSchool(tb testing.TB) *school {
	next := history.Record{Time: nine, Mode: "sprint", Source: "animals", Length: "once", Questions: 2}
	return &school{TB: tb, dirs: persist.Dirs{State: tb.TempDir()}, next: next}
}

func (s *school) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// sit records what a pupil typed for the questions q0, q1 and so on. Only "ok" is right.
func (s *school) sit(player string, typed ...string) {
	s.games++
	g := history.Game{Record: s.next}
	g.ID, g.Player, g.Asked, g.Abandoned = fmt.Sprint(s.games), player, len(typed), len(typed) < g.Questions || g.Abandoned
	for i, text := range typed {
		verdict := "wrong"
		switch text {
		case "ok":
			verdict, g.Right = "right", g.Right+1
		case "":
			verdict = "missed"
		}
		g.Answers = append(g.Answers, history.Answer{Time: g.Time, Player: player, Source: g.Source, Prompt: fmt.Sprint("q", i), Typed: text, Verdict: verdict})
	}
	s.must(history.Add(s.Context(), s.dirs, g))
}

func (s *school) read() *Book {
	s.Helper()
	s.visited = nil
	b, err := Read(s.dirs, func(r history.Record) { s.visited = append(s.visited, r) })
	s.must(err)
	return b
}

// expect compares the book with a row for each pupil: the name, the marks and the average.
func (s *school) expect(want ...string) {
	s.Helper()
	b := s.read()
	var rows []string
	for _, pupil := range b.Pupils {
		row := pupil.Name
		for _, sitting := range b.Sittings {
			if try := sitting.Marks[pupil]; try != nil {
				row += " " + try.Fraction() + try.Signs().String()
			} else {
				row += " -"
			}
		}
		rows = append(rows, row+" "+b.Sittings.Average(pupil).String())
	}
	if got, want := strings.Join(rows, "\n"), strings.Join(want, "\n"); got != want {
		s.Errorf("the book has\n%s\nwant\n%s", got, want)
	}
}

// overrule rules on an answer to q0 at the first sitting, as a window that has some book open would.
func (s *school) overrule(b *Book, typed string, now time.Time) {
	s.Helper()
	for _, q := range b.Sittings[0].Questions() {
		for _, wrong := range q.Wrongs {
			if q.Prompt == "q0" && wrong.Typed == typed {
				s.must(history.AddRuling(s.Context(), s.dirs.Rulings(), b.Ruling(b.Sittings[0], q.Prompt, wrong, now)))
				return
			}
		}
	}
	s.Fatalf("%q is not listed", typed)
}

func TestAPupilIsOneWhateverTheSpellingAndAnAbsenceIsInNoAverage(t *testing.T) {
	s := newSchool(t)
	s.sit("Zoe", "ok", "x")
	s.sit("ana li", "ok", "ok")
	s.next.Time = nine.AddDate(0, 0, 1)
	s.sit("Ana Li", "ok", "x")
	s.sit("Émile", "ok")
	s.next.Time = nine.AddDate(0, 0, -1)
	s.sit("ANALI", "x", "x")
	s.expect("Ana Li 0/2 2/2 1/2 50%", "Émile - - 1/2* 50%", "Zoe - 1/2 - 50%")
}

func TestARoundIsOneSittingHoweverLateAPupilEnds(t *testing.T) {
	s := newSchool(t)
	s.next.Sitting = nine
	s.sit("Ana", "ok", "ok")
	s.next.Time, s.next.Sitting = nine.AddDate(0, 0, 1), nine.In(time.FixedZone("", 3600))
	s.sit("Ben", "ok", "x")
	s.next.Sitting = nine.Add(time.Minute)
	s.sit("Ana", "x", "x")
	s.expect("Ana 2/2 0/2 50%", "Ben 1/2 - 50%")
}

func TestWithoutARoundASittingIsOneQuizOnOneDayAtAnyPace(t *testing.T) {
	s := newSchool(t)
	s.sit("Ana", "ok", "ok")
	s.next.Time, s.next.Pace = nine.Add(5*time.Hour), "gentle"
	s.sit("Ben", "ok", "x")
	s.next.Variant = "tag farm"
	s.sit("Ben", "x", "x")
	s.next.Source = "rivers"
	s.sit("Ben", "ok", "ok")
	s.expect("Ana 2/2 - - 100%", "Ben 1/2 0/2 2/2 50%")
}

func TestTheFirstFinishedTryCountsOrElseTheFurthest(t *testing.T) {
	s := newSchool(t)
	s.sit("Ana", "ok")
	s.sit("ana", "x", "x")
	s.sit("Ana", "ok", "ok")
	s.sit("Ben")
	s.sit("Ben", "ok")
	s.sit("Ben")
	s.expect("Ana 0/2+ 0%", "Ben 1/2*+ 50%")
	if average := s.read().Sittings[0].Average(); average.Percent != 25 {
		t.Error(average)
	}
}

func TestASittingThatNobodyFinishedIsInNoAverage(t *testing.T) {
	s := newSchool(t)
	s.sit("Ana")
	s.next.Sitting = nine.Add(time.Minute)
	s.sit("Ana", "ok", "ok")
	s.expect("Ana 0/2* 2/2 100%")
}

func TestAnOldUnfinishedQuizTakesItsSizeFromTheOthers(t *testing.T) {
	s := newSchool(t)
	s.next.Questions, s.next.Abandoned = 0, true
	s.sit("Ana", "ok")
	s.expect("Ana 1/?* ?")
	s.next.Abandoned = false
	s.sit("Ben", "ok", "ok", "x")
	s.expect("Ana 1/3* 33%", "Ben 2/3 67%")
}

func TestOnlyAQuizOrARoomMakesAPupil(t *testing.T) {
	s := newSchool(t)
	s.next.Length, s.next.Questions = "30 s", 0
	s.sit("Teacher")
	s.next.Variant = "numbers, hosted"
	s.sit("Ana")
	s.expect("Ana ?")
}

func TestOnlyAFlawlessMarkIsAHundred(t *testing.T) {
	if got := fmt.Sprint(Mark{99.6, true}, Mark{100, true}, Mark{66.7, true}); got != "99% 100% 67%" {
		t.Error(got)
	}
}

func TestAnAnswerIsAcceptedAsMarkingWouldAtThatSittingOnly(t *testing.T) {
	s := newSchool(t)
	s.sit("Ana", "big dog, hound", "big dog, hound")
	s.sit("Ben", "Big  Dog hound", "ok")
	s.sit("Cy", "hound", "ok")
	s.next.Time = nine.AddDate(0, 0, 1)
	s.sit("Ana", "big dog, hound", "ok")
	s.next.Time = nine
	answers, err := os.ReadFile(s.dirs.Answers())
	s.must(err)
	s.overrule(s.read(), "big dog, hound", nine)
	if now, _ := os.ReadFile(s.dirs.Answers()); string(now) != string(answers) {
		t.Error("the answers were rewritten")
	}
	s.sit("Late", "BIG DOG, HOUND")
	s.expect("Ana 1/2 1/2 50%", "Ben 2/2 - 100%", "Cy 1/2 - 50%", "Late 1/2* - 50%")
	if len(s.visited) != 5 || s.visited[1].Right != 2 || s.visited[1].Score != 0 {
		t.Errorf("%+v", s.visited)
	}
	s.overrule(s.read(), "big dog, hound", nine.Add(-time.Hour)) // The clock has been set back.
	s.expect("Ana 0/2 1/2 25%", "Ben 1/2 - 50%", "Cy 1/2 - 50%", "Late 0/2* - 0%")
}

func TestAnExactQuizAcceptsOnlyTheSameCase(t *testing.T) {
	s := newSchool(t)
	s.next.Variant = "match exact"
	s.sit("Ana", "Hound", "x")
	s.sit("Ben", "hound", "x")
	s.overrule(s.read(), "Hound", nine)
	s.expect("Ana 1/2 50%", "Ben 0/2 0%")
}

func TestTwoWindowsThatAcceptTwoSpellingsAreTakenBackAtOnce(t *testing.T) {
	s := newSchool(t)
	s.sit("Ana", "Hound", "x")
	early := s.read()
	s.sit("Ben", "hound", "x")
	s.sit("Cy", "hound", "x")
	s.overrule(s.read(), "hound", nine)
	s.overrule(early, "Hound", nine.Add(time.Second))
	s.expect("Ana 1/2 50%", "Ben 1/2 50%", "Cy 1/2 50%")
	s.overrule(s.read(), "Hound", nine.Add(time.Minute))
	s.expect("Ana 0/2 0%", "Ben 0/2 0%", "Cy 0/2 0%")
}

func TestARulingThatIsStoredLateDoesNotUndoALaterOne(t *testing.T) {
	s := newSchool(t)
	s.sit("Ana", "hound", "x")
	before := s.read()
	s.overrule(before, "hound", nine)
	s.overrule(s.read(), "hound", nine.Add(time.Minute))
	s.overrule(before, "hound", nine)
	s.expect("Ana 0/2 0%")
}

func TestARulingOutlastsARenamedListAndAQuizThatIsFinishedElsewhere(t *testing.T) {
	s := newSchool(t)
	s.sit("Ana", "hound")
	s.sit("Ben", "hound", "x")
	s.overrule(s.read(), "hound", nine)
	s.must(history.RenameSources(t.Context(), s.dirs, func(history.Record) (string, bool) { return "zoo", true }))
	finished := history.Game{Record: s.next, FirstID: "1", Answers: []history.Answer{{Time: nine, Prompt: "q0", Typed: "hound", Verdict: "wrong"}}}
	finished.ID, finished.Player, finished.Source = "branch", "Ana", "zoo"
	s.must(history.Add(t.Context(), s.dirs, finished))
	s.expect("Ana 1/2 50%", "Ben 1/2 50%")
	if asked := s.visited[1].Asked; asked != 1 {
		t.Error("more are right than were asked:", asked)
	}
}

func TestADamagedOrNewerRulingIsPassedOverWithAWarning(t *testing.T) {
	s := newSchool(t)
	s.sit("Ana", "hound", "kitten")
	const newer = `{"version":2,"time":"2026-03-02T09:00:00Z","game":"1","prompt":"q1","typed":"kitten","accepted":true}`
	s.must(os.WriteFile(s.dirs.Rulings(), []byte(newer+"\n"+`{"version":1,"ti`), 0o600))
	s.overrule(s.read(), "hound", nine)
	s.expect("Ana 1/2 50%")
	if warnings := s.read().Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "rulings.jsonl:1: skipped 2") {
		t.Error(warnings)
	}
}

func TestQuestionsComeMostMissedFirstAndKeepTheirPlacesAfterARuling(t *testing.T) {
	s := newSchool(t)
	s.next.Questions = 3
	s.sit("Eve", "", "ok", "ok")
	s.sit("Dot", "cat", "x", "ok")
	s.sit("Cy", "Hound", "x", "ok")
	s.sit("Ben", "hound", "ok", "ok")
	s.sit("Ana", "hound", "x", "ok")
	s.sit("Ana", "second try", "x", "x")
	describe := func() (text string) {
		for _, q := range s.read().Sittings[0].Questions() {
			text += fmt.Sprintf("%s=%s %d/%d", q.Prompt, q.Right, q.Missed, q.Asked)
			for _, wrong := range q.Wrongs {
				text += fmt.Sprintf(" %q×%d:%s:%t", wrong.Typed, len(wrong.Pupils), wrong.Pupils[0].Name, wrong.Accepted)
			}
			text += "; "
		}
		return text
	}
	const rest = ` "cat"×1:Dot:false ""×1:Eve:false; q1=ok 3/5 "x"×3:Ana:false; `
	if got := describe(); got != `q0= 5/5 "hound"×3:Ana:false`+rest {
		t.Error(got)
	}
	s.overrule(s.read(), "hound", nine)
	if got := describe(); got != `q0= 2/5 "hound"×3:Ana:true`+rest {
		t.Error(got)
	}
}

// BenchmarkRead times a year of weekly quizzes for thirty pupils, which is also what it costs to accept an answer.
func BenchmarkRead(b *testing.B) {
	s := newSchool(b)
	s.next.Questions = 20
	for week := range 40 {
		s.next.Time = nine.AddDate(0, 0, 7*week)
		for pupil := range 30 {
			s.sit(fmt.Sprint("Pupil ", pupil), strings.Fields(strings.Repeat("hound ok ok ok ", 5))...)
		}
	}
	s.overrule(s.read(), "hound", nine)
	for b.Loop() {
		s.read()
	}
}

// Two questions may share a prompt, so that one text is right for the first and wrong for the second.
func TestARightAnswerIsNotCountedAgain(t *testing.T) {
	s := newSchool(t)
	s.sit("Ana", "ok", "x")
	s.must(history.AddRuling(t.Context(), s.dirs.Rulings(), history.Ruling{Time: nine, Game: "1", Prompt: "q0", Typed: "ok", Accepted: true}))
	s.expect("Ana 1/2 50%")
}
