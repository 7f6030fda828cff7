package cli

import (
	"cmp"
	"io"
	"os"

	"typelane/wordfiles/library"

	"github.com/spf13/cobra"
)

func newConfig(f *flags) *cobra.Command {
	show := &cobra.Command{
		Use: "show", Short: "Print the options in force, as one JSON object", Args: arguments(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			// This command exists to show the file, so one that cannot be read is an error, not a warning.
			if _, err := os.Stat(f.configurationPath()); err == nil {
				f.configuration = f.configurationPath()
			}
			options, err := f.config(command)
			if err != nil {
				return err
			}
			warn(command, options.Warnings...)
			_, err = command.OutOrStdout().Write(escapeControls(options.JSON()))
			return err
		},
	}
	f.addOptions(show)
	paths := &cobra.Command{
		Use: "paths", Short: "Print where the files are", Args: arguments(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			d := f.dirs
			rows := [][]string{
				{"configuration", f.configurationPath()}, {"keys", d.Keys()}, {"saves", d.Saves()}, {"history", d.History()},
				{"practice", d.Practice()}, {"ghosts", d.GhostFolder()}, {"wordfiles", d.Wordfiles()}, {"tracks", d.Tracks()},
				{"bookmarks", d.Bookmarks()}, {"answers", d.Answers()}, {"columns", d.Columns()}, {"host-key", d.HostKey()}, {"course", d.Course()},
				{"results", d.Results()}, {"career", d.Career()}, {"rulings", d.Rulings()},
			}
			for _, row := range rows {
				row[1] = cmp.Or(row[1], "(none: HOME is not set)")
			}
			return say(command, table(rows))
		},
	}
	return group("config", "Show the options in force, and where the files are", show, paths)
}

func newLicences() *cobra.Command {
	return &cobra.Command{
		Use: "licences", Aliases: []string{"licenses"}, Short: "Print the licences of the built-in word data and keyboard layouts", Args: arguments(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := io.WriteString(command.OutOrStdout(), library.Licences())
			return err
		},
	}
}
