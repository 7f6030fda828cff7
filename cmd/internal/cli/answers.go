package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"time"

	"typelane/engine/cell"
	"typelane/persist/history"
)

// answerRow is an answer as `stats --answers --json` prints it.
type answerRow struct {
	history.Answer
	// Accepted tells that the verdict is right only by a ruling.
	Accepted bool `json:"accepted,omitempty"`
}

func writeAnswersCSV(out io.Writer, selected *selection) error {
	header := []string{"time", "player", "source", "prompt", "typed", "verdict"}
	return writeCSV(out, header, selected.answers, func(a answerRow) []string {
		return []string{a.Time.Format(time.RFC3339), escapeFormula(a.Player), escapeFormula(a.Source), escapeFormula(a.Prompt),
			escapeFormula(a.Typed), escapeFormula(a.Verdict)}
	})
}

// question sums up the answers to one prompt.
type question struct {
	source, prompt string
	asked, missed  int
	// wrong counts each wrong answer.
	wrong map[string]int
}

func (q *question) commonestWrong() string {
	if len(q.wrong) == 0 {
		return "-"
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(q.wrong)), func(a, b string) int { return q.wrong[a] - q.wrong[b] })
}

func writeMostMissed(out io.Writer, selected *selection) error {
	const shown, maxWidth = 20, 40
	var questions []*question
	byPrompt, answers := map[[2]string]*question{}, 0
	err := selected.answers(func(a answerRow) {
		source := selected.label(selected.originOfAnswer(a.Answer))
		q := byPrompt[[2]string{source, a.Prompt}]
		if q == nil {
			q = &question{source: source, prompt: a.Prompt, wrong: map[string]int{}}
			byPrompt[[2]string{source, a.Prompt}], questions = q, append(questions, q)
		}
		q.asked, answers = q.asked+1, answers+1
		switch a.Verdict {
		case "wrong":
			q.wrong[a.Typed]++
			q.missed++
		case "missed":
			q.missed++
		}
	})
	if err != nil {
		return err
	}
	if answers == 0 {
		fmt.Fprintln(out, selected.none("answers", "A quiz records them: typelane play quiz FILE"))
		return nil
	}
	questions = slices.DeleteFunc(questions, func(q *question) bool { return q.missed == 0 })
	slices.SortStableFunc(questions, func(a, b *question) int { return cmp.Or(b.missed-a.missed, a.asked-b.asked) })
	rows := [][]string{{"MISSED", "ASKED", "SOURCE", "PROMPT", "OFTEN TYPED"}}
	for _, q := range questions[:min(len(questions), shown)] {
		rows = append(rows, []string{strconv.Itoa(q.missed), strconv.Itoa(q.asked), q.source, cell.Clip(q.prompt, maxWidth), cell.Clip(q.commonestWrong(), maxWidth)})
	}
	if len(questions) == 0 {
		fmt.Fprintln(out, "No question has been missed.")
	} else {
		fmt.Fprintln(out, table(rows))
	}
	fmt.Fprintf(out, "\nAnswers: %d. --json and --csv list them all.\n", answers)
	return nil
}
