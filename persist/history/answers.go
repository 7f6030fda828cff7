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
	Abandoned bool   `json:"abandoned,omitempty"`
	Finishes  string `json:"finishes,omitempty"`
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
	finished := finishedIn(path)
	return scanAnswers(path, func(l answerLine) {
		if !l.Abandoned || !finished(l.ID) {
			visit(l.Mode, l.Answer)
		}
	})
}

// AddQuiz is AddContext for a game with answers, which go to their own file. attempt is the ID that the game began
// with. Unless the game is abandoned, it takes the place of an abandoned record of that attempt.
func AddQuiz(ctx context.Context, dirs persist.Dirs, game Record, attempt string, answers []Answer) (Standing, error) {
	if game.Abandoned {
		attempt = ""
	}
	standing, err := addGame(ctx, dirs.History(), game, attempt)
	if err != nil {
		return standing, err
	}
	return standing, addAnswers(ctx, dirs.Answers(), game, attempt, answers)
}

// addAnswers appends the answers of a game in one write, except those that are there already.
func addAnswers(ctx context.Context, path string, game Record, finishes string, answers []Answer) error {
	return persist.LockedContext(ctx, path, func(write persist.WriteFunc) error {
		stored := 0
		_, err := scanAnswers(path, func(l answerLine) {
			if l.ID == game.ID && l.Abandoned == game.Abandoned {
				stored++
			}
		})
		if err != nil || stored >= len(answers) {
			return err
		}
		var lines []answerLine
		for _, answer := range answers[stored:] {
			lines = append(lines, answerLine{version, game.ID, game.Mode, answer, game.Abandoned, finishes})
		}
		return appendLines(write, path, lines...)
	})
}
