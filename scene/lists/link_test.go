package lists_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"typelane/input"
	"typelane/scene/player"
	"typelane/scene/scenetest"
	"typelane/wordfiles"
)

// copyLink returns the link that Copy Link makes on a page that was opened by another link, or by none.
func copyLink(h *scenetest.Home, opened *player.Link, flags ...string) (link player.Link) {
	h.Helper()
	s := h.Visit(player.Page{Link: opened, Share: func(made player.Link) error { link = made; return nil }}, h.NewLaunch(flags...))
	s.Open("Copy Link")
	if link.Options == nil {
		h.Fatalf("there is no link:\n%s", s.Screen())
	}
	return link
}

// follow opens a link in a browser that has never seen the game.
func follow(t *testing.T, link player.Link) *scenetest.Session {
	flags := []string{"wordfile=" + link.List.Key()}
	for key, value := range link.Options {
		flags = append(flags, key+"="+value)
	}
	pupil := scenetest.HomeAt(t, t.TempDir())
	launch := pupil.NewLaunch(flags...)
	launch.Seed = link.Seed
	return pupil.Visit(player.Page{Link: &link, Opened: true}, launch)
}

const gradedList = "German,English,Lesson,Notes\n# SECRET comment\nKatze,SECRET cat,1,SECRET\nMaus,mouse,2,SECRET\nVogel,bird,2,SECRET\n"

func TestALinkHoldsNothingButWhatIsPlayed(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.ListPath("Unit 3.csv"), gradedList)
	h.Choose("Unit 3.csv", `{"promptColumn": 2, "answerColumns": [1], "tags": ["2"]}`)
	h.WriteFile(filepath.Join(h.Dirs.Tracks(), "hill.track"), "# SECRET\nstaticLengthFinitePart 20 # SECRET\n")
	link := copyLink(h, nil, "mode=drive", "wordfile=Unit 3", "trackName=hill", "due=on", "newCards=3")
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
	pupil.Sees("Unit 3 (link)")
	if got := pupil.Deck(); !slices.Equal(got, []string{"bird", "mouse"}) {
		t.Errorf("the pupil is asked %q", got)
	}
}

func TestALinkWithAWholeFileIsPassedOnWithOnlyItsCards(t *testing.T) {
	old := player.Link{List: &player.Carried{Name: "u.csv", Data: []byte(gradedList)}, Reading: wordfiles.Options{Tags: []string{"2"}}}
	link := copyLink(scenetest.NewHome(t), &old, "wordfile=u (link)")
	if strings.Contains(string(link.List.Data), "SECRET") || link.List.Key() != "u (link)" {
		t.Errorf("%s holds %q", link.List.Key(), link.List.Data)
	}
	if got := follow(t, link).Deck(); !slices.Equal(got, []string{"Maus", "Vogel"}) {
		t.Errorf("the pupil is asked %q", got)
	}
}

func TestALinkLeavesOutTheEntriesThatItsGameDoes(t *testing.T) {
	h := scenetest.NewHome(t)
	var rows []string
	for n := range 30 {
		rows = append(rows, fmt.Sprintf("question%d,%s", n, strings.Repeat("a", n+1)))
	}
	h.Wordfile("bank", rows...)
	for flags, want := range map[string]int{
		"once=on sprintWords=4": 4, "once=on sprintWords=4 reverse=on": 4, "maxWordLength=7": 7, "sprintWords=4": 30, "practice=on": 30,
	} {
		for _, mode := range []string{"fly", "fall", "sprint", "drive"} {
			flags := append(strings.Fields(flags), "mode="+mode, "wordfile=bank", "seed=7")
			link := copyLink(h, nil, flags...)
			teacher, pupil := h.Launch(flags...).Deck(), follow(t, link).Deck()
			if got := strings.Count(string(link.List.Data), "question"); got != want || !slices.Equal(teacher, pupil) {
				t.Errorf("%q: the link has %d entries, want %d; the teacher is asked %q and the pupil %q", flags, got, want, teacher, pupil)
			}
		}
	}
}

func TestALinkNamesABuiltInListWithItsColumns(t *testing.T) {
	h := scenetest.NewHome(t)
	h.WriteFile(h.Dirs.Columns(), `{"version": 1, "files": {"emoji-food": {"promptColumn": 2, "answerColumns": [1]}}}`)
	link := copyLink(h, nil, "wordfile=emoji-food", "mode=drive")
	if link.List != nil || link.Track != nil || link.Options["wordfile"] != "emoji-food" || link.Reading.PromptColumn != 2 {
		t.Errorf("the link is %+v", link)
	}
}

func TestALongNameInALinkKeepsItsKindOfFile(t *testing.T) {
	list := &player.Carried{Name: strings.Repeat("long ", 20) + ".csv", Data: []byte("# of legs,8\nHund,dog\n")}
	if got := follow(t, player.Link{List: list}).Deck(); !slices.Equal(got, []string{"# of legs", "Hund"}) {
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
		h := scenetest.NewHome(t)
		h.WriteFile(h.ListPath("v.csv"), "German,English\n\"Hund, Köter\",\"dog, hound\"\n")
		h.Choose("v.csv", `{"marking": "`+c.marking+`"}`)
		flags := []string{"mode=sprint", "once=on", "wordfile=v", "reverse=" + c.reverse}
		for who, s := range map[string]*scenetest.Session{"pupil": follow(t, copyLink(h, nil, flags...)), "teacher": h.Launch(flags...)} {
			s.Begin()
			s.TypeAt(c.typed, 10)
			s.Press(input.Enter)
			if s.Player.Saves.Current() != nil {
				s.Press(input.Enter) // past the correction
			}
			if games := s.History(); len(games) != 1 || games[0].Right != c.right {
				t.Errorf("%+v: the %s has %+v\n%s", c, who, games, s.Screen())
			}
		}
	}
}

func TestNoWordIsReportedAsAddedToALinksList(t *testing.T) {
	list := &player.Carried{Name: "vocab.csv", Data: []byte(lessons)}
	s := follow(t, player.Link{List: list, Options: map[string]string{}})
	s.Open("Add Words")
	s.Sees("* Wordfile")
	s.Type(list.Key())
	s.Press(input.Enter)
	s.Paste("Ei\tegg\n")
	s.Sees("Not added: this list came in a link")
	if ownLists(s.Home) != nil {
		t.Error(ownLists(s.Home))
	}
	s.Press(input.Up)
	replaceField(s, "~/mine/1")
	s.Press(input.Enter)
	s.Paste("Ei\tegg\n")
	if lists := ownLists(s.Home); len(lists) != 1 || !strings.HasSuffix(lists[0], "mine-1.txt") {
		t.Error(lists)
	}
}

func TestALinkToAQuizHasItsOptions(t *testing.T) {
	for _, quiz := range [][]string{{"mode=quiz"}, {"mode=sprint", "once=on"}} {
		h := scenetest.NewHome(t)
		h.WriteFile(h.ListPath("unit.txt"), "Which planet is red?\nA. Venus\nB. Mars\nANSWER: B\n\nWhich is nearer the sun?\nA. Venus\nB. Mars\nANSWER: A\n")
		link := copyLink(h, nil, append(quiz, "wordfile=unit")...)
		pupil := follow(t, link)
		pupil.Begin()
		pupil.Sees("unit (link)", "LEFT 2", "Venus", "Mars")
		if link.Seed == nil {
			t.Error("the pupils would not all get the same quiz")
		}
	}
}
