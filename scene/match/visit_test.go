package match

import (
	"fmt"
	"slices"
	"testing"

	"typelane/board"
	"typelane/board/game"
)

func TestOnlyTheLeaderLeads(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		ada, bo := r.join("Ada"), r.join("Bo")
		bo.Choose(func(c *Choice) { c.Words.Name = "other" })
		bo.ToggleLock()
		bo.Remove(ada.Seat())
		bo.StartRound()
		pass(countdown)
		s := bo.Snapshot()
		if s.Choice.Words.Name != "" || s.Locked || len(s.Attendees) != 2 || s.Round != nil {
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
		withRoom(t, "fly", list, func(r *testRoom) {
			r.join("Ada")
			r.begin()
			host, late := r.seatHost(), r.join("Late")
			host.Admit(late.Seat())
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
	rankings := map[string]Ranking{"sprint": BySpeed, "fly": BySurvival, "fall": BySurvival, "race": ByScore, "drive": ByScore, "quiz": ByMark}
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

func TestOnlyTheHostAdmitsWhoeverComesOnceAQuizHasBegun(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		host, ada, watcher := r.seatHost(), r.join("Ada"), r.join("Watcher")
		watcher.ToggleWatching()
		r.begin()
		late, quiz := r.arrive("Late", Connection{Ticket: "tab"}), host.Snapshot().Round
		ada.Admit(late.Seat())
		late.Leave(true)
		late = r.arrive("", Connection{Ticket: "tab"})
		late.JoinLate(quiz)
		watcher.JoinLate(quiz)
		expect(t, host.Snapshot().Contestants, 2)
		host.Admit(late.Seat())
		late.JoinLate(quiz)
		expect(t, host.Snapshot().Contestants, 3)
	})
}

func TestALeaderWhoDropsGetsTheLeadBackAndANamesakeDoesNot(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		ada, bo := r.arrive("Ada", Connection{Ticket: "tab"}), r.join("Bo")
		ada.Leave(true)
		expect(t, bo.Snapshot().ViewerLeads(), true)
		expect(t, r.join("ada").seatName(), "")
		ada = r.arrive("", Connection{Ticket: "tab"})
		expect(t, ada.seatName() == "Ada" && ada.Snapshot().ViewerLeads(), true)
		ada.Leave(false)
		expect(t, r.join("Ada").Snapshot().ViewerLeads(), false)
	})
}

func TestWhoeverDropsBeforePlayingKeepsTheirThemeButNotTheirWord(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		r.seatHost()
		ada := r.join("Ada Li")
		ada.Prefer(func(p *Preferences) { p.Theme = "day" })
		ada.Leave(true)
		back := r.join("adali")
		expect(t, back.Preferences().Theme, "day")
		expect(t, back.Seat() == ada.Seat(), false)
		expect(t, r.join("ADA  LI").seatName(), "ADA LI 2")
	})
}

var class = Offer{Class: []string{"Ada Lovelace of Ockham", "Bo", "Cy"}}

func TestEachNameInAClassHasOneSeatAndOneTry(t *testing.T) {
	withOffer(t, "quiz", questions, class, func(r *testRoom) {
		host, ada := r.seatHost(), r.join("adalovelace of ockham")
		expect(t, ada.seatName(), class.Class[0])
		expect(t, r.join("Eve").refusal, ErrNoName)
		expect(t, r.join(class.Class[0]).refusal, ErrNameTaken)
		expect(t, fmt.Sprint(host.Snapshot().Missing, ada.Snapshot().Missing), "[Bo Cy] []")
		r.begin()
		r.press(ada, allRight, fast)
		ada.Leave(false)
		again := r.join(class.Class[0])
		expect(t, again.claim.Waive(), ErrNameTaken)
		expect(t, again.claim.Prove(ada.SeatWord()), nil)
		late := r.join("bo")
		for _, pupil := range []*arrival{again, late} {
			pupil.JoinLate(host.Snapshot().Round)
		}
		expect(t, fmt.Sprint(host.Snapshot().Missing), "[Cy]")
		r.end()
		expect(t, r.recorded(), class.Class[0]+" 4, Bo 0 abandoned")
	})
}

func TestRemovingAPupilFreesTheNameThatTheyPicked(t *testing.T) {
	withOffer(t, "quiz", questions, class, func(r *testRoom) {
		host, prankster := r.seatHost(), r.arrive("Bo", Connection{Ticket: "tab"})
		host.Remove(prankster.Seat())
		expect(t, r.join("Bo").seatName()+r.arrive("Cy", Connection{Ticket: "tab"}).seatName(), "BoCy")
	})
}

func TestAGuestWhoLeadsIsOfferedNoQuiz(t *testing.T) {
	for _, headless := range []bool{true, false} {
		offer := Offer{Headless: headless}
		expect(t, slices.ContainsFunc(offer.Modes(), func(mode game.Mode) bool { return mode.Name == board.QuizMode }), !headless)
	}
}
