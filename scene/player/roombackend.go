package player

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync/atomic"

	"typelane/board"
	"typelane/board/deck"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/engine/crash"
	"typelane/scene/config"
	"typelane/scene/keeper"
	"typelane/scene/match"
	"typelane/scene/room"
	"typelane/wordfiles"
	"typelane/wordfiles/library"
	"typelane/wordfiles/tracks"
)

// roomBackend serves a room from a copy of the options, so it needs nothing from the loop.
type roomBackend struct {
	*keeper.Journal
	dealer  *Dealer
	options config.Config
	offer   match.Offer
	// secrecy tells of the quizzes that are saved on this computer. The loop renews it, since the host may give one up.
	secrecy atomic.Pointer[func() Secrecy]
}

func (p *Party) newBackend() *roomBackend {
	b := &roomBackend{Journal: p.dealer.store.NewJournal(p.dealer.now), dealer: p.dealer, options: *p.dealer.settings.config}
	b.secrecy.Store(new(p.dealer.saves.secrecy()))
	// What the host has learnt is theirs alone.
	applyOverrides(&b.options, []override{{"practice", "off"}, {"due", "off"}, {"learned", "off"}, {"layout", "qwerty"}, {"emulate", "off"}})
	values, finder := b.options.Values, p.dealer.library
	b.offer = match.Offer{HostName: values.Player, Headless: p.hosting.Headless, Seeded: p.dealer.seed != nil}
	for _, source := range (library.Library{}).Sources() {
		b.offer.Words = append(b.offer.Words, match.Source{Name: source.Name})
	}
	for _, name := range tracks.BuiltinNames() {
		b.offer.Tracks = append(b.offer.Tracks, match.Source{Name: name})
	}
	first := &b.offer.First
	first.Mode, first.Words, first.Track = p.dealer.modeFor(values), b.offer.Words[0], b.offer.Tracks[0]
	if first.Mode.Solo {
		first.Mode = modeOf(b.options.Defaults())
	}
	first.Once = values.Once && first.Mode.Takes(game.Wordfile) && first.Mode.Format != game.Quiz && first.Mode.Format != game.Sprint
	// With nobody at the host's screen, a list that is only stored in the options was not meant for guests.
	named := func(key string) bool { return !p.hosting.Headless || b.options.FromFlag(key) }
	switch {
	case finder.givenFor(first.Mode, values.Wordfile):
		first.Words = match.Source{Name: finder.given.name(), Own: values.Wordfile}
		b.offer.Words = slices.Insert(b.offer.Words, 0, first.Words)
	case named("wordfile"):
		first.Words = offerOwn(&b.offer.Words, values.Wordfile)
	}
	if named("trackName") {
		first.Track = offerOwn(&b.offer.Tracks, values.TrackName)
	}
	return b
}

// ownSource names one of the host's files without its folders.
func ownSource(nameOrPath string) match.Source {
	return match.Source{Name: cell.Clean(filepath.Base(nameOrPath)), Own: nameOrPath}
}

// offerOwn finds a source among those on offer, or else puts it first.
func offerOwn(offered *[]match.Source, nameOrPath string) match.Source {
	if builtIn := (match.Source{Name: nameOrPath}); slices.Contains(*offered, builtIn) {
		return builtIn
	}
	*offered = slices.Insert(*offered, 0, ownSource(nameOrPath))
	return (*offered)[0]
}

// open first makes sure that the first round can be dealt, since nobody may be there to hear of it later.
func (b *roomBackend) open(hosting room.Hosting) (_ *room.Room, err error) {
	if hosting.Class != "" {
		b.offer.Class, err = b.dealer.readings.class(hosting.Class)
	}
	if err == nil && len(b.offer.Class) > hosting.MaxPlayers {
		err = fmt.Errorf("%s has %d names, and the room holds %d; raise --max-players", hosting.Class, len(b.offer.Class), hosting.MaxPlayers)
	}
	if err == nil {
		err = b.preview(b.offer.First).Err
	}
	if err != nil {
		return nil, err
	}
	return room.Open(hosting, b, b.offer)
}

// orderFor returns the options of a choice. They are overridden only where it differs from the first, since a flag's
// value does not always count as a stored one does.
func (b *roomBackend) orderFor(choice match.Choice) order {
	o := order{config: b.options, seed: b.dealer.newSeed(), startOver: true}
	if choice.Mode.Name != b.offer.First.Mode.Name {
		applyOverrides(&o.config, []override{{"mode", choice.Mode.Name}})
	}
	if o.config.Once && !choice.IsQuiz() {
		applyOverrides(&o.config, []override{{"once", "off"}})
	}
	if own := choice.Words.Own; own != "" && own != o.config.Wordfile {
		applyOverrides(&o.config, []override{{"wordfile", own}})
	}
	// The lobby may be on a projector.
	o.secrecy = func() Secrecy { return Secrecy{next: choice.IsQuiz()} }
	return o
}

// Prepare reads the words and the track of a choice.
func (b *roomBackend) Prepare(choice match.Choice) (game.Setup, error) {
	setup, dealt := b.gather(choice, b.orderFor(choice))
	return setup, dealt.Err
}

func (b *roomBackend) preview(choice match.Choice) Dealt {
	o := b.orderFor(choice)
	setup, dealt := b.gather(choice, o)
	if dealt.Err == nil {
		dealt.Game, dealt.Err = board.Start(choice.Mode.Name, setup)
	}
	b.dealer.addPreview(&dealt, o)
	return dealt
}

func (b *roomBackend) gather(choice match.Choice, o order) (game.Setup, Dealt) {
	words, track := choice.Words, choice.Track
	// The dealer reads only what is the host's own. A built-in name might find the host's copy there.
	mode := choice.Mode
	if words.Own == "" {
		mode.From &^= game.Wordfile | game.Passage
	}
	if track.Own == "" {
		mode.From &^= game.Track
	}
	setup, dealt := b.dealer.gather(mode, o)
	if choice.Mode.Takes(game.Track) && track.Own == "" {
		setup.Track, _ = tracks.Builtin(track.Name)
		setup.TrackFile, setup.TrackName = track.Name, track.Name
		if !choice.Mode.Takes(game.Wordfile) {
			setup.Source = track.Name
		}
	}
	if choice.Mode.Takes(game.Wordfile) && words.Own == "" && dealt.Err == nil {
		source, _ := library.Library{}.Find(words.Name) // The name is from its own list.
		setup.Source = words.Name
		setup.List, dealt.Err = source.Load(wordfiles.Options{})
	}
	// A quiz may be hosted all the same, since a teacher may have left their own try at it unfinished.
	if dealt.Err == nil && !choice.IsQuiz() && setup.List != nil && !deck.AllCopied(setup.List) &&
		(*b.secrecy.Load())().For(cmp.Or(words.Own, words.Name)).IsSaved() {
		dealt.Err = ErrQuizSaved
	}
	if dealt.Err != nil {
		return setup, dealt
	}
	// Guests' terminals differ from the host's, and none of them may add to a file.
	setup.ASCII, setup.Wordfile = false, ""
	b.dealer.describe(mode, &setup, dealt, o.config.Values)
	setup.Variant, dealt.List = game.Hosted(setup.Variant), setup.List
	return setup, dealt
}

// Report turns a panic into a notice, since one guest's must not close the room.
func (b *roomBackend) Report(err error) {
	if _, panicked := errors.AsType[crash.Panic](err); panicked {
		err = fmt.Errorf("a guest's game has failed: %.300s", err.Error())
	}
	b.dealer.work.report(err)
}
