package scene_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

var hostedQuiz = []string{"mode=sprint", "wordfile=quiz", "once=true"}

// screensOfAPupil plays a quiz in which a classmate gives some answer twice, and returns what the pupil and an onlooker see
// during it, while they wait, on the podium and in the lobby.
func screensOfAPupil(t *testing.T, headless bool, mode, classmatesAnswer string) (screens string) {
	withHost(t, headless, quizUpTo('d'), []string{"mode=" + mode, "wordfile=quiz", "once=true", "seed=1"}, func(e *evening) {
		ann, bob := e.join("ann"), e.join("bob")
		leader := e.host
		if headless {
			leader = ann
		}
		leader.press("\r")
		ann.sees("SCORE")
		late := e.join("late")
		look := func() {
			pass(2 * time.Second)
			screens += ann.screen() + late.screen()
		}
		ann.press("zebra\r")
		bob.press(classmatesAnswer + "\r" + classmatesAnswer + "\r")
		look()
		ann.press("\x1b")
		ann.choose("Give Up")
		ann.press("\r")
		ann.sees(`ann, your mark: \d/4 unfinished`)
		look()
		leader.press("\x1b")
		leader.choose("End the Round")
		leader.press("\r")
		ann.sees("Podium")
		look()
		ann.press("\r")
		late.press("\r")
		ann.sees("Lobby")
		look()
		if games := e.History(); len(games) != 2 || (games[1].Right > 0) != (classmatesAnswer == "zebra") {
			t.Errorf("%s: %+v", mode, games)
		}
	})
	return withoutSeatWords(screens)
}

func TestNothingThatAPupilSeesDependsOnAnothersMark(t *testing.T) {
	for _, mode := range []string{"sprint", "fly", "fall", "drive"} {
		for _, headless := range []bool{true, false} {
			if right, wrong := screensOfAPupil(t, headless, mode, "zebra"), screensOfAPupil(t, headless, mode, "wrong"); right != wrong {
				t.Errorf("%s, headless %t:\n%s\n\n%s", mode, headless, right, wrong)
			}
		}
	}
}

func TestTheHostSeesEveryMarkOutOfTheWholeQuizAndItIsStoredByThen(t *testing.T) {
	withHost(t, false, longQuiz, hostedQuiz, func(e *evening) {
		ann, bob, cy := e.join("ann"), e.join("bob"), e.join("cy")
		e.host.press("\r")
		ann.sees("LEFT 12")
		ann.press(strings.Repeat("zebra\r", 12))
		bob.press("zebra\rzebra\rno\r")
		cy.press("zebra\r")
		cy.drop()
		e.host.sees(`(?s)ann +■{12} +done 12/12 right.*bob +■■×·{9} +2/12, 9 to go.*cy .*away 1/12 right`)
		e.host.press("\x1b")
		e.host.choose("End the Round")
		e.host.press("\r")
		e.host.sees(`(?s)Podium.*1 ann +12/12 right.*2 bob +2/12 unfinished.*- cy +1/12 unfinished`)
		var marks []string
		for _, game := range e.History() {
			marks = append(marks, fmt.Sprint(game.Player, " ", game.Right, "/", game.Questions, " ", game.Abandoned))
		}
		if got := strings.Join(marks, ", "); got != "ann 12/12 false, bob 2/12 true, cy 1/12 true" {
			t.Error(got)
		}
	})
}

func TestTheHostsPodiumTellsOfMarksThatCouldNotBeStored(t *testing.T) {
	withHost(t, false, quizUpTo('a'), hostedQuiz, func(e *evening) {
		ann := e.join("ann")
		e.host.press("\r")
		ann.sees("LEFT 1")
		repair := e.blockHistory()
		ann.press("zebra\r")
		e.host.sees(`(?s)Podium.*cannot save the result`)
		repair()
		e.stop()
		e.LaunchAs(e.NewLaunch())
		if games := e.History(); len(games) != 1 || games[0].Right != 1 || games[0].Abandoned {
			t.Errorf("%+v", games)
		}
	})
}

// blockHistory puts a folder in the history's place.
func (e *evening) blockHistory() (repair func()) {
	if err := os.MkdirAll(e.Dirs.History(), 0o700); err != nil {
		e.t.Fatal(err)
	}
	return func() {
		if err := os.Remove(e.Dirs.History()); err != nil {
			e.t.Fatal(err)
		}
	}
}

func TestAPupilTakesTheirSeatBackByItsWordOrByTheHostsYes(t *testing.T) {
	withHost(t, false, longQuiz, hostedQuiz, func(e *evening) {
		ann := e.join("ann")
		word := ann.seatWord()
		e.host.press("\r")
		ann.sees(`(?s)LEFT 12.*seat word ` + word)
		ann.press("zebra\r")
		ann.drop()
		ann.isTold("join as ann and give the seat word " + word)

		classmate := e.join("")
		classmate.press("ann\rzebra\r")
		classmate.sees(`(?s)That is not the word.*request 1`)
		ann = e.join("ann")
		ann.press(word + "\r")
		ann.sees("LEFT 11")
		ann.drop()
		ann.isTold(word)

		ann = e.join("ann")
		ann.sees("request 3")
		e.host.sees("Somebody asks for the seat of ann")
		e.host.press("\x1b")
		e.host.choose("Give a Seat Back")
		e.host.press("\r")
		e.host.choose("3: ann")
		e.host.press("\r")
		ann.sees("LEFT 11")
		classmate.press("\t")
		e.host.sees("Not taking it: ann 2")
		if screens := classmate.screen() + e.host.screen(); strings.Contains(screens, word) {
			t.Error(screens)
		}
	})
}

func TestTheSprintsPodiumHasNoStepForJunkOrForWhoeverDroppedOut(t *testing.T) {
	withRoom(t, nil, shortSprint, func(e *evening) {
		ann, junk, gone := e.join("ann"), e.join("junk"), e.join("gone")
		ann.press("\r")
		ann.sees("SCORE")
		gone.press("badge badge ")
		gone.drop()
		junk.press("x x x ")
		ann.press("badge badge badge")
		screen := ann.sees(`(?s)Podium.*1 ann +\d+ WPM +\+10.*2 junk +0 WPM +\+0.*- gone +dropped +\+0`)[0]
		if strings.Count(screen, "junk")+strings.Count(screen, "gone") != 2 {
			t.Error(screen)
		}
	})
}
