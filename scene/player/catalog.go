package player

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"typelane/board"
	"typelane/board/game"
	"typelane/board/learn"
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
	decks    *decks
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
	Group       library.Group
	// ByPath tells that it is on the list only because the options or the records name it.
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
	// HasCards tells that some answers are hidden. Cards counts those on the side that the options ask, once the player has
	// begun any list.
	HasCards bool
	Cards    learn.Census
}

// TrackFacts describes a track. Rows has its first rows after the opening corridor.
type TrackFacts struct {
	Description string
	Endless     bool
	Warnings    []string
	Rows        [][]byte
}

// Wordfiles opens a catalog of the wordfiles, in the order of their groups. It calls listed with the catalog
// and the place of the one with a key, or else of the selected one.
func (cs *Catalogs) Wordfiles(key string, listed func(c *Catalog[WordfileFacts], selected int)) *Catalog[WordfileFacts] {
	c, list := cs.wordfiles(key)
	c.open(listed, list)
	return c
}

// Decks is Wordfiles for the lists that have cards. Those that have been begun come first, in no group, and the most due
// at the top. To know that, it reads the lists before it calls listed.
func (cs *Catalogs) Decks(key string, listed func(c *Catalog[WordfileFacts], selected int)) *Catalog[WordfileFacts] {
	c, list := cs.wordfiles(key)
	c.open(listed, func() (decks []Item[WordfileFacts], selected int) {
		all, at := list()
		for _, item := range all {
			if item.Group == library.Words || item.Group == library.Code {
				continue
			}
			item.Read = true
			item.Facts, item.Err = c.describe(item.Key)
			if item.Facts.Cards.Begun() {
				item.Group = library.Ungrouped
			}
			if item.Facts.HasCards || QuestionIn(item.Err) != nil {
				decks = append(decks, item)
			}
		}
		urgency := func(item Item[WordfileFacts]) int {
			if !item.Facts.Cards.Begun() {
				return -1
			}
			return item.Facts.Cards.Due
		}
		slices.SortStableFunc(decks, func(a, b Item[WordfileFacts]) int {
			return cmp.Or(cmp.Compare(a.Group, b.Group), urgency(b)-urgency(a))
		})
		return decks, max(placeOf(decks, all[at].Key), 0)
	})
	return c
}

// wordfiles returns a catalog that has yet to be opened, and the function that lists every wordfile for it.
func (cs *Catalogs) wordfiles(key string) (*Catalog[WordfileFacts], func() ([]Item[WordfileFacts], int)) {
	c, secrecy, tally := &Catalog[WordfileFacts]{work: cs.work}, sync.OnceValue(cs.saves.secrecy()), cs.decks.tally()
	c.describe = func(key string) (WordfileFacts, error) { return cs.describeWordfile(key, secrecy().For(key), tally) }
	named := []string{cs.library.launchWordfile, cs.settings.Values().Wordfile}
	if cs.library.launchWordfileGone {
		named = named[1:]
	}
	if key != "" {
		named = append(named, key)
	}
	return c, func() (items []Item[WordfileFacts], selected int) {
		for _, source := range cs.library.wordfiles.Sources() {
			items = append(items, Item[WordfileFacts]{Key: source.Name, Origin: source.Origin, Group: source.Group()})
		}
		for _, path := range tally.remembered() {
			items = append(items, itemByPath[WordfileFacts](path))
		}
		slices.SortStableFunc(items, func(a, b Item[WordfileFacts]) int { return cmp.Compare(a.Group, b.Group) })
		return withNamed(items, named...)
	}
}

// Tracks is Wordfiles for the tracks, and calls listed with their number.
func (cs *Catalogs) Tracks(listed func(count, selected int)) *Catalog[TrackFacts] {
	values := cs.settings.Values()
	c := &Catalog[TrackFacts]{work: cs.work}
	c.describe = func(key string) (TrackFacts, error) { return cs.describeTrack(key, values.Options) }
	c.open(func(_ *Catalog[TrackFacts], selected int) { listed(len(c.Items), selected) }, func() (items []Item[TrackFacts], selected int) {
		for _, source := range tracks.In(cs.library.dirs).List() {
			items = append(items, Item[TrackFacts]{Key: source.Name})
		}
		return withNamed(items, values.TrackName)
	})
	return c
}

func itemByPath[F any](key string) Item[F] {
	return Item[F]{Key: key, Origin: library.OriginFile, ByPath: true}
}

func placeOf[F any](items []Item[F], key string) int {
	return slices.IndexFunc(items, func(item Item[F]) bool { return item.Key == key })
}

// withNamed lists some keys even if they are paths or their files have gone, and returns the place of the last of them.
func withNamed[F any](items []Item[F], named ...string) (all []Item[F], last int) {
	for _, key := range named {
		last = placeOf(items, key)
		if last < 0 {
			items, last = slices.Insert(items, 0, itemByPath[F](key)), 0
		}
	}
	return items, last
}

// open lists the items, and starts reading them.
func (c *Catalog[F]) open(listed func(c *Catalog[F], selected int), list func() (items []Item[F], selected int)) {
	ctx, stop := context.WithCancel(c.work.open)
	c.stop = stop
	c.work.await(func() func() {
		items, selected := list()
		return func() {
			c.Items = slices.Clone(items)
			c.Focus(selected)
			listed(c, selected)
			c.work.start(func() func() {
				c.readAll(ctx, items)
				return func() {}
			})
		}
	})
}

// readAll runs in the background, on its own copy of the items.
func (c *Catalog[F]) readAll(ctx context.Context, items []Item[F]) {
	for ctx.Err() == nil && slices.ContainsFunc(items, func(item Item[F]) bool { return !item.Read }) {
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

func (cs *Catalogs) describeWordfile(key string, secrecy Secrecy, tally *tally) (WordfileFacts, error) {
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
		facts.HasCards = facts.HasCards || !entry.Copied()
		if seen%step != 0 {
			continue
		}
		sample := secrecy.card(entry, sideOf(loaded.reading.options())).brief()
		facts.Samples = append(facts.Samples, strings.Clone(cell.Clip(sample, maxSampleWidth)))
	}
	if facts.HasCards && len(tally.memory().Topics) > 0 {
		facts.Cards = tally.census(list, tally.values.Reverse)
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
