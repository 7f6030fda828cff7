package main

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"typelane/cmd/internal/cli"
	"typelane/persist"
)

func TestThePageNamesEveryCommandAndFlag(t *testing.T) {
	root := cli.New(cli.Process{Dirs: persist.Dirs{}, Version: "1.2.3"})
	page := strings.ReplaceAll(manPage(root), `\-`, "-")
	wanted := []string{"typelane 1.2.3", `.SS "typelane words import FILE`, "strafe-left\nh, Left\n", "(default: english)"}
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		wanted = append(wanted, command.CommandPath())
		command.Flags().VisitAll(func(flag *pflag.Flag) { wanted = append(wanted, "--"+flag.Name) })
		for _, sub := range command.Commands() {
			if sub.IsAvailableCommand() {
				visit(sub)
			}
		}
	}
	visit(root)
	for _, want := range wanted {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}

func TestHelpTextIsNeverMarkup(t *testing.T) {
	var r roff
	r.text(".track files\n'é' \\n --seed")
	if want := `\&.track files` + "\n" + `\(aq\[u00E9]\(aq \en \-\-seed` + "\n"; r.String() != want {
		t.Errorf("got %q, want %q", r.String(), want)
	}
}
