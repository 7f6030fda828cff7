package store

import (
	"slices"

	"typelane/board"
)

// maxBookmarks bounds the file, since every long text that is piped in leaves one.
const maxBookmarks = 500

// bookmarks has each player's, the newest last.
func (s *Store) bookmarks() playersFile[[]board.Bookmark] {
	return playersFile[[]board.Bookmark]{s, s.dirs.Bookmarks(), func(marks []board.Bookmark) bool {
		return !slices.ContainsFunc(marks, func(mark board.Bookmark) bool { return mark.Place < 0 })
	}}
}

// Bookmark returns a player's place in a book, or 0.
func (s *Store) Bookmark(player, text string) int {
	for _, mark := range s.bookmarks().entryOf(player) {
		if mark.Text == text {
			return mark.Place
		}
	}
	return 0
}

// MoveBookmark stores how far a game has come in its book, if it has one, in the background.
func (s *Store) MoveBookmark(g *Game) {
	if mark := g.Summary().Bookmark; mark.Text != "" {
		s.Later(func() { s.submit(&bookmarkChange{g.player, mark}) })
	}
}

// bookmarkChange moves a bookmark. One at the start of its book is not kept.
type bookmarkChange struct {
	Player   string         `json:"player"`
	Bookmark board.Bookmark `json:"bookmark"`
}

func (c *bookmarkChange) describe(s *Store) (what, path string) {
	return "the bookmark", s.dirs.Bookmarks()
}

func (c *bookmarkChange) valid() bool { return c.Bookmark.Place >= 0 }

func (c *bookmarkChange) apply(s *Store) error {
	return s.bookmarks().update(func(players map[string][]board.Bookmark) bool {
		old := players[c.Player]
		marks := slices.DeleteFunc(slices.Clone(old), func(mark board.Bookmark) bool { return mark.Text == c.Bookmark.Text })
		if c.Bookmark.Place > 0 {
			marks = append(marks, c.Bookmark)
		}
		players[c.Player] = marks[max(len(marks)-maxBookmarks, 0):]
		return !slices.Equal(old, players[c.Player])
	})
}
