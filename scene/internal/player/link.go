package player

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"typelane/board"
	"typelane/engine/cell"
	"typelane/persist"
	"typelane/scene/config"
	"typelane/wordfiles"
)

// Link is all that someone else needs to play the same game.
type Link struct {
	// Options has values by key.
	Options map[string]string
	Seed    *uint64
	// List and Track are set unless they are built in. Reading also applies to a built-in list.
	List, Track *Carried
	Reading     wordfiles.Options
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

// fileName is the name made safe, since a stranger may have chosen it.
func (c *Carried) fileName() string {
	return cell.Clip(cell.Clean(strings.NewReplacer("/", " ", `\`, " ").Replace(c.Name)), maxCarriedWidth)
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
		l.notices.Add("The list in this link cannot be read, so ask for a new link. " + WithoutCommands(err.Error()))
		return
	}
	l.pipedWords.add(link.List.Key(), wordfile{link.List.Key(), list, how})
}

func carriedTrack(c *Carried) track { return track{c.Key(), c.fileName(), persist.Text(c.Data)} }

// CopyLink hands the page a link to the game that Start would deal, and calls done. Keys wait for it.
func (d *Dealer) CopyLink(done func(error)) {
	values := d.settings.Values()
	link := Link{Options: d.settings.config.Shared(), Seed: d.seed}
	if link.Seed == nil && values.Once {
		const seeds = 1e6 // few enough to keep the link tidy
		link.Seed = new(rand.Uint64N(seeds))
	}
	d.work.await(func() func() {
		err := d.library.pack(&link, values)
		return func() {
			if err == nil {
				err = d.library.page.Share(link)
			}
			done(forScreen(err))
		}
	})
}

// pack puts into a link the files that its mode takes. It runs in the background.
func (l *Library) pack(link *Link, values config.Values) (err error) {
	mode := modeOf(values)
	if mode.Takes(board.Wordfile) {
		err = l.packList(link, values.Wordfile)
	}
	if err == nil && mode.Takes(board.Track) {
		err = l.packTrack(link, values.TrackName)
	}
	return err
}

func (l *Library) packList(link *Link, key string) error {
	if l.pipedWords.has(key) && l.page.Link != nil {
		link.List, link.Reading = l.page.Link.List, l.page.Link.Reading
		return nil
	}
	source, err := l.wordfiles.Find(key)
	if err != nil {
		return err
	}
	link.Reading = l.readingOf(key, source).options()
	if link.List, err = carry(source.Path); link.List == nil {
		link.Options["wordfile"] = source.Name
	}
	return err
}

func (l *Library) packTrack(link *Link, key string) error {
	if l.pipedTracks.has(key) && l.page.Link != nil {
		link.Track = l.page.Link.Track
		return nil
	}
	source, err := l.findTrack(key)
	if err != nil {
		return err
	}
	if link.Track, err = carry(source.Path); link.Track == nil {
		link.Options["trackName"] = source.Name
	}
	return err
}

// carry reads a file. A built-in one has no path, and need not be carried.
func carry(path string) (*Carried, error) {
	if path == "" {
		return nil, nil
	}
	data, err := os.ReadFile(path)
	return &Carried{filepath.Base(path), data}, err
}
