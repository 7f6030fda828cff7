package store

import (
	"slices"
	"strings"

	"typelane/persist"
	"typelane/persist/threeway"
)

// maxBookmarks bounds the file, since every long text that is piped in leaves one.
const maxBookmarks = 500

// Bookmark is a place in a book.
type Bookmark struct {
	// Text is the book's fingerprint.
	Text  string `json:"text"`
	Place int    `json:"place"`
	// From is where the run began that ended at Place, and Anchor is the text there. With the name in Source, they find
	// the place again once the book has been edited.
	Source string `json:"source,omitempty"`
	From   int    `json:"from,omitempty"`
	Anchor string `json:"anchor,omitempty"`
}

// Book is a text that is typed a run at a time.
type Book struct {
	Fingerprint, Name, Text string
	// Older bookmarks were set in a form of the text that has no paragraphs. FlatFingerprint, if set, is that form's, and
	// PlaceInText converts a place in it.
	FlatFingerprint string
	PlaceInText     func(flatPlace int) int
}

// bookmarks has each player's bookmarks, the newest last.
var bookmarks = PerPlayer[[]Bookmark]{persist.Dirs.Bookmarks, func(marks []Bookmark) bool {
	return !slices.ContainsFunc(marks, func(mark Bookmark) bool { return !validBookmark(mark) })
}}

func validBookmark(mark Bookmark) bool { return mark.Place >= 0 && mark.From >= 0 }

// Bookmark returns a player's place in a book, or 0. A book that has been edited is found by its name, and the place in
// it by the words with which the last run began.
func (s *Store) Bookmark(player string, book Book) int {
	marks := bookmarks.Of(s, player)
	if at := indexOfBook(marks, book.Fingerprint); at >= 0 {
		return marks[at].Place
	}
	if at := indexOfBook(marks, book.FlatFingerprint); at >= 0 && book.FlatFingerprint != "" {
		return book.PlaceInText(marks[at].Place)
	}
	for _, mark := range slices.Backward(marks) {
		if mark.Source != book.Name || mark.Anchor == "" {
			continue
		}
		// An edit may have split or joined paragraphs.
		text, anchor := strings.ReplaceAll(book.Text, "\n", " "), strings.ReplaceAll(mark.Anchor, "\n", " ")
		if from := nearestIndex(text, anchor, mark.From); from >= 0 {
			return startOfWord(text, from, mark.Place-mark.From)
		}
	}
	return 0
}

func indexOfBook(marks []Bookmark, fingerprint string) int {
	return slices.IndexFunc(marks, func(mark Bookmark) bool { return mark.Text == fingerprint })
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

// MoveBookmark stores how far a run has come in its book, in the background. With startsOver, the mark replaces any place.
func (s *Store) MoveBookmark(player string, mark Bookmark, startsOver bool) {
	s.Submit(&bookmarkChange{player, mark, startsOver})
}

// bookmarkChange moves a bookmark.
type bookmarkChange struct {
	Player     string   `json:"player"`
	Bookmark   Bookmark `json:"bookmark"`
	StartsOver bool     `json:"startsOver,omitempty"`
}

func (*bookmarkChange) Kind() string { return "place" }

func (c *bookmarkChange) Describe(s *Store) (what, path string) {
	return "the bookmark", s.Dirs.Bookmarks()
}

func (c *bookmarkChange) Valid(*Store) bool { return validBookmark(c.Bookmark) }

// passes reports whether the run went over a place. One that did not was overtaken by another window while it was paused.
func (c *bookmarkChange) passes(place int) bool {
	reachedEnd := c.Bookmark.Place < c.Bookmark.From
	return c.Bookmark.From <= place && (place < c.Bookmark.Place || reachedEnd)
}

func (c *bookmarkChange) Apply(s *Store) error {
	return bookmarks.Update(s, func(players map[string][]Bookmark) bool {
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

// MergeBookmarks merges two versions of bookmarks.json. Of two places in one book, the further is taken.
func MergeBookmarks(files threeway.Versions[[]byte]) ([]byte, error) {
	return bookmarks.Merge(files, mergeMarks)
}

func mergeMarks(lists threeway.Versions[[]Bookmark]) (marks []Bookmark) {
	byText := threeway.Maps(threeway.Part(lists, marksByText), func(_ string, mark threeway.Versions[Bookmark]) Bookmark {
		if mark.Theirs.Place > mark.Mine.Place {
			return mark.Theirs
		}
		return mark.Mine
	})
	for _, old := range slices.Concat(lists.Mine, lists.Theirs) {
		if mark, stays := byText[old.Text]; stays {
			marks = append(marks, mark)
			delete(byText, old.Text)
		}
	}
	return marks
}

func marksByText(marks []Bookmark) map[string]Bookmark {
	byText := map[string]Bookmark{}
	for _, mark := range marks {
		byText[mark.Text] = mark
	}
	return byText
}
