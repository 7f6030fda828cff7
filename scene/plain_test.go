package scene_test

import (
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"typelane/scene"
	"typelane/scene/scenetest"
)

// pipes is a game in line mode. Each answer returns the next thing that it prints.
type pipes struct {
	*scenetest.Home
	in      *io.PipeWriter
	printed chan string
	done    chan error
}

func (p *pipes) Write(data []byte) (int, error) {
	if strings.ContainsRune(string(data), 0x1b) {
		p.Errorf("an escape in %q", data)
	}
	p.printed <- string(data)
	return len(data), nil
}

func plain(h *scenetest.Home, flags ...string) (p *pipes, first string) {
	launch := h.NewLaunch(append(flags, "mode=fall", "seed=3")...)
	p = &pipes{Home: h, printed: make(chan string), done: make(chan error, 1)}
	launch.In, p.in = io.Pipe()
	launch.Out = p
	go func() { p.done <- scene.RunPlain(h.Context(), launch, h.Environment()) }()
	return p, <-p.printed
}

func (p *pipes) answer(seconds time.Duration, line string) string {
	p.Now = p.Now.Add(seconds * time.Second)
	_, _ = io.WriteString(p.in, line+"\r\n")
	return <-p.printed
}

func (p *pipes) hangUp() {
	p.in.Close()
	if said := <-p.printed; !strings.Contains(said, "Saved") {
		p.Error(said)
	}
	if err := <-p.done; err != nil {
		p.Error(err)
	}
}

// boxed returns the words in a printed box from the top, and the row of the lowest.
func boxed(picture string) (words []string, lowest int) {
	for y, line := range strings.Split(picture, "\n")[2:17] {
		if found := regexp.MustCompile(`[a-z]+`).FindAllString(line, -1); found != nil {
			words, lowest = append(words, found...), y
		}
	}
	return words, lowest
}

func TestWaitingLongerBringsMoreWordsAndDropsThemFurther(t *testing.T) {
	after := func(seconds time.Duration) ([]string, int) {
		p, _ := plain(scenetest.NewHome(t))
		defer p.hangUp()
		p.answer(100, "y")
		return boxed(p.answer(seconds, ""))
	}
	few, high := after(3)
	if many, low := after(15); len(few) == 0 || len(many) <= len(few) || low <= high {
		t.Errorf("%v down to %d, and %v down to %d", few, high, many, low)
	}
}

func TestLineModePlaysToItsResultsAcrossARestart(t *testing.T) {
	h := scenetest.NewHome(t)
	p, first := plain(h)
	if !strings.Contains(first, "Ready?") {
		t.Fatal(first)
	}
	p.answer(0, "")
	words, _ := boxed(p.answer(9, ""))
	picture := p.answer(0, words[1]+"x")
	if left, _ := boxed(picture); !slices.Equal(left, words) || !strings.HasSuffix(picture, "Wrong: "+words[1]+"x\n") {
		t.Errorf("a wrong word turned %v into\n%s", words, picture)
	}
	picture, cleared := strings.CutSuffix(p.answer(1, words[1]), "Cleared: "+words[1]+"\n")
	if left, _ := boxed(picture); !cleared || slices.Contains(left, words[1]) || !slices.Contains(left, words[0]) || !slices.Contains(left, words[2]) {
		t.Errorf("typing %s turned %v into %v", words[1], words, left)
	}
	p.hangUp()

	p, first = plain(h)
	if resumed := p.answer(1000, "c"); !strings.Contains(first, "c continues") || resumed != picture {
		t.Errorf("%s%s, want\n%s", first, resumed, picture)
	}
	// The word is matched against the board as it was printed, however long the answer took.
	if results := p.answer(3600, words[0]); !regexp.MustCompile(`(?s)Results.*TIME 0:3\d.*Missed`).MatchString(results) {
		t.Error(results)
	}
	if err := <-p.done; err != nil || h.HasSave("fall") || h.History()[0].Score != len(words[0]+words[1]) {
		t.Errorf("%v, %v", err, h.History())
	}
}

func TestLineModeAddsWordsFirst(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("mine", "a")
	p, _ := plain(h, "wordfile=mine")
	p.answer(0, "a")
	if said := p.answer(0, "dog, hund"); !strings.Contains(said, "Added") {
		t.Error(said)
	}
	if said := p.answer(0, ""); !strings.Contains(said, "2 entries") {
		t.Error(said)
	}
	_, _ = io.WriteString(p.in, "n\n")
	if err := <-p.done; err != nil || h.HasSave("fall") {
		t.Error(err)
	}
}

func TestTheLastAnswerOfAQuizTakesItsTime(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("quiz", "q,a")
	p, _ := plain(h, "wordfile=quiz", "once=true")
	p.answer(0, "")
	if results := p.answer(3, "a"); !strings.Contains(results, "TIME 0:03") || <-p.done != nil {
		t.Error(results)
	}
}

func TestLineModeIsClassicAndLeavesAnArcadeSaveAlone(t *testing.T) {
	h := scenetest.NewHome(t)
	s := h.Launch("mode=fall")
	s.Begin()
	s.Wait(5)
	s.Quit()

	for _, answer := range []string{"y", "c"} {
		p, first := plain(h, "rules=arcade")
		invitation := <-p.printed
		if !strings.Contains(first, "arcade game needs the full screen") || strings.Contains(invitation, "c continues") != (answer == "c") {
			t.Fatal(first, invitation)
		}
		if picture := p.answer(0, answer); strings.Contains(picture, "WAVE") || strings.Contains(picture, "window") {
			t.Error(picture)
		}
		if answer == "y" {
			p.hangUp()
		} else if results := p.answer(3600, ""); !strings.Contains(results, "Results") || <-p.done != nil {
			t.Fatal(results)
		}
	}
	if kept, _ := filepath.Glob(filepath.Join(h.Dirs.Saves(), "*.kept-*")); kept != nil || h.History()[0].Wave != 0 {
		t.Error(kept, h.History())
	}
	s = h.Launch()
	s.Open("Continue")
	s.Sees("WAVE 1", "TIME 0:05")
}

func TestLineModeAddsRowsAsAFileWouldBeRead(t *testing.T) {
	h := scenetest.NewHome(t)
	h.Wordfile("french", "one,un")
	h.Stdin = "a\n\"Hello, you\",salut\ndog;chien\n\nn\n"
	if err := scene.RunPlain(t.Context(), h.NewLaunch("mode=fall", "wordfile=french"), h.Environment()); err != nil {
		t.Fatal(err)
	}
	h.ExpectFile(filepath.Join(h.Dirs.Wordfiles(), "french.txt"), "Title of french\none,un\n\"Hello, you\",salut\ndog,chien\n")
}
