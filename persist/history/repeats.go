package history

// A game can reach a file twice: a kill may leave its save after its result, and two joined histories may both have
// it. The first time counts. A line with no ID is never taken for a repeat.

// outcome is one way in which one game ended. A game may be abandoned in one window and finished in another.
type outcome struct {
	id        string
	abandoned bool
}

// seenGames has the games that a file has had so far.
type seenGames map[outcome]bool

// admit notes a record, and reports whether it is new. A game that has been finished cannot be abandoned any more.
func (seen seenGames) admit(r Record) bool {
	repeat := seen[outcome{r.ID, r.Abandoned}] || seen[outcome{r.ID, false}]
	seen[outcome{r.ID, r.Abandoned}] = true
	return !repeat || r.ID == ""
}

// seenAnswers has the number of the last answer that a file has had of each game so far.
type seenAnswers map[outcome]int

// admit notes an answer, and reports whether it is new. One that was stored with no number follows the last.
func (seen seenAnswers) admit(l answerLine) bool {
	game := outcome{l.ID, l.Abandoned}
	if l.Number > 0 && l.Number <= seen[game] && l.ID != "" {
		return false
	}
	seen[game] = max(l.Number, seen[game]+1)
	return true
}
