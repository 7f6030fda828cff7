package match

import (
	"testing"

	"typelane/board"
)

func TestOnlyTheLeaderLeads(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		ada, bo := r.join("Ada"), r.join("Bo")
		bo.Choose(func(c *Choice) { c.Words++ })
		bo.ToggleLock()
		bo.Remove(ada.Seat())
		bo.StartRound()
		pass(countdown)
		s := bo.Snapshot()
		if s.Choice.Words != 0 || s.Locked || len(s.Attendees) != 2 || s.Round != nil {
			t.Fatalf("%+v", s)
		}
		ada.StartRound()
		pass(countdown)
		bo.EndRound(bo.Snapshot().Round)
		pass(PollInterval)
		expect(t, bo.Snapshot().Round.Number, 1)
	})
}

func TestNoRoundStartsWhileEverybodyWatches(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		ada := r.join("Ada")
		ada.ToggleWatching()
		r.begin()
		expect(t, ada.Snapshot().DealErr, ErrNoPlayers)
		ada.ToggleWatching()
		r.begin()
		expect(t, ada.Snapshot().DealErr, nil)
		expect(t, ada.Snapshot().Contestants, 1)
	})
}

func TestOnlyAGuestJoinsLateAndOnlyAQuiz(t *testing.T) {
	for list, contestants := range map[string]int{questions: 2, oneWord: 1} {
		withRoom(t, "sprint", list, func(r *testRoom) {
			r.join("Ada")
			r.begin()
			host, late := r.seatHost(), r.join("Late")
			for _, v := range []*Visit{host, late.Visit, late.Visit} {
				v.JoinLate(v.Snapshot().Round)
			}
			expect(t, host.Snapshot().Contestants, contestants)
		})
	}
}

func TestTheHostTakesUpNoGuestsPlace(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		r.seatHost()
		for _, name := range []string{"Ada", "Bo", "Cy", "Dee"} {
			expect(t, r.join(name).seatName(), name)
		}
		expect(t, r.join("Eve").refusal, error(errFull))
	})
}

func TestTheModeAndTheFormatDecideTheRanking(t *testing.T) {
	rankings := map[string]Ranking{"sprint": BySpeed, "fly": BySurvival, "fall": BySurvival, "race": ByScore, "drive": ByScore}
	for _, mode := range board.RoomModeNames() {
		for list, want := range map[string]Ranking{oneWord: rankings[mode], questions: ByMark} {
			if mode == "race" {
				want = ByScore // It has no words to ask.
			}
			withRoom(t, mode, list, func(r *testRoom) {
				ada := r.join("Ada")
				r.begin()
				expect(t, ada.Snapshot().Round.Ranking, want)
			})
		}
	}
}
