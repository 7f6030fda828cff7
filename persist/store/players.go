package store

import (
	"cmp"
	"encoding/json"
	"sync"

	"typelane/persist"
	"typelane/persist/threeway"
)

const (
	playersVersion = 1
	maxPlayersSize = 256 << 20
)

// playersFile is the format of practice.json, bookmarks.json and ghosts.json.
type playersFile[T any] struct {
	Version int          `json:"version"`
	Players map[string]T `json:"players"`
}

// PerPlayer is a kind of file that has a record of type T for each player.
type PerPlayer[T any] struct {
	Path func(persist.Dirs) string
	// Valid reports whether a record could have come from play.
	Valid func(T) bool
}

// read returns an empty map with its error, so that a new file can be begun.
func (f PerPlayer[T]) read(s *Store) (map[string]T, error) {
	return f.check(readJSON[playersFile[T]](f.Path(s.Dirs), maxPlayersSize, playersVersion))
}

func (f PerPlayer[T]) check(file playersFile[T], err error) (map[string]T, error) {
	valid := err == nil && file.Players != nil
	for _, record := range file.Players {
		valid = valid && f.Valid(record)
	}
	if !valid {
		return map[string]T{}, cmp.Or(err, errImpossible)
	}
	return file.Players, nil
}

// Update changes the file under its lock, so two games lose nothing. change reports whether it changed anything.
func (f PerPlayer[T]) Update(s *Store, change func(players map[string]T) bool) error {
	path := f.Path(s.Dirs)
	return s.locked(path, func(write persist.WriteFunc) error {
		players, cause := f.read(s)
		if err := s.setAside(path, cause); err != nil {
			return err
		}
		if !change(players) {
			return nil
		}
		return writeJSON(write, path, playersFile[T]{playersVersion, players})
	})
}

// Of returns a player's record, or the zero value. A file that cannot be used is set aside, and the player is told.
func (f PerPlayer[T]) Of(s *Store, player string) T {
	players, err := f.read(s)
	if err != nil && !persist.IsMissing(err) {
		_ = f.Update(s, func(map[string]T) bool { return false })
	}
	return players[player]
}

// A Cache remembers the last record that was read from a large file. The zero value is ready, and is for any goroutine.
type Cache[T any] struct {
	mutex            sync.Mutex
	checksum, player string
	record           T
}

// Of is [PerPlayer.Of], which decodes the file only if it has changed. Nobody may change the record.
func (c *Cache[T]) Of(f PerPlayer[T], s *Store, player string) T {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	// A file that cannot be read has the checksum of an empty one, and both are left to PerPlayer.Of. If the file changes
	// before that reads it, the checksum is stale, which only costs one more decoding.
	data, _ := persist.Read(f.Path(s.Dirs), maxPlayersSize)
	if sum := checksum(data); sum != c.checksum || player != c.player || len(data) == 0 {
		c.checksum, c.player, c.record = sum, player, f.Of(s, player)
	}
	return c.record
}

// Merge merges two versions of the file, with a rule for the records of one player.
func (f PerPlayer[T]) Merge(files threeway.Versions[[]byte], rule func(threeway.Versions[T]) T) ([]byte, error) {
	players, err := threeway.Convert(files, func(data []byte) (map[string]T, error) {
		if data == nil {
			return nil, nil
		}
		var file playersFile[T]
		err := persist.Decode(data, playersVersion, &file)
		return f.check(file, err)
	})
	if err != nil {
		return nil, err
	}
	merged := threeway.Maps(players, func(_ string, records threeway.Versions[T]) T { return rule(records) })
	return json.Marshal(playersFile[T]{playersVersion, merged})
}
