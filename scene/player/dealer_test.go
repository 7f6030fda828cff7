package player

import (
	"slices"
	"strings"
	"testing"
	"time"

	"typelane/board/game"
	"typelane/persist"
	"typelane/scene/config"
)

var (
	wordsOnly = game.Mode{Name: "words", From: game.Wordfile}
	trackOnly = game.Mode{Name: "track", From: game.Track}
	both      = game.Mode{Name: "both", From: game.Wordfile | game.Track}
)

func newTestPlayer(t testing.TB, flags map[string]string) *Player {
	options, err := config.Load("", false, flags)
	if err != nil {
		t.Fatal(err)
	}
	return New(Setup{Environment: Environment{Now: time.Now, Random: func() uint64 { return 1 }}, Dirs: persist.Dirs{}, Config: options})
}

func TestAGameGetsAllThatItsModeTakesAndNoMore(t *testing.T) {
	p := newTestPlayer(t, map[string]string{"wordfile": "rust", "trackName": "canyon"})
	for mode, source := range map[*game.Mode]string{&wordsOnly: "rust", &trackOnly: "canyon", &both: "rust"} {
		setup, dealt := p.Dealer.gather(*mode, order{config: *p.Settings.config})
		if dealt.Err != nil || setup.Source != source || (setup.List != nil) != mode.Takes(game.Wordfile) || (setup.Track != "") != mode.Takes(game.Track) {
			t.Errorf("%s: source %q, track %q, %+v", mode.Name, setup.Source, setup.TrackFile, dealt)
		}
	}
	setup, _ := p.Dealer.gather(both, order{config: *p.Settings.config, drill: &game.Typing{}})
	if setup.Drill == nil || setup.List != nil || setup.Track == "" {
		t.Errorf("a drill on a track: %+v", setup)
	}
}

func TestPlayingAgainSelectsEverySourceOfTheLastGame(t *testing.T) {
	p := newTestPlayer(t, map[string]string{"mode": "drive"})
	pace, wordfile, track := override{"pace", "fast"}, override{"wordfile", "rust"}, override{"trackName", "canyon"}
	for names, want := range map[[2]string][]override{
		{"rust", "canyon"}: {pace, track, wordfile}, {"rust", "gone"}: {pace, wordfile}, {"english", "default"}: {pace}, {"gone", "canyon"}: {pace, track},
	} {
		spec := game.Spec{List: names[0], Track: names[1], Options: map[string]string{"pace": "fast"}}
		if got := p.Dealer.overridesFor(spec, p.Settings.Values()); !slices.Equal(got, want) {
			t.Errorf("%q: %v", names, got)
		}
	}
}

func TestChoosingASourceKeepsAModeThatTakesIt(t *testing.T) {
	modes := []game.Mode{wordsOnly, trackOnly, both}
	for selected, want := range map[*game.Mode][2]game.Mode{
		&wordsOnly: {wordsOnly, trackOnly}, &trackOnly: {wordsOnly, trackOnly}, &both: {both, both},
	} {
		if got := [2]game.Mode{modeTaking(game.Wordfile, *selected, modes), modeTaking(game.Track, *selected, modes)}; got[0].Name != want[0].Name || got[1].Name != want[1].Name {
			t.Errorf("from %s: %v", selected.Name, got)
		}
	}
}

func TestStandardInputGoesToWhatTheModeTakes(t *testing.T) {
	for mode, want := range map[*game.Mode]game.Ingredient{&wordsOnly: game.Wordfile, &trackOnly: game.Track} {
		if got, err := pipedIngredient(*mode, "-", "-", ""); got != want || err != nil {
			t.Errorf("%s: %b, %v", mode.Name, got, err)
		}
	}
	if got, err := pipedIngredient(both, "rust", "-", ""); got != game.Track || err != nil {
		t.Errorf("%b, %v", got, err)
	}
	if _, err := pipedIngredient(both, "-", "-", ""); err == nil || !strings.Contains(err.Error(), "both") {
		t.Error(err)
	}
}
