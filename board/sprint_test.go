package board_test

import (
	"slices"
	"strings"
	"testing"

	"typelane/board/game"
	"typelane/engine/cell"
)

func sprintAt(t *testing.T, setup game.Setup, ticksPerKey int) *player {
	p := start(t, "sprint", setup)
	p.typeAt(strings.Join(p.text(), " "), ticksPerKey)
	if !p.Over() {
		t.Fatalf("the run did not end:\n%s", p.screen())
	}
	return p
}

func TestSixtyWPMIsReportedAsSixty(t *testing.T) {
	for _, seconds := range []int{0, 15, 60} {
		setup := builtin(t, "english")
		setup.Seconds = seconds
		s := sprintAt(t, setup, 12).Summary()
		near(t, "WPM", s.Typing.WPM, 60, 1)
		near(t, "raw WPM", s.Typing.RawWPM, 60, 1)
		near(t, "the ghost's WPM", s.Ghost.WPM(), 60, 1)
		near(t, "consistency", s.Typing.Consistency, 100, 0)
		if seconds > 0 && s.Ticks != seconds*second {
			t.Errorf("a run of %d s lasted %d ticks", seconds, s.Ticks)
		}
	}
}

func TestRawSpeedCountsWrongKeysAndConsistencyFallsWithBursts(t *testing.T) {
	p := start(t, "sprint", builtin(t, "english"))
	for i, word := range p.text() {
		p.typeAt("##\b\b"+word+" ", 4+16*(i%2))
	}
	if s := p.Summary().Typing; s.RawWPM < 1.2*s.WPM || s.Consistency > 70 {
		t.Errorf("WPM %g, raw %g, consistency %g", s.WPM, s.RawWPM, s.Consistency)
	}
}

func TestTheClockStartsAtTheFirstKey(t *testing.T) {
	p := start(t, "sprint", builtin(t, "english"))
	p.wait(10 * second)
	p.keys("a")
	p.wait(second)
	p.sees("TIME 0:01")
}

func carOf(p *player, lane string) int {
	for line := range strings.Lines(p.screen()) {
		if before, _, found := strings.Cut(line, "▄█▄"); found && strings.Contains(before, lane) {
			return cell.Width(before)
		}
	}
	return -1
}

func TestASlowerRunLosesToItsGhostAndAFasterOneBeatsIt(t *testing.T) {
	setup := builtin(t, "english")
	first := sprintAt(t, setup, 12).Summary()
	setup.FindGhost, setup.Seed = findIn(map[string]game.Ghost{first.Course: first.Ghost}), 2
	p := start(t, "sprint", setup)
	p.typeAt(strings.Join(p.text()[:12], " "), 15)
	if ghost, you, pace := carOf(p, "ghost"), carOf(p, "you"), carOf(p, "pace"); ghost <= you || you <= pace {
		t.Errorf("at 48 WPM:\n%s", p.screen())
	}
	p.sees("2nd")
	if s := sprintAt(t, setup, 15).Summary(); s.Won || !strings.Contains(s.Verdict, "lost to your ghost") {
		t.Error(s.Verdict)
	}
	if s := sprintAt(t, setup, 9).Summary(); !s.Won || s.Ghost.WPM() <= first.Ghost.WPM() {
		t.Error(s.Verdict)
	}
	if setup.Words = 10; carOf(start(t, "sprint", setup), "ghost") >= 0 {
		t.Error("the ghost of another length is racing")
	}
}

func TestAPassageComesInOrderWithMistakesInPlace(t *testing.T) {
	setup := defaults()
	setup.Passage = "It’s the one, the only"
	p := start(t, "sprint", setup)
	p.sees(setup.Passage)
	p.typeAt("It's tha on", 10)
	if got := p.styled(red); got != "e" {
		t.Errorf("marked as wrong: %q", got)
	}
	p.typeAt("e, the onlx", 10)
	if p.Over() {
		t.Fatal("a wrong last word ended the run")
	}
	p.keys("\by")
	if missed := p.Summary().Typing.Missed; !p.Over() || len(missed) != 1 || missed[0].Prompt != "the" {
		t.Errorf("over %t, missed %v", p.Over(), missed)
	}
}

func TestLongTextScrolls(t *testing.T) {
	setup := words(t, numbered("word#", 200)...)
	setup.Words = 200
	p := start(t, "sprint", setup)
	for _, word := range p.text() {
		if !slices.Contains(strings.Fields(p.screen()), word) {
			t.Fatalf("%s is out of view:\n%s", word, p.screen())
		}
		p.keys(word + " ")
	}
}

func TestAnAnswerFileIsAskedOnePromptAtATime(t *testing.T) {
	setup := words(t, "qa,to go", "qb,to be", "qc,to do")
	setup.Words = 3
	answers := map[string]string{"qa": "to go", "qb": "to be", "qc": "to do"}
	p := start(t, "sprint", setup)
	asked := func() string {
		_, after, _ := strings.Cut(p.screen(), "[")
		return after[:2]
	}
	p.typeAt("ta \b\b\b"+answers[asked()], 10)
	missed := asked()
	p.wait(second)
	p.typeAt("no\n", 10)
	p.sees(missed + " = " + answers[missed])
	p.typeAt(answers[asked()], 10)
	if lesson := p.TakeLesson(); !p.Over() || len(lesson.Reviews) != 3 || lesson.Reviews[1].Right || !lesson.Reviews[2].Right {
		t.Errorf("over %t, %+v", p.Over(), lesson.Reviews)
	}
}

func TestTheRestOfATooLongAnswerDoesNotFailTheNextCard(t *testing.T) {
	p := start(t, "sprint", words(t, "Eis,ice"))
	if p.typeAt("ice cream\n", 12); p.Summary().Typing.Asked != 1 {
		t.Error(p.screen())
	}
}

func TestHintsSlowTheCarAndAQuizIsScoredByItsAnswers(t *testing.T) {
	run := func(once bool, keys string, ticksPerKey int) game.Summary {
		setup := words(t, "qa,same", "qb,same")
		setup.Words, setup.Once = 2, once
		p := start(t, "sprint", setup)
		p.typeAt(keys, ticksPerKey)
		return p.Summary()
	}
	if known, hinted := run(false, "same\n\nsame", 12), run(false, "same\t\tsame", 12); hinted.Score >= known.Score*9/10 {
		t.Errorf("%d points with hints, %d without", hinted.Score, known.Score)
	}
	slow, hasty := run(true, "same\nsame\n", 60), run(true, "same\nx\n", 5)
	if slow.Score <= hasty.Score || slow.Verdict != "2 of 2 right." || slow.Length != "once" {
		t.Errorf("%+v\n%+v", slow, hasty)
	}
}

func TestAFastCarReachesTheLineOnlyAsTimeRunsOut(t *testing.T) {
	setup := words(t, "fast")
	setup.Seconds = 15
	p, last := start(t, "sprint", setup), 0
	for range 4 {
		p.typeAt(strings.Repeat("fast ", 7), 6) // 120 WPM, which is three times the pace car
		_, lane, _ := strings.Cut(p.screen(), "you")
		behind, _, _ := strings.Cut(lane, "▄█▄")
		at := cell.Width(behind)
		if at <= last {
			t.Fatalf("the car has stopped:\n%s", p.screen())
		}
		last = at
	}
}
