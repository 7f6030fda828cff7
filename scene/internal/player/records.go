package player

import (
	"errors"
	"slices"
	"time"

	"typelane/board/learn"
	"typelane/persist/history"
	"typelane/scene/internal/store"
)

const (
	maxBests = 10
	// minTimedSeconds is the length of game below which a speed is chance.
	minTimedSeconds = 2
	// recentGames is how far back a best wave counts, so that a player who has slowed down starts lower again.
	recentGames = 10
)

// Records is what finished games have left: the history, and what practice has learnt.
type Records struct {
	work     *Work
	settings *Settings
	notices  *Notices
	store    *store.Store
	history  string
	now      func() time.Time
}

// Statistics sums up the records.
type Statistics struct {
	Games int
	// Tables has the most recently played league first.
	Tables []*Table
	// Speeds has the WPM of each of the player's typing games, oldest first.
	Speeds []float64
	Memory learn.Memory
	// Today is the day by which cards are due.
	Today int
}

// Table is the best games of one league.
type Table struct {
	League League
	Games  int
	Bests  []history.Record
	// latest is the place of its newest game in the history.
	latest int
}

// Check reads the practice and ghost files in the background, so that the player hears early if one is damaged.
func (r *Records) Check() {
	player := r.settings.Values().Player
	r.store.Later(func() {
		r.store.Memory(player)
		r.store.Ghosts(player)
	})
}

// Read gathers the statistics in the background, and calls done with them.
func (r *Records) Read(done func(Statistics)) {
	player, today := r.settings.Values().Player, store.Day(r.now())
	r.work.start(func() func() {
		r.store.Wait() // the last result may still be on its way to the disk
		statistics, warning, err := readHistory(r.history, player)
		if warning != "" {
			err = errors.New(warning)
		}
		if err != nil {
			r.notices.report(err)
		}
		statistics.Memory, statistics.Today = r.store.Memory(player), today
		return func() { done(statistics) }
	})
}

// bestWave returns the best wave of a player's recent games in a league, or 0. It is for the background.
func (r *Records) bestWave(player string, league League) int {
	r.store.Wait() // the last result may still be on its way to the disk
	var waves [recentGames]int
	games := 0
	// Trouble with the history is reported when a result is added to it.
	_, _ = history.Scan(r.history, func(game history.Record) {
		if game.Player == player && game.League() == league {
			waves[games%recentGames] = game.Wave
			games++
		}
	})
	return slices.Max(waves[:])
}

func readHistory(path, player string) (s Statistics, warning string, err error) {
	tables := map[League]*Table{}
	warning, err = history.Scan(path, func(r history.Record) {
		table := tables[r.League()]
		if table == nil {
			table = &Table{League: r.League()}
			tables[table.League], s.Tables = table, append(s.Tables, table)
		}
		s.Games++
		table.add(r, s.Games)
		if r.WPM > 0 && r.Player == player && r.Seconds >= minTimedSeconds && r.Length != "drill" {
			s.Speeds = append(s.Speeds, r.WPM)
		}
	})
	slices.SortFunc(s.Tables, func(a, b *Table) int { return b.latest - a.latest })
	return s, warning, err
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
