package keeper

import (
	"slices"
	"strings"

	"typelane/persist/store"

	"typelane/board/game"
)

// maxBookmarks bounds the file, since every long text that is piped in leaves one.
const maxBookmarks = 500

// bookmarks has each player's, the newest last.
func (s *Keeper) bookmarks() playersFile[[]game.Bookmark] {
	return playersFile[[]game.Bookmark]{s, s.dirs.Bookmarks(), func(marks []game.Bookmark) bool {
		return !slices.ContainsFunc(marks, func(mark game.Bookmark) bool { return !validBookmark(mark) })
	}}
}

func validBookmark(mark game.Bookmark) bool { return mark.Place >= 0 && mark.From >= 0 }

// Bookmark returns a player's place in a book, or 0. A book that has been edited is found by its name, and the place in
// it by the words with which the last run began.
func (s *Keeper) Bookmark(player string, book store.Book) int {
	marks := s.bookmarks().entryOf(player)
	if at := indexOfBook(marks, book.Fingerprint); at >= 0 {
		return marks[at].Place
	}
	for _, mark := range slices.Backward(marks) {
		if mark.Source != book.Name || mark.Anchor == "" {
			continue
		}
		if from := nearestIndex(book.Text, mark.Anchor, mark.From); from >= 0 {
			return startOfWord(book.Text, from, mark.Place-mark.From)
		}
	}
	return 0
}

func indexOfBook(marks []game.Bookmark, fingerprint string) int {
	return slices.IndexFunc(marks, func(mark game.Bookmark) bool { return mark.Text == fingerprint })
}

// nearestIndex returns where a part of a text stands that is nearest to a place, or -1.
func nearestIndex(text, part string, place int) int {
	place = min(place, len(text))
	before, after := strings.LastIndex(text[:min(place+len(part), len(text))], part), strings.Index(text[place:], part)
	if after >= 0 && (before < 0 || after < place-before) {
		return place + after
	}
	return before
}

// startOfWord goes a length on from a place, and then back to the start of a word, since an edit may have changed that
// length. A length below 0 is that of a book which was finished.
func startOfWord(text string, from, length int) int {
	if length < 0 {
		return 0
	}
	return from + strings.LastIndexByte(text[from:from+min(length, len(text)-from)], ' ') + 1
}

// StartOver takes the bookmark back to the beginning if a new game starts its book over, in the background.
func (s *Keeper) StartOver(g *Game) {
	if summary := g.Summary(); summary.StartsOver {
		s.Later(func() { s.submit(&bookmarkChange{g.player, summary.Bookmark, true}) })
	}
}

// moveBookmark stores how far a game has come in its book, if it has one, in the background.
func (s *Keeper) moveBookmark(g *Game) {
	if mark := g.Summary().Bookmark; mark.Text != "" {
		s.Later(func() { s.submit(&bookmarkChange{g.player, mark, false}) })
	}
}

// bookmarkChange moves a bookmark.
type bookmarkChange struct {
	Player     string        `json:"player"`
	Bookmark   game.Bookmark `json:"bookmark"`
	StartsOver bool          `json:"startsOver,omitempty"`
}

func (c *bookmarkChange) describe(s *Keeper) (what, path string) {
	return "the bookmark", s.dirs.Bookmarks()
}

func (c *bookmarkChange) valid() bool { return validBookmark(c.Bookmark) }

// passes reports whether the run went over a place. One that did not was overtaken by another window while it was paused.
func (c *bookmarkChange) passes(place int) bool {
	reachedEnd := c.Bookmark.Place < c.Bookmark.From
	return c.Bookmark.From <= place && (place < c.Bookmark.Place || reachedEnd)
}

func (c *bookmarkChange) apply(s *Keeper) error {
	return s.bookmarks().update(func(players map[string][]game.Bookmark) bool {
		marks := players[c.Player]
		if at := indexOfBook(marks, c.Bookmark.Text); at >= 0 {
			if !c.StartsOver && !c.passes(marks[at].Place) {
				return false
			}
			marks = slices.Delete(marks, at, at+1)
		}
		marks = append(marks, c.Bookmark)
		players[c.Player] = marks[max(len(marks)-maxBookmarks, 0):]
		return true
	})
}
