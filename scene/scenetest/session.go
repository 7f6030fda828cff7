package scenetest

import (
	"regexp"
	"slices"
	"strings"

	"typelane/engine"
	"typelane/engine/cell"
	"typelane/input"
	"typelane/scene"
	"typelane/scene/player"
)

// Session is one launch of the game, driven as the loop would drive it.
type Session struct {
	*Home
	Player *player.Player
	Stack  *engine.Stack
	Grid   cell.Grid
}

// Launch opens the main menu. The flags are those of NewLaunch.
func (h *Home) Launch(flags ...string) *Session {
	h.Helper()
	return h.LaunchAs(h.NewLaunch(flags...))
}

// LaunchAs opens the main menu of a launch that the test has prepared.
func (h *Home) LaunchAs(launch scene.Launch) *Session {
	h.Helper()
	p, program, err := scene.OpenMenu(launch, h.Environment())
	if err != nil {
		h.Fatal(err)
	}
	s := &Session{Home: h, Player: p, Stack: program.Stack}
	h.Cleanup(s.Settle)
	s.Settle()
	return s
}

// Settle lets all background work finish and report.
func (s *Session) Settle() {
	for {
		s.Player.Work.WaitForAll()
		select {
		case work := <-s.Player.Work.Inbox():
			work()
			s.Stack.Advance(0)
		default:
			return
		}
	}
}

// Press lets the background work of each key finish before the next key.
func (s *Session) Press(keys ...input.Key) {
	for _, key := range keys {
		s.Stack.Handle(engine.Event{Key: key})
		s.Settle()
	}
}

// Type types a text in no time.
func (s *Session) Type(text string) { s.TypeAt(text, 0) }

// TypeAt lets some ticks pass before each key of a text.
func (s *Session) TypeAt(text string, ticksPerKey int) {
	for _, r := range text {
		s.Tick(ticksPerKey)
		s.Press(input.Char(r))
	}
}

// Paste sends a text as one paste.
func (s *Session) Paste(text string) {
	s.Stack.Handle(engine.Event{Paste: text})
	s.Settle()
}

// Click clicks on the first letter of a text, where that is last on the screen.
func (s *Session) Click(text string) {
	s.Helper()
	s.Sees(text)
	before := s.Screen()[:strings.LastIndex(s.Screen(), text)]
	row := before[strings.LastIndex(before, "\n")+1:]
	s.Stack.Point(cell.Pointer{Gesture: cell.Click, X: cell.Width(row), Y: strings.Count(before, "\n")})
	s.Settle()
}

// Scroll turns the wheel by some steps.
func (s *Session) Scroll(way cell.Gesture, steps int) {
	s.Screen()
	for range steps {
		s.Stack.Point(cell.Pointer{Gesture: way})
		s.Settle()
	}
}

// Tick passes time only while the scene asks for it.
func (s *Session) Tick(ticks int) {
	for ticks > 0 && s.Stack.Wait() > 0 {
		step := min(ticks, s.Stack.Wait())
		s.Stack.Advance(step)
		ticks -= step
	}
	s.Settle()
}

// Wait is Tick in seconds.
func (s *Session) Wait(seconds int) { s.Tick(seconds * engine.TicksPerSecond) }

// Screen draws the screen and returns its text.
func (s *Session) Screen() string {
	s.Stack.Draw(&s.Grid)
	return s.Grid.String()
}

// Sees fails the test unless all the texts are on the screen.
func (s *Session) Sees(texts ...string) {
	s.Helper()
	screen := s.Screen()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			s.Fatalf("no %q on the screen:\n%s", text, screen)
		}
	}
}

// WaitFor passes time until a text is on the screen.
func (s *Session) WaitFor(text string) {
	s.Helper()
	for range 10000 {
		if s.Stack.Wait() == 0 || strings.Contains(s.Screen(), text) {
			break
		}
		s.Tick(s.Stack.Wait())
	}
	s.Sees(text)
}

// SeesLine fails the test unless a regular expression matches the screen.
func (s *Session) SeesLine(pattern string) {
	s.Helper()
	if !regexp.MustCompile(pattern).MatchString(s.Screen()) {
		s.Fatalf("nothing like %q on the screen:\n%s", pattern, s.Screen())
	}
}

// Misses fails the test if a text is on the screen.
func (s *Session) Misses(text string) {
	s.Helper()
	if strings.Contains(s.Screen(), text) {
		s.Fatalf("%q is on the screen:\n%s", text, s.Screen())
	}
}

// MoveTo takes the cursor down to a label.
func (s *Session) MoveTo(label string) {
	s.Helper()
	for range 40 {
		if strings.Contains(s.Screen(), " * "+label+" ") {
			return
		}
		s.Press(input.Down)
	}
	s.Fatalf("the cursor never came to %q:\n%s", label, s.Screen())
}

// Open chooses one label after another.
func (s *Session) Open(labels ...string) {
	s.Helper()
	for _, label := range labels {
		s.MoveTo(label)
		s.Press(input.Enter)
	}
}

// Begin starts a game from the main menu.
func (s *Session) Begin() {
	s.Helper()
	s.Open("Start")
	s.Sees("Ready?")
	s.Press(input.Enter)
}

// Lose waits for the results, and stops at the moment that they appear.
func (s *Session) Lose() {
	s.Helper()
	s.WaitForTheEnd()
	s.WaitFor("Results")
}

// WaitForTheEnd stops at the moment that the game is over.
func (s *Session) WaitForTheEnd() {
	s.Helper()
	for range 100000 {
		if s.Player.Saves.Current() == nil {
			s.Settle()
			return
		}
		s.Stack.Advance(s.Stack.Wait())
	}
	s.Fatalf("the game does not end:\n%s", s.Screen())
}

// Quit leaves by Ctrl-C, and stores what the game stores on its way out.
func (s *Session) Quit() {
	s.Helper()
	s.Press(input.CtrlC)
	s.Player.Saves.SaveAll(false)
	if err := s.Player.Close(); err != nil {
		s.Fatal(err)
	}
}

// Board is the screen without its last line, which changes while a game is held.
func (s *Session) Board() string {
	lines := strings.Split(s.Screen(), "\n")
	return strings.Join(lines[:len(lines)-2], "\n")
}

// Visit launches the game as a web page does. It drops files, given as names and contents in turn.
func (h *Home) Visit(page player.Page, launch scene.Launch, dropped ...string) *Session {
	h.Helper()
	page.Chose = func(string, bool) {}
	launch.Page = &page
	for i := 0; i < len(dropped); i += 2 {
		launch.Dropped = append(launch.Dropped, scene.File{Name: dropped[i], Data: []byte(dropped[i+1])})
	}
	s := h.LaunchAs(launch)
	h.Cleanup(func() {
		s.Settle()
		_ = s.Player.Close() // A test that cares has looked at the files.
	})
	return s
}

// JustLost is a game of Fly at the moment of its end.
func (h *Home) JustLost(flags ...string) *Session {
	h.Helper()
	s := h.Launch(append(flags, "misses=1")...)
	s.Begin()
	s.WaitForTheEnd()
	return s
}

// Deck returns the prompts of the game that Start deals, in the order of the alphabet.
func (s *Session) Deck() (prompts []string) {
	s.Helper()
	deal := s.Player.Dealer.New()
	s.Settle()
	if deal.Err != nil {
		s.Fatal(deal.Err)
	}
	deck, _, _ := strings.Cut(deal.Game.Material(), "\n\n")
	for line := range strings.Lines(deck) {
		prompt, _, _ := strings.Cut(strings.TrimSpace(line), "\t")
		prompts = append(prompts, prompt)
	}
	slices.Sort(prompts)
	return prompts
}
