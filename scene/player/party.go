package player

import (
	"cmp"
	"errors"

	"typelane/engine"
	"typelane/input"
	"typelane/scene/match"
	"typelane/scene/room"
)

// Party is the room that the player hosts, if any.
type Party struct {
	hosting room.Hosting
	dealer  *Dealer
	keys    *input.Bindings
	notices *Notices
	room    *room.Room
	backend *roomBackend
}

// Possible reports whether this launch can host.
func (p *Party) Possible() bool { return p.hosting.Listen != nil }

// Open opens a room in the background, and calls done. Keys wait for it.
func (p *Party) Open(done func(error)) {
	backend := p.newBackend()
	p.dealer.work.await(func() func() {
		opened, err := backend.open(p.hosting)
		return func() {
			p.room, p.backend = opened, backend
			done(err)
		}
	})
}

// OpenNow opens a room and waits for it, as only a launch may.
func (p *Party) OpenNow() (err error) {
	if !p.Possible() {
		return errors.New("this launch has no way to let guests in")
	}
	p.backend = p.newBackend()
	p.room, err = p.backend.open(p.hosting)
	return err
}

// Invitation tells how to join the open room.
func (p *Party) Invitation() room.Invitation { return p.room.Invitation() }

// Lobby seats the player in the open room, and returns their screen. Leaving it closes the room.
func (p *Party) Lobby(desk room.Desk) engine.Scene {
	return p.room.SeatHost(room.Host{
		Keys: p.keys, Effects: p.dealer.settings.Values().Effects, Notices: p.notices.Unread, Left: p.close, Desk: desk,
		Wake: func() { p.dealer.work.post(func() {}) }, Emulator: p.dealer.settings.Emulator(),
	})
}

// Offer returns what the open room was opened with.
func (p *Party) Offer() match.Offer { return p.backend.offer }

// Preview deals the game of a choice in the background, only to show what it would be, and calls done.
func (p *Party) Preview(choice match.Choice, done func(Dealt)) {
	backend := p.backend
	backend.secrecy.Store(new(p.dealer.saves.secrecy()))
	p.dealer.work.start(func() func() {
		dealt := backend.preview(choice)
		return func() { done(dealt) }
	})
}

// Browse has the host's screens of lists go by a choice. What is selected on them is not stored, and Selected returns it.
func (p *Party) Browse(choice match.Choice) {
	options := p.dealer.settings.config
	_ = options.BeginVisit(choice.Mode.Name) // The name of a mode is always valid.
	applyOverrides(options, []override{{"wordfile", cmp.Or(choice.Words.Own, choice.Words.Name)}})
}

// Selected returns the wordfile that is selected, as a room names it.
func (p *Party) Selected() match.Source { return ownSource(p.dealer.settings.Values().Wordfile) }

func (p *Party) close() {
	if p.room != nil {
		p.room.Close()
		p.backend.Close()
		p.room = nil
	}
}
