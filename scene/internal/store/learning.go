package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"typelane/board"
	"typelane/board/learn"
	"typelane/persist"
)

const (
	ledgerVersion  = 1
	mostLedgerSize = 256 << 20
)

// ledger is the format of practice.json and ghosts.json: something for each player.
type ledger[T any] struct {
	Version int          `json:"version"`
	Players map[string]T `json:"players"`
}

// book is one such file.
type book[T any] struct {
	store *Store
	path  string
	valid func(T) bool
}

func (s *Store) practice() book[learn.Memory] {
	return book[learn.Memory]{s, s.dirs.Practice(), func(m learn.Memory) bool { return m.Valid() }}
}

func (s *Store) ghosts() book[map[string]board.Ghost] {
	return book[map[string]board.Ghost]{s, s.dirs.Ghosts(), func(ghosts map[string]board.Ghost) bool {
		for _, ghost := range ghosts {
			if !ghost.Valid() {
				return false
			}
		}
		return true
	}}
}

func (b book[T]) read() (map[string]T, error) {
	var file ledger[T]
	data, err := persist.Read(b.path, mostLedgerSize)
	if missing(err) {
		return map[string]T{}, nil
	} else if err != nil {
		return nil, fmt.Errorf("unreadable (%w)", err)
	}
	if err := persist.Decode(data, ledgerVersion, &file); err != nil {
		return nil, err
	}
	sound := file.Players != nil
	for _, entry := range file.Players {
		sound = sound && b.valid(entry)
	}
	if !sound {
		return nil, errors.New("damaged (it holds impossible values)")
	}
	return file.Players, nil
}

// update changes the file under its lock, so two games lose nothing. change reports whether it changed anything.
func (b book[T]) update(change func(players map[string]T) bool) error {
	return persist.Locked(b.path, func(write persist.WriteFunc) error {
		players, cause := b.read()
		if cause != nil {
			if err := b.store.keep(b.path, cause); err != nil {
				return err
			}
			players = map[string]T{}
		}
		if !change(players) {
			return nil
		}
		data, err := json.Marshal(ledger[T]{ledgerVersion, players})
		if err != nil {
			return err
		}
		return write(b.path, data)
	})
}

func (b book[T]) of(player string) T {
	players, err := b.read()
	if err != nil {
		_ = b.update(func(map[string]T) bool { return false }) // keeps the file, and reports
	}
	return players[player]
}

// Memory returns what practice knows of a player.
func (s *Store) Memory(player string) learn.Memory { return s.practice().of(player) }

// Ghosts returns a player's best runs.
func (s *Store) Ghosts(player string) map[string]board.Ghost { return s.ghosts().of(player) }

// Day is the number of the local day, as practice counts it.
func Day(now time.Time) int {
	year, month, day := now.Date()
	return int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// Learn takes what a game has shown about its player, and adds it to the practice file in the background.
func (s *Store) Learn(g *Game, now time.Time) {
	lesson := g.TakeLesson()
	if len(lesson.Keys)+len(lesson.Reviews) == 0 {
		return
	}
	s.Later(func() {
		s.failed("what practice has learnt", s.practice().update(func(players map[string]learn.Memory) bool {
			memory := players[g.player]
			memory.Learn(lesson, Day(now))
			players[g.player] = memory
			return true
		}))
	})
}

func (s *Store) haunt(player, course string, run board.Ghost) error {
	return s.ghosts().update(func(players map[string]map[string]board.Ghost) bool {
		if !run.Valid() || run.WPM() <= players[player][course].WPM() {
			return false
		}
		if players[player] == nil {
			players[player] = map[string]board.Ghost{}
		}
		players[player][course] = run
		return true
	})
}
