package cli

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"typelane/board"
	"typelane/scene"
)

func newHost(f *flags) *cobra.Command {
	command := &cobra.Command{
		Use:   "host [MODE [SOURCE]]",
		Short: "Host a game that others join with ssh or a browser",
		Long: `Open a room, and show how to join it: with ssh, or with a link or its QR code.
Guests install nothing, and need the room's code.

MODE and SOURCE are as for play, and choose the first round.
ssh is encrypted. The page is not, unless it is behind a TLS proxy, so without
--listen it answers only this computer, private addresses and its own subnets.`,
		Example: `  typelane host
  typelane host sprint --seconds 30
  typelane host quiz unit4.csv --class year9.csv
  typelane host --headless --listen 127.0.0.1 --http-port 0`,
		Args:              arguments(0, 2),
		ValidArgsFunction: f.completePlay,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				mode, err := f.chooseGame(args)
				if err != nil {
					return err
				}
				if mode.Solo {
					return usage("%s is played alone; a room plays %s", mode.Name, anyOf(board.RoomModeNames()))
				}
			}
			launch, err := f.launch(command)
			if err != nil {
				return err
			}
			// A reader of the output that leaves, as head does, must not take the room with it.
			brokenPipes := make(chan os.Signal, 1)
			signal.Notify(brokenPipes, syscall.SIGPIPE)
			defer signal.Stop(brokenPipes)
			ctx, stop := untilSignal(command)
			defer stop()
			return scene.Host(ctx, launch)
		},
	}
	f.hosting.addFlags(command)
	command.Flags().BoolVar(&f.hosting.headless, "headless", false, "use no terminal: print how to join, and let the first guest lead, or each take the quiz")
	underHeading(command, "Hosting", "headless")
	f.addGame(command)
	return command
}
