//go:build unix

package main_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"typelane/cmd/internal/ptytest"
)

const (
	classSize     = 30
	quizQuestions = 3
	keyLeft       = "\x1b[D"
	keyHome       = "\x1b[H"
	// keyKittyEsc cannot be taken for the start of the next key.
	keyKittyEsc = "\x1b[27u"
)

// A paper is a quiz. Its prompts are Q0?, Q1? and so on.
type paper struct {
	source     string
	hasOptions bool
	// right and wrong have an answer for each question.
	right, wrong [quizQuestions]string
}

var (
	planets = paper{"planets", true, [...]string{"Mars", "Saturn", "Earth"}, [...]string{"Venus", "Neptune", "Pluto"}}
	animals = paper{"animals", false, [...]string{"sea lion", "horse", "Bär"}, [...]string{"seal", "cow", "Wolf"}}
)

func (q paper) write(h *home) {
	sheet := "Question,Answer\n"
	if q.hasOptions {
		sheet = "Question,A,B,C,Correct answer\n"
	}
	for i, right := range q.right {
		if q.hasOptions {
			right = q.wrong[i] + "," + right + ",Ceres,B"
		}
		sheet += fmt.Sprintf("Q%d?,%s\n", i, right)
	}
	h.write(q.source+".csv", sheet)
}

// tally is what a pupil has done in a quiz, by the script's own count.
type tally struct{ asked, right int }

type sitting struct{ player, source string }

// lesson is a room with a teacher at its screen.
type lesson struct {
	door
	hasClassList bool
	teacher      *ptytest.Terminal
	pupils       []*pupil
	tallies      map[sitting]tally
}

// newClass has every second pupil use the page. The first two are twins, and so are the next two.
func newClass(hasClassList bool) (pupils []*pupil) {
	for i := range classSize {
		p := &pupil{number: i, given: fmt.Sprint("Pupil ", i), name: fmt.Sprint("Pupil ", i)}
		if i%2 == 1 {
			p.ticket = fmt.Sprint("ticket of tab ", i)
		}
		pupils = append(pupils, p)
	}
	given, names := []string{"Sam", "sam", "Zoë Müller", "ZOËMÜLLER"}, []string{"Sam", "sam 2", "Zoë Müller", "ZOËMÜLLER 2"}
	if hasClassList {
		given, names = []string{"samb", "SAM K", "zoëmüllera", "Zoë Müller B"}, []string{"Sam B", "Sam K", "Zoë Müller A", "Zoë Müller B"}
	}
	for i := range given {
		pupils[i].given, pupils[i].name = given[i], names[i]
	}
	return pupils
}

func openLesson(t *testing.T, hasClassList bool) *lesson {
	h := newHome(t)
	l := &lesson{hasClassList: hasClassList, pupils: newClass(hasClassList), tallies: map[sitting]tally{}}
	planets.write(h)
	animals.write(h)
	h.write("pets.txt", oneWord)
	args := append([]string{"host", "quiz", "planets.csv", "--words", "3"}, onLoopback...)
	if hasClassList {
		list := "Name\n"
		for _, p := range l.pupils {
			list += p.name + "\n"
		}
		h.write("class.csv", list)
		args = append(args, "--class", "class.csv")
	}
	l.teacher = h.start(append(args, "--room-code", "year9")...)
	l.door = door{h, "year9", l.teacher.Match(sshInvitation)[1], l.teacher.Match(`http://127\.0\.0\.1:(\d+)/`)[1]}
	return l
}

// answer has each of some pupils answer their next question. Their numbers decide which questions they know, and whether
// they name an option by its letter, so all ways occur by ssh and by the page.
func (l *lesson) answer(q paper, pupils []*pupil) {
	l.t.Helper()
	for _, p := range pupils {
		done := l.tallies[sitting{p.name, q.source}]
		question, _ := strconv.Atoi(p.Match(fmt.Sprintf(`(?s)Question %d of %d.*Q(\d)\?`, done.asked+1, quizQuestions))[1])
		text := q.wrong[question]
		if p.number/2&(1<<question) != 0 {
			text, done.right = q.right[question], done.right+1
		}
		if q.hasOptions && p.number%3 != 0 {
			text = p.Match(`([a-c])\) +` + text)[1]
		}
		p.send(text + keyEnter)
		done.asked++
		l.tallies[sitting{p.name, q.source}] = done
	}
	for _, p := range pupils {
		if done := l.tallies[sitting{p.name, q.source}]; done.asked < quizQuestions {
			p.Await(fmt.Sprintf("Question %d of", done.asked+1))
		} else {
			p.Await(fmt.Sprintf("%s, your mark: %d/%d right", p.name, done.right, quizQuestions))
		}
	}
}

// dropSome has every fifth pupil lose their line or reload, which is as many of each.
func (l *lesson) dropSome(pupils []*pupil, first int) {
	l.t.Helper()
	for _, p := range pupils {
		if p.number%5 == first {
			p.comeBack(l.door)
		}
	}
}

// start leaves the podium, and starts a round in another mode on another list.
func (l *lesson) start(mode, list string) {
	l.t.Helper()
	teacher := l.teacher
	teacher.Await("Podium")
	teacher.Until("the lobby", func() bool { // A podium ignores keys at first.
		teacher.Send(keyKittyEsc)
		return strings.Contains(teacher.Screen(), "Lobby")
	})
	teacher.Send(keyHome, keyDown)
	const modeRow = `\* Mode +← (\w+) →`
	for at := teacher.Match(modeRow)[1]; at != mode; at = teacher.Match(modeRow)[1] {
		teacher.Send(keyLeft)
		teacher.Until("another mode", func() bool { return teacher.Match(modeRow)[1] != at })
	}
	openItem(l.t, teacher, "Words")
	teacher.Await("Wordfile Select")
	teacher.Send("/", list, keyEnter)
	teacher.Await(mode+" · "+list, "* Start")
	teacher.Send(keyEnter)
}

func (l *lesson) takeTheQuizWithOptions() {
	onTime, late := l.pupils[:classSize-2], l.pupils[classSize-2:]
	for _, p := range onTime {
		p.join(l.door)
	}
	l.teacher.Await("28 here")
	if l.hasClassList {
		l.teacher.Await("2 missing: Pupil 28, Pupil 29")
		secondTab := l.byPage("Sam B", "ticket of a second tab")
		secondTab.Await("Taken")
		secondTab.cut()
	} else {
		l.pupils[1].Await("sam is taken, so you are sam 2")
	}
	l.teacher.Send(keyEnter)
	l.answer(planets, onTime)
	l.dropSome(onTime, 1)

	for _, p := range late {
		p.join(l.door)
		if !l.hasClassList {
			p.Await("Wait for the host")
			l.teacher.Await(p.name + " is late")
			l.teacher.Send(keyEnter)
			l.teacher.Await("Admit whom?")
			l.teacher.Send(keyEnter)
		}
		p.Await("you can still take it")
		p.send(keyEnter)
	}
	l.answer(planets, late)

	forgetful, absent := l.pupils[8], l.pupils[14]
	forgetful.cut()
	forgetful.connect(l.door)
	request := forgetful.Match(`grant request (\d+)`)[1]
	l.teacher.Await("asks for the seat of " + forgetful.name)
	l.teacher.Send(keyEnter)
	l.teacher.Await("* " + request + ": " + forgetful.name)
	l.teacher.Send(keyEnter)
	absent.cut()
	present := slices.DeleteFunc(slices.Clone(l.pupils), func(p *pupil) bool { return p == absent })
	l.answer(planets, present)
	l.answer(planets, present)

	// Coming back gives no second try.
	l.dropSome(present, 2)
	for _, p := range present {
		p.Await("your mark", "29 of 30 done")
	}
	l.teacher.Await("29 of 30 done")
	l.teacher.Send(keyEnter)
	l.teacher.Await("1 not finished", "* Back")
	l.teacher.Send(keyDown, keyEnter)
	for _, p := range l.pupils {
		l.teacher.Await("Podium", fmt.Sprintf("%s %d/%d", p.name, l.tallies[sitting{p.name, planets.source}].right, quizQuestions))
	}
	absent.comeBack(l.door)
	absent.Await("unfinished", "The answers come when the host shows them")
	l.teacher.Send("a")
	l.pupils[0].Await("You missed 3", "Q0? = Mars")
}

func (l *lesson) race() {
	l.start("Sprint", "pets.txt")
	for _, p := range l.pupils {
		p.Await("LEFT 3", "yak yak yak")
		p.send("yak ")
	}
	for _, p := range l.pupils {
		p.Await("LEFT 2")
	}
	l.dropSome(l.pupils, 3)
	for _, p := range l.pupils {
		p.Await("LEFT 2")
		p.send("yak yak")
	}
}

// takeTheQuizThatIsCutShort kills the host when a third of the class has finished, and the others have one or two answers.
func (l *lesson) takeTheQuizThatIsCutShort() {
	l.start("Quiz", "animals.csv")
	l.answer(animals, l.pupils)
	l.dropSome(l.pupils, 4)
	l.answer(animals, l.pupils[:20])
	l.answer(animals, l.pupils[:10])
	l.teacher.Until("every answer to be on disk", func() bool {
		asked := l.askedOnDisk()
		return !slices.ContainsFunc(l.pupils, func(p *pupil) bool {
			key := sitting{p.name, animals.source}
			return asked[key] != l.tallies[key].asked
		})
	})
	l.teacher.Signal(syscall.SIGKILL)
	l.teacher.Wait()
}

// askedOnDisk reads the room's journal and the history. It skips whatever is being written.
func (l *lesson) askedOnDisk() map[sitting]int {
	type result struct {
		Player, Source string
		Asked          int
	}
	var journal struct{ Results []result }
	paths, _ := filepath.Glob(filepath.Join(filepath.Dir(l.path(historyFile)), "room-*.json"))
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		_ = json.Unmarshal(text, &journal)
	}
	for text := range strings.Lines(l.read(historyFile)) {
		var r result
		_ = json.Unmarshal([]byte(text), &r)
		journal.Results = append(journal.Results, r)
	}
	asked := map[sitting]int{}
	for _, r := range journal.Results {
		asked[sitting{r.Player, r.Source}] = r.Asked
	}
	return asked
}

type markRow struct {
	Player, Source   string
	Right, Questions int
	Percent          float64
	Finished         bool
}

// expectRows compares what stats prints with some rows, in any order. It sees a row that is there twice.
func expectRows[Row comparable](h *home, want []Row, flags ...string) {
	h.t.Helper()
	out, errOut, status := h.pipe(append([]string{"stats", "--json"}, flags...)...)
	var got []Row
	if err := json.Unmarshal([]byte(out), &got); err != nil || status != 0 {
		h.t.Fatalf("stats %v: %v, status %d\n%s%s", flags, err, status, out, errOut)
	}
	surplus := map[Row]int{}
	for _, row := range got {
		surplus[row]++
	}
	for _, row := range want {
		surplus[row]--
	}
	maps.DeleteFunc(surplus, func(_ Row, count int) bool { return count == 0 })
	for row, count := range surplus {
		h.t.Errorf("stats %v has %+d of %+v", flags, count, row)
	}
}

func TestThirtyPupilsTakeTwoQuizzesAndARaceAndEveryMarkIsStoredOnce(t *testing.T) {
	t.Parallel()
	for name, hasClassList := range map[string]bool{"with a class list": true, "with none": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := openLesson(t, hasClassList)
			l.takeTheQuizWithOptions()
			l.race()
			l.takeTheQuizThatIsCutShort()

			// The table of marks would hide a try that is stored twice, so the games are counted too.
			type gameRow struct {
				Player, Mode string
				Asked, Right int
			}
			var marks []markRow
			var games []gameRow
			for key, done := range l.tallies {
				finished, percent := done.asked == quizQuestions, [...]float64{0, 33.33, 66.67, 100}[done.right]
				marks = append(marks, markRow{key.player, key.source, done.right, quizQuestions, percent, finished})
				games = append(games, gameRow{key.player, "quiz", done.asked, done.right})
			}
			for _, p := range l.pupils {
				games = append(games, gameRow{p.name, "sprint", 3, 3})
			}
			if len(marks) != 2*classSize {
				t.Errorf("the script has made %d marks", len(marks))
			}
			for range 2 {
				expectRows(l.home, marks, "--marks")
				expectRows(l.home, games)
			}
		})
	}
}

func TestASprintQuizOfTheLastReleaseGoesOnWhenItsCommandIsGivenAgain(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.write("pets.txt", "Pets\nHund,dog\nKatze,cat\nMaus,mouse\n")
	h.must(os.CopyFS(h.path(savesDir), os.DirFS("../../scene/keeper/testdata/v1-quiz/saves")))
	screen := h.start("play", "sprint", "pets.txt", "--once")
	screen.Await("A quiz on pets is not finished")
	screen.Send(keyEnter)
	screen.Await("[Maus]", "> c", "Enter submit")
	screen.Send("\x7fmouse" + keyEnter)
	screen.Await("[Hund]")
	screen.Send("dog" + keyEnter)
	screen.Await("Results", "2 of 3 right")
	quit(t, screen)
	expectRows(h, []markRow{{"ada", "pets", 2, 3, 66.67, true}}, "--marks")
}
