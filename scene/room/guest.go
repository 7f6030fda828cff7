package room

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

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

// String returns the invitation as lines of plain text.
func (i Invitation) String() string {
	lines := slices.Concat([]string{"Room code: " + i.Code}, i.Commands, i.Links)
	if i.Fingerprint != "" {
		lines = append(lines, "Host key: "+i.Fingerprint)
	}
	return strings.Join(lines, "\n") + "\n"
}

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

// dismissal is a reason to end a visit that the guest is told.
type dismissal string

func (d dismissal) Error() string { return string(d) }

const (
	closed      dismissal = "The host has closed the room. Thanks for playing!"
	locked      dismissal = "The room is locked."
	full        dismissal = "The room is full."
	removed     dismissal = "You were removed from the room."
	nameRemoved dismissal = "A guest of that name was removed from the room."
	replaced    dismissal = "You have taken your seat again from somewhere else."
	unseated    dismissal = "You took no seat in time."
	broken      dismissal = "Something went wrong with your game. Join again to take your seat."
)

// maxTimeUnseated is how long somebody may take to give a name, and to prove that a seat is theirs.
const maxTimeUnseated = 3 * time.Minute

// Admit is the room's Admit.
func (r *Room) Admit(ctx context.Context, guest Guest) (farewell string) {
	ctx, dismiss := context.WithCancelCause(ctx)
	defer dismiss(nil)
	inbox := make(chan func(), 1)
	v := r.newVisit(guest, dismiss, func() {
		select {
		case inbox <- func() {}:
		default:
		}
	})
	if err := r.enter(v); err != nil {
		return err.Error()
	}
	defer func() {
		// The next user of a shared terminal may read the word, so it is left there only while a game depends on it.
		awaited := r.leave(v)
		if s := v.seat.Load(); awaited && guest.Ticket == "" {
			farewell = strings.TrimSpace(fmt.Sprintf("%s To go on with your game, join as %s and give the seat word %s.", farewell, s.name, s.word.text))
		}
	}()
	var err error
	v.claiming.claim, err = r.sit(ctx, v, guest.Name)
	if err != nil && !errors.Is(err, errNoName) {
		return err.Error()
	}
	timer := time.AfterFunc(maxTimeUnseated, func() {
		if v.seat.Load() == nil {
			dismiss(unseated)
		}
	})
	defer timer.Stop()
	v.ctx = ctx
	err = engine.RunOn(ctx, guest.Terminal, engine.Program{Stack: engine.NewStack(v), Inbox: inbox, Theme: func() string { return v.theme }})
	reason, _ := errors.AsType[dismissal](context.Cause(ctx))
	switch {
	case errors.Is(err, engine.ErrNoTerminal):
		return "This terminal cannot show the game."
	case err != nil:
		// The trace names files of the host's, so only the host sees it.
		r.house.Report(err)
		reason = broken
	}
	return string(reason)
}
