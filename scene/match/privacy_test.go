package match

import (
	"testing"
	"time"
)

func TestOnlyTheHostIsHandedTheMarksOfOthers(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		host, ada, bo := r.seatHost(), r.join("Ada"), r.join("Bo")
		r.begin()
		r.press(ada, "zebra\rzebra\r", fast)
		r.press(bo, "no\r", fast)
		pass(time.Second)
		late, unseated := r.join("Late"), &Visit{match: r.Match}
		expect(t, len(host.Snapshot().Leaderboard), 2)
		expect(t, len(host.Snapshot().MostMissed), 1)
		seen := bo.Snapshot()
		expect(t, len(seen.Leaderboard)+len(seen.MostMissed), 1)
		expect(t, seen.ContestantAt(bo.Seat()), r.contestant(bo))
		expect(t, seen.ContestantAt(ada.Seat()), nil)
		expect(t, len(late.Snapshot().Leaderboard)+len(unseated.Snapshot().Leaderboard), 0)

		r.end()
		expect(t, table(host.Snapshot().LastOutcome), "1 Ada +0, 2 Bo +0")
		expect(t, table(bo.Snapshot().LastOutcome), "0 Bo +0")
		expect(t, len(bo.Snapshot().LastOutcome.MostMissed), 0)
		expect(t, table(late.Snapshot().LastOutcome)+table(unseated.Snapshot().LastOutcome), "")

		bo.ShowAnswers()
		expect(t, len(bo.Snapshot().LastOutcome.Results[0].Missed), 0)
		host.ShowAnswers()
		expect(t, len(bo.Snapshot().LastOutcome.Results[0].Missed), 1)
	})
}
