package scene

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"typelane/engine"
	"typelane/scene/internal/player"
	"typelane/scene/internal/room"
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

// Host opens a room, and keeps it open until the host leaves. A headless one has no screen: it prints how to join, and
// lasts until ctx ends.
func Host(ctx context.Context, launch Launch) error {
	return runHost(ctx, launch, player.ProcessEnvironment(), engine.Run)
}

func runHost(ctx context.Context, launch Launch, environment player.Environment, run runner) error {
	p := newPlayer(launch, environment)
	err := readInput(p, launch)
	if err == nil {
		err = p.Party.OpenNow()
	}
	if err != nil {
		return cmp.Or(err, closePlayer(p, launch.Err, p.Notices.All))
	}
	if !launch.Hosting.Headless {
		err := run(program(p, p.Party.Lobby()))
		if errors.Is(err, engine.ErrNoTerminal) {
			err = errors.Join(err, errors.New("--headless hosts without one"))
		}
		return cmp.Or(err, closePlayer(p, launch.Err, p.Notices.All))
	}
	write(ctx, launch.Out, invitationText(p.Party.Invitation()))
	for ctx.Err() == nil {
		select {
		case deliver := <-p.Work.Inbox():
			deliver()
		case <-ctx.Done():
		}
		for _, notice := range p.Notices.Unread() {
			write(ctx, launch.Err, "typelane: "+notice+"\n")
		}
		p.Notices.Dismiss()
	}
	return closePlayer(p, launch.Err, p.Notices.Unread)
}

func invitationText(invitation Invitation) string {
	lines := []string{"Room code: " + invitation.Code}
	lines = append(append(lines, invitation.Commands...), invitation.Links...)
	if invitation.Fingerprint != "" {
		lines = append(lines, "Host key: "+invitation.Fingerprint)
	}
	return strings.Join(append(lines, "The first guest leads. Ctrl-C stops."), "\n") + "\n"
}
