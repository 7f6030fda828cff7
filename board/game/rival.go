package game

// Standing is how far a player has come, in a form that is cheap to ask for.
type Standing struct {
	// Progress is in the mode's own measure: characters, tenths of a row, or points.
	Progress, Score int
	// Column is the runner's, on a track.
	Column int
	// Of the prompts Asked so far, Right were answered.
	Asked, Right int
}

// Rival is somebody else who plays the same game at the same time.
type Rival struct {
	Name string
	Standing
}

// Rivals is what a view shows of the others: the Nearest few, and the player's Place among all, from 1.
type Rivals struct {
	Nearest []Rival
	Place   int
	// Player names whose game it is, for somebody who only watches it.
	Player string
}

// Duel is a Game in which a streak throws words at a rival.
type Duel interface {
	// TakeThrows returns the words that were thrown since the last call.
	TakeThrows() int
	// Receive adds a word that a rival has thrown.
	Receive(sender string)
}
