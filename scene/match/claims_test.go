package match

import (
	"context"
	"strings"
	"testing"
	"time"
)

func TestASeatGoesBackOnlyToWhoeverProvesIt(t *testing.T) {
	inEveryMode(t, func(r *testRoom) {
		t, host := r.t, r.seatHost()
		ada, bo, cy := r.join("Ada"), r.arrive("Bo", Connection{Ticket: "tab"}), r.join("Cy")
		r.begin()
		for a, classmate := range map[*arrival]*arrival{ada: cy, bo: ada, cy: ada} {
			a.Leave(false)
			stranger := r.arrive(strings.ToUpper(a.seatName()), Connection{Ticket: "another tab"})
			expect(t, stranger.claim.Prove(classmate.SeatWord()), ErrWrongWord)
			expect(t, stranger.seatName(), "")
			stranger.Leave(false)
		}
		byWord := r.join("ada")
		expect(t, byWord.claim.Prove(" "+strings.ToUpper(ada.SeatWord())), nil)
		expect(t, byWord.Seat(), ada.Seat())
		expect(t, r.arrive("", Connection{Ticket: "tab"}).Seat(), bo.Seat())
		byYes := r.join("Cy")
		host.Grant(r.published.Load().Requests[0])
		expect(t, byYes.Seat(), cy.Seat())
		expect(t, len(r.published.Load().Requests), 0)
	})
}

func TestOnlyTheHostGrantsASeatAndOnlyOnce(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		leader, ada := r.join("Leader"), r.join("Ada")
		r.begin()
		ada.Leave(false)
		impostor, owner := r.join("Ada"), r.join("Ada")
		requests := r.published.Load().Requests
		expect(t, impostor.claim.Number == owner.claim.Number, false)
		leader.Grant(requests[0])
		expect(t, impostor.seatName(), "")
		host := r.seatHost()
		host.Grant(requests[1])
		host.Grant(requests[0])
		expect(t, impostor.seatName()+"|"+owner.seatName(), "|Ada")
		expect(t, owner.refusal, nil)
	})
}

func TestWordsCannotBeTriedFasterOverManyConnections(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		ada := r.join("Ada")
		r.begin()
		ada.Leave(false)
		for range wordTries {
			guesser := r.join("Ada")
			expect(t, guesser.claim.Prove("wrong"), ErrWrongWord)
			guesser.Leave(false)
		}
		back := r.join("Ada")
		expect(t, back.claim.Prove(ada.SeatWord()), ErrTooManyWords)
		pass(wordTryInterval)
		expect(t, back.claim.Prove(ada.SeatWord()), nil)
	})
}

func TestASilentConnectionKeepsItsSeatUntilThatIsProved(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		ada := r.arrive("Ada", Connection{Ping: func(context.Context) bool { return false }})
		r.arrive("Bo", Connection{Ping: func(context.Context) bool { return true }})
		expect(t, r.join("Bo").seatName(), "Bo 2")
		back := r.join("Ada")
		expect(t, back.seatName(), "")
		expect(t, ada.refusal, nil)
		expect(t, back.claim.Prove(ada.SeatWord()), nil)
		expect(t, ada.refusal, error(errReplaced))
	})
}

func TestTwinsComeBackWithTheCommandThatTheyJoinedWith(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		first, second := r.join("Ada"), r.join("Ada")
		r.begin()
		first.Leave(false)
		second.Leave(false)
		back, third := r.join("Ada"), r.join("Ada")
		expect(t, back.claim.Prove(second.SeatWord()), nil)
		expect(t, third.claim.Waive(), nil)
		expect(t, back.seatName()+", "+third.seatName(), "Ada 2, Ada 3")
	})
}

func TestTheNextPupilInATabGetsASeatOfTheirOwn(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		ada := r.arrive("Ada", Connection{Ticket: "tab"})
		r.begin()
		ada.Leave(false)
		bo := r.arrive("Bo", Connection{Ticket: "tab"})
		expect(t, bo.seatName(), "Bo")
		bo.Leave(false)
		expect(t, r.arrive("Ada", Connection{Ticket: "tab"}).seatName(), "")
	})
}

func TestTheNameOfAPupilWithAMarkStaysTheirs(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		ada, idle := r.join("Ada"), r.join("Idle")
		idle.Leave(false)
		r.begin()
		r.end()
		ada.Leave(false)
		expect(t, r.join("Ada").seatName(), "")
		expect(t, r.join("Idle").seatName(), "Idle")
	})
}

func TestARemovedTwinStaysOutAndTheOtherCanComeBack(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		first, second := r.join("Ada"), r.arrive("Ada", Connection{Ticket: "tab"})
		first.Remove(second.Seat())
		expect(t, second.refusal, error(errRemoved))
		expect(t, r.join("ada").refusal, error(errNameBanned))
		expect(t, r.join("Ada 2").refusal, error(errNameBanned))
		expect(t, r.arrive("Eve", Connection{Ticket: "tab"}).refusal, error(errRemoved))
		first.Leave(false)
		again := r.join("Ada")
		expect(t, again.claim.Prove(second.SeatWord()), ErrWrongWord)
		expect(t, again.claim.Waive(), error(errNameBanned))
		expect(t, again.claim.Prove(first.SeatWord()), nil)
	})
}

func TestALockedLobbyAdmitsNobodyByNameAlone(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		ada, bo := r.join("Ada"), r.join("Bo")
		ada.ToggleLock()
		expect(t, r.join("Ada").refusal, error(errLocked))
		ada.Leave(false)
		bo.Leave(false)
		expect(t, r.join("Cy").refusal, error(errLocked))
		back := r.join("Bo")
		expect(t, back.seatName(), "")
		expect(t, back.claim.Waive(), error(errLocked))
		expect(t, back.claim.Prove(bo.SeatWord()), nil)
		pass(time.Hour)
		expect(t, r.join("Cy").refusal, error(errLocked))
		back.Leave(false)
		pass(emptyLockTime + time.Second)
		expect(t, r.join("Cy").seatName(), "Cy")
	})
}

func TestANewcomerCannotTakeThePlaceOfADroppedPlayerInAFullRoom(t *testing.T) {
	withRoom(t, "quiz", questions, func(r *testRoom) {
		ada := r.join("Ada")
		for range testPlaces - 1 {
			r.join("Other")
		}
		r.begin()
		ada.Leave(false)
		expect(t, r.join("New").refusal, error(errFull))
		r.join("Ada")
		expect(t, r.join("Ada").claim.Prove(ada.SeatWord()), nil)
	})
}
