package history

import (
	"encoding/json"
	"time"
)

// Answer is what became of one question of a quiz. Time is that of its game's Record.
type Answer struct {
	Time    time.Time `json:"time"`
	Player  string    `json:"player"`
	Source  string    `json:"source"`
	Prompt  string    `json:"prompt"`
	Typed   string    `json:"typed"`
	Verdict string    `json:"verdict"`
	// Game is the ID of that record. ScanAnswers fills it in.
	Game string `json:"-"`
}

type answerLine struct {
	Version int    `json:"version"`
	ID      string `json:"id"`
	Mode    string `json:"mode"`
	// Number counts the answers of a game from 1.
	Number int `json:"number,omitempty"`
	Answer
	Abandoned bool   `json:"abandoned,omitempty"`
	Finishes  string `json:"finishes,omitempty"`
}

func parseAnswer(text []byte) (l answerLine, ok bool) {
	ok = json.Unmarshal(text, &l) == nil && l.Version == version && l.Verdict != "" && l.Number >= 0 && writable(l.Time)
	l.Game = l.ID
	return l, ok
}

// ScanAnswers is Scan for the file of answers.
func ScanAnswers(path string, visit func(mode string, a Answer)) (warning string, err error) {
	finished, seen := finishedIn(path), seenAnswers{}
	return scanLines(path, func(text []byte) bool {
		l, ok := parseAnswer(text)
		fresh := ok && seen.admit(l)
		if fresh && (!l.Abandoned || !finished(l.ID)) {
			visit(l.Mode, l.Answer)
		}
		return ok
	})
}
