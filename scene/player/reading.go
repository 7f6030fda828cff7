package player

import (
	"sync"

	"typelane/wordfiles"
	"typelane/wordfiles/library"
)

// reading is how a wordfile is to be read: as the launch's flags say, and then as the player has chosen.
type reading struct {
	flags, chosen wordfiles.Options
	// remembered tells that the player has made a choice, if only to accept the guesses.
	remembered bool
}

func (r reading) options() wordfiles.Options { return r.flags.Over(r.chosen) }

// Readings knows how each wordfile is to be read, and lets the player correct that in Columns. Its unexported methods
// are for the background.
type Readings struct {
	work    *Work
	saves   *Saves
	library *Library

	// corrected has a reading for each wordfile that Columns has changed since the launch, by its key. So a choice
	// holds for this run even if it could not be stored.
	corrected      sync.Map
	damagedChoices sync.Once

	// classEncodings has the answers about class lists in the same way, by their real paths.
	classEncodings sync.Map
	classPipes     pipes[string]
}

// load reads a wordfile as the flags and the player's choice say.
func (rs *Readings) load(key string, why purpose, progress func(done, total int64)) (wordfile, error) {
	loaded, err := rs.library.loadWordfile(key, why, func(source library.Source) reading { return rs.of(key, source) }, progress)
	return loaded, rs.asking(key, err)
}

// of returns the reading of a wordfile that has been found.
func (rs *Readings) of(key string, source library.Source) reading {
	r, corrected := rs.inMemory(key)
	if !corrected {
		choices, err := rs.library.wordfiles.Choices()
		if err != nil {
			rs.damagedChoices.Do(func() { rs.work.report(err) })
		}
		r.chosen, r.remembered = choices.For(source, wordfiles.Options{})
	}
	return r
}

// latest has what another window may have chosen since a screen opened.
func (rs *Readings) latest(key string) reading {
	source, _ := rs.library.wordfiles.Find(key) // A file that has gone has no choice.
	return rs.of(key, source)
}

// inMemory returns the part of a reading that this run has given, without what is stored.
func (rs *Readings) inMemory(key string) (r reading, corrected bool) {
	known, _ := rs.corrected.Load(key)
	r, corrected = known.(reading)
	if !corrected && key == rs.library.launchWordfile {
		r.flags = rs.library.launchReading
	}
	return r, corrected
}

// forWriting returns how this run reads a file, by whichever name or path it was given. That is all that a write needs,
// since the wordfiles' library fills in what is stored.
func (rs *Readings) forWriting(key string) wordfiles.Options {
	r, corrected := rs.inMemory(key)
	file, err := rs.library.wordfiles.Find(key)
	if corrected || err != nil {
		return r.options()
	}
	if rs.library.leadsTo(rs.library.launchWordfile, file) {
		r, _ = rs.inMemory(rs.library.launchWordfile)
	}
	for other := range rs.corrected.Range {
		if other, _ := other.(string); rs.library.leadsTo(other, file) {
			r, _ = rs.inMemory(other)
		}
	}
	return r.options()
}

func (rs *Readings) remember(key string, r reading) {
	r.remembered = true
	rs.corrected.Store(key, r)
	rs.work.store.RememberColumns(key, r.chosen)
}

// pass has a wordfile read under a new name as it was under the old, with any guess that the renaming has settled.
func (rs *Readings) pass(from, to string) {
	if source, err := rs.library.wordfiles.Find(to); err == nil {
		r, _ := rs.inMemory(from)
		rs.corrected.Delete(to)
		stored := rs.of(to, source)
		r.chosen, r.remembered = r.chosen.Over(stored.chosen), r.remembered || stored.remembered
		rs.corrected.Store(to, r)
	}
}

// reload forgets the choices that this tab has made, so that its next one starts from those in the file. The list of
// a link, if there is one, goes on being read as the link says.
func (rs *Readings) reload(link *Link) {
	rs.work.store.Wait() // This tab's own choices come first.
	for key := range rs.corrected.Range {
		if link == nil || key != link.Options["wordfile"] {
			rs.corrected.Delete(key)
		}
	}
}
