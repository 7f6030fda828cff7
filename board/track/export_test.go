package track

// Vocabulary lets tests check that no word is left out of the manual or the built-in tracks.
var Vocabulary = vocabulary

// SetTrails lets a test make up any sets of columns.
func (s *State) SetTrails(heads, left, right, reach uint32) {
	s.trails = trails{columns(heads), columns(left), columns(right), columns(reach)}
}
