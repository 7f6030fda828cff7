package cli

import (
	"io"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"typelane/board"
	"typelane/board/game"
	"typelane/wordfiles/tracks"
)

func newTracks(f *flags) *cobra.Command {
	return group("tracks", "List tracks and print their rows", newTracksList(f), newTracksShow(f))
}

func newTracksList(f *flags) *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the tracks that can be raced by name", Args: arguments(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			options, err := f.config(command)
			if err != nil {
				return err
			}
			warn(command, options.Warnings...)
			rows := [][]string{{"NAME", "LENGTH", "FROM", "DESCRIPTION"}}
			library := tracks.In(f.dirs)
			for _, source := range library.List() {
				preview, err := previewTrack(source, options.Options, 0)
				row := []string{source.Name, "finite", library.Origin(source), preview.Description}
				if err != nil {
					row[1], row[3] = "-", "error: "+err.Error()
				} else if preview.Endless {
					row[1] = "endless"
				}
				rows = append(rows, row)
			}
			return say(command, table(rows))
		},
	}
}

func (f *flags) findTrack(command *cobra.Command, nameOrPath string) (tracks.Source, error) {
	if nameOrPath == "-" {
		return tracks.Piped(command.InOrStdin())
	}
	return tracks.In(f.dirs).Find(nameOrPath)
}

func newTracksShow(f *flags) *cobra.Command {
	var rows uint
	command := &cobra.Command{
		Use: "show SOURCE", Short: "Print a track's rows, the first row first", Args: arguments(1, 1),
		ValidArgsFunction: first(f.completeTracks),
		RunE: func(command *cobra.Command, args []string) error {
			options, err := f.config(command)
			if err != nil {
				return err
			}
			source, err := f.findTrack(command, args[0])
			if err != nil {
				return err
			}
			seed := rand.Uint64()
			if fixed := f.fixedSeed(command); fixed != nil {
				seed = *fixed
			}
			preview, err := previewTrack(source, options.Options, seed)
			if err != nil {
				return err
			}
			warn(command, append(options.Warnings, preview.Warnings...)...)
			return output(command, func(out io.Writer) (err error) {
				var line []byte
				for row := range preview.Rows {
					if rows == 0 || err != nil {
						break
					}
					rows--
					line = append(append(line[:0], row...), '\n')
					_, err = out.Write(line)
				}
				return err
			})
		},
	}
	command.Flags().UintVar(&rows, "rows", 40, "the `number` of rows to print")
	f.addSeed(command)
	f.addOptions(command, "trackWidth", "trackDifficultyLevel", "trackStartPartLength", "trackPieceCapacity")
	return command
}

func previewTrack(source tracks.Source, options game.Options, seed uint64) (board.Preview, error) {
	track, err := source.Read()
	if err != nil {
		return board.Preview{}, err
	}
	return board.PreviewTrack(game.Setup{Options: options, Seed: seed, Track: track.Text, TrackFile: track.File})
}
