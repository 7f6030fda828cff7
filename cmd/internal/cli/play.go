package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"typelane/board"
	"typelane/board/game"
	"typelane/scene"
)

func newPlay(f *flags) *cobra.Command {
	var plain bool
	command := &cobra.Command{
		Use:   "play MODE [SOURCE]",
		Short: "Go straight to a game",
		Long: `Go straight to the ready screen of a mode:
` + anyOf(board.ModeNames()) + `.

SOURCE is the name or path of a wordfile, or - for a list on standard input.
For ` + anyOf(modesThat(sourceIsTrack)) + ` it is a track, given in the same ways.

"typelane play MODE --help" lists only the flags of that mode.`,
		Example: `  typelane play fly rust
  typelane play cards vocabulary.xlsx
  typelane play quiz unit4.csv --seed 7
  typelane play race canyon --track-width 7
  typelane play sprint --text book.txt
  typelane play sprint --code ~/src/project
  typelane play fall --plain`,
		Args:              arguments(1, 2),
		ValidArgsFunction: f.completePlay,
		RunE: func(command *cobra.Command, args []string) error {
			mode, err := f.chooseGame(args)
			if err != nil {
				return err
			}
			switch {
			case plain && !mode.Plain:
				return usage("%s has no line mode; try typelane play %s --plain", mode.Name, modesThat(hasLineMode)[0])
			case plain && f.options["wordfile"] == "-":
				return usage("line mode reads your answers from standard input, so the list must be a file")
			}
			launch, err := f.launch(command)
			if err != nil {
				return err
			}
			if !plain {
				return scene.Play(launch)
			}
			ctx, stop := untilSignal(command, syscall.SIGPIPE)
			defer stop()
			return scene.Plain(ctx, launch)
		},
	}
	command.Flags().BoolVar(&plain, "plain", false, "line mode, for "+anyOf(modesThat(hasLineMode))+": no raw mode and no escape sequences")
	f.addGame(command)
	helpByMode(command)
	return command
}

// chooseGame turns the arguments MODE and SOURCE into options.
func (f *flags) chooseGame(args []string) (game.Mode, error) {
	mode, err := board.FindMode(args[0])
	if err != nil {
		return mode, usageError{err}
	}
	f.options["mode"] = mode.Name
	if len(args) > 1 && mode.From == 0 {
		return mode, usage("%s chooses its own words, so it takes no SOURCE", mode.Name)
	}
	if len(args) > 1 {
		f.options[sourceKey(mode)] = args[1]
	}
	return mode, nil
}

// untilSignal returns a context that ends when the process is told to, or when one of more arrives.
func untilSignal(command *cobra.Command, more ...os.Signal) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(command.Context(), append(more, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)...)
}
