package room_test

import (
	"regexp"
	"strings"
	"testing"
	"time"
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
		late.sees(`(?s)1 ann .*2 bob .*watch a game`)
		late.press(right)
		late.sees("Watching ann")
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
