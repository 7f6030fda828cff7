package room_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"typelane/scene/room"
	"typelane/scene/scenetest"
)

var shortSprint = []string{"mode=sprint", "wordfile=one", "sprintWords=3"}

func TestASprintEndsOnThePodiumAndPointsAddUp(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		ann, bob := r.join("ann"), r.join("")
		bob.sees("Your name")
		bob.press("bob\r")
		for round := 1; round <= 2; round++ {
			bob.sees(`(?s)Lobby.*ssh otter@host.*ann starts the next round`)
			bob.press("\r")
			ann.press("\r")
			bob.sees("starts in 3")
			bob.sees(`(?s)SCORE.*you.*ann.*badge badge badge`)
			bob.press("badge badge badge")
			bob.sees(`done \d+ WPM`)
			ann.press("badge badge badge")
			ann.sees(fmt.Sprintf(`(?s)Podium.*1 bob .*\+10 +%d.*2 ann .*\+7 +%d`, 10*round, 7*round))
			pass(2 * time.Second)
			ann.press("\r")
			bob.press("\r")
		}
		r.stop()
		ann.isTold("closed the room")
		if games := r.History(); len(games) != 4 || games[0].Player != "bob" || games[0].Variant != "hosted" || games[0].Abandoned {
			t.Errorf("%+v", games)
		}
		files, _ := os.ReadDir(r.Dirs.State)
		for _, file := range files {
			if !strings.Contains(file.Name(), "history") && !strings.HasSuffix(file.Name(), "lock") {
				t.Errorf("the guests have left %s", file.Name())
			}
		}
	})
}

func TestAStreakThrowsSignedWordsAndTheLastOneStandingWins(t *testing.T) {
	for _, flags := range [][]string{{"mode=fly", "misses=3"}, {"mode=fall"}, {"mode=fall", "rules=classic"}} {
		withRoom(t, nil, append(flags, "wordfile=one"), func(r *openRoom) {
			ann, bob := r.join("ann"), r.join("bob")
			ann.press("\r")
			ann.sees("SCORE")
			late := r.join("late")
			late.sees(`(?s)SCORE.*Watching`)
			signed := false
			for !strings.Contains(ann.screen(), "Podium") {
				signed = signed || strings.Contains(bob.screen(), "@ann")
				if strings.Contains(ann.screen(), "badge") {
					ann.press("badge")
				}
				pass(100 * time.Millisecond)
			}
			late.sees(`(?s)Podium.*1 ann .*2 bob `)
			r.stop()
			if !signed || len(r.History()) != 2 || r.History()[1].Abandoned {
				t.Errorf("%v: signed %t, %+v", flags, signed, r.History())
			}
		})
	}
}

func TestRivalsAreOnTheRoad(t *testing.T) {
	for _, mode := range []string{"race", "drive"} {
		withRoom(t, nil, []string{"mode=" + mode}, func(r *openRoom) {
			ann, _ := r.join("ann"), r.join("bob")
			ann.press("\r")
			ann.sees(`(?s)HP 3.*@bob`)
			ann.sees("Podium")
		})
	}
}

func TestTheClockStopsForNobodyAndWhoeverDropsGetsTheirSeatBack(t *testing.T) {
	withRoom(t, nil, []string{"mode=sprint", "wordfile=one", "sprintWords=3"}, func(r *openRoom) {
		ann, bob := r.joinAs(room.Guest{Name: "ann", Ticket: "secret"}), r.joinAs(room.Guest{Name: "bob", Ping: func(context.Context) bool { return false }})
		ann.press("\r")
		ann.sees("TIME 0:01")
		ann.press("badge ba")
		ann.drop()
		pass(18 * time.Second)
		ann = r.joinAs(room.Guest{Ticket: "secret"})
		if clock := ann.sees(`TIME (\S+).*LEFT 2`)[1]; clock != "0:20" && clock != "0:21" {
			t.Errorf("the clock says %s", clock)
		}
		word, again := bob.seatWord(), r.join("Bob")
		again.sees("Seat word:")
		again.press(word + "\r")
		bob.isTold("from somewhere else")
		again.sees("LEFT 3")
	})
}

func TestNamesAreCleanedBoundedAndUnique(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		first := r.join("\x1b[31m a\u202en\u200bn\n")
		r.join("[31M ANN")
		r.join("tester")
		r.join(strings.Repeat("字", 5000))
		first.sees(`(?s)\[31m ann.*\[31M ANN 2.*tester 2.* 字{8} `)
		r.join("fifth").isTold("full")
	})
}

func TestTheLeaderRemovesAndLocksAndTheLeadPassesOnAndBack(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		ann, bob, cy := r.join("ann"), r.join("bob"), r.join("cy")
		ann.choose("Remove a Guest")
		ann.press("\r")
		ann.sees("Only a lock keeps them out")
		ann.press("\r")
		bob.isTold("removed")
		r.join("BOB").isTold("removed")
		ann.choose("Room")
		ann.press("\x1b[C")
		r.join("dee").isTold("locked")
		word := ann.seatWord()
		ann.drop()
		cy.sees("locked. You lead")
		back := r.join("ann")
		back.sees(`(?s)Seat word:.*locked to anybody new`)
		back.press("\t" + word + "\r")
		cy.sees("ann starts")
	})
}

func TestAGuestWhoLeadsSeesOnlyTheBuiltInListsAndTheNamedOne(t *testing.T) {
	private := func(h *scenetest.Home) {
		h.Wordfile("diary", "xyzzy")
		h.Wordfile("english", "xyzzy")
		h.WriteFile(h.Dirs.Configuration(), `{"wordfile": "diary"}`)
	}
	withRoom(t, private, []string{"mode=sprint"}, func(r *openRoom) {
		ann := r.join("ann")
		ann.choose("Words")
		ann.press("\r/diary")
		ann.sees("Nothing matches")
		ann.press("\x1b")
		ann.press("\r\r")
		ann.sees("SCORE")
		if strings.Contains(ann.screen(), "xyzzy") {
			t.Error(ann.screen())
		}
	})
}

func TestAListThatBreaksShowsGuestsNoPath(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		r.WriteFile(filepath.Join(r.Dirs.Wordfiles(), "one.txt"), "")
		ann := r.join("ann")
		ann.press("\r")
		ann.sees("cannot start")
		if strings.Contains(ann.screen(), "/") {
			t.Error(ann.screen())
		}
	})
}

func TestOneGuestsPanicOrStallHarmsNoOther(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		ann, stalled, broken := r.join("ann"), r.join("bob"), r.join("cy")
		stalled.mutex.Lock()
		broken.mutex.Lock()
		stalled.stalls, broken.panics = true, true
		stalled.mutex.Unlock()
		broken.mutex.Unlock()
		ann.press("\r")
		if told := <-broken.farewell; !strings.Contains(told, "went wrong") || strings.Contains(told, "secret") {
			t.Error(told)
		}
		ann.sees("SCORE")
		ann.press("badge badge badge")
		ann.sees(`(?s)Podium.*1 ann`)
	})
}

func TestStoppingTheHostKeepsWhatWasFinished(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		ann, bob := r.join("ann"), r.join("bob")
		ann.press("\r")
		ann.sees("SCORE")
		ann.press("badge badge badg")
		ann.keys <- "e"
		synctest.Wait()
		r.stop()
		bob.isTold("closed the room")
		if games := r.History(); len(games) != 2 || games[0].Right != 3 || games[0].Abandoned || !games[1].Abandoned {
			t.Errorf("%+v", games)
		}
	})
}
