package store

import (
	"cmp"
)

// State is a game as its rules hold it.
type State interface {
	// Save returns the part of the game that changes, as JSON.
	Save() ([]byte, error)
	// Material returns the part that never changes, which is stored as its deck.
	Material() string
}

// Game is a game with an identity that lasts across launches.
type Game struct {
	State        State
	Mode, Player string

	// Once the game is made, these are used only by jobs, or while no job is running.
	identity
	// deck is the checksum of the material.
	deck string
}

// identity ties a game to its save.
type identity struct {
	ID string `json:"id"`
	// FirstID is the ID that a game had before it branched, or empty.
	FirstID string `json:"firstId,omitempty"`
	// Stored is the checksum of the state that was last read from the save or written to it. It is empty until then.
	Stored string `json:"stored,omitempty"`
	// Replaces has the IDs of the games that the player gave up for this one, until their saves are deleted.
	Replaces []string `json:"replaces,omitempty"`
}

// NewGame gives a game its identity. Its first save replaces the game of its mode that the store last loaded or saved.
func NewGame(state State, mode, player string) *Game {
	return &Game{State: state, Mode: mode, Player: player, identity: identity{ID: newID()}}
}

// outdatedBy reports whether another window has changed or deleted the game's save. own is that save as it is now, or
// the zero value if it is gone.
func (i *identity) outdatedBy(own saveFile) bool {
	return i.Stored != "" && checksum(own.Game) != i.Stored
}

// branch makes the game a separate one. Two windows that play on from one save then each have a save and a result.
func (i *identity) branch() { i.FirstID, i.ID, i.Stored = cmp.Or(i.FirstID, i.ID), newID(), "" }
