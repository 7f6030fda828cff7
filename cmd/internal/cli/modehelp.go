package cli

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"typelane/board"
	"typelane/board/game"
	"typelane/scene/config"
)

// helpByMode has a command's help keep to one mode, where the first argument names one. The other flags still work.
func helpByMode(command *cobra.Command) {
	command.SetHelpFunc(func(command *cobra.Command, args []string) {
		if mode, err := board.FindMode(command.Flags().Arg(0)); err == nil {
			narrowHelp(command, mode)
		}
		command.Parent().HelpFunc()(command, args)
	})
}

func narrowHelp(command *cobra.Command, mode game.Mode) {
	command.Use, command.Long, command.Example = command.Name()+" "+mode.Name, mode.Title+". "+mode.About, ""
	switch {
	case sourceIsTrack(mode):
		command.Use += " [TRACK]"
	case takesWords(mode):
		command.Use += " [WORDFILE]"
	}
	own, general, others := config.OptionsFor(mode)
	for _, option := range general {
		underHeading(command, commonHeading, option.Flag)
	}
	for _, option := range own {
		underHeading(command, option.Group, option.Flag)
	}
	unused := map[string]bool{"mode": true, "seed": mode.From == 0, "plain": !hasLineMode(mode), "text": !takesPassage(mode), "code": !dealsEntries(mode)}
	for _, option := range others {
		unused[option.Flag] = true
	}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		flag.Hidden = unused[flag.Name] || !takesWords(mode) && slices.Contains(flag.Annotations[headingKey], readingHeading)
	})
}
