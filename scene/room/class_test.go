package room_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"typelane/input"
	"typelane/persist/history"
	"typelane/scene/gradebook"
	"typelane/scene/scenetest"
)

func TestPupilsPickTheirNamesAndTheHostSeesWhoIsMissing(t *testing.T) {
	withClass(t, "Zoë Brandt-Oyelaran-Smith\nAnn Lee\nAnn\nBob\n", func(r *openRoom) {
		r.host.sees("4 missing: Zoë Brandt-Oyelaran-Smith, Ann Lee, Ann, Bob")
		zoe := r.join("")
		zoe.press("zoebr\r")
		zoe.sees(`(?s)Is this you.*Zoë Brandt-Oyelaran-Smith`)
		zoe.press("\r")
		r.join("ANNLEE").sees("Lobby")
		other := r.join("ann lee")
		other.sees("Taken")
		other.press("lee\r\r")
		other.sees(`(?s)Taken.*Ann Lee +here`)
		other.press("\x7f\x7f\x7fann\r\r")
		r.host.sees("1 missing: Bob")
		r.host.press("\r")
		zoe.sees("LEFT 2")
		zoe.press("zebra\rno\r")
		zoe.drop()
		<-zoe.farewell

		bob := r.join("zoë brandt-oyelaran-smith")
		bob.sees("Seat word:")
		r.host.sees("Missing: Bob")
		bob.press("\tbob\r\r")
		bob.sees("you can still take it")
		r.endQuiz()
		if games := r.History(); len(games) != 3 || games[0].Player != "Zoë Brandt-Oyelaran-Smith" || games[0].Right != 1 {
			t.Errorf("%+v", games)
		}
	})
}

func TestTheLobbyTellsTheHostWhatWouldChangeTheQuiz(t *testing.T) {
	prepare := func(h *scenetest.Home) {
		h.Wordfile("quiz", "qa,zebra", "qb,yak", "qc,"+strings.Repeat("long ", 250))
		h.WriteFile(h.Dirs.Configuration(), `{"reverse": true}`)
	}
	withHost(t, false, prepare, hostedQuiz, func(r *openRoom) {
		r.host.sees(`(?s)2 questions.*You +watch.*Stored options change this quiz: Reverse on\. 1 entry is left out`)
		if screen := r.join("ann").screen(); strings.Contains(screen, "Stored") || strings.Contains(screen, "left out") {
			t.Error(screen)
		}
	})
}

func TestTheHostGoesOnToAnotherListAndARaceWithTheSameGuests(t *testing.T) {
	withHost(t, false, quizUpTo('a'), []string{"mode=sprint", "wordfile=quiz", "once=true", "sprintWords=1"}, func(r *openRoom) {
		second := filepath.Join(filepath.Dir(r.Dirs.Config), "second.gift")
		r.WriteFile(second, "Red planet? {=Mars ~Venus}\n")
		ann := r.join("ann")
		pick := func(list string) {
			r.host.choose("Words")
			r.host.press("\r")
			r.host.sees("Wordfile Select")
			r.host.press("/" + list + "\r")
			r.host.sees("Lobby")
			r.host.sees(`\* Start`)
		}
		pick(second)
		ann.sees("Quiz · second.gift")
		r.host.press("\r")
		ann.press(ann.sees(`(\w)\) +Mars`)[1] + "\r")
		r.endQuiz()
		pass(time.Second)
		r.host.press("\r")
		r.host.choose("Mode")
		r.host.press(left + left)
		r.host.sees("Sprint · second.gift")
		pick("one")
		r.host.press("\r")
		ann.sees(`(?s)WPM.*badge`)
		ann.press("badge")
		ann.sees(`(?s)Podium.*1 ann +\d+ WPM`)
		r.stop()
		if games := r.History(); len(games) != 2 || games[0].Source != "second" || games[0].Right != 1 || games[1].Mode != "sprint" {
			t.Errorf("%+v", games)
		}
		if _, err := os.Stat(r.Dirs.Configuration()); err == nil {
			t.Errorf("hosting has stored %s", r.ReadFile(r.Dirs.Configuration()))
		}
	})
}

func TestANameThatWasUsedUpBySomebodyElseIsFreedForItsOwner(t *testing.T) {
	withClass(t, "Bob\nAnn\n", func(r *openRoom) {
		r.join("bob")
		impostor := r.join("ann")
		r.host.press("\r")
		impostor.sees("LEFT 2")
		impostor.press("no\rno\r")
		impostor.drop()
		<-impostor.farewell
		r.host.press("\x1b")
		r.host.choose("Remove a Guest")
		r.host.press("\r")
		r.host.sees(`(?s)Their name is then free.*\* Ann.*Bob`)
		r.host.press("\r\x1b")
		r.host.sees(`(?s)0 of 1 done.*Missing: Ann`)
		ann := r.join("ann")
		ann.press("\rzebra\r")
		r.endQuiz()
		if screen := r.host.screen(); strings.Contains(screen, "0/2 right") {
			t.Errorf("the podium has the mark of the one who was removed:\n%s", screen)
		}
		book, err := gradebook.Read(r.Dirs, func(history.Record) {})
		if err != nil {
			t.Fatal(err)
		}
		if try := book.Sittings[0].Marks[book.Pupil("Ann")]; try.Fraction()+try.Signs().String() != "1/2*+" {
			t.Errorf("Ann has %s%s", try.Fraction(), try.Signs())
		}
	})
}

func TestARoomShowsNoAnswerOfAQuizThatIsSavedOnTheHostsComputer(t *testing.T) {
	prepare := func(h *scenetest.Home) {
		quizUpTo('b')(h)
		s := h.Launch(hostedQuiz...)
		s.Press(input.Enter, input.Enter)
		s.Quit()
	}
	withHost(t, false, prepare, hostedQuiz, func(r *openRoom) {
		ann := r.join("ann")
		r.host.sees("2 questions")
		r.host.choose("Mode")
		r.host.press(left + left)
		r.host.sees(`(?s)Sprint · quiz.*This list has a saved quiz`)
		r.host.press("\r")
		ann.sees("That round cannot start")
		r.host.choose("Words")
		r.host.press("\rbgy\x1b")
		r.host.sees("Wordfile Select")
		r.host.press("\r")
		r.host.sees("Lobby")
		r.host.press("\r")
		ann.sees("WPM")
	})
}
