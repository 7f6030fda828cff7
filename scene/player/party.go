package player

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"typelane/board/game"
	"typelane/input"
	"typelane/wordfiles/tracks"

	"typelane/board"
	"typelane/engine"
	"typelane/engine/cell"
	"typelane/engine/crash"
	"typelane/scene/config"
	"typelane/scene/keeper"
	"typelane/scene/room"
	"typelane/wordfiles"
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
	house := p.newHouse()
	p.dealer.work.await(func() func() {
		opened, err := house.open(p.hosting)
		return func() {
			p.room, p.journal = opened, house.journal
			done(err)
		}
	})
}

// OpenNow is Open for the launch.
func (p *Party) OpenNow() (err error) {
	if !p.Possible() {
		return errors.New("this launch has no way to let guests in")
	}
	house := p.newHouse()
	p.journal = house.journal
	p.room, err = house.open(p.hosting)
	return err
}

// Invitation tells how to join the open room.
func (p *Party) Invitation() room.Invitation { return p.room.Invitation() }

// Lobby seats the player in the open room, and returns their screen. Leaving it closes the room.
func (p *Party) Lobby() engine.Scene {
	return p.room.SeatHost(room.Host{
		Keys: p.keys, Effects: p.dealer.settings.Values().Effects, Notices: p.notices.Unread, Left: p.close,
		Wake: func() { p.dealer.work.post(func() {}) },
	})
}

func (p *Party) close() {
	if p.room != nil {
		p.room.Close()
		p.journal.Close()
		p.room = nil
	}
}

// house serves a room from a copy of the options, so it needs nothing from the loop.
type house struct {
	dealer  *Dealer
	notices *Notices
	journal *keeper.Journal
	options config.Config
	offer   room.Offer
	// ownWords and ownTrack tell that the first on offer is the host's, and not built in.
	ownWords, ownTrack bool
}

func (p *Party) newHouse() *house {
	h := &house{dealer: p.dealer, notices: p.notices, journal: p.dealer.store.NewJournal(), options: *p.dealer.settings.config}
	// What the host has learnt is theirs alone.
	applyOverrides(&h.options, []override{{"practice", "off"}, {"due", "off"}})
	values, library := h.options.Values, p.dealer.library
	h.offer = room.Offer{Tracks: tracks.BuiltinNames(), Quiz: values.Once, HostName: values.Player}
	for _, source := range (wordfiles.Library{}).Sources() {
		h.offer.Words = append(h.offer.Words, source.Name)
	}
	// With nobody at the host's screen, a list that is only stored in the options was not meant for guests.
	named := func(key string) bool { return !p.hosting.Headless || h.options.FromFlag(key) }
	first := &h.offer.First
	first.Mode = modeOf(values)
	switch {
	case library.givenFor(first.Mode, values.Wordfile):
		h.ownWords, h.offer.Words = true, slices.Insert(h.offer.Words, 0, library.given.name())
	case named("wordfile"):
		first.Words, h.ownWords = offerOwn(&h.offer.Words, values.Wordfile)
	}
	if named("trackName") {
		first.Track, h.ownTrack = offerOwn(&h.offer.Tracks, values.TrackName)
	}
	return h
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
func (h *house) open(hosting room.Hosting) (*room.Room, error) {
	setup, err := h.Prepare(h.offer.First)
	if err == nil {
		_, err = board.Start(h.offer.First.Mode.Name, setup)
	}
	if err != nil {
		return nil, err
	}
	return room.Open(hosting, h, h.offer)
}

func (h *house) Prepare(choice room.Choice) (game.Setup, error) {
	o := order{config: h.options, seed: rand.Uint64(), startOver: true, progress: func(int64, int64) {}}
	if h.dealer.seed != nil {
		o.seed = *h.dealer.seed
	}
	ownWords, ownTrack := h.ownWords && choice.Words == 0, h.ownTrack && choice.Track == 0
	words, track := h.offer.Words[choice.Words], h.offer.Tracks[choice.Track]
	// The dealer reads only what is the host's own. A built-in name might find the host's copy there.
	mode := choice.Mode
	if !ownWords {
		mode.From &^= game.Wordfile | game.Passage
	}
	if !ownTrack {
		mode.From &^= game.Track
	}
	setup, dealt := game.Setup{Options: o.config.Options, Seed: o.seed}, Dealt{}
	if mode.From != 0 {
		setup, dealt = h.dealer.gather(mode, o)
	}
	if choice.Mode.Takes(game.Track) && !ownTrack {
		setup.Track, _ = tracks.Builtin(track)
		setup.TrackFile, setup.TrackName = track, track
		if !choice.Mode.Takes(game.Wordfile) {
			setup.Source = track
		}
	}
	if choice.Mode.Takes(game.Wordfile) && !ownWords && dealt.Err == nil {
		source, _ := wordfiles.Library{}.Find(words) // the name is from its own list
		setup.Source = words
		setup.List, dealt.Err = source.Load(wordfiles.Options{})
	}
	if dealt.Err != nil {
		return setup, dealt.Err
	}
	// Guests' terminals differ from the host's, and none of them may add to a file.
	setup.ASCII, setup.Wordfile = false, ""
	h.dealer.describe(mode, &setup, dealt, o.config.Values)
	setup.Variant = game.Hosted(setup.Variant)
	return setup, nil
}

func (h *house) Checkpoint(game *board.Game, player string) {
	h.journal.Checkpoint(game, player, h.dealer.now())
}

func (h *house) Record(game *board.Game, player string, abandoned bool) {
	h.journal.Record(game, player, h.dealer.now(), abandoned)
}

func (h *house) Wait() { h.journal.Wait() }

// Report turns a panic into a notice, since one guest's must not end the evening.
func (h *house) Report(err error) {
	if _, panicked := errors.AsType[crash.Panic](err); panicked {
		err = fmt.Errorf("a guest's game has failed: %.300s", err.Error())
	}
	h.notices.report(err)
}
