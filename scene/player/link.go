package player

import (
	"bytes"
	"path/filepath"
	"strings"

	"typelane/board"
	"typelane/board/game"
	"typelane/board/track"
	"typelane/engine/cell"
	"typelane/persist"
	"typelane/wordfiles"
	"typelane/wordfiles/edit"
	"typelane/wordfiles/tracks"
)

// Links makes the links that share a game, and takes in the one that a page was opened with.
type Links struct {
	work     *Work
	settings *Settings
	notices  *Notices
	library  *Library
	readings *Readings
	dealer   *Dealer
	page     *Page
}

// Offered reports whether the player can share a link, which takes a page.
func (l *Links) Offered() bool { return l.page != nil }

// Link is all that someone else needs to play the same game.
type Link struct {
	// Options has values by key.
	Options map[string]string
	Seed    *uint64
	// List and Track are set unless they are built in.
	List, Track *Carried
	// Reading is for the list, built in or not. In a link of the first release, List is a whole file and Reading picks from it.
	Reading wordfiles.Options
}

// Carried is a file that travels in a link.
type Carried struct {
	Name string
	Data []byte
}

const (
	carriedMark     = " (link)"
	maxCarriedWidth = 60
)

// fileName is the name made safe, since a stranger may have chosen it. A long name keeps its extension, which tells how
// the file is read.
func (c *Carried) fileName() string {
	name := cell.Clean(strings.NewReplacer("/", " ", `\`, " ").Replace(c.Name))
	extension := filepath.Ext(name)
	return cell.Clip(strings.TrimSuffix(name, extension), maxCarriedWidth) + cell.Clip(extension, maxCarriedWidth)
}

// Key is what the options and the records call it. The mark keeps it apart from the player's own files.
func (c *Carried) Key() string {
	name := c.fileName()
	return strings.TrimSuffix(name, filepath.Ext(name)) + carriedMark
}

// receive makes a link's files playable. Like what is piped in, they are never stored.
func (l *Links) receive(link Link) {
	how := reading{flags: link.Reading, remembered: true}
	if track := link.Track; track != nil {
		l.library.tracksInMemory.add(track.Key(), tracks.Track{Name: track.Key(), File: track.fileName(), Text: persist.Text(track.Data)})
	}
	if link.List == nil {
		// The columns that this player chose for a built-in list would make another game of it.
		name := link.Options["wordfile"]
		if source, err := l.library.findWordfile(name); err == nil && source.kind == builtIn {
			l.readings.corrected.Store(name, reading{chosen: link.Reading, remembered: true})
		}
		return
	}
	loaded, err := wordfile{name: link.List.Key(), reading: how}.readOnce(bytes.NewReader(link.List.Data), link.List.fileName())
	if err != nil {
		l.notices.Add("The list in this link cannot be read, so ask for a new link. " + forScreen(err).Error())
		return
	}
	l.library.wordsInMemory.add(link.List.Key(), loaded)
}

// Copy hands the page a link to the game that Start would deal, and calls done. Keys wait for it.
func (l *Links) Copy(done func(error)) {
	link := Link{Options: l.settings.config.Shared(), Seed: l.dealer.seed}
	o := order{config: *l.settings.config}
	if link.Seed == nil && o.config.IsQuiz() {
		const seeds = 1e6 // few enough to keep the link tidy
		link.Seed = new(l.dealer.random() % seeds)
	}
	if link.Seed != nil {
		o.seed = *link.Seed
	}
	l.work.await(func() func() {
		err := l.pack(&link, o)
		return func() {
			if err == nil {
				err = l.page.Share(link)
			}
			done(forScreen(err))
		}
	})
}

// pack puts into a link what its game is made from. Whoever gets a link can read all of it, so it holds no file as the
// player wrote it, but only what is played. It runs in the background.
func (l *Links) pack(link *Link, o order) error {
	mode := l.dealer.modeFor(o.config.Values)
	setup, dealt := l.dealer.gather(mode, o)
	if dealt.Err != nil {
		return dealt.Err
	}
	if mode.Takes(game.Track) {
		if source, _ := l.library.findTrack(o.config.TrackName); source.kind == builtIn {
			link.Options["trackName"] = source.name
		} else {
			link.Track = &Carried{Name: filepath.Base(setup.TrackFile), Data: []byte(track.WithoutComments(setup.Track))}
		}
	}
	if dealt.List == nil {
		return nil
	}
	if source, _ := l.library.findWordfile(dealt.Wordfile); source.kind == builtIn {
		link.Options["wordfile"], link.Reading = dealt.loaded.name, dealt.loaded.reading.options()
		return nil
	}
	played, err := board.Played(mode.Name, setup)
	if err != nil {
		return err
	}
	// The part has no style of marking, which travels in the reading instead. Otherwise the parts of an answer would be
	// written out as further answers, and a reversed game would take "dog" for the prompt "dog, hound".
	part, write, extension := dealt.List.Part(played), edit.Convert, ".txt"
	if part.HasOptions() && mode.Format == game.Quiz {
		write, extension = edit.Gift, edit.GiftExtension
	}
	link.List = &Carried{Name: strings.TrimSuffix(dealt.loaded.name, carriedMark) + extension}
	link.Reading = wordfiles.Options{Marking: dealt.List.Marking}
	link.List.Data, _, err = write(part, link.List.fileName())
	return err
}
