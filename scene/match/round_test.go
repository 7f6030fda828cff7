package match

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"typelane/board"
)

func TestThePodiumWaitsForTheDisk(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		r.diskTime = time.Minute
		ada := r.join("Ada")
		r.begin()
		r.press(ada, "zebra\rzebra\rzebra\rno\r", fast)
		ada.EndRound(ada.Snapshot().Round)
		pass(r.diskTime - time.Second)
		late := r.join("Late")
		late.JoinLate(late.Snapshot().Round)
		s := r.published.Load()
		expect(t, s.Saving && s.LastOutcome == nil, true)
		pass(2 * time.Second)
		expect(t, table(r.published.Load().LastOutcome), "1 Ada +0")
		expect(t, r.recorded(), "Ada 3")
	})
}

func TestEachAnswerIsHandedToTheDiskWithinTwoSeconds(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		ada := r.join("Ada")
		r.begin()
		for right := 1; right <= 3; right++ {
			r.press(ada, "zebra\r", fast)
			pass(2 * time.Second)
			r.recording.Lock()
			kept := r.checkpoints["Ada"]
			r.recording.Unlock()
			expect(t, kept, right)
		}
		r.close()
		expect(t, r.recorded(), "Ada 3 abandoned")
	})
}

func TestAQuizThatIsEndedInItsCountdownLeavesNoMark(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		r.join("Ada")
		r.change(r.startRound)
		pass(countdown - time.Second)
		r.end()
		r.close()
		expect(t, r.recorded(), "")
		expect(t, len(r.checkpoints), 0)
	})
}

func TestNoQuestionGoesByWhileAPupilIsAway(t *testing.T) {
	for _, mode := range []string{"quiz", "fly", "fall", "drive"} {
		withRoom(t, mode, questions, func(r *testRoom) {
			ada := r.arrive("Ada", Connection{Ticket: "tab"})
			r.begin()
			ada.Leave(false)
			pass(maxQuizAbsence - time.Second)
			r.arrive("", Connection{Ticket: "tab"})
			pass(time.Second)
			own := r.published.Load().Leaderboard[0]
			if own.Done() || own.Asked > 0 {
				t.Errorf("%s: %+v", mode, own)
			}
			pass(time.Second)
			expect(t, r.published.Load().Leaderboard[0].Ticks > own.Ticks, true)
		})
	}
}

func TestAQuizEndsOnlyWhenTheHostSaysSo(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		host, ada, bo := r.seatHost(), r.join("Ada"), r.join("Bo")
		r.begin()
		r.press(ada, allRight, fast)
		bo.Leave(true)
		pass(2 * maxQuizAbsence)
		expect(t, r.recorded(), "Ada 4")
		back := r.join("Bo")
		expect(t, back.claim.Prove(bo.SeatWord()), nil)
		r.press(back, allRight, fast)
		pass(maxQuizAbsence)
		expect(t, host.Snapshot().Round != nil && host.Snapshot().Idle(), true)
		expect(t, table(r.end()), "1 Ada +0, 1 Bo +0")
	})
}

func TestNobodyIsWokenWhileAQuizOnlyWaits(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		var wakes atomic.Int32
		r.EnterAsHost(func() { wakes.Add(1) })
		ada := r.join("Ada")
		r.begin()
		before := wakes.Load()
		r.press(ada, allRight, fast)
		pass(time.Second)
		told := wakes.Load()
		pass(time.Hour)
		expect(t, told > before && wakes.Load() == told, true)
		late := r.join("Late")
		pass(time.Second)
		expect(t, late.Snapshot().Self().Waiting && wakes.Load() > told, true)
	})
}

func TestAnOpenQuizHasNoLeaderAndEachTakesItOnce(t *testing.T) {
	withOffer(t, "quiz", questions, Offer{Headless: true}, func(r *testRoom) {
		ada := r.join("Ada")
		quiz := ada.Snapshot().Round
		expect(t, ada.Snapshot().Leader, nil)
		ada.JoinLate(quiz)
		r.press(ada, "no\rno\rno\rno\r", fast)
		pass(time.Second)
		ada.EndRound(quiz)
		ada.StartRound()
		ada.ShowAnswers()
		ada.JoinLate(quiz)
		pass(24 * time.Hour)
		seen := ada.Snapshot()
		expect(t, seen.Round == quiz && seen.LastOutcome == nil && seen.Contestants == 1, true)

		bo := r.join("Bo")
		bo.JoinLate(quiz)
		r.press(bo, "zebra\r", fast)
		bo.Leave(true)
		pass(maxQuizAbsence - time.Second)
		expect(t, r.recorded(), "Ada 0")
		pass(2 * time.Second)
		expect(t, r.recorded(), "Ada 0, Bo 1 abandoned")
	})
}

func TestEachPupilHasTheirOwnOrderUnlessThereIsASeed(t *testing.T) {
	var list strings.Builder
	for i := range 40 {
		fmt.Fprintf(&list, "q%d,zebra\n", i)
	}
	for seeded, orders := range map[bool]int{true: 1, false: testPlaces} {
		withOffer(t, "quiz", "Quiz\n"+list.String(), Offer{Seeded: seeded}, func(r *testRoom) {
			var pupils []*arrival
			for range testPlaces {
				pupils = append(pupils, r.join("Pupil"))
			}
			r.begin()
			seen := map[string]bool{}
			for _, pupil := range pupils {
				r.press(pupil, strings.Repeat("x\r", 12), 0)
				r.contestant(pupil).TryUse(func(g *board.Game) { seen[fmt.Sprint(g.Summary().Typing.Answers)] = true })
			}
			expect(t, len(seen), orders)
		})
	}
}
