package room

import (
	"context"
	"strings"
	"testing"
	"time"
)

func TestASeatGoesBackOnlyToWhoeverProvesIt(t *testing.T) {
	inEveryMode(t, func(r *testRoom) {
		t, host := r.t, r.seatHost()
		ada, bo, cy := r.join("Ada"), r.arrive(Guest{Name: "Bo", Ticket: "tab"}), r.join("Cy")
		r.begin()
		for _, a := range []*arrival{ada, bo, cy} {
			r.drop(a)
			stranger := r.arrive(Guest{Name: strings.ToUpper(a.seatName()), Ticket: "another tab"})
			expect(t, r.prove(stranger.claim, either(a == ada, cy, ada).word()), errWrongWord)
			expect(t, stranger.seatName(), "")
			r.drop(stranger)
		}
		byWord := r.join("ada")
		expect(t, r.prove(byWord.claim, " "+strings.ToUpper(ada.word())), nil)
		expect(t, byWord.seat.Load(), ada.seat.Load())
		expect(t, r.arrive(Guest{Ticket: "tab"}).seat.Load(), bo.seat.Load())
		byYes := r.join("Cy")
		r.grant(host, r.shown.Load().requests[0])
		expect(t, byYes.seat.Load(), cy.seat.Load())
		expect(t, len(r.shown.Load().requests), 0)
	})
}

func TestOnlyTheHostGrantsASeatAndOnlyOnce(t *testing.T) {
	withRoom(t, "sprint", questions, func(r *testRoom) {
		leader, ada := r.join("Leader"), r.join("Ada")
		r.begin()
		r.drop(ada)
		impostor, owner := r.join("Ada"), r.join("Ada")
		requests := r.shown.Load().requests
		expect(t, impostor.claim.number == owner.claim.number, false)
		r.grant(leader.seat.Load(), requests[0])
		expect(t, impostor.seatName(), "")
		host := r.seatHost()
		r.grant(host, requests[1])
		r.grant(host, requests[0])
		expect(t, impostor.seatName()+"|"+owner.seatName(), "|Ada")
		expect(t, owner.refusal, nil)
	})
}

func TestWordsCannotBeTriedFasterOverManyConnections(t *testing.T) {
	withRoom(t, "sprint", questions, func(r *testRoom) {
		ada := r.join("Ada")
		r.begin()
		r.drop(ada)
		for range wordTries {
			guesser := r.join("Ada")
			expect(t, r.prove(guesser.claim, "wrong"), errWrongWord)
			r.drop(guesser)
		}
		back := r.join("Ada")
		expect(t, r.prove(back.claim, ada.word()), errTooManyWords)
		pass(wordTryGap)
		expect(t, r.prove(back.claim, ada.word()), nil)
	})
}

func TestASilentConnectionKeepsItsSeatUntilThatIsProved(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		ada := r.arrive(Guest{Name: "Ada", Answers: func(context.Context) bool { return false }})
		r.arrive(Guest{Name: "Bo", Answers: func(context.Context) bool { return true }})
		expect(t, r.join("Bo").seatName(), "Bo 2")
		back := r.join("Ada")
		expect(t, back.seatName(), "")
		expect(t, ada.refusal, nil)
		expect(t, r.prove(back.claim, ada.word()), nil)
		expect(t, ada.refusal, error(replaced))
	})
}

func TestTwinsComeBackWithTheCommandThatTheyJoinedWith(t *testing.T) {
	withRoom(t, "sprint", questions, func(r *testRoom) {
		first, second := r.join("Ada"), r.join("Ada")
		r.begin()
		r.drop(first)
		r.drop(second)
		back, third := r.join("Ada"), r.join("Ada")
		expect(t, r.prove(back.claim, second.word()), nil)
		expect(t, r.waive(third.claim), nil)
		expect(t, back.seatName()+", "+third.seatName(), "Ada 2, Ada 3")
	})
}

func TestTheNextPupilInATabGetsASeatOfTheirOwn(t *testing.T) {
	withRoom(t, "sprint", questions, func(r *testRoom) {
		ada := r.arrive(Guest{Name: "Ada", Ticket: "tab"})
		r.begin()
		r.drop(ada)
		bo := r.arrive(Guest{Name: "Bo", Ticket: "tab"})
		expect(t, bo.seatName(), "Bo")
		r.drop(bo)
		expect(t, r.arrive(Guest{Name: "Ada", Ticket: "tab"}).seatName(), "")
	})
}

func TestTheNameOfAPupilWithAMarkStaysTheirs(t *testing.T) {
	withRoom(t, "sprint", questions, func(r *testRoom) {
		ada, idle := r.join("Ada"), r.join("Idle")
		r.drop(idle)
		r.begin()
		r.end()
		r.drop(ada)
		expect(t, r.join("Ada").seatName(), "")
		expect(t, r.join("Idle").seatName(), "Idle")
	})
}

func TestARemovedTwinStaysOutAndTheOtherCanComeBack(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		first, second := r.join("Ada"), r.arrive(Guest{Name: "Ada", Ticket: "tab"})
		r.change(func() { r.remove(second.seat.Load()) })
		expect(t, second.refusal, error(removed))
		expect(t, r.join("ada").refusal, error(nameRemoved))
		expect(t, r.join("Ada 2").refusal, error(nameRemoved))
		expect(t, r.arrive(Guest{Name: "Eve", Ticket: "tab"}).refusal, error(removed))
		r.drop(first)
		again := r.join("Ada")
		expect(t, r.prove(again.claim, second.word()), errWrongWord)
		expect(t, r.waive(again.claim), error(nameRemoved))
		expect(t, r.prove(again.claim, first.word()), nil)
	})
}

func TestALockedLobbyAdmitsNobodyByNameAlone(t *testing.T) {
	withRoom(t, "sprint", oneWord, func(r *testRoom) {
		ada, bo := r.join("Ada"), r.join("Bo")
		r.lock()
		expect(t, r.join("Ada").refusal, error(locked))
		r.drop(ada)
		r.drop(bo)
		expect(t, r.join("Cy").refusal, error(locked))
		back := r.join("Bo")
		expect(t, back.seatName(), "")
		expect(t, r.waive(back.claim), error(locked))
		expect(t, r.prove(back.claim, bo.word()), nil)
		pass(time.Hour)
		expect(t, r.join("Cy").refusal, error(locked))
		r.drop(back)
		pass(lockOutlasts + time.Second)
		expect(t, r.join("Cy").seatName(), "Cy")
	})
}

func TestANewcomerCannotTakeThePlaceOfADroppedPlayerInAFullRoom(t *testing.T) {
	withRoom(t, "sprint", questions, func(r *testRoom) {
		ada := r.join("Ada")
		for range testPlaces - 1 {
			r.join("Other")
		}
		r.begin()
		r.drop(ada)
		expect(t, r.join("New").refusal, error(full))
		r.join("Ada")
		expect(t, r.prove(r.join("Ada").claim, ada.word()), nil)
	})
}
