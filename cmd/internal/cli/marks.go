package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"typelane/persist/history"
	"typelane/scene/gradebook"
)

// writeMarks lists who got what in the quizzes of the last day that had any, by name as in a class register.
func writeMarks(out io.Writer, selected *selection) error {
	var day string
	var quizzes []history.Record
	err := selected.games(func(r history.Record) {
		if !gradebook.IsQuiz(r) {
			return
		}
		date := r.Time.Format(time.DateOnly)
		if date > day {
			day, quizzes = date, nil
		}
		if date == day {
			quizzes = append(quizzes, r)
		}
	})
	if err != nil || quizzes == nil {
		return err
	}
	source := func(r history.Record) string { return selected.label(originOf(r)) }
	slices.SortStableFunc(quizzes, func(a, b history.Record) int {
		return cmp.Or(strings.Compare(source(a), source(b)), strings.Compare(history.NameKey(a.Player), history.NameKey(b.Player)))
	})
	rows := [][]string{{"WHEN", "SOURCE", "PLAYER", "RIGHT", "NOTE"}}
	for _, r := range quizzes {
		rows = append(rows, []string{r.Time.Format(minuteLayout), source(r), selected.book.NameOf(r.Player), mark(r), noteOnMark(r, selected.book.Try(r.ID))})
	}
	fmt.Fprint(out, table(rows), "\n\n")
	return nil
}

// mark is out of the whole quiz, so that the questions that were never reached count as not right.
func mark(r history.Record) string {
	if prompts, known := r.OutOf(gradebook.IsQuiz(r)); known {
		return fmt.Sprintf("%d/%d", r.Right, prompts)
	}
	return fmt.Sprintf("%d/?", r.Right)
}

// noteOnMark names whatever a teacher should know before trusting a mark.
func noteOnMark(r history.Record, try *gradebook.Try) string {
	var notes []string
	if r.Abandoned {
		notes = append(notes, "abandoned")
	}
	if r.Pasted {
		notes = append(notes, "pasted")
	}
	if r.Hinted > 0 {
		notes = append(notes, fmt.Sprintf("%d more with a hint", r.Hinted))
	}
	if try != nil && try.Accepted > 0 {
		notes = append(notes, fmt.Sprintf("%d of them accepted", try.Accepted))
	}
	if try != nil && !try.Counts() {
		notes = append(notes, "another try counts")
	}
	return cmp.Or(strings.Join(notes, ", "), "-")
}
