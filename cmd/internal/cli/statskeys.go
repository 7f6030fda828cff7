package cli

import (
	"cmp"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"typelane/board/learn"
	"typelane/scene/config"
	"typelane/scene/keeper"
)

// weakness is a learn.Finding as `stats --keys --json` prints it.
type weakness struct {
	Text   string      `json:"text"`
	Fault  learn.Fault `json:"fault"`
	Times  int         `json:"times"`
	Typos  int         `json:"typos"`
	Millis int         `json:"ms"`
	Then   int         `json:"then"`
	Now    int         `json:"now"`
	Trend  learn.Trend `json:"trend"`
}

// runKeys prints what the coach names, for the player of the configuration unless the flag gives another.
func (s *stats) runKeys(command *cobra.Command) error {
	player := s.player
	if player == "" {
		path := command.Flag("configuration").Value.String()
		options, err := config.Load(cmp.Or(path, s.dirs.Configuration()), path != "", nil)
		if err != nil {
			return err
		}
		player = options.Player
	}
	files := keeper.New(s.dirs, func(err error) { warn(command, err.Error()) })
	logbook := files.Memory(player).Logbook
	defer files.Wait()
	if len(logbook) == 0 {
		// This refuses a name that nobody has played under.
		selected, err := newSelection(command, s.filters, s.dirs)
		if err != nil {
			return err
		}
		player = selected.book.NameOf(player) // Practice is kept under the name as it was written.
		logbook = files.Memory(player).Logbook
	}
	findings := logbook.Weaknesses()
	return output(command, func(out io.Writer) error {
		switch {
		case s.asJSON:
			writeWeaknessesJSON(out, findings)
		case len(logbook) == 0:
			fmt.Fprintf(out, "No words of %q have been timed yet. Run typelane, and type for a minute.\n", player)
		case len(findings) == 0:
			fmt.Fprintf(out, "Nothing stands out in the typing of %q.\n", player)
		default:
			writeWeaknesses(out, findings)
		}
		return nil
	})
}

func writeWeaknessesJSON(out io.Writer, findings []learn.Finding) {
	byUnit := [...][]weakness{learn.Key: {}, learn.Pair: {}, learn.Word: {}}
	for _, f := range findings {
		byUnit[f.Unit] = append(byUnit[f.Unit], weakness{f.Text, f.Fault, f.Times, f.Typos, f.Millis, f.Then, f.Now, f.Trend})
	}
	fmt.Fprintf(out, "{\"keys\": %s, \"pairs\": %s, \"words\": %s}\n",
		compactJSON(byUnit[learn.Key]), compactJSON(byUnit[learn.Pair]), compactJSON(byUnit[learn.Word]))
}

func writeWeaknesses(out io.Writer, findings []learn.Finding) {
	rows := [][]string{{"TEXT", "UNIT", "FAULT", "TIMES", "TYPOS", "MS", "THEN", "NOW", "TREND"}}
	for _, f := range findings {
		rows = append(rows, []string{f.Text, f.Unit.String(), string(f.Fault), strconv.Itoa(f.Times), strconv.Itoa(f.Typos), strconv.Itoa(f.Millis),
			fmt.Sprintf("+%d%%", f.Then), fmt.Sprintf("+%d%%", f.Now), string(f.Trend)})
	}
	fmt.Fprintf(out, "%s\n\nTHEN and NOW are the time lost, against your usual key.\n", table(rows))
}
