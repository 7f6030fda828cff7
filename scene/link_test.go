package scene

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/scene/player"

	"typelane/input"
	"typelane/wordfiles"
)

// copyLink returns the link that Copy Link makes on a page that was opened by another link, or by none.
func (h *home) copyLink(opened *player.Link, flags ...string) (link player.Link) {
	h.Helper()
	s := h.visit(player.Page{Link: opened, Share: func(made player.Link) error { link = made; return nil }}, h.newLaunch(flags...))
	if s.open("Copy Link"); link.Options == nil {
		h.Fatalf("there is no link:\n%s", s.screen())
	}
	return link
}

// follow opens a link in a browser that has never seen the game.
func follow(t *testing.T, link player.Link) *session {
	flags := []string{"wordfile=" + link.List.Key()}
	for key, value := range link.Options {
		flags = append(flags, key+"="+value)
	}
	pupil := homeAt(t, t.TempDir())
	launch := pupil.newLaunch(flags...)
	launch.Seed = link.Seed
	return pupil.visit(player.Page{Link: &link, Opened: true}, launch)
}

// deck returns the prompts of the game that Start deals, in the order of the alphabet.
func (s *session) deck() (prompts []string) {
	s.Helper()
	deal := s.player.Dealer.New()
	if s.settle(); deal.Err != nil {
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

const gradedList = "German,English,Lesson,Notes\n# SECRET comment\nKatze,SECRET cat,1,SECRET\nMaus,mouse,2,SECRET\nVogel,bird,2,SECRET\n"

func TestALinkHoldsNothingButWhatIsPlayed(t *testing.T) {
	h := newHome(t)
	h.write(h.listPath("Unit 3.csv"), gradedList)
	h.choose("Unit 3.csv", `{"promptColumn": 2, "answerColumns": [1], "tags": ["2"]}`)
	h.write(filepath.Join(h.dirs.Tracks(), "hill.track"), "# SECRET\nstaticLengthFinitePart 20 # SECRET\n")
	link := h.copyLink(nil, "mode=drive", "wordfile=Unit 3", "trackName=hill", "due=on", "newCards=3")
	all := fmt.Sprintf("%v %s %s %v", link.Options, link.List, link.Track, link.Reading)
	for _, leak := range []string{"SECRET", "Katze", "Lesson", "[2]", "due", "newCards"} {
		if strings.Contains(all, leak) {
			t.Errorf("the link holds %q: %s", leak, all)
		}
	}
	if got := strings.TrimSpace(string(link.Track.Data)); got != "staticLengthFinitePart 20" || link.Track.Key() != "hill (link)" {
		t.Errorf("the track %s is %q", link.Track.Key(), got)
	}
	pupil := follow(t, link)
	pupil.sees("Unit 3 (link)")
	if got := pupil.deck(); !slices.Equal(got, []string{"bird", "mouse"}) {
		t.Errorf("the pupil is asked %q", got)
	}
}

func TestALinkWithAWholeFileIsPassedOnWithOnlyItsCards(t *testing.T) {
	old := player.Link{List: &player.Carried{Name: "u.csv", Data: []byte(gradedList)}, Reading: wordfiles.Options{Tags: []string{"2"}}}
	link := newHome(t).copyLink(&old, "wordfile=u (link)")
	if strings.Contains(string(link.List.Data), "SECRET") || link.List.Key() != "u (link)" {
		t.Errorf("%s holds %q", link.List.Key(), link.List.Data)
	}
	if got := follow(t, link).deck(); !slices.Equal(got, []string{"Maus", "Vogel"}) {
		t.Errorf("the pupil is asked %q", got)
	}
}

func TestALinkLeavesOutTheEntriesThatItsGameDoes(t *testing.T) {
	h := newHome(t)
	var rows []string
	for n := range 30 {
		rows = append(rows, fmt.Sprintf("question%d,%s", n, strings.Repeat("a", n+1)))
	}
	h.wordfile("bank", rows...)
	for flags, want := range map[string]int{
		"once=on sprintWords=4": 4, "once=on sprintWords=4 reverse=on": 4, "maxWordLength=7": 7, "sprintWords=4": 30, "practice=on": 30,
	} {
		for _, mode := range []string{"fly", "fall", "sprint", "drive"} {
			flags := append(strings.Fields(flags), "mode="+mode, "wordfile=bank", "seed=7")
			link := h.copyLink(nil, flags...)
			teacher, pupil := h.launch(flags...).deck(), follow(t, link).deck()
			if got := strings.Count(string(link.List.Data), "question"); got != want || !slices.Equal(teacher, pupil) {
				t.Errorf("%q: the link has %d entries, want %d; the teacher is asked %q and the pupil %q", flags, got, want, teacher, pupil)
			}
		}
	}
}

func TestALinkNamesABuiltInListWithItsColumns(t *testing.T) {
	h := newHome(t)
	h.write(h.dirs.Columns(), `{"version": 1, "files": {"emoji-food": {"promptColumn": 2, "answerColumns": [1]}}}`)
	link := h.copyLink(nil, "wordfile=emoji-food", "mode=drive")
	if link.List != nil || link.Track != nil || link.Options["wordfile"] != "emoji-food" || link.Reading.PromptColumn != 2 {
		t.Errorf("the link is %+v", link)
	}
}

func TestALongNameInALinkKeepsItsKindOfFile(t *testing.T) {
	list := &player.Carried{Name: strings.Repeat("long ", 20) + ".csv", Data: []byte("# of legs,8\nHund,dog\n")}
	if got := follow(t, player.Link{List: list}).deck(); !slices.Equal(got, []string{"# of legs", "Hund"}) {
		t.Errorf("the pupil is asked %q", got)
	}
}

func TestAPupilIsMarkedAsTheTeacherIs(t *testing.T) {
	for _, c := range []struct {
		marking, reverse, typed string
		right                   int
	}{
		{"alternatives", "off", "hound", 1}, {"whole", "off", "hound", 0}, {"whole", "off", "dog, hound", 1},
		{"alternatives", "on", "hound", 0}, {"alternatives", "on", "Köter", 1},
	} {
		h := newHome(t)
		h.write(h.listPath("v.csv"), "German,English\n\"Hund, Köter\",\"dog, hound\"\n")
		h.choose("v.csv", `{"marking": "`+c.marking+`"}`)
		flags := []string{"mode=sprint", "once=on", "wordfile=v", "reverse=" + c.reverse}
		for who, s := range map[string]*session{"pupil": follow(t, h.copyLink(nil, flags...)), "teacher": h.launch(flags...)} {
			s.begin()
			s.typeAt(c.typed, 10)
			s.press(input.Enter)
			if s.player.Saves.Current() != nil {
				s.press(input.Enter) // past the correction
			}
			if games := s.history(); len(games) != 1 || games[0].Right != c.right {
				t.Errorf("%+v: the %s has %+v\n%s", c, who, games, s.screen())
			}
		}
	}
}
