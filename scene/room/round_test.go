package room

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
		r.change(func() { r.joinLate(r.round, late.seat.Load()) })
		s := r.shown.Load()
		expect(t, s.saving && s.last == nil, true)
		pass(2 * time.Second)
		expect(t, table(r.shown.Load().last), "1 Ada +0")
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
			r.testHouse.mutex.Lock()
			kept := r.checkpoints["Ada"]
			r.testHouse.mutex.Unlock()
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
			ada := r.arrive(Guest{Name: "Ada", Ticket: "tab"})
			r.begin()
			r.drop(ada)
			pass(maxQuizAbsence - time.Second)
			r.arrive(Guest{Ticket: "tab"})
			pass(time.Second)
			own := r.shown.Load().standings[0]
			if own.done() || own.Asked > 0 {
				t.Errorf("%s: %+v", mode, own)
			}
			pass(time.Second)
			expect(t, r.shown.Load().standings[0].ticks > own.ticks, true)
		})
	}
}

func TestAQuizEndsWhenAllItsPupilsHaveLongBeenAway(t *testing.T) {
	withRoom(t, "fall", questions, func(r *testRoom) {
		ada := r.join("Ada")
		r.begin()
		r.drop(ada)
		pass(maxQuizAbsence + time.Second)
		expect(t, r.recorded(), "Ada 0 abandoned")
	})
}
