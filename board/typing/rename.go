package typing

// Renamed returns what a source or a topic becomes when a list is renamed, and reports whether it is that list's.
func Renamed(source, from, to string) (string, bool) {
	switch source {
	case from:
		return to, true
	case from + reversedSuffix:
		return to + reversedSuffix, true
	}
	return source, false
}

// Rename has the game go by the new name of its list.
func (s *Session) Rename(from, to string) {
	s.Source, _ = Renamed(s.Source, from, to)
	s.Origin.Topic, _ = Renamed(s.Origin.Topic, from, to)
	if s.Origin.File == from {
		s.Origin.File = to
	}
}
