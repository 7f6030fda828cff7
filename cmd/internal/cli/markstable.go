package cli

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"typelane/engine/cell"
	"typelane/scene/gradebook"
)

// markRow is a pupil's mark at a sitting, as `stats --marks --json` prints it.
type markRow struct {
	Player string `json:"player"`
	Source string `json:"source"`
	// Time is the sitting's, so that a spreadsheet can group by it.
	Time      time.Time `json:"time"`
	Right     int       `json:"right"`
	Questions int       `json:"questions"`
	// Percent is nil for an unfinished quiz that was stored without its size.
	Percent  *float64 `json:"percent"`
	Finished bool     `json:"finished"`
}

func (s *selection) marks(visit func(markRow)) error {
	pupils, sittings := s.class()
	for _, sitting := range sittings {
		for _, pupil := range pupils {
			try := sitting.Marks[pupil]
			if try == nil {
				continue
			}
			row := markRow{pupil.Name, try.Source, sitting.Began.Truncate(time.Second), try.Right, try.Size(), nil, !try.Abandoned}
			if mark := try.Mark(); mark.Known {
				row.Percent = new(math.Round(mark.Percent*100) / 100)
			}
			visit(row)
		}
	}
	return nil
}

func writeMarksCSV(out io.Writer, selected *selection) error {
	header := []string{"player", "source", "time", "right", "questions", "percent", "finished"}
	return writeCSV(out, header, selected.marks, func(r markRow) []string {
		percent := ""
		if r.Percent != nil {
			percent = strconv.FormatFloat(*r.Percent, 'f', -1, 64)
		}
		return []string{escapeFormula(r.Player), escapeFormula(r.Source), r.Time.Format(time.RFC3339), strconv.Itoa(r.Right),
			strconv.Itoa(r.Questions), percent, strconv.FormatBool(r.Finished)}
	})
}

const (
	// maxTableWidth is what any terminal and a printed page have room for.
	maxTableWidth = 80
	maxNameWidth  = 24
)

// writeMarksTable prints a row for each pupil and a column for each sitting, and then what the columns are.
func writeMarksTable(out io.Writer, selected *selection) {
	pupils, sittings := selected.class()
	if len(sittings) == 0 {
		fmt.Fprintln(out, selected.none("marks", "A quiz records them: typelane host quiz FILE"))
		return
	}
	names, averages := []string{"PUPIL"}, []string{"AVERAGE"}
	for _, pupil := range pupils {
		names, averages = append(names, cell.Clip(cell.Clean(pupil.Name), maxNameWidth)), append(averages, fmt.Sprintf("%7s", sittings.Average(pupil)))
	}
	if len(pupils) > 1 {
		names, averages = append(names, "CLASS"), append(averages, fmt.Sprintf("%7s", sittings.Average(pupils...)))
	}
	lead := besides(besides(make([]string, len(names)), names, 0), averages, 2)
	blocks := markBlocks(lead, pupils, sittings, true)
	if len(blocks) > 1 {
		blocks = markBlocks(lead, pupils, sittings, false)
	}
	for _, block := range blocks {
		for _, line := range block {
			fmt.Fprintln(out, strings.TrimRight(line, " "))
		}
		fmt.Fprintln(out)
	}
	writeSittings(out, selected, sittings)
	fmt.Fprintln(out, "\nMarks are percentages. --json and --csv list them one a row.")
	for _, sign := range sittings.Signs(pupils) {
		fmt.Fprintln(out, sign.Text, sign.Meaning)
	}
}

// markBlocks sets the sittings beside the lead, in as many blocks as it takes. Only roomy columns have the name of
// their list and percent signs.
func markBlocks(lead []string, pupils []*gradebook.Pupil, sittings gradebook.Sittings, roomy bool) [][]string {
	blocks := [][]string{lead}
	for i, sitting := range sittings {
		heading, gap := fmt.Sprintf("%3d ", i+1), 1
		text := func(mark gradebook.Mark) string { return fmt.Sprintf("%3s", strings.TrimSuffix(mark.String(), "%")) }
		absent := fmt.Sprintf("%3s", gradebook.Absent.Text)
		if roomy {
			heading, gap, absent = fmt.Sprint(i+1, " ", cell.Clean(sitting.Kind.Source)), 2, " "+absent
			text = func(mark gradebook.Mark) string { return fmt.Sprintf("%4s", mark) }
		}
		column := []string{heading}
		for _, pupil := range pupils {
			if try := sitting.Marks[pupil]; try != nil {
				column = append(column, text(try.Mark())+try.Signs().String())
			} else {
				column = append(column, absent)
			}
		}
		column = append(column, text(sitting.Average()))
		last := len(blocks) - 1
		if wider := besides(blocks[last], column, gap); cell.Width(wider[0]) <= maxTableWidth {
			blocks[last] = wider
		} else {
			blocks = append(blocks, besides(lead, column, gap))
		}
	}
	return blocks
}

// besides returns lines of one width with a column added to their right. What the column has below them is left out.
func besides(lines, column []string, gap int) []string {
	width := cell.Width(slices.MaxFunc(column, func(a, b string) int { return cell.Width(a) - cell.Width(b) }))
	wider := make([]string, len(lines))
	for i, line := range lines {
		wider[i] = line + strings.Repeat(" ", gap) + column[i] + strings.Repeat(" ", width-cell.Width(column[i]))
	}
	return wider
}

func writeSittings(out io.Writer, selected *selection, sittings gradebook.Sittings) {
	rows := [][]string{{"#", "WHEN", "SOURCE", "OUT OF", "PUPILS", "NOTE"}}
	for i, sitting := range sittings {
		notes := sitting.Kind.Traits()
		if accepted := sitting.AcceptedAnswers(); accepted > 0 {
			notes = append(notes, fmt.Sprint(accepted, " accepted"))
		}
		if !sitting.Finished() {
			notes = append(notes, "nobody finished: in no average")
		}
		rows = append(rows, []string{strconv.Itoa(i + 1), sitting.Began.Format(minuteLayout), selected.label(originOfSpec(sitting.Spec, sitting.Kind.Source)),
			strconv.Itoa(sitting.Size), strconv.Itoa(len(sitting.Marks)), strings.Join(notes, ", ")})
	}
	fmt.Fprintln(out, table(rows))
}
