package scene

import (
	"context"

	"typelane/scene/internal/room"
)

type (
	// Guest is somebody who has given the room's code, with their terminal.
	Guest = room.Guest
	// Invitation tells people how to join.
	Invitation = room.Invitation
)

// Admit plays with a guest until they leave, ctx ends or the room closes. It has then restored and closed their terminal,
// and returns a line to leave them with, which may be empty. A guest who is refused gets only that line, and their terminal
// is not touched. Any number may run at once.
type Admit func(ctx context.Context, guest Guest) (farewell string)

// Hosting is how a launch lets others in. Without Listen it cannot.
type Hosting struct {
	// Listen starts to pass guests to admit. stop ends that, and returns when every connection is closed.
	Listen func(admit Admit) (invitation Invitation, stop func(), err error)
	// MaxPlayers is the most guests at a time.
	MaxPlayers int
	// Headless hosts with no terminal, and lets the first guest lead.
	Headless bool
}
