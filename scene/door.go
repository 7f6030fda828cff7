package scene

import (
	"strings"

	"typelane/scene/room"
)

type (
	// Guest is somebody who has given the room's code, with their terminal.
	Guest = room.Guest
	// Invitation tells people how to join.
	Invitation = room.Invitation
	// Admit plays with a guest until they leave, ctx ends or the room closes. It has then restored and closed their
	// terminal, and returns a line to leave them with, which may be empty. A guest who is refused gets only that line,
	// and their terminal is not touched. Any number may run at once.
	Admit = room.Admit
	// Hosting is how a launch lets others in. Without Listen it cannot.
	Hosting = room.Hosting
)

func invitationText(invitation Invitation) string {
	lines := []string{"Room code: " + invitation.Code}
	lines = append(append(lines, invitation.Commands...), invitation.Links...)
	if invitation.Fingerprint != "" {
		lines = append(lines, "Host key: "+invitation.Fingerprint)
	}
	return strings.Join(append(lines, "The first guest leads. Ctrl-C stops."), "\n") + "\n"
}
