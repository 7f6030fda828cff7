package address

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"typelane/wordfiles/load"
)

// The fixture has links as Copy Link wrote them in the first release: whole files, and the options to read them with.
func TestTheLinksOfTheFirstReleaseOpen(t *testing.T) {
	fixture, err := os.ReadFile("testdata/links-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	const hill = "# A hill\nstaticLengthFinitePart 20\n"
	for i, want := range []struct {
		mode, wordfile, trackName, track string
		promptColumn                     int
		cards                            []string
	}{
		{"sprint", "vocab (link)", "default", "", 0, []string{"gehen = to go", "Hund = dog, hound"}},
		{"race", "english", "hill (link)", hill, 0, nil},
		{"drive", "Unit 3 (link)", "hill (link)", hill, 2, []string{"mouse = Maus", "bird = Vogel"}},
		{"fall", "emoji-food", "default", "", 2, nil},
	} {
		launch := open(t, strings.Fields(string(fixture))[i], "{}")
		options, link := launch.Config, launch.Page.Link
		if options.Mode != want.mode || options.Wordfile != want.wordfile || options.TrackName != want.trackName || len(options.Warnings) > 0 {
			t.Errorf("link %d gives %+v and %q", i+1, options.Values, options.Warnings)
		}
		track, cards := "", []string(nil)
		if link.Track != nil {
			track = string(link.Track.Data)
		}
		if link.List != nil {
			list, err := load.List(bytes.NewReader(link.List.Data), link.List.Name, link.Reading)
			if err != nil {
				t.Fatal(err)
			}
			for e := range list.All() {
				cards = append(cards, e.Prompt+" = "+strings.Join(e.Answers, " | "))
			}
		}
		if track != want.track || !slices.Equal(cards, want.cards) || link.Reading.PromptColumn != want.promptColumn {
			t.Errorf("link %d has the track %q, the cards %q and the reading %+v", i+1, track, cards, link.Reading)
		}
	}
}
