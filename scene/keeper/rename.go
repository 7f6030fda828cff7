package keeper

import (
	"context"
	"errors"
	"maps"
	"os"
	"slices"

	"typelane/board"
	"typelane/board/game"
	"typelane/board/learn"
	"typelane/persist"
	"typelane/persist/history"
	"typelane/persist/store"
)

// RenameRecords moves all that is kept under a list's name to its new one, in the background: its games, ghosts,
// cards and saves.
func (k *Keeper) RenameRecords(r board.Renaming) {
	k.Later(func() {
		logged, back := store.Rename{From: r.From, To: r.To}, board.Renaming{From: r.To, To: r.From}
		_, _ = history.Scan(k.Dirs.History(), func(game history.Record) { // Statistics tells of any damage.
			if _, found := back.Source(game.Mode, game.Source, game.Variant); found {
				logged.Found = append(logged.Found, game.ID)
			}
		})
		k.SubmitNow(&renameChange{Renaming: r, Staying: k.LogRename(logged)})
	})
}

// renameChange moves the records. Each part finds nothing left to do the second time, so it can be tried again.
type renameChange struct {
	board.Renaming
	// Staying has the IDs of the games that the list found under its name when it came, and leaves there as it goes back.
	Staying []string `json:"staying,omitempty"`
}

func (*renameChange) Kind() string { return "rename" }

func (c *renameChange) Describe(s *store.Store) (what, path string) {
	return "the records of " + c.To, s.Dirs.History()
}

func (c *renameChange) Valid(*store.Store) bool { return c.From != "" && c.To != "" }

func (c *renameChange) Apply(s *store.Store) error {
	err := s.WithLockLimit(func(ctx context.Context) error {
		return history.RenameSources(ctx, s.Dirs, func(game history.Record) (string, bool) {
			source, renamed := c.Source(game.Mode, game.Source, game.Variant)
			return source, renamed && !slices.Contains(c.Staying, game.ID)
		})
	})
	// A ghost does not tell whose run it was, so a copy is left if any game stays.
	ghosts := store.MoveGhosts[game.Ghost](s, c.Course, c.Staying != nil)
	return errors.Join(err, ghosts, c.moveTopics(s), s.Saves.Rewrite(func(g store.State) bool { return boardGame(g).Rename(c.Renaming) }))
}

func (c *renameChange) moveTopics(s *store.Store) error {
	if _, err := os.Stat(s.Dirs.Practice()); persist.IsMissing(err) {
		return nil
	}
	return practice.Update(s, func(players map[string]learn.Memory) (changed bool) {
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

// followRenames brings a change up to date that comes from a game which began before its list was renamed, as one in
// another window may have.
func followRenames(s *store.Store, c store.Change) store.Change {
	follow := func(key *string, rename func(board.Renaming) (string, bool)) {
		for _, logged := range s.Renames() {
			if renamed, ok := rename(board.Renaming{From: logged.From, To: logged.To}); ok {
				if _, gone := LibraryIn(s.Dirs).Find(logged.From); gone != nil {
					*key = renamed
				}
			}
		}
	}
	switch c := c.(type) {
	case *store.Result:
		// A room's journal may be writing the result out, so the new name goes into a copy.
		result := *c
		follow(&result.Source, func(r board.Renaming) (string, bool) { return r.Source(c.Mode, result.Source, c.Variant) })
		if result.Source != c.Source {
			result.Answers = slices.Clone(c.Answers)
			for i := range result.Answers {
				result.Answers[i].Source = result.Source
			}
			return &result
		}
	case *store.Ghost[game.Ghost]:
		follow(&c.Course, func(r board.Renaming) (string, bool) { return r.Course(c.Course, c.Variant) })
	case *evidenceChange:
		follow(&c.Evidence.Topic, func(r board.Renaming) (string, bool) { return r.Topic(c.Evidence.Topic) })
	case *wordChange:
		if c.Amendment != nil {
			follow(&c.Wordfile, func(r board.Renaming) (string, bool) { return r.To, r.From == c.Wordfile })
		}
	}
	return c
}
