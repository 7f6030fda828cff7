package wordfiles

import (
	"fmt"
	"slices"
	"strings"
	"testing"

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
		list := mustRead(t, c.name, c.text, Options{})
		doubts := strings.Trim(fmt.Sprint(list.Reading.Doubts), "[]")
		if list.Marking != c.style || list.Reading.Options.Marking != c.style || !strings.HasPrefix(doubts, c.doubt) || (doubts == "") != (c.doubt == "") {
			t.Errorf("%s is marked %s, with the doubts %q", c.name, list.Marking, doubts)
		}
		if list = mustRead(t, c.name, c.text, Options{Marking: marking.Alternatives}); list.Marking != marking.Alternatives || list.Reading.Doubts != nil {
			t.Errorf("%s is marked %s against a choice, with the doubts %q", c.name, list.Marking, list.Reading.Doubts)
		}
	}
}

func TestAnImportAcceptsWhatItsOriginalDid(t *testing.T) {
	library := newLibrary(t)
	path := writeFile(t, t.TempDir(), "mixed.csv", "Hund,\"dog, hound\"\nKatze,cat\nThe flag?,\"black, red, gold (yellow)\"\n")
	_, list, err := library.Import(path, "", Options{})
	if err != nil {
		t.Fatal(err)
	}
	entries := entriesOf(list)
	if got := list.Accepted(entries[0]); !slices.Equal(got, []string{"dog, hound", "dog", "hound"}) {
		t.Errorf("a word takes %q", got)
	}
	if got := list.Accepted(entries[2]); !slices.Equal(got, []string{"black, red, gold (yellow)", "black, red, gold", "black, red, gold yellow"}) {
		t.Errorf("a question takes %q", got)
	}
}
