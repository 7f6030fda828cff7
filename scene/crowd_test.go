package scene_test

import (
	"io"
	"os"
	"regexp"
	"runtime"
	"runtime/pprof"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode"

	"github.com/charmbracelet/x/vt"

	"typelane/engine"
	"typelane/scene"
	"typelane/scene/config"
	"typelane/scene/scenetest"
)

// seat is one player among many, and the terminal that they play on.
type seat struct {
	*scenetest.Home
	name, word string
	theme      string
	profile    engine.Profile

	keys     *io.PipeReader
	keyboard *io.PipeWriter
	changed  chan struct{}

	mutex    sync.Mutex
	emulator *vt.Emulator
	output   []byte
}

const seatWidth, seatHeight = 80, 24

func newSeat(t *testing.T, number int) *seat {
	letters := string([]byte{'a' + byte(number/6), 'a' + byte(number%6)})
	terms := []string{"xterm-256color", "screen-256color", "tmux-256color", "xterm-kitty", "alacritty"}
	s := &seat{
		Home: scenetest.HomeAt(t, t.TempDir()), name: "pupil" + letters, word: "secret" + letters,
		theme:   []string{"terminal", "colorblind", "mono"}[number%3],
		profile: engine.Profile{Term: terms[number%len(terms)], Unicode: number%2 == 0, Colors: engine.Colors256},
		changed: make(chan struct{}, 1), emulator: vt.NewEmulator(seatWidth, seatHeight),
	}
	s.keys, s.keyboard = io.Pipe()
	s.Now = s.Now.AddDate(0, 0, number)
	s.Wordfile("own", s.word)
	if s.theme != "mono" {
		s.WriteFile(s.Dirs.Configuration(), `{"theme": "`+s.theme+`"}`)
	}
	return s
}

func (s *seat) Profile() engine.Profile       { return s.profile }
func (s *seat) Size() (width, height int)     { return seatWidth, seatHeight }
func (s *seat) Resized() <-chan struct{}      { return nil }
func (s *seat) Read(data []byte) (int, error) { return s.keys.Read(data) }
func (s *seat) Close() error                  { return s.keys.Close() }

func (s *seat) Write(data []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.output = append(s.output, data...)
	select {
	case s.changed <- struct{}{}:
	default:
	}
	return s.emulator.Write(data)
}

func (s *seat) screen() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.emulator.String()
}

// run is the game, as a launch with this player's own environment starts it.
func (s *seat) run() error {
	flags := map[string]string{"mode": "sprint", "wordfile": "own", "sprintWords": "2", "player": s.name}
	if s.theme == "mono" {
		flags["theme"] = s.theme
	}
	options, err := config.Load(s.Dirs.Configuration(), false, flags)
	if err != nil {
		return err
	}
	environment := s.Environment()
	environment.Unicode = s.profile.Unicode
	var answers sync.WaitGroup
	answers.Go(func() { _, _ = io.Copy(io.Discard, s.emulator) }) // to any queries, which would block the emulator
	defer answers.Wait()
	defer s.emulator.InputPipe().(io.Closer).Close()
	return scene.RunMenu(scene.Launch{Dirs: s.Dirs, Config: options, Err: io.Discard}, environment, func(p engine.Program) error {
		return engine.RunOn(s.Context(), s, p)
	})
}

// step types some keys, and waits for a text on the screen.
func (s *seat) step(keys, text string) {
	s.stepUntil(keys, text, func() bool { return strings.Contains(s.screen(), text) })
}

func (s *seat) stepUntil(keys, what string, seen func() bool) {
	if s.Failed() {
		return
	}
	_, _ = io.WriteString(s.keyboard, keys) // if the game has ended, nothing will come
	for deadline := time.After(scenetest.Patience); !seen(); {
		select {
		case <-s.changed:
		case <-deadline:
			s.Errorf("%s sees no %q:\n%s", s.name, what, s.screen())
			return
		}
	}
}

var cursorPattern = regexp.MustCompile(`(?m)[│|] \* \w+( \w+)*`)

// moveTo presses a key until the cursor of the main menu is on a label.
func (s *seat) moveTo(label, key string) {
	cursor := func() string { return cursorPattern.FindString(s.screen()) }
	for at := cursor(); !strings.HasSuffix(at, "* "+label) && !s.Failed(); at = cursor() {
		s.stepUntil(key, "move of the cursor", func() bool { now := cursor(); return now != at && now != "" })
	}
}

// play finishes one game, and leaves in the middle of another. allPlaying holds it until everyone is in their first.
func (s *seat) play(allPlaying *sync.WaitGroup) {
	s.step("", "Wordfile Select")
	s.moveTo("Wordfile Select", "s")
	s.step("\r", s.word)
	s.step("\x1b", "Statistics")
	s.moveTo("Start", "w")
	s.step("\r", "Ready?")
	s.step("\r", s.word+" "+s.word)
	allPlaying.Done()
	allPlaying.Wait()
	s.step(s.word+" "+s.word+" ", "Results")
	s.step("", s.name)
	s.step("", "play again")
	s.step("r", s.word+" "+s.word)
	s.step("sec\x03", "")
	s.keyboard.Close()
}

func (s *seat) checkOutput() {
	output := string(s.output)
	for _, other := range regexp.MustCompile(`(pupil|secret)[a-f]{2}`).FindAllString(output, -1) {
		if other != s.name && other != s.word {
			s.Errorf("%s saw %s", s.name, other)
		}
	}
	if beyondASCII := strings.ContainsFunc(output, func(r rune) bool { return r > unicode.MaxASCII }); beyondASCII != s.profile.Unicode {
		s.Errorf("%s, with Unicode %t, got more than ASCII: %t", s.name, s.profile.Unicode, beyondASCII)
	}
	for theme, colors := range map[string]string{"terminal": `\x1b\[([0-9;]*;)?3[1-6](;[0-9;]*)?m`, "colorblind": `38[;:]5[;:]\d+`} {
		// The numbers of the larger palette could be taken for basic colours.
		text := output
		if theme == "terminal" {
			text = regexp.MustCompile(`38[;:]5[;:]\d+`).ReplaceAllString(output, "")
		}
		if seen := regexp.MustCompile(colors).MatchString(text); seen != (theme == s.theme) {
			s.Errorf("%s, in the theme %s, saw the colours of %s: %t", s.name, s.theme, theme, seen)
		}
	}
}

func (s *seat) checkFiles() {
	games := s.History()
	if len(games) != 1 || games[0].Player != s.name || !games[0].Time.Equal(s.Now) || games[0].Right != 2 {
		s.Errorf("%s has the history %+v", s.name, games)
	}
	if !s.HasSave("sprint") || !strings.Contains(s.ReadFile(s.Dirs.Practice()), s.name) {
		s.Errorf("%s has no save, or no practice", s.name)
	}
}

// descriptors counts the open files of this process. It is 0 on a system that does not list them.
func descriptors() int {
	open, _ := os.ReadDir("/dev/fd")
	return len(open)
}

func TestThirtyPlayersShareAProcessAndNothingElse(t *testing.T) {
	// None of this may reach a player.
	t.Setenv("TERM", "dumb")
	t.Setenv("LC_ALL", "C")
	t.Setenv("NO_COLOR", "1")
	t.Setenv("USER", "host")
	seats := make([]*seat, 30)
	for i := range seats {
		seats[i] = newSeat(t, i)
	}
	goroutinesBefore, descriptorsBefore := runtime.NumGoroutine(), descriptors()

	var running, allPlaying sync.WaitGroup
	allPlaying.Add(len(seats))
	for _, s := range seats {
		running.Go(func() { s.play(&allPlaying) })
		running.Go(func() {
			defer s.Close()
			if err := s.run(); err != nil {
				t.Errorf("%s: %v", s.name, err)
			}
		})
	}
	running.Wait()

	for _, s := range seats {
		s.checkOutput()
		s.checkFiles()
	}
	// A goroutine that has done its work may still be on its way out.
	for deadline := time.Now().Add(scenetest.Patience); runtime.NumGoroutine() > goroutinesBefore; runtime.Gosched() {
		if time.Now().After(deadline) {
			var stacks strings.Builder
			_ = pprof.Lookup("goroutine").WriteTo(&stacks, 1)
			t.Fatalf("%d goroutines before, and now:\n%s", goroutinesBefore, stacks.String())
		}
	}
	if after := descriptors(); after > descriptorsBefore {
		t.Errorf("%d descriptors before, and %d after", descriptorsBefore, after)
	}
}
