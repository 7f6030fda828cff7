package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"

	"typelane/board"
)

// Game is a game with an identity that lasts across launches.
type Game struct {
	*board.Game
	player string

	// After the game is made, only jobs use these.
	id string
	// deck is the checksum of the material, and stored is the state that was last read from its save or written to it.
	deck   string
	stored []byte
}

// NewGame gives a game its identity.
func NewGame(game *board.Game, player string) *Game {
	return &Game{Game: game, id: newID(), player: player}
}

func newID() string { return fmt.Sprintf("%016x", rand.Uint64()) }

// Player is whose game it is.
func (g *Game) Player() string { return g.player }

// branchFrom makes g a game of its own if its save is no longer as it left it. Another window may have gone on with
// that save, and each of the two then has a result to keep.
func (g *Game) branchFrom(onDisk saveFile) {
	if g.stored != nil && (onDisk.ID != g.id || !bytes.Equal(onDisk.Game, g.stored)) {
		g.id, g.stored = newID(), nil
	}
}
