package scene_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"typelane/scene"
	"typelane/scene/room"
	"typelane/scene/scenetest"

	"github.com/charmbracelet/x/vt"

	"typelane/engine"
	"typelane/input"
)

// visitor is a guest, and their terminal.
type visitor struct {
	t        *testing.T
	keys     chan string
	closed   chan struct{}
	farewell chan string
	drop     context.CancelFunc

	mutex          sync.Mutex
	emulator       *vt.Emulator
	stalls, panics bool
}

func (v *visitor) Profile() engine.Profile {
	return engine.Profile{Term: "xterm-256color", Unicode: true, Colors: engine.Colors8}
}
func (v *visitor) Size() (width, height int) { return 80, 24 }
func (v *visitor) Resized() <-chan struct{}  { return nil }

func (v *visitor) Close() error {
	close(v.closed)
	return nil
}

func (v *visitor) Read(data []byte) (int, error) {
	select {
	case keys := <-v.keys:
		return copy(data, keys), nil
	case <-v.closed:
		return 0, io.EOF
	}
}

func (v *visitor) Write(data []byte) (int, error) {
	v.mutex.Lock()
	stalls, panics := v.stalls, v.panics
	_, _ = v.emulator.Write(data)
	v.mutex.Unlock()
	if panics {
		panic("/home/host/secret")
	}
	if stalls {
		<-v.closed
	}
	return len(data), nil
}

func (v *visitor) screen() string {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.emulator.String()
}

// pass moves the fake clock.
func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// press presses keys, at 100 WPM.
func (v *visitor) press(keys string) {
	for _, key := range regexp.MustCompile("\x1b\\[.|(?s:.)").FindAllString(keys, -1) {
		v.keys <- key
		pass(120 * time.Millisecond)
	}
}

// sees waits up to ten minutes of the fake clock for a pattern.
func (v *visitor) sees(pattern string) []string {
	v.t.Helper()
	wanted := regexp.MustCompile(pattern)
	for range 2400 {
		if synctest.Wait(); wanted.MatchString(v.screen()) {
			return wanted.FindStringSubmatch(v.screen())
		}
		pass(250 * time.Millisecond)
	}
	v.t.Fatalf("nothing like %q on the screen:\n%s", pattern, v.screen())
	return nil
}

func (v *visitor) choose(label string) {
	v.t.Helper()
	for range 12 {
		if strings.Contains(v.screen(), "* "+label) {
			return
		}
		v.press("\x1b[B")
	}
	v.t.Fatalf("no %s:\n%s", label, v.screen())
}

func (v *visitor) isTold(text string) {
	v.t.Helper()
	if told := <-v.farewell; !strings.Contains(told, text) {
		v.t.Fatalf("told %q, want %q", told, text)
	}
}

const seatWordPattern = `seat word (?:is )?([a-z]{6})`

func (v *visitor) seatWord() string {
	v.t.Helper()
	return v.sees(seatWordPattern)[1]
}

// withoutSeatWords takes out the one part of a screen that is random.
func withoutSeatWords(screen string) string {
	return regexp.MustCompile(seatWordPattern).ReplaceAllString(screen, "")
}

// evening is an open room.
type evening struct {
	*scenetest.Home
	t *testing.T
	// host is the host's own screen, unless the room is headless.
	host  *visitor
	admit room.Admit
	stop  func()
}

func withRoom(t *testing.T, prepare func(*scenetest.Home), flags []string, test func(*evening)) {
	withHost(t, true, prepare, flags, test)
}

func withHost(t *testing.T, headless bool, prepare func(*scenetest.Home), flags []string, test func(*evening)) {
	synctest.Test(t, func(t *testing.T) {
		e := &evening{Home: scenetest.HomeAt(t, t.TempDir()), t: t}
		e.Wordfile("one", "badge")
		if prepare != nil {
			prepare(e.Home)
		}
		var guests sync.WaitGroup
		launch := e.NewLaunch(flags...)
		launch.Hosting = room.Hosting{MaxPlayers: 4, Headless: headless, Listen: func(admit room.Admit) (room.Invitation, func(), error) {
			e.admit = func(ctx context.Context, guest room.Guest) string {
				guests.Add(1)
				defer guests.Done()
				return admit(ctx, guest)
			}
			return room.Invitation{Code: "otter", Commands: []string{"ssh otter@host"}}, guests.Wait, nil
		}}
		ctx, cancel := context.WithCancel(t.Context())
		done := make(chan error)
		e.host = newVisitor(t)
		run := func(program engine.Program) error { return engine.RunOn(ctx, e.host, program) }
		go func() { done <- scene.RunHost(ctx, launch, e.Environment(), run) }()
		e.stop = sync.OnceFunc(func() {
			cancel()
			if err := <-done; err != nil {
				t.Error(err)
			}
		})
		defer e.stop()
		synctest.Wait()
		test(e)
	})
}

func newVisitor(t *testing.T) *visitor {
	return &visitor{t: t, keys: make(chan string), closed: make(chan struct{}), farewell: make(chan string, 1), emulator: vt.NewEmulator(80, 24)}
}

func (e *evening) joinAs(guest room.Guest) *visitor {
	v := newVisitor(e.t)
	var ctx context.Context
	ctx, v.drop = context.WithCancel(e.t.Context())
	guest.Terminal = v
	go func() { v.farewell <- e.admit(ctx, guest) }()
	pass(time.Second)
	return v
}

func (e *evening) join(name string) *visitor { return e.joinAs(room.Guest{Name: name}) }

var shortSprint = []string{"mode=sprint", "wordfile=one", "sprintWords=3"}

func TestASprintEndsOnThePodiumAndPointsAddUp(t *testing.T) {
	withRoom(t, nil, shortSprint, func(e *evening) {
		ann, bob := e.join("ann"), e.join("")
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
		e.stop()
		ann.isTold("closed the room")
		if games := e.History(); len(games) != 4 || games[0].Player != "bob" || games[0].Variant != "hosted" || games[0].Abandoned {
			t.Errorf("%+v", games)
		}
		files, _ := os.ReadDir(e.Dirs.State)
		for _, file := range files {
			if !strings.Contains(file.Name(), "history") && !strings.HasSuffix(file.Name(), "lock") {
				t.Errorf("the guests have left %s", file.Name())
			}
		}
	})
}

func TestAStreakThrowsSignedWordsAndTheLastOneStandingWins(t *testing.T) {
	for _, flags := range [][]string{{"mode=fly", "misses=3"}, {"mode=fall"}, {"mode=fall", "rules=classic"}} {
		withRoom(t, nil, append(flags, "wordfile=one"), func(e *evening) {
			ann, bob := e.join("ann"), e.join("bob")
			ann.press("\r")
			ann.sees("SCORE")
			late := e.join("late")
			late.sees(`(?s)SCORE.*Watching`)
			signed := false
			for !strings.Contains(ann.screen(), "Podium") {
				if signed = signed || strings.Contains(bob.screen(), "@ann"); strings.Contains(ann.screen(), "badge") {
					ann.press("badge")
				}
				pass(100 * time.Millisecond)
			}
			late.sees(`(?s)Podium.*1 ann .*2 bob `)
			if e.stop(); !signed || len(e.History()) != 2 || e.History()[1].Abandoned {
				t.Errorf("%v: signed %t, %+v", flags, signed, e.History())
			}
		})
	}
}

func TestRivalsAreOnTheRoad(t *testing.T) {
	for _, mode := range []string{"race", "drive"} {
		withRoom(t, nil, []string{"mode=" + mode}, func(e *evening) {
			ann, _ := e.join("ann"), e.join("bob")
			ann.press("\r")
			ann.sees(`(?s)HP 3.*@bob`)
			ann.sees("Podium")
		})
	}
}

func TestTheClockStopsForNobodyAndWhoeverDropsGetsTheirSeatBack(t *testing.T) {
	withRoom(t, nil, []string{"mode=sprint", "wordfile=one", "sprintWords=3"}, func(e *evening) {
		ann, bob := e.joinAs(room.Guest{Name: "ann", Ticket: "secret"}), e.joinAs(room.Guest{Name: "bob", Ping: func(context.Context) bool { return false }})
		ann.press("\r")
		ann.sees("TIME 0:01")
		ann.press("badge ba")
		ann.drop()
		pass(18 * time.Second)
		ann = e.joinAs(room.Guest{Ticket: "secret"})
		if clock := ann.sees(`TIME (\S+).*LEFT 2`)[1]; clock != "0:20" && clock != "0:21" {
			t.Errorf("the clock says %s", clock)
		}
		word, again := bob.seatWord(), e.join("Bob")
		again.sees("Seat word:")
		again.press(word + "\r")
		bob.isTold("from somewhere else")
		again.sees("LEFT 3")
	})
}

func TestAQuizShowsNoAnswerUntilItIsOver(t *testing.T) {
	quiz := func(h *scenetest.Home) { h.Wordfile("quiz", "qa,zebra", "qb,zebra") }
	withRoom(t, quiz, []string{"mode=sprint", "wordfile=quiz", "once=true"}, func(e *evening) {
		ann, bob := e.join("ann"), e.join("bob")
		ann.press("\r")
		ann.sees(`\[q.\]`)
		late := e.join("late")
		ann.press("\t\t\t\t\tno\r")
		late.sees("0 of 2 done")
		bob.press("zebra")
		if screens := withoutSeatWords(ann.screen() + late.screen()); strings.Contains(screens, "zeb") {
			t.Error(screens)
		}
		bob.press("\rzebra\r")
		ann.press("zebra\r")
		ann.sees(`(?s)Podium.*your mark: 1/2 right.*You missed 1.*q. = zebra`)
		if e.stop(); strings.Join(e.Answers(), ", ") != "bob zebra right, bob zebra right, ann no wrong, ann zebra right" {
			t.Error(e.Answers())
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
	withHost(t, false, longQuiz, []string{"mode=sprint", "wordfile=quiz", "once=true", "sprintWords=1"}, func(e *evening) {
		ann, bob := e.join("ann"), e.join("bob")
		e.host.sees(`(?s)Sprint quiz.*3 here`)
		e.host.press("\r")
		ann.sees("LEFT 1")
		ann.press("no\r")
		e.join("late")
		e.host.press("\r")
		e.host.sees(`(?s)1 of 2 done. Not taking it: late.*Most missed.*1× q`)
		bob.press("zebra\r")
		e.host.sees(`(?s)Podium.*stats --answers`)
	})
}

func TestALatePupilTakesTheWholeQuizOnTheirOwnClock(t *testing.T) {
	withRoom(t, longQuiz, []string{"mode=sprint", "wordfile=quiz", "once=true", "sprintWords=2"}, func(e *evening) {
		ann := e.join("ann")
		ann.press("\r")
		first := ann.sees(`\[q.\]`)[0]
		ann.press("zebra\r")
		pass(time.Minute)
		late := e.join("late")
		late.sees("you can still take it")
		late.press("\r")
		late.sees(`(?s)TIME 0:00.*LEFT 2.*` + regexp.QuoteMeta(first))
		ann.press("no\r")
		ann.sees(`(?s)your mark: 1/2 right.*when everybody has finished.*1 of 2 done`)
		ann.press("\r")
		late.press("zebra\rzebra\r")
		late.sees(`(?s)Podium.*late, your mark: 2/2 right`)
		if e.stop(); len(e.History()) != 2 || e.History()[1].Player != "late" || e.History()[1].Seconds > 5 {
			t.Errorf("%+v", e.History())
		}
	})
}

func TestAQuizThatTheLeaderEndsEarlyIsNoFullMark(t *testing.T) {
	withRoom(t, longQuiz, []string{"mode=sprint", "wordfile=quiz", "once=true"}, func(e *evening) {
		ann := e.join("ann")
		ann.press("\r")
		ann.sees("LEFT 12")
		ann.press("zebra\r\x1b")
		ann.choose("End the Round")
		ann.press("\r")
		ann.sees(`(?s)Podium.*1/12 unfinished`)
		if len(e.History()) != 1 || e.History()[0].Right != 1 || !e.History()[0].Abandoned {
			t.Errorf("%+v", e.History())
		}
	})
}

func TestThePodiumScrollsThroughEveryMissedAnswer(t *testing.T) {
	withRoom(t, quizUpTo('t'), []string{"mode=sprint", "wordfile=quiz", "once=true"}, func(e *evening) {
		ann := e.join("ann")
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

func TestNamesAreCleanedBoundedAndUnique(t *testing.T) {
	withRoom(t, nil, shortSprint, func(e *evening) {
		first := e.join("\x1b[31m a\u202en\u200bn\n")
		e.join("[31M ANN")
		e.join("tester")
		e.join(strings.Repeat("字", 5000))
		first.sees(`(?s)\[31m ann.*\[31M ANN 2.*tester 2.* 字{8} `)
		e.join("fifth").isTold("full")
	})
}

func TestTheLeaderRemovesAndLocksAndTheLeadPassesOn(t *testing.T) {
	withRoom(t, nil, shortSprint, func(e *evening) {
		ann, bob, cy := e.join("ann"), e.join("bob"), e.join("cy")
		ann.choose("Remove a Guest")
		ann.press("\r")
		ann.sees("Only a lock keeps them out")
		ann.press("\r")
		bob.isTold("removed")
		e.join("BOB").isTold("removed")
		ann.choose("Room")
		ann.press("\x1b[C")
		e.join("dee").isTold("locked")
		word := ann.seatWord()
		ann.drop()
		cy.sees("locked. You lead")
		back := e.join("ann")
		back.sees(`(?s)Seat word:.*locked to anybody new`)
		back.press("\t" + word + "\r")
		back.sees("cy starts")
	})
}

func TestAGuestWhoLeadsSeesOnlyTheBuiltInListsAndTheNamedOne(t *testing.T) {
	private := func(h *scenetest.Home) {
		h.Wordfile("diary", "xyzzy")
		h.Wordfile("english", "xyzzy")
		h.WriteFile(h.Dirs.Configuration(), `{"wordfile": "diary"}`)
	}
	withRoom(t, private, []string{"mode=sprint"}, func(e *evening) {
		ann := e.join("ann")
		ann.choose("Words")
		ann.press("\r/diary")
		ann.sees("Nothing matches")
		ann.press("\x1b")
		ann.press("\r\r")
		if ann.sees("SCORE"); strings.Contains(ann.screen(), "xyzzy") {
			t.Error(ann.screen())
		}
	})
}

func TestAListThatBreaksShowsGuestsNoPath(t *testing.T) {
	withRoom(t, nil, shortSprint, func(e *evening) {
		e.WriteFile(filepath.Join(e.Dirs.Wordfiles(), "one.txt"), "")
		ann := e.join("ann")
		ann.press("\r")
		if ann.sees("cannot start"); strings.Contains(ann.screen(), "/") {
			t.Error(ann.screen())
		}
	})
}

func TestOneGuestsPanicOrStallHarmsNoOther(t *testing.T) {
	withRoom(t, nil, shortSprint, func(e *evening) {
		ann, stalled, broken := e.join("ann"), e.join("bob"), e.join("cy")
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
	withRoom(t, nil, shortSprint, func(e *evening) {
		ann, bob := e.join("ann"), e.join("bob")
		ann.press("\r")
		ann.sees("SCORE")
		ann.press("badge badge badg")
		ann.keys <- "e"
		synctest.Wait()
		e.stop()
		bob.isTold("closed the room")
		if games := e.History(); len(games) != 2 || games[0].Right != 3 || games[0].Abandoned || !games[1].Abandoned {
			t.Errorf("%+v", games)
		}
	})
}

func TestHostAGameOpensTheLobbyAndLeavingItClosesTheRoom(t *testing.T) {
	h, stopped := scenetest.NewHome(t), false
	listenErr := errors.New("port 2222 is in use; choose another with --ssh-port")
	launch := h.NewLaunch()
	launch.Hosting = room.Hosting{MaxPlayers: 4, Listen: func(room.Admit) (room.Invitation, func(), error) {
		return room.Invitation{Code: "otter"}, func() { stopped = true }, listenErr
	}}
	s := h.LaunchAs(launch)
	s.MoveTo("Host a Game")
	s.Press(input.Enter)
	s.Sees("--ssh-port")
	listenErr = nil
	s.Press(input.Enter)
	s.Sees("Lobby", "otter", "tester", "You lead")
	s.Press(input.Esc, input.Enter)
	if s.Sees("Wordfile Select"); !stopped {
		t.Error("the room is still open")
	}
}
