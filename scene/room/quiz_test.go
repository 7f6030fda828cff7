package room_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"typelane/scene/scenetest"
)

var hostedQuiz = []string{"mode=quiz", "wordfile=quiz"}

func quizOf(questions string) []string {
	return []string{"mode=quiz", "wordfile=quiz", "sprintWords=" + questions}
}

// endQuiz has the host end a quiz that somebody has not finished.
func (r *openRoom) endQuiz() {
	r.host.press("\x1b")
	r.host.choose("End the Round")
	r.host.press("\r")
	r.host.sees("Podium")
}

func TestAQuizShowsNoAnswerUntilTheTeacherSaysSo(t *testing.T) {
	withHost(t, false, quizUpTo('b'), []string{"mode=sprint", "wordfile=quiz", "once=true"}, func(r *openRoom) {
		ann, bob := r.join("ann"), r.join("bob")
		r.host.press("\r")
		ann.sees("Question 1 of 2")
		ann.press("\t\t\t\t\tno\r")
		bob.press("zebra\rzebra\r")
		ann.press("zebra\r")
		noAnswer := func() {
			pass(10 * time.Minute)
			if screens := withoutSeatWords(ann.screen() + r.host.screen()); strings.Contains(screens, "zeb") {
				t.Error(screens)
			}
		}
		noAnswer()
		ann.sees(`(?s)your mark: 1/2 right.*2 of 2 done`)
		r.host.press("\r")
		ann.sees(`(?s)Podium.*your mark: 1/2 right.*when the host shows them`)
		noAnswer()
		ann.press("\r")
		ann.sees("Lobby")
		r.host.press("a")
		ann.sees(`(?s)Podium.*You missed 1.*q. = zebra`)
		r.host.sees(`1× q. = zebra`)
		r.stop()
		if strings.Join(r.Answers(), ", ") != "bob zebra right, bob zebra right, ann no wrong, ann zebra right" {
			t.Error(r.Answers())
		}
		if games := r.History(); games[0].Mode != "quiz" || games[0].Sitting.IsZero() || !games[0].Sitting.Equal(games[1].Sitting) {
			t.Errorf("%+v", games)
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

func TestALatePupilIsAdmittedAndTakesTheWholeQuizOnTheirOwnClock(t *testing.T) {
	withHost(t, false, longQuiz, quizOf("2"), func(r *openRoom) {
		ann := r.join("ann")
		r.host.sees(`(?s)Quiz · quiz.*1 here`)
		r.host.press("\r")
		ann.sees("LEFT 2")
		ann.press("zebra\rno\r")
		pass(time.Minute)
		late := r.join("Ann")
		late.sees(`(?s)Wait for the host.*Ann is taken, so you are Ann 2`)
		late.press("\r")
		r.host.sees(`(?s)1 of 1 done.*Not taking it: Ann 2.*Ann 2 is late.*Most missed.*1× q`)
		r.host.press("\r\r")
		late.sees("you can still take it")
		r.host.press("\r")
		r.host.sees("1 not finished")
		r.host.press("\r")
		pass(time.Hour)
		late.press("\r")
		late.sees(`(?s)TIME 0:00.*LEFT 2`)
		late.press("zebra\rzebra\r")
		r.host.sees("2 of 2 done")
		r.host.press("\r")
		late.sees(`(?s)Podium.*Ann 2, your mark: 2/2 right`)
		r.host.sees(`(?s)Podium.*stats --marks`)
		if len(r.History()) != 2 || r.History()[1].Player != "Ann 2" || r.History()[1].Seconds > 5 {
			t.Errorf("%+v", r.History())
		}
	})
}

func TestWithNoScreenAtTheHostEachTakesTheQuizOnceAndSeesNoKey(t *testing.T) {
	withRoom(t, longQuiz, quizOf("2"), func(r *openRoom) {
		ann, bob := r.join("ann"), r.join("bob")
		ann.sees("ann, you can take this quiz once")
		ann.press("\rno\rno\r\r\r\x1b")
		ann.sees(`(?s)Back.*Leave`)
		if screen := ann.screen(); strings.Contains(screen, "End") || strings.Contains(screen, "Remove") {
			t.Error(screen)
		}
		ann.press("\x1b")
		pass(time.Hour)
		bob.press("\rzebra\rzebra\r")
		bob.sees("your mark: 2/2 right")
		if screen := ann.sees(`(?s).*your mark: 0/2 right.*The host has your mark.*`)[0]; strings.Contains(screen, "zebra") || len(r.History()) != 2 {
			t.Errorf("%s\n%+v", screen, r.History())
		}
	})
}

func TestThePodiumScrollsThroughEveryMissedAnswer(t *testing.T) {
	withHost(t, false, quizUpTo('t'), hostedQuiz, func(r *openRoom) {
		ann := r.join("ann")
		r.host.press("\r")
		ann.sees("LEFT 20")
		ann.press(strings.Repeat("no\r", 20))
		r.host.sees("1 of 1 done")
		r.host.press("\r")
		r.host.sees("Podium")
		pass(time.Second)
		r.host.press("\r")
		r.host.choose("Show the Answers")
		r.host.press("\r")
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
		if headless {
			ann.press("\r")
			bob.press("\r")
		} else {
			r.host.press("\r")
		}
		ann.sees("TIME")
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
		ann.press("\r\r\x1b")
		ann.choose("Give Up")
		ann.press("\r")
		ann.choose("Yes")
		ann.press("\r")
		ann.sees(`ann, your mark: \d/4 unfinished`)
		look()
		if !headless {
			r.endQuiz()
			look()
			ann.press("\r")
			late.press("\r")
			ann.sees("Lobby")
			look()
		}
		r.stop()
		if games := r.History(); len(games) != 2 || (games[1].Right > 0) != (classmatesAnswer == "zebra") {
			t.Errorf("%s: %+v", mode, games)
		}
	})
	return withoutSeatWords(screens)
}

func TestNothingThatAPupilSeesDependsOnAnothersMark(t *testing.T) {
	for _, mode := range []string{"quiz", "fly", "fall", "drive"} {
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
		r.endQuiz()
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
		r.endQuiz()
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
