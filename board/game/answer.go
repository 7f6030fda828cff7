package game

import "typelane/wordfiles"

// The verdicts. A question is Wrong if something was submitted for it, and Unanswered if nothing was.
const (
	Right      = "right"
	Wrong      = "wrong"
	Hinted     = "hinted"
	Unanswered = "missed"
)

// Answer is what became of one question of a quiz.
type Answer struct{ Prompt, Typed, Verdict string }

// Dispute is a wrong verdict that the player may overrule. Entry is what to add to the Wordfile then.
type Dispute struct {
	Prompt, Typed string
	Wordfile      string
	Entry         wordfiles.Entry
	// Reading is how the Wordfile was read for the game. It is nil for a drill, and for the save of an earlier release.
	Reading *wordfiles.Options
}

// Disputable is a Game whose verdicts can be overruled.
type Disputable interface{ Dispute() (Dispute, bool) }

// LineByLine is a Game that can be played with whole lines, between which nothing is shown.
type LineByLine interface {
	// CatchUp runs some ticks, but stops before a prompt is lost that was not on the board yet.
	CatchUp(ticks int)
}
