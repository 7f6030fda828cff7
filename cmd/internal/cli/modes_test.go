package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"typelane/board"
	"typelane/board/game"
	"typelane/persist"
)

func TestSourceIsTheWordfileIfTheModeTakesOne(t *testing.T) {
	for from, want := range map[game.Ingredient]string{
		game.Wordfile: "wordfile", game.Wordfile | game.Passage: "wordfile",
		game.Track: "trackName", game.Wordfile | game.Track: "wordfile",
	} {
		if key := sourceKey(game.Mode{From: from}); key != want {
			t.Errorf("made from %b, SOURCE is the %s", from, key)
		}
	}
}

func TestHelpNamesEveryMode(t *testing.T) {
	root := New(Process{Dirs: persist.Dirs{}, Version: ""})
	play, _, err := root.Find([]string{"play"})
	if err != nil {
		t.Fatal(err)
	}
	for _, mode := range board.Modes() {
		if !strings.Contains(root.Long, mode.About) || !strings.Contains(play.Long, mode.Name) {
			t.Errorf("%s is missing from\n%s\nor\n%s", mode.Name, root.Long, play.Long)
		}
	}
}

func TestHelpGroupsEveryFlagAndFitsATerminal(t *testing.T) {
	s := newShell(t)
	expectText(t, s.output("host", "--help"), "Hosting: --listen", "Sprint: --words", "Reading a wordfile: --encoding", "(default auto)")
	var check func(command *cobra.Command)
	check = func(command *cobra.Command) {
		help := s.output(append(strings.Fields(command.CommandPath())[1:], "--help")...)
		command.Flags().VisitAll(func(flag *pflag.Flag) { expectText(t, help, "--"+flag.Name) })
		for line := range strings.Lines(help) {
			if len(line) > helpWidth+1 {
				t.Errorf("%s: too wide: %s", command.CommandPath(), line)
			}
		}
		for _, sub := range command.Commands() {
			check(sub)
		}
	}
	check(New(Process{Dirs: s.dirs, Version: "1"}))
}
