package cli

import (
	"errors"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"typelane/board"
	"typelane/input"
	"typelane/persist"
	"typelane/scene"
)

func versionName(version string) string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" && info.Main.Version != "" {
		return info.Main.Version
	}
	return "devel"
}

// Process is what main hands to the commands.
type Process struct {
	Dirs persist.Dirs
	// Version is taken from the build if it is empty.
	Version string
	// Tune, if set, is called before a game is played, and again with true before a room lets guests in.
	Tune func(hosting bool)
}

// New returns the tree of commands.
func New(process Process) *cobra.Command {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // A double click on Windows should start the game.
	flags := newFlags(process.Dirs)
	flags.hosting.tune = process.Tune
	root := &cobra.Command{
		Use:   "typelane",
		Short: "Type words before they get away, race a track, or race your own ghost",
		Long: `typelane is a typing game for the terminal, with these modes:

` + modeTable() + `
With no command it opens the main menu, with any saved game paused.
Ctrl-C saves and leaves from anywhere.`,
		Example: `  typelane
  typelane play fly emoji-animals
  typelane play sprint --seconds 30
  typelane play cards vocabulary.xlsx
  typelane host quiz unit4.csv`,
		Version:       versionName(process.Version),
		Args:          subcommandOnly,
		SilenceUsage:  true,
		SilenceErrors: true,

		PersistentPreRunE: flags.checkConfiguration,
		RunE: func(command *cobra.Command, _ []string) error {
			launch, err := flags.launch(command)
			if err != nil {
				return err
			}
			return scene.Menu(launch)
		},
	}
	root.PersistentFlags().StringVarP(&flags.configuration, "configuration", "c", "", "read the options from this `file`, not from configuration.json")
	root.SetUsageFunc(writeUsage)
	root.SetFlagErrorFunc(flagError)
	root.CompletionOptions.DisableDefaultCmd = true

	flags.addGame(root)
	flags.hosting.addFlags(root)
	root.AddCommand(newPlay(flags), newHost(flags), newWords(flags), newTracks(flags), newStats(flags.dirs), newConfig(flags), newCompletion(), newLicences())
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = helpTopic
	return root
}

// helpTopic makes an unknown topic a mistake like any other. Cobra would print the usage and succeed.
func helpTopic(help *cobra.Command, args []string) error {
	topic, rest, err := help.Root().Find(args)
	if err != nil || !topic.HasSubCommands() {
		return err
	}
	return subcommandOnly(topic, rest)
}

func flagError(command *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		var names []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		if name := "--" + unknown.GetSpecifiedName(); len(input.Nearest(name, names)) > 0 {
			return usage("%w; %s", err, input.Suggest(name, names))
		}
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && strings.Contains(invalid.GetFlag().Value.Type(), "int") {
		return usage("--%s cannot be %q; give a whole number that is in range", invalid.GetFlag().Name, invalid.GetValue())
	}
	return usageError{err}
}

func subcommandOnly(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := board.FindMode(args[0]); err == nil && !command.HasParent() {
		return usage("unknown command %q; did you mean play %s?", args[0], args[0])
	}
	return usage("unknown command %q; %s", args[0], input.Suggest(args[0], subcommandNames(command)))
}

func subcommandNames(command *cobra.Command) []string {
	var names []string
	for _, sub := range command.Commands() {
		if sub.IsAvailableCommand() {
			names = append(names, sub.Name())
		}
	}
	return names
}

// group is a command that only holds others.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	parent := &cobra.Command{Use: name, Short: short, Args: subcommandOnly, RunE: func(command *cobra.Command, _ []string) error {
		return usage("%s needs a command; %s", name, input.Suggest("", subcommandNames(command)))
	}}
	parent.AddCommand(commands...)
	return parent
}

// arguments accepts from minCount to maxCount arguments. A negative maxCount is no limit.
func arguments(minCount, maxCount int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < minCount:
			return usage("too few arguments; write %s", command.UseLine())
		case maxCount >= 0 && len(args) > maxCount:
			return usage("unexpected argument %q; write %s", args[maxCount], command.UseLine())
		}
		return nil
	}
}
