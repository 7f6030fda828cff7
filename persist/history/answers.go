package history

import (
	"context"
	"encoding/json"
	"time"

	"typelane/persist"
)

// Answer is what became of one question of a quiz. Time is that of its game's Record.
type Answer struct {
	Time    time.Time `json:"time"`
	Player  string    `json:"player"`
	Source  string    `json:"source"`
	Prompt  string    `json:"prompt"`
	Typed   string    `json:"typed"`
	Verdict string    `json:"verdict"`
}

type answerLine struct {
	Version int    `json:"version"`
	ID      string `json:"id"`
	Mode    string `json:"mode"`
	Answer
}

func scanAnswers(path string, visit func(answerLine)) (warning string, err error) {
	return scanLines(path, func(text []byte) bool {
		var l answerLine
		ok := json.Unmarshal(text, &l) == nil && l.Version == version && l.Verdict != "" && writable(l.Time)
		if ok {
			visit(l)
		}
		return ok
	})
}

// ScanAnswers is Scan for the file of answers.
func ScanAnswers(path string, visit func(mode string, a Answer)) (warning string, err error) {
	return scanAnswers(path, func(l answerLine) { visit(l.Mode, l.Answer) })
}

// AddAnswers appends the answers of a game in one write, except those that are there already.
func AddAnswers(ctx context.Context, path string, game Record, answers []Answer) error {
	return persist.LockedContext(ctx, path, func(write persist.WriteFunc) error {
		stored := 0
		_, err := scanAnswers(path, func(l answerLine) {
			if l.ID == game.ID {
				stored++
			}
		})
		if err != nil || stored >= len(answers) {
			return err
		}
		var lines []answerLine
		for _, answer := range answers[stored:] {
			lines = append(lines, answerLine{version, game.ID, game.Mode, answer})
		}
		return appendLines(write, path, lines...)
	})
}
