package player

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"typelane/board"
	"typelane/board/game"
	"typelane/engine/cell"
	"typelane/wordfiles/library"
	"typelane/wordfiles/tracks"
)

const (
	maxSamples     = 12
	maxSampleWidth = 50
	maxPreviewRows = 34
)

// Catalogs lists the wordfiles and the tracks, and selects the one that the player chooses.
type Catalogs struct {
	work     *Work
	settings *Settings
	saves    *Saves
	library  *Library
	readings *Readings
}

// Catalog is the wordfiles or the tracks, for choosing among. It lists them first, and then reads one after another in
// the background, to learn the facts F about each.
type Catalog[F any] struct {
	// Items is empty until the folders have been listed. Keys wait for that.
	Items []Item[F]

	work     *Work
	describe func(key string) (F, error)
	// focus is the item to read next.
	focus atomic.Int64
	stop  context.CancelFunc
}

// Item is one wordfile or track.
type Item[F any] struct {
	// Key is what the options call it. Origin says where a wordfile comes from.
	Key, Origin string
	// ByPath tells that it is on the list only because the options name it.
	ByPath bool
	// Read tells that Facts, or else Err, has been filled in.
	Read  bool
	Facts F
	Err   error
}

// Broken reports whether the item is known to be unplayable.
func (i Item[F]) Broken() bool {
	return i.Err != nil && !errors.Is(i.Err, errUnreadPipe) && QuestionIn(i.Err) == nil
}

// Own reports whether it is in the player's folder, and so can be renamed or deleted.
func (i Item[F]) Own() bool { return i.Origin == library.OriginYours }

// WordfileFacts describes a wordfile.
type WordfileFacts struct {
	Title          string
	Samples        []string
	Entries, Notes int
}

// TrackFacts describes a track. Rows has its first rows after the opening corridor.
type TrackFacts struct {
	Description string
	Endless     bool
	Warnings    []string
	Rows        [][]byte
}

// Wordfiles opens a catalog of the wordfiles. It calls listed with the number of items and the place of the one
// with a key, or else of the selected one.
func (cs *Catalogs) Wordfiles(key string, listed func(count, selected int)) *Catalog[WordfileFacts] {
	c, secrecy := &Catalog[WordfileFacts]{work: cs.work}, sync.OnceValue(cs.saves.secrecy())
	c.describe = func(key string) (WordfileFacts, error) { return cs.describeWordfile(key, secrecy()) }
	named := []string{cs.library.launchWordfile, cs.settings.Values().Wordfile}
	if cs.library.launchWordfileGone {
		named = named[1:]
	}
	if key != "" {
		named = append(named, key)
	}
	c.open(named, listed, func() (items []Item[WordfileFacts]) {
		for _, source := range cs.library.wordfiles.Sources() {
			items = append(items, Item[WordfileFacts]{Key: source.Name, Origin: source.Origin})
		}
		return items
	})
	return c
}

// Tracks is Wordfiles for the tracks.
func (cs *Catalogs) Tracks(listed func(count, selected int)) *Catalog[TrackFacts] {
	values := cs.settings.Values()
	c := &Catalog[TrackFacts]{work: cs.work}
	c.describe = func(key string) (TrackFacts, error) { return cs.describeTrack(key, values.Options) }
	c.open([]string{values.TrackName}, listed, func() (items []Item[TrackFacts]) {
		for _, source := range tracks.In(cs.library.dirs).List() {
			items = append(items, Item[TrackFacts]{Key: source.Name})
		}
		return items
	})
	return c
}

// open lists the items, and starts reading them. The keys in named are listed even if they are paths or their files
// have gone, and the last of them is the selected one.
func (c *Catalog[F]) open(named []string, listed func(count, selected int), list func() []Item[F]) {
	ctx, stop := context.WithCancel(c.work.open)
	c.stop = stop
	c.work.await(func() func() {
		items, selected := list(), 0
		for _, key := range named {
			selected = slices.IndexFunc(items, func(item Item[F]) bool { return item.Key == key })
			if selected < 0 {
				items, selected = slices.Insert(items, 0, Item[F]{Key: key, Origin: library.OriginFile, ByPath: true}), 0
			}
		}
		return func() {
			c.Items = slices.Clone(items)
			c.Focus(selected)
			listed(len(items), selected)
			c.work.start(func() func() {
				c.readAll(ctx, items)
				return func() {}
			})
		}
	})
}

// readAll runs in the background, on its own copy of the items.
func (c *Catalog[F]) readAll(ctx context.Context, items []Item[F]) {
	for range items {
		if ctx.Err() != nil {
			return
		}
		i := int(c.focus.Load())
		for items[i].Read {
			i = (i + 1) % len(items)
		}
		items[i].Read = true
		c.work.post(c.read(i, items[i].Key))
	}
}

// read describes an item, and returns a function that fills it in on the loop.
func (c *Catalog[F]) read(i int, key string) func() {
	facts, err := c.describe(key)
	return func() { c.Items[i].Read, c.Items[i].Facts, c.Items[i].Err = true, facts, err }
}

// Focus has an item read next.
func (c *Catalog[F]) Focus(i int) { c.focus.Store(int64(i)) }

// IfPlayable calls do with an item's key, unless the item is broken. If it has yet to be read, keys wait for that.
func (c *Catalog[F]) IfPlayable(i int, do func(key string)) {
	key := c.Items[i].Key
	decide := func() {
		if !c.Items[i].Broken() {
			do(key)
		}
	}
	if c.Items[i].Read {
		decide()
		return
	}
	c.work.await(func() func() {
		fill := c.read(i, key)
		return func() {
			fill()
			decide()
		}
	})
}

// Close stops the reading.
func (c *Catalog[F]) Close() { c.stop() }

func (cs *Catalogs) describeWordfile(key string, secrecy Secrecy) (WordfileFacts, error) {
	loaded, err := cs.readings.load(key, forList, nil)
	if err != nil {
		return WordfileFacts{}, TowardsColumns(secrecy.Failure(err))
	}
	list := loaded.list
	// The texts are cloned so that they do not keep the whole list in memory.
	facts := WordfileFacts{Title: strings.Clone(list.Title), Entries: list.Len(), Notes: len(list.Notes)}
	step, seen := max(list.Len()/maxSamples, 1), 0
	for entry := range list.All() {
		seen++
		if seen%step != 0 {
			continue
		}
		sample := secrecy.card(entry, sideOf(loaded.reading.options())).brief()
		facts.Samples = append(facts.Samples, strings.Clone(cell.Clip(sample, maxSampleWidth)))
	}
	return facts, nil
}

func (cs *Catalogs) describeTrack(key string, options game.Options) (TrackFacts, error) {
	loaded, err := cs.library.loadTrack(key, forList)
	if err != nil {
		return TrackFacts{}, err
	}
	preview, err := board.PreviewTrack(game.Setup{Options: options, Seed: 1, Track: loaded.Text, TrackFile: filepath.Base(loaded.File)})
	if err != nil {
		return TrackFacts{}, err
	}
	facts := TrackFacts{Description: preview.Description, Endless: preview.Endless, Warnings: preview.Warnings}
	// Every track opens with the same corridor, so the preview starts at the corridor's last row.
	seen := 0
	for row := range preview.Rows {
		seen++
		if seen >= options.StartRows {
			facts.Rows = append(facts.Rows, slices.Clone(row))
		}
		if len(facts.Rows) == maxPreviewRows {
			break
		}
	}
	return facts, nil
}
