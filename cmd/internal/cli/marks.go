package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"typelane/board"
	"typelane/board/game"
	"typelane/persist/history"
)

// writeMarks lists who got what in the quizzes of the last day that had any, by name as in a class register.
func writeMarks(out io.Writer, selected *selection) error {
	var day string
	var quizzes []history.Record
	err := selected.games(func(r history.Record) {
		if !isQuiz(r) {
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
		return cmp.Or(strings.Compare(source(a), source(b)), strings.Compare(strings.ToLower(a.Player), strings.ToLower(b.Player)))
	})
	rows := [][]string{{"WHEN", "SOURCE", "PLAYER", "RIGHT", "NOTE"}}
	for _, r := range quizzes {
		rows = append(rows, []string{r.Time.Format(minuteLayout), source(r), r.Player, mark(r), noteOnMark(r)})
	}
	fmt.Fprint(out, table(rows), "\n\n")
	return nil
}

// mark is out of the whole quiz, so that the questions that were never reached count as not right.
func mark(r history.Record) string {
	if prompts, known := r.OutOf(isQuiz(r)); known {
		return fmt.Sprintf("%d/%d", r.Right, prompts)
	}
	return fmt.Sprintf("%d/?", r.Right)
}

// noteOnMark names whatever a teacher should know before trusting a mark.
func noteOnMark(r history.Record) string {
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
	return cmp.Or(strings.Join(notes, ", "), "-")
}

func specOf(r history.Record) game.Spec { return board.SpecOf(game.Kind(r.Kind())) }

func isQuiz(r history.Record) bool { return specOf(r).Format == game.Quiz }
