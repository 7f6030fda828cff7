package room_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"typelane/scene/room"
)

const (
	left  = "\x1b[D"
	right = "\x1b[C"
)

func TestTheLeaderPicksTheRoundAndEnterStartsItFromAnySetting(t *testing.T) {
	withRoom(t, nil, []string{"mode=race"}, func(r *openRoom) {
		ann, bob := r.join("ann"), r.join("bob")
		ann.choose("Mode")
		ann.press(right)
		if strings.Contains(ann.screen(), "Race") {
			t.Error(ann.screen())
		}
		ann.press(left)
		first := ann.sees(`Race · (\w+)`)[1]
		ann.choose("Track")
		ann.press(left)
		track := ann.sees(`← (\w+) →`)[1]
		if track == first {
			t.Errorf("the track is still %s", track)
		}
		bob.sees("Race · " + track)
		bob.choose("You")
		bob.press(right)
		bob.sees("← watch →")
		ann.press("\r")
		bob.sees(`(?s)Race · ` + track + `.*You watch this round`)
	})
}

func TestAGuestLeavesOnlyByEnterAfterEsc(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		ann, bob := r.join("ann"), r.join("bob")
		bob.press("\x1b")
		bob.sees(`\* Leave`)
		ann.sees("2 here")
		bob.press("\r")
		ann.sees("1 here")
		if told := <-bob.farewell; told != "" {
			t.Error(told)
		}
	})
}

func TestEscClosesTheMenuOfARound(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		ann := r.join("ann")
		ann.press("\r")
		ann.sees("LEFT 3")
		ann.press("\x1b")
		ann.sees("The clock runs on")
		ann.press("\x1b")
		ann.press("badge ")
		ann.sees("LEFT 2")
	})
}

func TestAnOnlookerSwitchesBetweenTheGamesAndTheLeaderboard(t *testing.T) {
	withRoom(t, nil, []string{"mode=fall", "wordfile=one"}, func(r *openRoom) {
		ann, _ := r.join("ann"), r.join("bob")
		ann.press("\r")
		ann.sees("SCORE")
		late := r.join("late")
		late.sees("Watching ann")
		late.press(right)
		late.sees("Watching bob")
		late.press("\t")
		late.sees(`(?s)1 ann .*1 bob .*watch a game`)
		late.press(right)
		late.sees("Watching ann")
	})
}

func TestAnOnlookerSeesTheDriversNameOnTheirCar(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		ann := r.join("ann")
		ann.press("\r")
		ann.sees(`(?s)SCORE.*you`)
		late := r.join("late")
		late.press("\t")
		if screen := late.sees(`(?s).*ann.*Watching ann`)[0]; strings.Contains(screen, "you") {
			t.Error(screen)
		}
	})
}

func TestAReloadKeepsTheNameTheThemeTheLeadAndThePodium(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		ann := r.joinAs(room.Guest{Ticket: "tab"})
		ann.press("ann\r")
		bob := r.join("bob")
		reload := func() {
			ann.drop()
			<-ann.farewell
			ann = r.joinAs(room.Guest{Ticket: "tab"})
		}
		ann.choose("Theme")
		ann.press(right)
		reload()
		ann.sees(`(?s)Theme +day.*You lead`)
		bob.sees("ann starts")
		ann.press("\r")
		ann.sees("LEFT 3")
		ann.press("badge badge badge")
		bob.press("badge badge badge")
		ann.sees("Podium")
		reload()
		ann.sees(`(?s)Podium.*The most WPM wins.*1 ann`)
		pass(time.Second)
		ann.press("\r")
		reload()
		ann.sees("Lobby")
	})
}

func TestThoseWhoTieShareAStep(t *testing.T) {
	withHost(t, false, quizUpTo('b'), hostedQuiz, func(r *openRoom) {
		ann, bob, cy := r.join("ann"), r.join("bob"), r.join("cy")
		r.host.press("\r")
		ann.sees("LEFT 2")
		cy.press("zebra\rno\r")
		ann.press("zebra\rzebra\r")
		bob.press("zebra\rzebra\r")
		r.endQuiz()
		r.host.sees(`(?s)ann & bob.*█ 1 █.*█ 3 █.*1 ann .*1 bob .*3 cy `)
	})
}

func TestTheRoomFitsAPhone(t *testing.T) {
	for _, size := range [][2]int{{32, 12}, {80, 12}, {39, 22}} {
		withClass(t, "Ann Lee\nBob\n", func(r *openRoom) {
			ann := r.joinOn(newSizedTerminal(t, size[0], size[1]), room.Guest{})
			ann.sees(`(?s)Your name:.*Ann Lee.*Bob.*Enter pick`)
			ann.press("\r\r")
			ann.sees(`(?s)Quiz · quiz.*You .*Theme.*Leave.*starts the next.*seat word is`)
			r.host.press("\r")
			ann.sees(`(?s)starts in.*mark.*seat word is`)
			ann.sees(`(?s)LEFT 2.*q[ab].*> .*Esc menu`)
			ann.press("no\rno\r")
			ann.sees(`(?s)0/2.*shows\W+them.*seat word is`)
			r.endQuiz()
			r.host.press("a")
			ann.sees(`(?s)Podium.*0/2.*q. = zebra.*q. = zebra`)
		})
	}
}

func TestAScreenThatIsTooSmallForTheGameNeverSaysPaused(t *testing.T) {
	withRoom(t, nil, []string{"mode=fall", "wordfile=one"}, func(r *openRoom) {
		ann := r.joinOn(newSizedTerminal(t, 40, 14), room.Guest{Name: "ann"})
		ann.press("\r")
		ann.sees(`(?s)No pause!.*60x20`)
		ann.press("\x1b")
		ann.sees("Give Up")
	})
}

func TestThePodiumIgnoresEnterWhilePeopleAreStillTyping(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		ann := r.join("ann")
		ann.press("\r")
		ann.sees("LEFT 3")
		ann.press("badge badge badge")
		ann.sees("Podium")
		ann.press("\rbadge badge \r")
		ann.sees("Podium")
		pass(time.Second)
		ann.press("\r")
		ann.sees("Lobby")
	})
}

func TestANameIsTypedPastedAndBounded(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		guest := r.join("")
		guest.press("--\r")
		guest.sees("A name needs a letter or a digit")
		guest.press(strings.Repeat("x", 100) + strings.Repeat("\x7f", 63))
		guest.sees("Your name: - ")
		guest.keys <- "\x1b[200~Ada   Lovelace of Ockham\x1b[201~"
		guest.sees("Your name: -Ada Lovelace of ")
		guest.press("\r")
		guest.sees(`(?s)Lobby.*-Ada Lovelace of`)
	})
}

func TestOnlyTheLeaderIsShownTheQRCode(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		ann, bob := r.join("ann"), r.join("bob")
		// Each row holds two rows of modules, and a block is light.
		ann.sees(`██████ │\n.*██ ▄██ │\n.*██████ │\n`)
		if regexp.MustCompile("[█▄]").MatchString(bob.screen()) {
			t.Error(bob.screen())
		}
	})
}
