package player

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/crash"
	"typelane/input"
	"typelane/scene/config"
	"typelane/scene/keeper"
	"typelane/scene/match"
	"typelane/scene/room"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/tracks"
)

// Party is the room that the player hosts, if any.
type Party struct {
	hosting room.Hosting
	dealer  *Dealer
	keys    *input.Bindings
	notices *Notices
	room    *room.Room
	journal *keeper.Journal
}

// Possible reports whether this launch can host.
func (p *Party) Possible() bool { return p.hosting.Listen != nil }

// Open opens a room in the background, and calls done. Keys wait for it.
func (p *Party) Open(done func(error)) {
	backend := p.newBackend()
	p.dealer.work.await(func() func() {
		opened, err := backend.open(p.hosting)
		return func() {
			p.room, p.journal = opened, backend.Journal
			done(err)
		}
	})
}

// OpenNow opens a room and waits for it, as only a launch may.
func (p *Party) OpenNow() (err error) {
	if !p.Possible() {
		return errors.New("this launch has no way to let guests in")
	}
	backend := p.newBackend()
	p.journal = backend.Journal
	p.room, err = backend.open(p.hosting)
	return err
}

// Invitation tells how to join the open room.
func (p *Party) Invitation() room.Invitation { return p.room.Invitation() }

// Lobby seats the player in the open room, and returns their screen. Leaving it closes the room.
func (p *Party) Lobby() engine.Scene {
	return p.room.SeatHost(room.Host{
		Keys: p.keys, Effects: p.dealer.settings.Values().Effects, Notices: p.notices.Unread, Left: p.close,
		Wake: func() { p.dealer.work.post(func() {}) }, Emulator: p.dealer.settings.Emulator(),
	})
}

func (p *Party) close() {
	if p.room != nil {
		p.room.Close()
		p.journal.Close()
		p.room = nil
	}
}

// roomBackend serves a room from a copy of the options, so it needs nothing from the loop.
type roomBackend struct {
	*keeper.Journal
	dealer  *Dealer
	options config.Config
	offer   match.Offer
	// ownWords and ownTrack tell that the first on offer is the host's, and not built in.
	ownWords, ownTrack bool
}

func (p *Party) newBackend() *roomBackend {
	b := &roomBackend{Journal: p.dealer.store.NewJournal(p.dealer.now), dealer: p.dealer, options: *p.dealer.settings.config}
	// What the host has learnt is theirs alone.
	applyOverrides(&b.options, []override{{"practice", "off"}, {"due", "off"}, {"learned", "off"}, {"layout", "qwerty"}, {"emulate", "off"}})
	values, finder := b.options.Values, p.dealer.library
	b.offer = match.Offer{Tracks: tracks.BuiltinNames(), Quiz: values.Once, HostName: values.Player}
	for _, source := range (library.Library{}).Sources() {
		b.offer.Words = append(b.offer.Words, source.Name)
	}
	// With nobody at the host's screen, a list that is only stored in the options was not meant for guests.
	named := func(key string) bool { return !p.hosting.Headless || b.options.FromFlag(key) }
	first := &b.offer.First
	first.Mode = modeOf(values)
	if first.Mode.Solo {
		first.Mode = modeOf(b.options.Defaults())
	}
	switch {
	case finder.givenFor(first.Mode, values.Wordfile):
		b.ownWords, b.offer.Words = true, slices.Insert(b.offer.Words, 0, finder.given.name())
	case named("wordfile"):
		first.Words, b.ownWords = offerOwn(&b.offer.Words, values.Wordfile)
	}
	if named("trackName") {
		first.Track, b.ownTrack = offerOwn(&b.offer.Tracks, values.TrackName)
	}
	return b
}

// offerOwn finds a source among those on offer, or else puts it first, without its folders.
func offerOwn(names *[]string, nameOrPath string) (at int, own bool) {
	if at := slices.Index(*names, nameOrPath); at >= 0 {
		return at, false
	}
	*names = slices.Insert(*names, 0, cell.Clean(filepath.Base(nameOrPath)))
	return 0, true
}

// open first makes sure that the first round can be dealt, since nobody may be there to hear of it later.
func (b *roomBackend) open(hosting room.Hosting) (*room.Room, error) {
	setup, err := b.Prepare(b.offer.First)
	if err == nil {
		_, err = board.Start(b.offer.First.Mode.Name, setup)
	}
	if err != nil {
		return nil, err
	}
	return room.Open(hosting, b, b.offer)
}

// Prepare reads the words and the track of a choice.
func (b *roomBackend) Prepare(choice match.Choice) (game.Setup, error) {
	o := order{config: b.options, seed: rand.Uint64(), startOver: true}
	if b.dealer.seed != nil {
		o.seed = *b.dealer.seed
	}
	ownWords, ownTrack := b.ownWords && choice.Words == 0, b.ownTrack && choice.Track == 0
	words, track := b.offer.Words[choice.Words], b.offer.Tracks[choice.Track]
	// The dealer reads only what is the host's own. A built-in name might find the host's copy there.
	mode := choice.Mode
	if !ownWords {
		mode.From &^= game.Wordfile | game.Passage
	}
	if !ownTrack {
		mode.From &^= game.Track
	}
	setup, dealt := b.dealer.gather(mode, o)
	if choice.Mode.Takes(game.Track) && !ownTrack {
		setup.Track, _ = tracks.Builtin(track)
		setup.TrackFile, setup.TrackName = track, track
		if !choice.Mode.Takes(game.Wordfile) {
			setup.Source = track
		}
	}
	if choice.Mode.Takes(game.Wordfile) && !ownWords && dealt.Err == nil {
		source, _ := library.Library{}.Find(words) // The name is from its own list.
		setup.Source = words
		setup.List, dealt.Err = source.Load(wordfiles.Options{})
	}
	if dealt.Err != nil {
		return setup, dealt.Err
	}
	// Guests' terminals differ from the host's, and none of them may add to a file.
	setup.ASCII, setup.Wordfile = false, ""
	b.dealer.describe(mode, &setup, dealt, o.config.Values)
	setup.Variant = game.Hosted(setup.Variant)
	return setup, nil
}

// Report turns a panic into a notice, since one guest's must not close the room.
func (b *roomBackend) Report(err error) {
	if _, panicked := errors.AsType[crash.Panic](err); panicked {
		err = fmt.Errorf("a guest's game has failed: %.300s", err.Error())
	}
	b.dealer.work.report(err)
}
