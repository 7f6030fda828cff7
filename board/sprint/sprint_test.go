package sprint_test

import (
	"strconv"
	"strings"
	"testing"

	"typelane/board/boardtest"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/input"
)

func sprintAt(t *testing.T, setup game.Setup, ticksPerKey int) *boardtest.Player {
	p := boardtest.Start(t, "sprint", setup)
	p.TypeAt(strings.Join(p.TextToType(), " "), ticksPerKey)
	if !p.Over() {
		t.Fatalf("the run did not end:\n%s", p.Screen())
	}
	return p
}

func TestSixtyWPMIsReportedAsSixty(t *testing.T) {
	for _, seconds := range []int{0, 15, 60} {
		setup := boardtest.Builtin(t, "english")
		setup.Seconds = seconds
		s := sprintAt(t, setup, 12).Summary()
		boardtest.Near(t, "WPM", s.Typing.WPM, 60, 1)
		boardtest.Near(t, "raw WPM", s.Typing.RawWPM, 60, 1)
		boardtest.Near(t, "the ghost's WPM", s.Ghost.WPM(), 60, 1)
		boardtest.Near(t, "consistency", s.Typing.Consistency, 100, 0)
		if seconds > 0 && s.Ticks != seconds*boardtest.Second {
			t.Errorf("a run of %d s lasted %d ticks", seconds, s.Ticks)
		}
	}
}

func TestRawSpeedCountsWrongKeysAndConsistencyFallsWithBursts(t *testing.T) {
	p := boardtest.Start(t, "sprint", boardtest.Builtin(t, "english"))
	for i, word := range p.TextToType() {
		p.TypeAt("##\b\b"+word+" ", 4+16*(i%2))
	}
	if s := p.Summary().Typing; s.RawWPM < 1.2*s.WPM || s.Consistency > 70 {
		t.Errorf("WPM %g, raw %g, consistency %g", s.WPM, s.RawWPM, s.Consistency)
	}
}

func TestTheClockStartsAtTheFirstKey(t *testing.T) {
	p := boardtest.Start(t, "sprint", boardtest.Builtin(t, "english"))
	p.Advance(10 * boardtest.Second)
	p.Type("a")
	p.Advance(boardtest.Second)
	p.Sees("TIME 0:01")
}

func carOf(p *boardtest.Player, lane string) int {
	for line := range strings.Lines(p.Screen()) {
		if before, _, found := strings.Cut(line, "▄█▄"); found && strings.Contains(before, lane) {
			return cell.Width(before)
		}
	}
	return -1
}

func TestASlowerRunLosesToItsGhostAndAFasterOneBeatsIt(t *testing.T) {
	setup := boardtest.Builtin(t, "english")
	first := sprintAt(t, setup, 12).Summary()
	setup.FindGhost, setup.Seed = boardtest.FindIn(map[string]game.Ghost{first.Course: first.Ghost}), 2
	p := boardtest.Start(t, "sprint", setup)
	p.TypeAt(strings.Join(p.TextToType()[:12], " "), 15)
	if ghost, you, pace := carOf(p, "ghost"), carOf(p, "you"), carOf(p, "pace"); ghost <= you || you <= pace {
		t.Errorf("at 48 WPM:\n%s", p.Screen())
	}
	p.Sees("2nd")
	if s := sprintAt(t, setup, 15).Summary(); s.Won || !strings.Contains(s.Verdict, "lost to your ghost") {
		t.Error(s.Verdict)
	}
	if s := sprintAt(t, setup, 9).Summary(); !s.Won || s.Ghost.WPM() <= first.Ghost.WPM() {
		t.Error(s.Verdict)
	}
	setup.Words = 10
	if carOf(boardtest.Start(t, "sprint", setup), "ghost") >= 0 {
		t.Error("the ghost of another length is racing")
	}
}

func TestAPassageComesInOrderWithMistakesInPlace(t *testing.T) {
	setup := boardtest.Defaults()
	setup.Passage = "It’s the one, the only"
	p := boardtest.Start(t, "sprint", setup)
	p.Sees(setup.Passage)
	p.TypeAt("It's tha on", 10)
	if got := p.Styled(boardtest.Red); got != "e" {
		t.Errorf("marked as wrong: %q", got)
	}
	p.TypeAt("e, the onlx", 10)
	if p.Over() {
		t.Fatal("a wrong last word ended the run")
	}
	p.Type("\by")
	if missed := p.Summary().Typing.Missed; !p.Over() || len(missed) != 1 || missed[0].Prompt != "the" {
		t.Errorf("over %t, missed %v", p.Over(), missed)
	}
}

func TestAnAnswerFileIsAskedOnePromptAtATime(t *testing.T) {
	setup := boardtest.Words(t, "qa,to go", "qb,to be", "qc,to do")
	setup.Words = 3
	answers := map[string]string{"qa": "to go", "qb": "to be", "qc": "to do"}
	p := boardtest.Start(t, "sprint", setup)
	asked := func() string {
		_, after, _ := strings.Cut(p.Screen(), "[")
		return after[:2]
	}
	p.TypeAt("ta \b\b\b"+answers[asked()], 10)
	missed := asked()
	p.Advance(boardtest.Second)
	p.TypeAt("no\n", 10)
	p.Sees(missed + " = " + answers[missed])
	p.TypeAt(answers[asked()], 10)
	if evidence := p.TakeEvidence(); !p.Over() || len(evidence.Reviews) != 3 || evidence.Reviews[1].Right || !evidence.Reviews[2].Right {
		t.Errorf("over %t, %+v", p.Over(), evidence.Reviews)
	}
}

func TestTheRestOfATooLongAnswerDoesNotFailTheNextCard(t *testing.T) {
	p := boardtest.Start(t, "sprint", boardtest.Words(t, "Eis,ice"))
	p.TypeAt("ice cream\n", 12)
	if p.Summary().Typing.Asked != 1 {
		t.Error(p.Screen())
	}
}

func TestHintsSlowTheCarAndAQuizIsScoredByItsAnswers(t *testing.T) {
	run := func(once bool, keys string, ticksPerKey int) game.Summary {
		setup := boardtest.Words(t, "qa,same", "qb,same")
		setup.Words, setup.Once = 2, once
		p := boardtest.Start(t, "sprint", setup)
		p.TypeAt(keys, ticksPerKey)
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
	setup := boardtest.Words(t, "fast")
	setup.Seconds = 15
	p, last := boardtest.Start(t, "sprint", setup), 0
	for range 4 {
		// This is 120 WPM, which is three times the pace car's speed.
		p.TypeAt(strings.Repeat("fast ", 7), 6)
		_, lane, _ := strings.Cut(p.Screen(), "you")
		behind, _, _ := strings.Cut(lane, "▄█▄")
		at := cell.Width(behind)
		if at <= last {
			t.Fatalf("the car has stopped:\n%s", p.Screen())
		}
		last = at
	}
}

func TestOnlyLongCodeTakesTheRowsOfTheLanes(t *testing.T) {
	for lines, wantRoomy := range map[int]bool{10: true, 11: false} {
		screen := boardtest.StartPassage(t, game.Code, strings.Repeat("a()\n", lines-1)+"end()").ScreenAt(80, 24)
		if roomy := strings.Contains(screen, "╌╌"); roomy != wantRoomy || !strings.Contains(screen, "end()") {
			t.Errorf("%d lines:\n%s", lines, screen)
		}
	}
}

func TestALongQuestionWraps(t *testing.T) {
	p := boardtest.Start(t, "sprint", boardtest.Words(t, `"`+strings.Repeat("which of all these words ", 6)+`is last?",this`))
	p.Sees("last?]")
	p.Type("th")
	if !strings.Contains(p.Screen(), "> th") {
		t.Error(p.Screen())
	}
}

func TestTheLiveScoreIsThatOfTheResults(t *testing.T) {
	p := boardtest.Start(t, "sprint", boardtest.Words(t, "qa,same", "qb,same"))
	p.TypeAt("same\t\tsame\t\t\tsame", 20)
	p.Sees("SCORE " + strconv.Itoa(p.Summary().Score) + " ")
}

func TestInASprintQuizNothingTellsBeforeEnter(t *testing.T) {
	setup := boardtest.Words(t, "qa,false", "qb,false")
	setup.Once = true
	var screens [2]string
	for i, guess := range []string{"false ", "maybe "} {
		p := boardtest.Start(t, "sprint", setup)
		p.Type(guess)
		p.Act(input.ClearLine)
		screens[i] = p.Screen()
		p.Type("true\n")
		if p.Summary().Typing.Right != 0 {
			t.Errorf("%s gets a mark", guess)
		}
	}
	if screens[0] != screens[1] {
		t.Errorf("after a right guess:\n%s\nand a wrong one:\n%s", screens[0], screens[1])
	}
}
