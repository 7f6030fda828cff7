package player

import (
	"slices"
	"strings"
	"testing"
	"time"

	"typelane/board"
	"typelane/persist"
	"typelane/scene/config"
)

var (
	wordsOnly = board.Mode{Name: "words", From: board.Wordfile}
	trackOnly = board.Mode{Name: "track", From: board.Track}
	both      = board.Mode{Name: "both", From: board.Wordfile | board.Track}
)

func newTestPlayer(t testing.TB, flags map[string]string) *Player {
	options, err := config.Load("", false, flags)
	if err != nil {
		t.Fatal(err)
	}
	return New(Setup{Environment: Environment{Now: time.Now}, Dirs: persist.Dirs{}, Config: options})
}

func TestAGameGetsAllThatItsModeTakesAndNoMore(t *testing.T) {
	p := newTestPlayer(t, map[string]string{"wordfile": "rust", "trackName": "canyon"})
	for mode, source := range map[board.Mode]string{wordsOnly: "rust", trackOnly: "canyon", both: "rust"} {
		setup, dealt := p.Dealer.gather(mode, order{config: *p.Settings.config})
		if dealt.Err != nil || setup.Source != source || (setup.List != nil) != mode.Takes(board.Wordfile) || (setup.Track != "") != mode.Takes(board.Track) {
			t.Errorf("%s: source %q, track %q, %+v", mode.Name, setup.Source, setup.TrackFile, dealt)
		}
	}
	setup, _ := p.Dealer.gather(both, order{config: *p.Settings.config, drill: &board.Typing{}})
	if setup.Drill == nil || setup.List != nil || setup.Track == "" {
		t.Errorf("a drill on a track: %+v", setup)
	}
}

func TestPlayingAgainSelectsEverySourceOfTheLastGame(t *testing.T) {
	dealer := newTestPlayer(t, nil).Dealer
	pace, wordfile, track := override{"pace", "fast"}, override{"wordfile", "rust"}, override{"trackName", "canyon"}
	for _, test := range []struct {
		mode   board.Mode
		source string
		want   []override
	}{
		{wordsOnly, "rust", []override{pace, wordfile}},
		{trackOnly, "canyon", []override{pace, track}},
		{both, "rust · canyon", []override{pace, track, wordfile}},
		{both, "rust · gone", []override{pace, wordfile}},
		{both, "rust", []override{pace, wordfile}},
	} {
		if got := dealer.overridesFor(test.mode, League{Source: test.source, Pace: "fast"}, "english"); !slices.Equal(got, test.want) {
			t.Errorf("%s on %s: %v", test.mode.Name, test.source, got)
		}
	}
}

func TestChoosingASourceKeepsAModeThatTakesIt(t *testing.T) {
	modes := []board.Mode{wordsOnly, trackOnly, both}
	for selected, want := range map[board.Mode][2]board.Mode{
		wordsOnly: {wordsOnly, trackOnly}, trackOnly: {wordsOnly, trackOnly}, both: {both, both},
	} {
		if got := [2]board.Mode{modeFor(board.Wordfile, selected, modes), modeFor(board.Track, selected, modes)}; got != want {
			t.Errorf("from %s: %v", selected.Name, got)
		}
	}
}

func TestStandardInputGoesToWhatTheModeTakes(t *testing.T) {
	for mode, want := range map[board.Mode]board.Ingredient{wordsOnly: board.Wordfile, trackOnly: board.Track} {
		if got, err := pipedIngredient(mode, "-", "-", ""); got != want || err != nil {
			t.Errorf("%s: %b, %v", mode.Name, got, err)
		}
	}
	if got, err := pipedIngredient(both, "rust", "-", ""); got != board.Track || err != nil {
		t.Errorf("%b, %v", got, err)
	}
	if _, err := pipedIngredient(both, "-", "-", ""); err == nil || !strings.Contains(err.Error(), "both") {
		t.Error(err)
	}
}
