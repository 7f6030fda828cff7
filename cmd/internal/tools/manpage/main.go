// Manpage prints typelane(6), made from the commands, the default keys and the folders. Its argument is the version.
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"typelane/board/game"
	"typelane/cmd/internal/cli"
	"typelane/persist"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: manpage VERSION")
	}
	if _, err := os.Stdout.WriteString(manPage(cli.New(cli.Process{Version: os.Args[1]}))); err != nil {
		log.Fatal(err)
	}
}

func manPage(root *cobra.Command) string {
	root.InitDefaultHelpFlag()
	root.InitDefaultVersionFlag()
	var r roff
	r.request("TH", "TYPELANE", "6", "", "typelane "+root.Version, "Games")
	r.request("nh") // A hyphen in the middle of a flag would read as part of it.
	r.request("ad", "l")
	r.request("SH", "NAME")
	r.text(root.Name() + " - " + root.Short)

	r.request("SH", "SYNOPSIS")
	for _, command := range append([]*cobra.Command{root}, leaves(root)...) {
		r.request("B", command.UseLine())
		r.request("br")
	}
	r.request("SH", "DESCRIPTION")
	r.paragraphs(root.Long)
	r.request("SH", "OPTIONS")
	r.paragraphs("A flag beats the configuration file, which beats the default. Flags are not written back.")
	root.LocalFlags().VisitAll(r.flag)

	r.request("SH", "COMMANDS")
	for _, command := range leaves(root) {
		r.command(command)
	}
	r.keys()
	r.reference()
	r.request("SH", "EXAMPLES")
	r.paragraphs(root.Example)
	r.request("SH", "SEE ALSO")
	r.paragraphs("The manual, in the docs folder of the release: /usr/share/doc/typelane/docs on Debian.")
	return r.String()
}

// leaves lists the commands that do something, as opposed to those that hold others.
func leaves(parent *cobra.Command) []*cobra.Command {
	var commands []*cobra.Command
	for _, command := range parent.Commands() {
		if command.HasAvailableSubCommands() {
			commands = append(commands, leaves(command)...)
		} else if command.IsAvailableCommand() {
			commands = append(commands, command)
		}
	}
	return commands
}

// command describes only the flags that OPTIONS has not.
func (r *roff) command(command *cobra.Command) {
	r.request("SS", command.UseLine())
	r.paragraphs(cmp.Or(command.Long, command.Short+"."))
	r.paragraphs(command.Example)
	var shared []string
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if general := command.Root().LocalFlags().Lookup(flag.Name); general != nil && general.Usage == flag.Usage {
			shared = append(shared, "--"+flag.Name)
		} else {
			r.flag(flag)
		}
	})
	if len(shared) > 0 {
		r.paragraphs("From OPTIONS it takes " + strings.Join(shared, ", ") + ".")
	}
}

func (r *roff) flag(flag *pflag.Flag) {
	value, usage := pflag.UnquoteUsage(flag)
	term := "--" + flag.Name
	if flag.Shorthand != "" {
		term = "-" + flag.Shorthand + ", " + term
	}
	if flag.NoOptDefVal == "" {
		term += " " + strings.ToUpper(value)
	}
	switch flag.DefValue {
	case "", "0", "false", "[]":
	default:
		usage += fmt.Sprintf(" (default: %s)", flag.DefValue)
	}
	r.item(term, usage)
}

func (r *roff) keys() {
	r.request("SH", "KEYS")
	r.paragraphs("These are the defaults, by their names in keys.json. Key Bindings in the main menu changes them.\n" +
		"Ctrl-C saves and leaves from anywhere, and Ctrl-Z pauses and suspends.")
	bindings := game.NewBindings()
	for _, action := range bindings.Actions() {
		r.request("TP", "14")
		r.request("B", action.Name)
		r.text(strings.Join(bindings.Entry(action).Keys, ", "))
	}
}

func (r *roff) reference() {
	dirs := persist.Dirs{Config: "$XDG_CONFIG_HOME/typelane", State: "$XDG_STATE_HOME/typelane", Data: "$XDG_DATA_HOME/typelane"}
	r.request("SH", "FILES")
	r.item(dirs.Configuration(), "The options.")
	r.item(dirs.Keys(), "The key bindings.")
	r.item(dirs.Saves(), "The game in progress of each mode.")
	r.item(dirs.History(), "Finished games, one a line.")
	r.item(dirs.Answers(), "The answers given in quizzes, one a line.")
	r.item(dirs.Rulings(), "The answers that were accepted after a quiz.")
	r.item(dirs.Practice(), "What practice has learnt.")
	r.item(dirs.Course(), "Your progress in Learn.")
	r.item(dirs.Career(), "Your rank and feats in Fly and Fall.")
	r.item(dirs.Results(), "The results of your last game.")
	r.item(dirs.Bookmarks(), "Your place in each book.")
	r.item(dirs.Columns(), "How each wordfile is to be read, where that was chosen on Columns.")
	r.item(dirs.HostKey(), "The key by which ssh knows your rooms.")
	r.item(dirs.GhostFolder(), "The best runs of Sprint and Drive.")
	r.item(dirs.Wordfiles(), "Your wordfiles.")
	r.item(dirs.Tracks(), "Your tracks.")
	r.request("SH", "ENVIRONMENT")
	r.item("XDG_CONFIG_HOME, XDG_STATE_HOME, XDG_DATA_HOME", "The folders above. On Linux they default to ~/.config, ~/.local/state and ~/.local/share.")
	r.item("XDG_DATA_DIRS", "Where the wordfiles and tracks that are installed for everyone are looked for, and those of typespeed and typelerate. "+
		"The default is /usr/local/share and /usr/share on Linux, and /Library/Application Support and ~/.local/share on macOS.")
	r.item("NO_COLOR", "Makes mono the default theme.")
	r.item("LC_ALL, LC_CTYPE, LANG", "Without UTF-8, the game draws in ASCII.")
	r.request("SH", "EXIT STATUS")
	r.item("0", "Done.")
	r.item("1", "Bad input, or a failure.")
	r.item("2", "Bad usage.")
}
