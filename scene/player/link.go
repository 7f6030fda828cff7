package player

import (
	"bytes"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"typelane/wordfiles/tracks"

	"typelane/board/game"
	"typelane/board/track"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/persist"
	"typelane/wordfiles"
)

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
func (l *Library) receive(link Link) {
	how := reading{flags: link.Reading, remembered: true}
	if track := link.Track; track != nil {
		l.pipedTracks.add(track.Key(), carriedTrack(track))
	}
	if link.List == nil {
		// The columns that this player chose for a built-in list would make another game of it.
		name := link.Options["wordfile"]
		if source, err := l.wordfiles.Find(name); err == nil && source.Path == "" {
			l.corrected.Store(name, reading{chosen: link.Reading, remembered: true})
		}
		return
	}
	list, err := wordfiles.Read(bytes.NewReader(link.List.Data), link.List.fileName(), link.Reading)
	if err != nil {
		l.notices.Add("The list in this link cannot be read, so ask for a new link. " + forScreen(err).Error())
		return
	}
	l.pipedWords.add(link.List.Key(), wordfile{link.List.Key(), list, how})
}

func carriedTrack(c *Carried) tracks.Track {
	return tracks.Track{Name: c.Key(), File: c.fileName(), Text: persist.Text(c.Data)}
}

// CopyLink hands the page a link to the game that Start would deal, and calls done. Keys wait for it.
func (d *Dealer) CopyLink(done func(error)) {
	link := Link{Options: d.settings.config.Shared(), Seed: d.seed}
	o := order{config: *d.settings.config}
	if link.Seed == nil && o.config.Once {
		const seeds = 1e6 // few enough to keep the link tidy
		link.Seed = new(rand.Uint64N(seeds))
	}
	if link.Seed != nil {
		o.seed = *link.Seed
	}
	d.work.await(func() func() {
		err := d.pack(&link, o)
		return func() {
			if err == nil {
				err = d.library.page.Share(link)
			}
			done(forScreen(err))
		}
	})
}

// pack puts into a link what its game is made from. Whoever gets a link can read all of it, so it holds no file as the
// player wrote it, but only what is played. It runs in the background.
func (d *Dealer) pack(link *Link, o order) error {
	mode := modeOf(o.config.Values)
	setup, dealt := d.gather(mode, o)
	if dealt.Err != nil {
		return dealt.Err
	}
	if mode.Takes(game.Track) {
		d.library.packTrack(link, o.config.TrackName, setup)
	}
	if dealt.List == nil {
		return nil
	}
	if d.library.isBuiltinList(dealt.Wordfile) {
		link.Options["wordfile"], link.Reading = dealt.loaded.name, dealt.loaded.reading.options()
		return nil
	}
	played, err := board.Played(mode.Name, setup)
	if err != nil {
		return err
	}
	link.List = &Carried{Name: strings.TrimSuffix(dealt.loaded.name, carriedMark) + ".txt"}
	link.List.Data, link.Reading, err = dealt.List.Native(link.List.fileName(), played)
	return err
}

func (l *Library) isBuiltinList(key string) bool {
	source, err := l.wordfiles.Find(key)
	return err == nil && source.Path == "" && !l.pipedWords.has(key)
}

func (l *Library) packTrack(link *Link, key string, setup game.Setup) {
	if source, err := l.findTrack(key); err == nil && source.Path == "" {
		link.Options["trackName"] = source.Name
		return
	}
	link.Track = &Carried{Name: filepath.Base(setup.TrackFile), Data: []byte(track.WithoutComments(setup.Track))}
}
