package room

import (
	"testing"
	"time"
)

func TestOnlyTheHostIsHandedTheMarksOfOthers(t *testing.T) {
	withRoom(t, "sprint", questions, func(r *testRoom) {
		host, ada, bo := r.seatHost(), r.join("Ada"), r.join("Bo")
		r.begin()
		r.press(ada, "zebra\rzebra\r", fast)
		r.press(bo, "no\r", fast)
		pass(time.Second)
		late, s := r.join("Late").seat.Load(), r.shown.Load()
		expect(t, len(s.seenBy(host).standings), 2)
		expect(t, len(s.seenBy(host).missed), 1)
		seen := s.seenBy(bo.seat.Load())
		expect(t, len(seen.standings)+len(seen.missed), 1)
		expect(t, seen.entryOf(bo.seat.Load()), r.entryOf(bo))
		expect(t, len(s.seenBy(late).standings)+len(s.seenBy(nil).standings), 0)

		r.end()
		s = r.shown.Load()
		expect(t, table(s.seenBy(host).last), "1 Ada +0, 2 Bo +0")
		expect(t, table(s.seenBy(bo.seat.Load()).last), "0 Bo +0")
		expect(t, len(s.seenBy(bo.seat.Load()).last.missed), 0)
		expect(t, table(s.seenBy(late).last)+table(s.seenBy(nil).last), "")
	})
}
