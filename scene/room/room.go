// Package room has the screens of a hosted game, and shows them on each guest's terminal. The rules are in package match.
package room

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"typelane/board/game"
	"typelane/board/keyboard"
	"typelane/engine"
	"typelane/engine/ui"
	"typelane/input"
	"typelane/scene/match"
)

// Guest is somebody who has given the room's code, with their terminal.
type Guest struct {
	Terminal engine.Terminal
	// Name is as they gave it, and may be anything. If it is empty they are asked.
	Name string
	// Ticket, if it is not empty, is a secret by which the same guest is known again.
	Ticket string
	// Ping reports whether the connection still works, within a few seconds. It may be nil.
	Ping func(ctx context.Context) bool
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
	// Class is the path of a list of names, which are then the only ones that guests can have.
	Class string
}

// Room is a match that guests can join.
type Room struct {
	match  *match.Match
	offer  *match.Offer
	report func(error)
	// opened is closed once the two fields below it are set.
	opened        chan struct{}
	invitation    Invitation
	stopListening func()
}

// Open starts a match, and lets guests in.
func Open(hosting Hosting, backend match.Backend, offer match.Offer) (*Room, error) {
	r := &Room{match: match.Start(backend, offer, hosting.MaxPlayers), offer: &offer, report: backend.Report, opened: make(chan struct{})}
	defer close(r.opened)
	var err error
	r.invitation, r.stopListening, err = hosting.Listen(r.admit)
	if err != nil {
		r.match.Close()
		return nil, err
	}
	return r, nil
}

// Invitation tells how to join.
func (r *Room) Invitation() Invitation { return r.invitation }

// Close records what has been played, tells the guests, and returns when all have gone.
func (r *Room) Close() {
	r.match.Close()
	r.stopListening()
}

// Host is what the host's own screen needs from their launch.
type Host struct {
	Keys    *input.Bindings
	Effects string
	// Emulator is for their typing games. A guest has none.
	Emulator keyboard.Emulator
	// Wake has their loop draw again. Any goroutine may call it.
	Wake func()
	// Notices returns what only the host is told, the oldest first.
	Notices func() []string
	// Left is called when they stop hosting.
	Left func()
	Desk
}

// Desk is how the host's lobby gets at their files. It is used on their loop.
type Desk struct {
	// Check calls done with all that Ready? would tell of a choice.
	Check func(choice match.Choice, done func(Check))
	// Lists returns the screen on which the host picks any of their lists.
	Lists func(choice match.Choice, picked func(match.Source)) engine.Scene
	// Columns returns the screen that shows how one of those is read.
	Columns func(choice match.Choice, left func()) engine.Scene
}

// Check is what the host should know before a round starts.
type Check struct {
	// Size counts the questions of a quiz, and Columns tells what a header's columns are used for. Either may be empty.
	Size, Columns string
	// Notes has whatever is doubtful, left out or changed.
	Notes []string
	// Failed tells that the round cannot start, for the reason in Notes.
	Failed bool
	// HasColumns tells that the words are from a file of the host's, whose reading they can correct.
	HasColumns bool
}

// SeatHost seats the host, and returns their screen.
func (r *Room) SeatHost(host Host) engine.Scene {
	visit := r.match.EnterAsHost(host.Wake)
	return newRouter(&visitor{Visit: visit, room: r, host: &host, keys: ui.Keys{Bindings: host.Keys}}, nil)
}

// maxTimeUnseated is how long somebody may take to give a name, and to prove that a seat is theirs.
const maxTimeUnseated = 3 * time.Minute

const errUnseated match.Dismissal = "You took no seat in time."

// admit is the room's Admit.
func (r *Room) admit(ctx context.Context, guest Guest) (farewell string) {
	<-r.opened
	ctx, dismiss := context.WithCancelCause(ctx)
	defer dismiss(nil)
	inbox := make(chan func(), 1)
	wake := func() {
		select {
		case inbox <- func() {}:
		default:
		}
	}
	visit, err := r.match.Enter(match.Connection{Ticket: guest.Ticket, Ping: guest.Ping, Wake: wake, Dismiss: dismiss}, guest.Name)
	if err != nil {
		return err.Error()
	}
	defer func() {
		// The next user of a shared terminal may read the word, so it is left there only while a game depends on it.
		stillPlaying := visit.Leave(ctx.Err() != nil)
		if stillPlaying && guest.Ticket == "" {
			farewell = strings.TrimSpace(fmt.Sprintf("%s To go on with your game, join as %s and give the seat word %s.",
				farewell, visit.Seat().Name, visit.SeatWord()))
		}
	}()
	v := &visitor{Visit: visit, room: r, keys: ui.Keys{Bindings: game.NewBindings()}}
	door := newDoor(ctx, v)
	screens := newRouter(v, door)
	door.submit(guest.Name)
	if reason, refused := errors.AsType[match.Dismissal](door.refusal); refused {
		return string(reason)
	}
	timer := time.AfterFunc(maxTimeUnseated, func() {
		if visit.Seat() == nil {
			dismiss(errUnseated)
		}
	})
	defer timer.Stop()
	err = engine.RunOn(ctx, guest.Terminal, engine.Program{Stack: engine.NewStack(screens), Inbox: inbox, Theme: v.theme})
	switch {
	case errors.Is(err, engine.ErrNoTerminal):
		return "This terminal cannot show the game."
	case err != nil:
		r.report(err) // The trace names files of the host's, so only the host sees it.
		return "Something went wrong with your game. Join again to take your seat."
	}
	reason, _ := errors.AsType[match.Dismissal](context.Cause(ctx))
	return string(reason)
}
