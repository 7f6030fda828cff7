package player

import (
	"errors"
	"slices"
	"time"

	"typelane/board"
	"typelane/board/career"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/scene/gradebook"
	"typelane/scene/keeper"
)

const maxBests = 10

// Records is what finished games have left: the history, and what practice has learnt.
type Records struct {
	work     *Work
	settings *Settings
	store    *keeper.Keeper
	decks    *decks
	saves    *Saves
	now      func() time.Time
}

// Statistics sums up the records.
type Statistics struct {
	Games int
	// Tables has the most recently played kind first.
	Tables []*Table
	// Progress has the kinds in which the player has typed, in the same order.
	Progress []*Progress
	Memory   learn.Memory
	Career   career.Deeds
	// Findings are the coach's.
	Findings []learn.Finding
	// Decks has the lists whose cards the player has begun.
	Decks []DeckCensus
	Class *Class
	// Today is the date, counted from 1970-01-01.
	Today int
}

// Table is the best games of one kind.
type Table struct {
	Kind  game.Kind
	Games int
	Bests []history.Record
	// latest is the place of its newest game in the history.
	latest int
}

// Check reads the practice and ghost files in the background, so that the player hears early if one is damaged.
func (r *Records) Check() {
	player := r.settings.Values().Player
	r.store.Later(func() {
		r.store.Memory(player)
		r.store.MoveOldGhosts()
	})
}

// Read gathers the statistics in the background, and calls done with them. It does so again whenever their Class changes a mark.
func (r *Records) Read(done func(Statistics)) {
	class := &Class{records: r, changed: done}
	r.work.start(class.reading(func() {}))
}

// gather returns a function for the background that reads the statistics, and what their Class is to hold.
func (r *Records) gather() func() (Statistics, Marks) {
	player, tally, secrecy := r.settings.Values().Player, r.decks.tally(), r.saves.secrecy()
	return func() (Statistics, Marks) {
		r.store.Wait() // The last result may still be on its way to the disk.
		statistics, marks, err := readHistory(r.store.Dirs, player)
		for _, warning := range marks.Warnings {
			r.work.report(errors.New(warning))
		}
		if err != nil {
			r.work.report(err)
		}
		if len(marks.Sittings) > 0 {
			marks.secrecy = secrecy()
		}
		statistics.Memory, statistics.Decks, statistics.Today = *tally.memory(), tally.censuses(), tally.today
		statistics.Career = r.store.Career(player)
		statistics.Findings = statistics.Memory.Logbook.Findings()
		return statistics, marks
	}
}

func readHistory(dirs persist.Dirs, player string) (s Statistics, marks Marks, err error) {
	marks.runs = map[typist][]Run{}
	tables, progress := map[game.Kind]*Table{}, map[game.Kind]*Progress{}
	marks.Book, err = gradebook.Read(dirs, func(r history.Record) {
		s.Games++
		marks.addSpeed(r)
		// A review of cards has no best, and each daily run is a kind of its own.
		if !r.Ranked() || r.Mode == board.CardsMode || r.Daily != nil {
			return
		}
		kind := kindOf(r)
		if tables[kind] == nil {
			tables[kind] = &Table{Kind: kind}
			s.Tables = append(s.Tables, tables[kind])
		}
		tables[kind].add(r, s.Games)
		if r.Player != player || !showsSpeed(r) {
			return
		}
		if progress[kind] == nil {
			progress[kind] = &Progress{Kind: kind}
			s.Progress = append(s.Progress, progress[kind])
		}
		progress[kind].add(r, s.Games)
	})
	slices.SortFunc(s.Tables, func(a, b *Table) int { return b.latest - a.latest })
	slices.SortFunc(s.Progress, func(a, b *Progress) int { return b.latest - a.latest })
	for _, p := range s.Progress {
		// A clock can be set back, and histories can be joined.
		slices.SortStableFunc(p.Runs, func(a, b Run) int { return a.Day - b.Day })
	}
	return s, marks, err
}

func (t *Table) add(r history.Record, place int) {
	t.Games, t.latest = t.Games+1, place
	at := len(t.Bests)
	for at > 0 && t.Bests[at-1].Score < r.Score {
		at--
	}
	if at < maxBests {
		t.Bests = slices.Insert(t.Bests[:min(len(t.Bests), maxBests-1)], at, r)
	}
}

// SpecOf says which game a record is of.
func SpecOf(record history.Record) game.Spec { return board.SpecOf(kindOf(record)) }

func kindOf(record history.Record) game.Kind { return game.Kind(record.Kind()) }
