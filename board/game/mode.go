// Package game has the words in which everything speaks of a game: what it is made from, what the player can do, and what comes of it.
package game

import (
	"typelane/board/learn"
	"typelane/engine/cell"
	"typelane/input"
)

// Mode describes one kind of game, and makes games of it.
type Mode struct {
	Name, Title, About string
	// Group is where the list of modes has it.
	Group Group
	// Keys is the context in which its keys are looked up.
	Keys *input.Context
	// From is what a game of it is made from. Ask with Takes.
	From Ingredient
	// Format is that of its usual game.
	Format Format
	// Options are those that set its games apart, and that playing again brings back.
	Options []Option
	// HasArcadeRules tells that it can be played under either set of Rules.
	HasArcadeRules bool
	// RacesGhost tells that its best run is kept, and comes back through GhostOn.
	RacesGhost bool
	// Plain tells that it can be played a whole line at a time.
	Plain bool
	// Solo tells that it cannot be played in a room.
	Solo bool
	// Compact tells that its picture fits a phone's screen, from 32x12 up. Any other needs 60x20.
	Compact bool
	// LastStanding tells that among rivals, whoever lasts the longest wins.
	LastStanding bool

	// Start returns a new game, and the material that it needs for as long as it lasts: its deck or its track.
	Start func(Setup) (game Game, material string, err error)
	// Restore rebuilds a game from what Save returned. The state may be junk.
	Restore func(state []byte, material string) (Game, error)
	// Still draws a moment of play, for a menu. It fills any grid from 24x6 up.
	Still func(*cell.Grid)
	// Variant names what makes a game unlike a standard one, beyond its source, pace and length.
	Variant func(*Setup) Traits
}

// Ingredient is a set of the things that games are made from.
type Ingredient uint8

// The ingredients. A passage, where one is given, takes the place of the wordfile.
const (
	Wordfile Ingredient = 1 << iota
	Passage
	Track
)

// Takes reports whether a game of the mode is made from an ingredient.
func (m Mode) Takes(ingredient Ingredient) bool { return m.From&ingredient != 0 }

// Game is one game of some mode.
type Game interface {
	// Step runs one tick, and allocates nothing.
	Step()
	Do(Command)
	// TakeEvents returns what has happened since the last call.
	TakeEvents() []Event
	// NewView returns something that draws the game.
	NewView() View
	Over() bool
	// Actions lists the keys worth naming on the screen.
	Actions() []*input.Action
	// Briefing gives the rules in a few sentences, and anything that is special about this game.
	Briefing() (rules, notes []string)
	Summary() Summary
	Standing() Standing
	Save() ([]byte, error)
	// TakeEvidence returns what play has shown about the player since the last call.
	TakeEvidence() learn.Evidence
}

// Choices is a set of the things about a new game that the player is offered to change.
type Choices uint8

// The choices: the length of a sprint, its punctuation and numbers, and going back to the start of a book.
const (
	ChooseLength Choices = 1 << iota
	ChooseSentences
	ChooseStart
)

// Short is a Game that is played over and over, and so is quick to change and to restart.
type Short interface {
	Choices() Choices
	// TabRestarts reports whether Tab can mean nothing else at this moment.
	TabRestarts() bool
}

// Borrower is a Game that is played and drawn as one of another mode, and so needs that mode's screen.
type Borrower interface{ Lender() Mode }

// View draws a game. It reads the game and its events, changes neither, and is never saved.
type View interface {
	// Step ages the effects by a tick, and allocates nothing.
	Step()
	// Watch starts the effect of an event.
	Watch(Event)
	// SetEffects chooses how much there is to see besides the game itself.
	SetEffects(EffectLevel)
	// SetRivals tells who else is playing.
	SetRivals(Rivals)
	// Wait returns the ticks until the next frame on a screen of this size, or 0 if only a command can change the picture.
	Wait(width, height int) int
	// Finale returns the ticks for which the picture goes on after the game has ended.
	Finale() int
	// Draw paints all rows of the stage but the last, which is left for the keys.
	Draw(*cell.Grid)
}

// EffectLevel is how much a view shows besides what the player needs.
type EffectLevel uint8

// The levels. With CalmEffects, nothing moves but the game's own pieces and short bursts.
const (
	NoEffects EffectLevel = iota
	CalmEffects
	FullEffects
)

// Command is one thing that the player does. One of the first four fields is set.
type Command struct {
	Action *input.Action
	// Char is a typed character.
	Char rune
	// Backspace deletes the last typed character.
	Backspace bool
	// Line is a whole answer, for terminals that deliver nothing smaller.
	Line string
	// Took is the ticks that Line took. They count here only if it ends the game; otherwise the caller steps them.
	Took int
	// Cautious marks a Space or Enter that may only be meant to end a pause, or the wait after one. It is ignored where it would spoil a word.
	Cautious bool
}

// Group is a heading in the list of modes.
type Group uint8

// The groups, in the order of that list.
const (
	Shooters Group = iota
	Races
	Study
)

// Title is the group's heading.
func (g Group) Title() string { return [...]string{"Shooters", "Races", "Study"}[g] }
