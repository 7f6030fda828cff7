package room_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"typelane/scene/scenetest"
)

var hostedQuiz = []string{"mode=sprint", "wordfile=quiz", "once=true"}

func TestAQuizShowsNoAnswerUntilItIsOver(t *testing.T) {
	quiz := func(h *scenetest.Home) { h.Wordfile("quiz", "qa,zebra", "qb,zebra") }
	withRoom(t, quiz, []string{"mode=sprint", "wordfile=quiz", "once=true"}, func(r *openRoom) {
		ann, bob := r.join("ann"), r.join("bob")
		ann.press("\r")
		ann.sees(`\[q.\]`)
		late := r.join("late")
		ann.press("\t\t\t\t\tno\r")
		late.sees("0 of 2 done")
		bob.press("zebra")
		if screens := withoutSeatWords(ann.screen() + late.screen()); strings.Contains(screens, "zeb") {
			t.Error(screens)
		}
		bob.press("\rzebra\r")
		ann.press("zebra\r")
		ann.sees(`(?s)Podium.*your mark: 1/2 right.*You missed 1.*q. = zebra`)
		r.stop()
		if strings.Join(r.Answers(), ", ") != "bob zebra right, bob zebra right, ann no wrong, ann zebra right" {
			t.Error(r.Answers())
		}
	})
}

func quizUpTo(last rune) func(*scenetest.Home) {
	return func(h *scenetest.Home) {
		var rows []string
		for letter := 'a'; letter <= last; letter++ {
			rows = append(rows, "q"+string(letter)+",zebra")
		}
		h.Wordfile("quiz", rows...)
	}
}

var longQuiz = quizUpTo('l')

func TestTheTeacherSeesWhoIsDoneAndWhoIsNotTakingTheQuiz(t *testing.T) {
	withHost(t, false, longQuiz, []string{"mode=sprint", "wordfile=quiz", "once=true", "sprintWords=1"}, func(r *openRoom) {
		ann, bob := r.join("ann"), r.join("bob")
		r.host.sees(`(?s)Sprint quiz.*3 here`)
		r.host.press("\r")
		ann.sees("LEFT 1")
		ann.press("no\r")
		r.join("late")
		r.host.press("\r")
		r.host.sees(`(?s)1 of 2 done. Not taking it: late.*Most missed.*1× q`)
		bob.press("zebra\r")
		r.host.sees(`(?s)Podium.*stats --answers`)
	})
}

func TestALatePupilTakesTheWholeQuizOnTheirOwnClock(t *testing.T) {
	withRoom(t, longQuiz, []string{"mode=sprint", "wordfile=quiz", "once=true", "sprintWords=2"}, func(r *openRoom) {
		ann := r.join("ann")
		ann.press("\r")
		first := ann.sees(`\[q.\]`)[0]
		ann.press("zebra\r")
		pass(time.Minute)
		late := r.join("late")
		late.sees("you can still take it")
		late.press("\r")
		late.sees(`(?s)TIME 0:00.*LEFT 2.*` + regexp.QuoteMeta(first))
		ann.press("no\r")
		ann.sees(`(?s)your mark: 1/2 right.*when everybody has finished.*1 of 2 done`)
		ann.press("\r")
		late.press("zebra\rzebra\r")
		late.sees(`(?s)Podium.*late, your mark: 2/2 right`)
		r.stop()
		if len(r.History()) != 2 || r.History()[1].Player != "late" || r.History()[1].Seconds > 5 {
			t.Errorf("%+v", r.History())
		}
	})
}

func TestAQuizThatTheLeaderEndsEarlyIsNoFullMark(t *testing.T) {
	withRoom(t, longQuiz, []string{"mode=sprint", "wordfile=quiz", "once=true"}, func(r *openRoom) {
		ann := r.join("ann")
		ann.press("\r")
		ann.sees("LEFT 12")
		ann.press("zebra\r\x1b")
		ann.choose("End the Round")
		ann.press("\r")
		ann.sees(`(?s)Podium.*1/12 unfinished`)
		if len(r.History()) != 1 || r.History()[0].Right != 1 || !r.History()[0].Abandoned {
			t.Errorf("%+v", r.History())
		}
	})
}

func TestThePodiumScrollsThroughEveryMissedAnswer(t *testing.T) {
	withRoom(t, quizUpTo('t'), []string{"mode=sprint", "wordfile=quiz", "once=true"}, func(r *openRoom) {
		ann := r.join("ann")
		ann.press("\r")
		ann.sees("LEFT 20")
		ann.press(strings.Repeat("no\r", 20))
		screens := ann.sees(`(?s)You missed 20.*more answers`)[0]
		ann.press(strings.Repeat("\x1b[B", 20))
		for letter := 'a'; letter <= 't'; letter++ {
			if !strings.Contains(screens+ann.screen(), "q"+string(letter)+" = zebra") {
				t.Errorf("no q%c:\n%s\n%s", letter, screens, ann.screen())
			}
		}
	})
}

// screensOfAPupil plays a quiz in which a classmate gives some answer twice, and returns what the pupil and an onlooker see
// during it, while they wait, on the podium and in the lobby.
func screensOfAPupil(t *testing.T, headless bool, mode, classmatesAnswer string) (screens string) {
	withHost(t, headless, quizUpTo('d'), []string{"mode=" + mode, "wordfile=quiz", "once=true", "seed=1"}, func(r *openRoom) {
		ann, bob := r.join("ann"), r.join("bob")
		leader := r.host
		if headless {
			leader = ann
		}
		leader.press("\r")
		ann.sees("SCORE")
		late := r.join("late")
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
		if games := r.History(); len(games) != 2 || (games[1].Right > 0) != (classmatesAnswer == "zebra") {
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
	withHost(t, false, longQuiz, hostedQuiz, func(r *openRoom) {
		ann, bob, cy := r.join("ann"), r.join("bob"), r.join("cy")
		r.host.press("\r")
		ann.sees("LEFT 12")
		ann.press(strings.Repeat("zebra\r", 12))
		bob.press("zebra\rzebra\rno\r")
		cy.press("zebra\r")
		cy.drop()
		r.host.sees(`(?s)ann +■{12} +done 12/12 right.*bob +■■×·{9} +2/12, 9 to go.*cy .*away 1/12 right`)
		r.host.press("\x1b")
		r.host.choose("End the Round")
		r.host.press("\r")
		r.host.sees(`(?s)Podium.*1 ann +12/12 right.*2 bob +2/12 unfinished.*- cy +1/12 unfinished`)
		var marks []string
		for _, game := range r.History() {
			marks = append(marks, fmt.Sprint(game.Player, " ", game.Right, "/", game.Questions, " ", game.Abandoned))
		}
		if got := strings.Join(marks, ", "); got != "ann 12/12 false, bob 2/12 true, cy 1/12 true" {
			t.Error(got)
		}
	})
}

func TestTheHostsPodiumTellsOfMarksThatCouldNotBeStored(t *testing.T) {
	withHost(t, false, quizUpTo('a'), hostedQuiz, func(r *openRoom) {
		ann := r.join("ann")
		r.host.press("\r")
		ann.sees("LEFT 1")
		repair := r.blockHistory()
		ann.press("zebra\r")
		r.host.sees(`(?s)Podium.*cannot save the result`)
		repair()
		r.stop()
		r.LaunchAs(r.NewLaunch())
		if games := r.History(); len(games) != 1 || games[0].Right != 1 || games[0].Abandoned {
			t.Errorf("%+v", games)
		}
	})
}

// blockHistory puts a folder in the history's place.
func (r *openRoom) blockHistory() (repair func()) {
	if err := os.MkdirAll(r.Dirs.History(), 0o700); err != nil {
		r.t.Fatal(err)
	}
	return func() {
		if err := os.Remove(r.Dirs.History()); err != nil {
			r.t.Fatal(err)
		}
	}
}

func TestAPupilTakesTheirSeatBackByItsWordOrByTheHostsYes(t *testing.T) {
	withHost(t, false, longQuiz, hostedQuiz, func(r *openRoom) {
		ann := r.join("ann")
		word := ann.seatWord()
		r.host.press("\r")
		ann.sees(`(?s)LEFT 12.*seat word ` + word)
		ann.press("zebra\r")
		ann.drop()
		ann.isTold("join as ann and give the seat word " + word)

		classmate := r.join("")
		classmate.press("ann\rzebra\r")
		classmate.sees(`(?s)That is not the word.*request 1`)
		ann = r.join("ann")
		ann.press(word + "\r")
		ann.sees("LEFT 11")
		ann.drop()
		ann.isTold(word)

		ann = r.join("ann")
		ann.sees("request 3")
		r.host.sees("Somebody asks for the seat of ann")
		r.host.press("\x1b")
		r.host.choose("Give a Seat Back")
		r.host.press("\r")
		r.host.choose("3: ann")
		r.host.press("\r")
		ann.sees("LEFT 11")
		classmate.press("\t")
		r.host.sees("Not taking it: ann 2")
		if screens := classmate.screen() + r.host.screen(); strings.Contains(screens, word) {
			t.Error(screens)
		}
	})
}

func TestTheSprintsPodiumHasNoStepForJunkOrForWhoeverDroppedOut(t *testing.T) {
	withRoom(t, nil, shortSprint, func(r *openRoom) {
		ann, junk, gone := r.join("ann"), r.join("junk"), r.join("gone")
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
