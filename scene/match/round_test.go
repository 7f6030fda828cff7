package match

import (
	"testing"
	"time"
)

func TestThePodiumWaitsForTheDisk(t *testing.T) {
	withRoom(t, "sprint", questions, func(r *testRoom) {
		r.diskTime = time.Minute
		ada := r.join("Ada")
		r.begin()
		r.press(ada, "zebra\rzebra\rzebra\rno\r", fast)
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
	withRoom(t, "sprint", questions, func(r *testRoom) {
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
	withRoom(t, "sprint", questions, func(r *testRoom) {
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
	for _, mode := range []string{"sprint", "fly", "fall", "drive"} {
		withRoom(t, mode, questions, func(r *testRoom) {
			ada := r.arrive("Ada", Connection{Ticket: "tab"})
			r.begin()
			ada.Leave()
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

func TestAQuizEndsWhenAllItsPupilsHaveLongBeenAway(t *testing.T) {
	withRoom(t, "fall", questions, func(r *testRoom) {
		ada := r.join("Ada")
		r.begin()
		ada.Leave()
		pass(maxQuizAbsence + time.Second)
		expect(t, r.recorded(), "Ada 0 abandoned")
	})
}
