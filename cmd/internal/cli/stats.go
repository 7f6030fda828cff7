package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/persist"
	"typelane/persist/history"
)

const minuteLayout = "2006-01-02 15:04"

// stats is the command of that name, with its flags.
type stats struct {
	dirs                                     persist.Dirs
	asJSON, asCSV, bom, marks, answers, keys bool
	filters
}

func newStats(dirs persist.Dirs) *cobra.Command {
	s := &stats{dirs: dirs}
	command := &cobra.Command{
		Use: "stats", Short: "Show your finished games, or the marks and answers of quizzes", Args: arguments(0, 0),
		Example: `  typelane stats --mode sprint
  typelane stats --keys
  typelane stats --marks
  typelane stats --answers --source quiz.csv
  typelane stats --marks --csv --bom > marks.csv`,
		ValidArgsFunction: cobra.NoFileCompletions, RunE: s.run,
	}
	command.Flags().BoolVar(&s.asJSON, "json", false, "print every game as a JSON array, oldest first")
	command.Flags().BoolVar(&s.asCSV, "csv", false, "print the same as CSV")
	command.Flags().BoolVar(&s.bom, "bom", false, "start the CSV with the mark that Excel needs to show its accents")
	command.Flags().BoolVar(&s.marks, "marks", false, "a table of pupils by quiz; with --json or --csv, a row for each mark")
	command.Flags().BoolVar(&s.answers, "answers", false, "the marks of the last day of quizzes, and the most missed questions; with --json or --csv, every answer")
	command.Flags().BoolVar(&s.keys, "keys", false, "the keys, pairs and words that hold you back, the weakest first; also with --json")
	command.Flags().StringVar(&s.mode, "mode", "", "only the games of the mode with this `name`")
	command.Flags().StringVar(&s.source, "source", "", "only those on the wordfile or track with this `name`, file name or path")
	command.Flags().StringVar(&s.player, "player", "", "only those of the player with this `name`, in any case and spacing")
	return command
}

func (s *stats) run(command *cobra.Command, _ []string) error {
	err := cmp.Or(exclusive(command, "json", "csv"), exclusive(command, "marks", "answers"),
		exclusive(command, "keys", "csv", "marks", "answers", "mode", "source"))
	if err != nil {
		return err
	}
	if s.bom && !s.asCSV {
		return usage("--bom is for a CSV; add --csv")
	}
	if err := s.check(command); err != nil {
		return err
	}
	warn(command, recoverPending(s.dirs)...)
	if s.keys {
		return s.runKeys(command)
	}
	selected, err := newSelection(command, s.filters, s.dirs)
	if err != nil {
		return err
	}
	return output(command, func(out io.Writer) error {
		if s.bom {
			fmt.Fprint(out, "\ufeff")
		}
		switch {
		case s.marks && s.asJSON:
			return writeJSON(out, selected.marks)
		case s.marks && s.asCSV:
			return writeMarksCSV(out, selected)
		case s.marks:
			writeMarksTable(out, selected)
			return nil
		case s.answers && s.asJSON:
			return writeJSON(out, selected.answers)
		case s.answers && s.asCSV:
			return writeAnswersCSV(out, selected)
		case s.answers:
			if err := writeMarks(out, selected); err != nil {
				return err
			}
			return writeMostMissed(out, selected)
		case s.asJSON:
			return writeJSON(out, selected.games)
		case s.asCSV:
			return writeStatsCSV(out, selected)
		}
		return writeStats(out, selected)
	})
}

func writeStatsCSV(out io.Writer, selected *selection) error {
	header := []string{"time", "mode", "source", "player", "score", "seconds", "wpm", "accuracy", "rawWpm", "consistency",
		"asked", "right", "hinted", "wrongTries", "pace", "length", "id", "wave", "pasted", "variant", "abandoned", "questions", "idle", "edition"}
	number := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	return writeCSV(out, header, selected.games, func(r history.Record) []string {
		return []string{r.Time.Format(time.RFC3339), escapeFormula(r.Mode), escapeFormula(r.Source), escapeFormula(r.Player), strconv.Itoa(r.Score),
			number(r.Seconds), number(r.WPM), number(r.Accuracy), number(r.RawWPM), number(r.Consistency),
			strconv.Itoa(r.Asked), strconv.Itoa(r.Right), strconv.Itoa(r.Hinted), strconv.Itoa(r.WrongTries), escapeFormula(r.Pace), escapeFormula(r.Length),
			escapeFormula(r.ID), strconv.Itoa(r.Wave), strconv.FormatBool(r.Pasted), escapeFormula(r.Variant), strconv.FormatBool(r.Abandoned),
			strconv.Itoa(r.Questions), strconv.FormatBool(r.Idle), strconv.Itoa(r.Edition)}
	})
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

func writeStats(out io.Writer, selected *selection) error {
	const shown = 20
	var recent []history.Record
	games, seconds := 0, 0.0
	err := selected.games(func(r history.Record) {
		games, seconds = games+1, seconds+r.Seconds
		recent = append(recent[max(len(recent)-shown+1, 0):], r)
	})
	if err != nil {
		return err
	}
	if games == 0 {
		fmt.Fprintln(out, selected.none("games", "Run typelane, press Enter twice, and finish one."))
		return nil
	}
	clock := func(seconds float64) string { return game.Clock(int(seconds * engine.TicksPerSecond)) }
	rows := [][]string{{"WHEN", "MODE", "SOURCE", "PLAYER", "SCORE", "TIME", "WPM", "ACCURACY", "RIGHT", "WAVE", "VARIANT"}}
	for _, r := range recent {
		wpm, accuracy, right, wave := "-", "-", "-", "-"
		if r.Wave > 0 {
			wave = strconv.Itoa(r.Wave)
		}
		if r.Asked > 0 || r.Questions > 0 {
			right = mark(r)
		}
		if r.RawWPM > 0 || r.Accuracy > 0 {
			accuracy = fmt.Sprintf("%d%%", int(r.Accuracy))
		}
		score := strconv.Itoa(r.Score)
		switch {
		case r.Abandoned:
			score = "abandoned"
		case r.Pasted:
			score = "pasted"
		case r.WPM > 0 && !r.Idle:
			wpm = fmt.Sprintf("%.0f", r.WPM)
		}
		rows = append(rows, []string{r.Time.Format(minuteLayout), r.Mode, r.Source, r.Player, score, clock(r.Seconds), wpm, accuracy, right, wave,
			cmp.Or(r.Variant, "-")})
	}
	fmt.Fprintln(out, table(rows))
	more := ""
	if games > shown {
		more = fmt.Sprintf(" These are the last %d; --json and --csv list all.", shown)
	}
	fmt.Fprintf(out, "\nGames: %d. Time played: %s.%s\n", games, clock(seconds), more)
	return nil
}
