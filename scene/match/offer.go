package match

import (
	"slices"

	"typelane/board"
	"typelane/board/game"
)

// Source is a wordfile or a track. Guests see only its Name.
type Source struct {
	Name string
	// Own is how the host's options name it, and is empty for one that is built in.
	Own string
}

// Choice is what the leader picks for a round.
type Choice struct {
	Mode         game.Mode
	Words, Track Source
	// Once makes a quiz of a mode that is none by itself.
	Once bool
}

// IsQuiz reports whether the round would be a quiz.
func (c Choice) IsQuiz() bool { return c.Once || c.Mode.Format == game.Quiz }

// Offer is what a room has to choose from, and who it is for.
type Offer struct {
	Words, Tracks []Source
	First         Choice
	// Seeded gives every pupil the questions of a quiz in the same order.
	Seeded bool
	// Headless tells that the host has no screen.
	Headless bool
	// HostName is a name that no guest can give themselves, so that none can add to the host's records.
	HostName string
	// Class has the only names that guests can have, unless it is empty.
	Class []string
}

// IsOpenQuiz reports whether the room is one quiz, which each guest takes when they come. It has no leader, since a pupil
// who led could end the quiz for the others, or start it again.
func (o *Offer) IsOpenQuiz() bool { return o.Headless && o.First.IsQuiz() }

// Modes lists the modes that the leader can choose. A guest who leads gets no quiz, for the same reason.
func (o *Offer) Modes() []game.Mode {
	return slices.DeleteFunc(board.Modes(), func(mode game.Mode) bool { return mode.Solo || o.Headless && mode.Format == game.Quiz })
}

// WithMode returns a choice in another mode. Only the mode that the host asked for as a quiz is one.
func (o *Offer) WithMode(choice Choice, mode game.Mode) Choice {
	choice.Mode, choice.Once = mode, o.First.Once && mode.Name == o.First.Mode.Name
	return choice
}
