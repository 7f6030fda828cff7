package scene_test

import (
	"strings"
	"testing"

	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/scenetest"
)

// phone is a launch on a small screen.
type phone struct {
	*scenetest.Session
	width, height int
}

var borders = strings.NewReplacer("│", " ", "↑\n", "\n", "↓\n", "\n")

func (p phone) text() string { return strings.Join(strings.Fields(borders.Replace(p.Screen())), " ") }

// shows fails unless all the texts can be read whole, however they are wrapped. With -v, it prints the screen.
func (p phone) shows(texts ...string) {
	p.Helper()
	p.Logf("%dx%d\n%s", p.width, p.height, p.Screen())
	for _, text := range texts {
		if !strings.Contains(p.text(), text) {
			p.Errorf("no %q at %dx%d:\n%s", text, p.width, p.height, p.Screen())
		}
	}
}

// scrollsTo is shows for a text that the wheel may have to bring into view.
func (p phone) scrollsTo(text string) {
	p.Helper()
	for range 100 {
		if strings.Contains(p.text(), text) {
			break
		}
		p.Scroll(cell.WheelDown, 1)
	}
	p.shows(text)
}

// onPhones runs a test at several sizes. Its launches have a list called pets.
func onPhones(t *testing.T, test func(h *scenetest.Home, fit func(*scenetest.Session) phone)) {
	for _, size := range [][2]int{{32, 12}, {39, 22}, {80, 12}, {40, 40}, {59, 19}, {48, 15}, {90, 19}} {
		h := scenetest.NewHome(t)
		h.Wordfile("pets", "the dog that sleeps in front of the door,der Hund", "the cat,die Katze")
		test(h, func(s *scenetest.Session) phone {
			s.Stack.Resize(size[0], size[1])
			return phone{s, size[0], size[1]}
		})
	}
}

func TestTheMenusFitAPhone(t *testing.T) {
	onPhones(t, func(h *scenetest.Home, fit func(*scenetest.Session) phone) {
		p := fit(h.Launch())
		p.shows("* Start", "Enter select", "q quit")
		p.MoveTo("Quit")
		p.shows("Leave. A game in progress goes on at the next launch.")
		p.Open("Mode")
		p.MoveTo("Cards")
		p.shows("review those that are due.", "Esc back")
		p.Press(input.Esc)
		p.Open("Track Select")
		p.shows("* default *", "endless", "Esc back")
		p.Press(input.Esc)
		p.Open("Key Bindings", "Delete word")
		p.shows("Press the keys for Delete word, then Enter.", "Enter stop")
		p.Press(input.Enter)
		p.shows("Delete word", "Backspace clear", "Esc back")
		p.Press(input.Esc)
		p.Open("Options")
		p.shows("* Pace ← ", "Backspace default", "Esc back")
		p.Type("/rows in")
		p.shows("/rows in", "* Track rows in view ← ")
		p.Press(input.Enter, "0", input.Enter)
		p.shows("Track rows in view 0", "Esc cancel")
		p.Press(input.Esc, input.Esc, input.Esc)
		p.Open("Statistics")
		p.shows("No games yet.", "is listed here.", "Esc back")
	})
}

func TestTheScreensOfListsFitAPhone(t *testing.T) {
	onPhones(t, func(h *scenetest.Home, fit func(*scenetest.Session) phone) {
		p := fit(h.Launch("wordfile=pets"))
		p.Open("Add Words")
		p.shows("Wordfile pets", "Answers", "paste rows from a spreadsheet.", "Esc back")
		p.Type("the fox")
		p.Press(input.Enter, "x", input.Enter)
		p.shows("Added to pets: the fox = x")
		p.Press(input.Esc)
		p.Open("Wordfile Select")
		p.shows("* pets *", "b browse", "o columns", "r rename", "d delete", "u undo", "Esc back")
		p.Press("d")
		p.shows("Delete pets and all its entries?", "y delete it", "keep it")
		p.Press(input.Esc, "r")
		p.shows("New name pets", "Esc cancel")
		p.Press(input.Esc, "b")
		p.shows("the dog that sleeps in front of the door", "d remove", "Esc back")
		p.Press(input.Enter)
		p.shows("Answers der Hund", "Enter save", "Esc cancel")
		p.Press(input.Esc, input.Esc, "o")
		p.shows("3 cards", "* Prompt ← column 1", "Enter done")

		h.Sheet("v.csv", "\xea\xee\xf2,cat\n\xe4\xee\xec,house\n")
		p = fit(h.Launch("wordfile=v"))
		p.Open("Start")
		p.shows("looks right?", "Esc back")
		p.scrollsTo("кот")

		h.Visit(player.Page{}, h.NewLaunch(), "w.csv", "Hund,dog\nMaus,mouse\n")
		p = fit(h.Visit(player.Page{}, h.NewLaunch(), "w.csv", "Hund,dog\nKuh,cow\n"))
		p.shows("differ", "* Update w", "Keep both", "progress stay.", "Esc cancel")
	})
}

func TestSprintAndItsResultsFitAPhone(t *testing.T) {
	onPhones(t, func(h *scenetest.Home, fit func(*scenetest.Session) phone) {
		p := fit(h.Launch("mode=sprint", "sprintWords=25", "seed=1"))
		p.Open("Start")
		p.shows("Ready?", "← 25 words →", "punctuation", "numbers", "Enter begin", "Esc back")
		p.Press(input.Enter)
		p.shows("WPM", "LEFT 25", "first key", "Esc pause")
		for range 25 {
			x, y := p.Grid.Cursor()
			line := p.Grid.Window(x, y, p.width, 1)
			p.TypeAt(strings.Replace(strings.Fields(line.String())[0], "s", "x", 1)+" ", 12)
			p.Screen()
		}
		p.WaitFor("play again")
		p.shows("WPM", "ACCURACY", "Enter menu")
		p.scrollsTo("Missed: ")
		p.Press(input.Enter)
		p.Open("Statistics")
		for _, text := range []string{"SCORE WPM ACC TIME", "LATELY", "q w e r t", "[Coach]", "[Cards]", "FEATS"} {
			p.shows(text, "Esc back")
			p.Press(input.Right)
		}
		p.Press(input.Left)
		p.scrollsTo("BOSSES BEATEN")

		p = fit(h.Launch("mode=sprint", "wordfile=pets", "once=true", "seed=1"))
		p.Open("Start")
		p.shows("Name: tester")
		p.Click("enter")
		p.Type("Bo")
		p.shows("Your name: Bo")
		p.Press(input.Enter, input.Enter)
		if !strings.Contains(p.Screen(), "dog") {
			p.Press("x", input.Enter)
		}
		p.Press("d", "e", input.Tab)
		p.shows("the dog that sleeps in front of the door", "> de")
	})
}

func TestCardsFitAPhone(t *testing.T) {
	onPhones(t, func(h *scenetest.Home, fit func(*scenetest.Session) phone) {
		p := fit(h.Launch("wordfile=pets", "seed=1"))
		p.Open("Cards")
		p.shows("Choose a Deck", "* pets")
		p.Press(input.Enter)
		p.shows("Ready?")
		p.Press(input.Enter)
		p.shows("New card", "the dog that sleeps in front of the door", "type der Hund", "Type the answer, and press Enter.")
		p.Type("der Mund")
		p.Press(input.Enter)
		p.shows("typed der Mund", "right der Hund", "Copy the right answer.")
		for i := 0; p.Player.Saves.Current() != nil && i < 20; i++ {
			answer := "der Hund"
			if !strings.Contains(p.text(), "sleeps in front of the door ─") && strings.Contains(p.text(), "the cat ─") {
				answer = "die Katze"
			}
			p.Type(answer)
			p.Press(input.Enter)
			if i == 2 {
				p.shows("Right!")
			}
		}
		p.WaitFor("Results")
		p.shows("LEARNT 2", "Tomorrow: 2 due.", "Enter menu")
		p.scrollsTo("front of the door = der Hund")
	})
}

func TestLearnFitsAPhone(t *testing.T) {
	onPhones(t, func(h *scenetest.Home, fit func(*scenetest.Session) phone) {
		p := fit(h.Launch())
		p.Open("Learn")
		p.shows("Run a finger along the middle row of letters, from left to right.", "Esc back")
		p.Press(input.Right)
		p.shows("Is this your keyboard?", "Enter use it")
		p.Press(input.Enter)
		p.shows("Ready?", "Enter begin")
		p.Press(input.Enter)
		p.shows("LESSON 1", "(feel the bumps)", "finger", "Esc pause")
		p.TypeAt(strings.Join(strings.Fields(p.Player.Saves.Current().Material()), " "), 40)
		p.WaitFor("go on")
		p.shows("★ ★ ★", "You have earned new keys!", "Next: meet d and k.", "Esc menu")
	})
}

func TestABattleOfLearnNeedsTheRoomOfItsMode(t *testing.T) {
	s := scenetest.NewHome(t).Launch("layout=qwerty")
	s.Open("Learn")
	s.Press(input.Enter)
	for range 20 {
		if strings.Contains(s.Screen(), "A battle") {
			break
		}
		s.TypeAt(strings.Join(strings.Fields(s.Player.Saves.Current().Material()), " "), 20)
		s.WaitFor("go on")
		s.Press(input.Enter)
	}
	s.Press(input.Enter)
	s.Stack.Resize(39, 22)
	s.Sees("make it 60x20")
}

func TestLongTextsFitTheSmallestScreen(t *testing.T) {
	const prompt, answer = "what do you say to somebody whom you meet in the street at noon?", "good afternoon, how do you do"
	h := scenetest.NewHome(t)
	h.Wordfile("long", prompt+"\t"+answer)
	p := phone{h.Launch("mode=cards", "wordfile=long"), 32, 12}
	p.Stack.Resize(32, 12)
	p.Player.Notices.Add(strings.Repeat("a long notice ", 20))
	p.shows("* Start", "more when you leave.")
	p.Begin()
	p.shows(prompt, "good afternoon", "you do", ">")
	p.Misses("Type the answer")
}

func TestAGameThatNeedsMoreRoomWaitsForItAndItsResultsFit(t *testing.T) {
	onPhones(t, func(h *scenetest.Home, fit func(*scenetest.Session) phone) {
		p := fit(h.Launch("misses=1"))
		p.Open("Start")
		p.shows("Ready?")
		p.scrollsTo("forgives a miss")
		p.Press(input.Enter)
		p.shows("make it 60x20.")
		p.Click("Esc back")
		p.Open("Start")
		p.shows("Enter replaces it; c continues it.")
		p.Press("c")
		p.Stack.Resize(60, 20)
		p.Click("Paused. Press Enter")
		p.Lose()
		fit(p.Session).WaitFor("play again")
		p.shows("SCORE 0", "Enter menu")
		p.scrollsTo("Missed: 1")
		p.Press(input.Enter)
		p.Open("Daily")
		p.shows("This try counts.")
		p.Stack.Resize(60, 20)
		p.Press(input.Enter)
		p.Lose()
		fit(p.Session).WaitFor("play again")
		p.shows("y copy", "m more")
		p.scrollsTo("This try counts.")
	})
}
