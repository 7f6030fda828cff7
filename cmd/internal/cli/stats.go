package cli

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/scene"
)

func newStats(dirs persist.Dirs) *cobra.Command {
	var asJSON, asCSV bool
	var only history.Record
	command := &cobra.Command{
		Use: "stats", Short: "Show your finished games", Args: arguments(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := exclusive(command, "json", "csv"); err != nil {
				return err
			}
			for _, notice := range scene.Recover(dirs) {
				warn(command, notice.Error())
			}
			scan := func(visit func(history.Record)) error {
				warning, err := history.Scan(dirs.History(), func(r history.Record) {
					if cmp.Or(only.Mode, r.Mode) == r.Mode && cmp.Or(only.Source, r.Source) == r.Source && cmp.Or(only.Player, r.Player) == r.Player {
						visit(r)
					}
				})
				warn(command, warning)
				return err
			}
			return output(command, func(out io.Writer) error {
				switch {
				case asJSON:
					return writeStatsJSON(out, scan)
				case asCSV:
					return writeStatsCSV(out, scan)
				}
				return writeStats(out, scan)
			})
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print every game as a JSON array, oldest first")
	command.Flags().BoolVar(&asCSV, "csv", false, "print the same as CSV")
	command.Flags().StringVar(&only.Mode, "mode", "", "only the games of the mode with this `name`")
	command.Flags().StringVar(&only.Source, "source", "", "only those on the wordfile or track with this `name`")
	command.Flags().StringVar(&only.Player, "player", "", "only those of the player with this `name`")
	return command
}

type historyScanner func(visit func(history.Record)) error

func writeStatsJSON(out io.Writer, scan historyScanner) error {
	array := jsonArray[history.Record]{out: out}
	err := scan(array.add)
	array.close()
	fmt.Fprintln(out)
	return err
}

func writeStatsCSV(out io.Writer, scan historyScanner) error {
	table := csv.NewWriter(out)
	// A failed write is remembered, and comes back from Error.
	_ = table.Write([]string{"time", "mode", "source", "player", "score", "seconds", "wpm", "accuracy", "rawWpm", "consistency",
		"asked", "right", "hinted", "wrongTries", "pace", "length", "id", "wave", "pasted", "variant"})
	number := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	err := scan(func(r history.Record) {
		_ = table.Write([]string{r.Time.Format(time.RFC3339), escapeFormula(r.Mode), escapeFormula(r.Source), escapeFormula(r.Player), strconv.Itoa(r.Score),
			number(r.Seconds), number(r.WPM), number(r.Accuracy), number(r.RawWPM), number(r.Consistency),
			strconv.Itoa(r.Asked), strconv.Itoa(r.Right), strconv.Itoa(r.Hinted), strconv.Itoa(r.WrongTries), escapeFormula(r.Pace), escapeFormula(r.Length),
			escapeFormula(r.ID), strconv.Itoa(r.Wave), strconv.FormatBool(r.Pasted), escapeFormula(r.Variant)})
	})
	table.Flush()
	if err != nil {
		return err
	}
	return table.Error()
}

// escapeFormula keeps a spreadsheet from running text as a formula, also one that splits the file at semicolons.
func escapeFormula(text string) string {
	parts := strings.Split(cell.Clean(text), ";")
	for i, part := range parts {
		if start := strings.TrimLeft(part, ` "`); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func writeStats(out io.Writer, scan historyScanner) error {
	const shown = 20
	var recent []history.Record
	games, seconds := 0, 0.0
	err := scan(func(r history.Record) {
		games, seconds = games+1, seconds+r.Seconds
		recent = append(recent[max(len(recent)-shown+1, 0):], r)
	})
	if err != nil {
		return err
	}
	if games == 0 {
		_, err = fmt.Fprintln(out, "No games yet. Run typelane, press Enter twice, and finish one.")
		return err
	}
	clock := func(seconds float64) string { return board.Clock(int(seconds * engine.TicksPerSecond)) }
	rows := [][]string{{"WHEN", "MODE", "SOURCE", "PLAYER", "SCORE", "TIME", "WPM", "ACCURACY", "RIGHT", "WAVE", "VARIANT"}}
	for _, r := range recent {
		wpm, accuracy, right, wave := "-", "-", "-", "-"
		if r.Wave > 0 {
			wave = strconv.Itoa(r.Wave)
		}
		if r.Asked > 0 {
			right = fmt.Sprintf("%d/%d", r.Right, r.Asked)
		}
		if r.RawWPM > 0 || r.Accuracy > 0 {
			accuracy = fmt.Sprintf("%d%%", int(r.Accuracy))
		}
		score := strconv.Itoa(r.Score)
		if r.Pasted {
			score = "pasted"
		} else if r.WPM > 0 {
			wpm = fmt.Sprintf("%.0f", r.WPM)
		}
		rows = append(rows, []string{r.Time.Format("2006-01-02 15:04"), r.Mode, r.Source, r.Player, score, clock(r.Seconds), wpm, accuracy, right, wave,
			cmp.Or(r.Variant, "-")})
	}
	if err := writeTable(out, rows); err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "\nGames: %d. Time played: %s. --json and --csv list them all.\n", games, clock(seconds))
	return err
}
