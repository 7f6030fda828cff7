package keeper

import (
	"errors"
	"fmt"
	"maps"
	"time"

	"typelane/board/learn"
	"typelane/persist"
)

const (
	playersVersion = 1
	maxPlayersSize = 256 << 20
)

var errImpossible = errors.New("damaged (it holds impossible values)")

// playersFormat is the format of practice.json and ghosts.json: something for each player.
type playersFormat[T any] struct {
	Version int          `json:"version"`
	Players map[string]T `json:"players"`
}

// playersFile reads and updates one such file.
type playersFile[T any] struct {
	store *Keeper
	path  string
	valid func(T) bool
}

func (s *Keeper) practice() playersFile[learn.Memory] {
	return playersFile[learn.Memory]{s, s.dirs.Practice(), func(m learn.Memory) bool { return m.Valid() }}
}

func (f playersFile[T]) read() (map[string]T, error) {
	data, err := persist.Read(f.path, maxPlayersSize)
	if missing(err) {
		return map[string]T{}, nil
	} else if err != nil {
		return nil, fmt.Errorf("unreadable (%w)", err)
	}
	return f.decode(data)
}

func (f playersFile[T]) decode(data []byte) (map[string]T, error) {
	var file playersFormat[T]
	if err := persist.Decode(data, playersVersion, &file); err != nil {
		return nil, err
	}
	valid := file.Players != nil
	for _, entry := range file.Players {
		valid = valid && f.valid(entry)
	}
	if !valid {
		return nil, errImpossible
	}
	return file.Players, nil
}

// update changes the file under its lock, so two games lose nothing. change reports whether it changed anything.
func (f playersFile[T]) update(change func(players map[string]T) bool) error {
	return f.store.locked(f.path, func(write persist.WriteFunc) error {
		players, cause := f.read()
		if cause != nil {
			if err := f.store.setAside(f.path, cause); err != nil {
				return err
			}
			players = map[string]T{}
		}
		if !change(players) {
			return nil
		}
		return writeJSON(write, f.path, playersFormat[T]{playersVersion, players})
	})
}

func (f playersFile[T]) entryOf(player string) T {
	players, err := f.read()
	if err != nil {
		_ = f.update(func(map[string]T) bool { return false }) // sets the file aside, and reports that
	}
	return players[player]
}

// Memory returns what practice knows of a player.
func (s *Keeper) Memory(player string) learn.Memory { return s.practice().entryOf(player) }

// Day is the number of the local day, as practice counts it.
func Day(now time.Time) int {
	year, month, day := now.Date()
	return int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// Learn takes what a game has shown about its player, and adds it to the practice file in the background.
func (s *Keeper) Learn(g *Game, now time.Time) {
	lesson := g.TakeLesson()
	if len(lesson.Keys)+len(lesson.Reviews)+len(lesson.Adopted) == 0 {
		return
	}
	s.Later(func() { s.submit(&lessonChange{g.player, Day(now), lesson}) })
}

// lessonChange adds a lesson to the practice file.
type lessonChange struct {
	Player string       `json:"player"`
	Day    int          `json:"day"`
	Lesson learn.Lesson `json:"lesson"`
}

func (c *lessonChange) describe(s *Keeper) (what, path string) {
	return "what practice has learnt", s.dirs.Practice()
}

func (c *lessonChange) valid() bool {
	memory := learn.Memory{Keys: maps.Clone(c.Lesson.Keys)}
	if !memory.Valid() {
		return false
	}
	memory.Learn(c.Lesson, c.Day)
	return memory.Valid()
}

func (c *lessonChange) apply(s *Keeper) error {
	return s.practice().update(func(players map[string]learn.Memory) bool {
		memory := players[c.Player]
		memory.Learn(c.Lesson, c.Day)
		players[c.Player] = memory
		return true
	})
}
