package room

import (
	"context"

	"typelane/engine"
)

// Guest is somebody who has given the room's code, with their terminal.
type Guest struct {
	Terminal engine.Terminal
	// Name is as they gave it, and may be anything. If it is empty they are asked.
	Name string
	// Ticket, if it is not empty, is a secret by which the same guest is known again.
	Ticket string
	// Answers reports whether the connection still works, within a few seconds. It may be nil.
	Answers func(ctx context.Context) bool
}

// Invitation tells people how to join.
type Invitation struct {
	Code string
	// Commands are for ssh and Links for a browser, one for each address, the likeliest first.
	Commands, Links []string
	// Fingerprint is that of the ssh host key.
	Fingerprint string
	// QR is the first link as rows of modules, true for dark, with no margin.
	QR [][]bool
}
