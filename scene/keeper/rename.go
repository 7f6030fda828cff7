package keeper

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"typelane/board"
	"typelane/board/learn"
	"typelane/persist"
	"typelane/persist/history"
)

// RenameRecords moves all that is kept under a list's name to its new one, in the background: its games, ghosts,
// cards and saves.
func (s *Keeper) RenameRecords(r board.Renaming) {
	s.Later(func() { s.submit(&renameChange{Renaming: r, Staying: s.logRenaming(r)}) })
}

// renameChange moves the records. Each part finds nothing left to do the second time, so it can be tried again.
type renameChange struct {
	board.Renaming
	// Staying has the IDs of the games that the list found under its name when it came, and leaves there as it goes back.
	Staying []string `json:"staying,omitempty"`
}

func (c *renameChange) describe(s *Keeper) (what, path string) {
	return "the records of " + c.To, s.dirs.History()
}

func (c *renameChange) valid() bool { return c.From != "" && c.To != "" }

func (c *renameChange) apply(s *Keeper) error {
	err := s.withLockLimit(func(ctx context.Context) error {
		return history.RenameSources(ctx, s.dirs, func(game history.Record) (string, bool) {
			source, renamed := c.Source(game.Mode, game.Source, game.Variant)
			return source, renamed && !slices.Contains(c.Staying, game.ID)
		})
	})
	return errors.Join(err, c.moveGhosts(s), c.moveTopics(s), c.moveSaves(s))
}

// moveGhosts leaves a copy behind if games stay, since it cannot tell whose run a ghost was.
func (c *renameChange) moveGhosts(s *Keeper) error {
	s.MoveOldGhosts()
	files, _ := os.ReadDir(s.dirs.GhostFolder()) // An unreadable folder counts as empty.
	for _, entry := range files {
		path := filepath.Join(s.dirs.GhostFolder(), entry.Name())
		var file ghostFile
		if !entry.Type().IsRegular() || filepath.Ext(path) != ".json" {
			continue
		}
		// Whoever races a damaged ghost hears of it.
		if data, err := persist.Read(path, maxGhostSize); err != nil || persist.Decode(data, ghostVersion, &file) != nil || !file.valid() {
			continue
		}
		course, renamed := c.Course(file.Course, file.Variant)
		if !renamed {
			continue
		}
		err := s.keepBest(ghostKey{file.Player, course, file.Variant}, file.Run)
		if err == nil && c.Staying == nil {
			err = persist.Remove(path)
		}
		if err != nil && !missing(err) {
			return err
		}
	}
	return nil
}

func (c *renameChange) moveTopics(s *Keeper) error {
	if _, err := os.Stat(s.dirs.Practice()); missing(err) {
		return nil
	}
	return s.practice().update(func(players map[string]learn.Memory) (changed bool) {
		for _, memory := range players {
			for name, topic := range maps.Clone(memory.Topics) {
				newName, renamed := c.Topic(name)
				if !renamed {
					continue
				}
				cards := learn.Cards{}
				maps.Copy(cards, memory.Topics[newName].Cards)
				maps.Copy(cards, topic.Cards)
				memory.Topics[newName], changed = learn.Topic{Entries: topic.Entries, Cards: cards}, true
				if c.Staying == nil {
					delete(memory.Topics, name)
				}
			}
		}
		return changed
	})
}

func (c *renameChange) moveSaves(s *Keeper) error {
	if _, err := os.Stat(s.dirs.Saves()); missing(err) {
		return nil
	}
	for _, mode := range board.ModeNames() {
		err := s.locked(s.savePath(mode), func(write persist.WriteFunc) error {
			for _, path := range s.savePaths(mode) {
				file, _ := readSave(path) // The game would not be restored either.
				game, damaged := s.restore(mode, path)
				if damaged != nil || !game.Rename(c.Renaming) {
					continue
				}
				var err error
				if file.Game, err = game.Save(); err == nil {
					err = writeJSON(write, path, file)
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
