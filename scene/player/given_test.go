package player

import (
	"go/build"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"typelane/board/game"
	"typelane/persist/testenv"
)

var passages = game.Mode{Name: "passages", From: game.Wordfile | game.Passage}

func playerWithText(t *testing.T, text string, flags map[string]string) *Player {
	p := newTestPlayer(t, flags)
	if err := p.Library.ReadInput(strings.NewReader(text), StandardInput); err != nil {
		t.Fatal(err)
	}
	return p
}

func gathered(p *Player, mode game.Mode, seed uint64) (game.Setup, Dealt) {
	return p.Dealer.gather(mode, order{config: *p.Settings.config, seed: seed})
}

func TestProseIsWholeOnlyIfItIsShortAndNoLengthIsChosen(t *testing.T) {
	for _, test := range []struct {
		text  string
		flags map[string]string
		want  game.Form
	}{
		{strings.Repeat("слово ", 200), nil, game.Whole},
		{strings.Repeat("слово ", 201), nil, game.Book},
		{strings.Repeat("猫", 400), nil, game.Book},
		{"a b", map[string]string{"sprintWords": "25"}, game.Book},
		{"a b", map[string]string{"sprintSeconds": "15"}, game.Book},
	} {
		setup, _ := gathered(playerWithText(t, test.text, test.flags), passages, 1)
		if setup.Form != test.want || setup.Passage != strings.TrimSpace(test.text) || setup.Source != "stdin" {
			t.Errorf("%d bytes, %v: form %d", len(test.text), test.flags, setup.Form)
		}
	}
}

func TestANewSeedDealsAnotherQuotationAndTheSameSeedTheSame(t *testing.T) {
	p := playerWithText(t, "\x1b[1mone\n -- one\n%\ntwo\n -- two\n", nil)
	last := ""
	for seed := range uint64(20) {
		setup, dealt := gathered(p, passages, seed)
		again, _ := gathered(p, passages, seed)
		if setup.Passage == last || again.Passage != setup.Passage || setup.Credit != setup.Passage || setup.Form != game.Quotation || len(dealt.Notes) != 1 {
			t.Fatalf("seed %d: %+v after %q", seed, setup, last)
		}
		last = setup.Passage
	}
}

func TestCodeGivesBlocksToSprintAndIdentifiersToOtherModes(t *testing.T) {
	file := filepath.Join(t.TempDir(), "rust")
	if err := os.WriteFile(file, []byte("fn one() {\n a\n b\n c\n}\nfn two() {\n a\n b\n c\n}\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	p := newTestPlayer(t, nil)
	if err := p.Library.OpenCode(file); err != nil {
		t.Fatal(err)
	}
	last := ""
	for seed := range uint64(20) {
		setup, _ := gathered(p, passages, seed)
		if setup.Form != game.Code || setup.Credit == last || !strings.HasPrefix(setup.Credit, "rust:") || strings.Count(setup.Passage, "\n") != 4 {
			t.Fatalf("seed %d: %+v after %q", seed, setup, last)
		}
		last = setup.Credit
	}
	if setup, dealt := gathered(p, both, 1); dealt.Err != nil || setup.List.Len() != 2 || setup.Source != "rust" || setup.Passage != "" {
		t.Errorf("%+v", dealt)
	}
	if got := p.Dealer.overridesFor(game.Spec{List: "rust"}, p.Settings.Values()); got != nil {
		t.Errorf("playing again leaves the code for a wordfile: %v", got)
	}
}

// BenchmarkCodeReady times all that comes before Ready? on Go's own source, beside the time that find takes to list it.
func BenchmarkCodeReady(b *testing.B) {
	root := filepath.Join(build.Default.GOROOT, "src") + "/"
	for _, mode := range []string{"sprint", "fly"} {
		b.Run(mode, func(b *testing.B) {
			for b.Loop() {
				p := newTestPlayer(b, map[string]string{"mode": mode})
				if err := p.Library.OpenCode(root); err != nil {
					b.Fatal(err)
				}
				deal := p.Dealer.New()
				if deal.Wait(b.Context()); deal.Err != nil {
					b.Fatal(deal.Err)
				}
			}
		})
	}
	b.Run("find", func(b *testing.B) {
		testenv.NeedFile(b, "/usr/bin/find")
		for b.Loop() {
			if err := exec.Command("/usr/bin/find", root).Run(); err != nil {
				b.Fatal(err)
			}
		}
	})
}
