package load_test

import (
	"fmt"
	"strings"
	"testing"

	"typelane/wordfiles"
	"typelane/wordfiles/listtest"
	"typelane/wordfiles/marking"
)

func TestAListShowsHowItIsMarkedOrHasADoubt(t *testing.T) {
	const flag = `Colours of the flag,"black, red, gold"` + "\n"
	for _, c := range []struct {
		name, text string
		style      marking.Style
		doubt      string
	}{
		{"words.csv", "der Hund,\"dog, hound\"\ndie Katze,cat\nsich auf etwas freuen,\"to look forward, to await\"\n", marking.ByPrompt, ""},
		{"scripts.csv", "добрый вечер,\"good evening, hello\"\nспокойной ночи,good night\n", marking.ByPrompt, ""},
		{"named.csv", "German,English\nschönen guten Tag,\"good day, hello\"\nbis zum Abend,until tonight\n", marking.ByPrompt, ""},
		{"questions.csv", "The flag?,\"black, red, gold\"\nThe capital?,Berlin\n", marking.Whole, ""},
		{"options.csv", "question,A,B,answer\nFlag,\"red, white\",\"black, gold\",B\nRiver,Nile,Rhine,B\n", marking.Whole, ""},
		{"native.txt", "Facts\n" + flag + "Largest lake,Constance\n", marking.Literal, ""},
		{"plain.csv", "Largest lake,Constance\nHighest peak,Zugspitze\n", marking.ByPrompt, ""},
		{"topics.csv", flag + "Largest lake,Constance\n", marking.ByPrompt, `Each part of "black, red, gold" counts alone`},
		{"tasks.csv", flag + "The capital?,Berlin\nThe longest river?,Rhine\n", marking.Whole, `All of "black, red, gold" is needed`},
		{"mixed.csv", "Hund,\"dog, hound\"\nThe capital?,Berlin\nThe longest river?,Rhine\n", marking.ByPrompt, `Each part of "dog, hound" counts alone`},
	} {
		list := listtest.MustRead(t, c.name, c.text, wordfiles.Options{})
		doubts := strings.Trim(fmt.Sprint(list.Reading.Doubts), "[]")
		if list.Marking != c.style || list.Reading.Options.Marking != c.style || !strings.HasPrefix(doubts, c.doubt) || (doubts == "") != (c.doubt == "") {
			t.Errorf("%s is marked %s, with the doubts %q", c.name, list.Marking, doubts)
		}
		if list = listtest.MustRead(t, c.name, c.text, wordfiles.Options{Marking: marking.Alternatives}); list.Marking != marking.Alternatives || list.Reading.Doubts != nil {
			t.Errorf("%s is marked %s against a choice, with the doubts %q", c.name, list.Marking, list.Reading.Doubts)
		}
	}
}
