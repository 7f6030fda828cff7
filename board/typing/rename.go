package typing

import "typelane/board/game"

// Renamed returns what a source or a topic becomes when a list is renamed, and reports whether it is that list's.
func Renamed(source, from, to string) (string, bool) {
	list, reversed := game.CutListName(source)
	if list != from {
		return source, false
	}
	return game.ListName(to, reversed), true
}

// Rename has the game go by the new name of its list.
func (s *Session) Rename(from, to string) {
	s.Source, _ = Renamed(s.Source, from, to)
	s.Origin.Topic, _ = Renamed(s.Origin.Topic, from, to)
	if s.Origin.File == from {
		s.Origin.File = to
	}
}
