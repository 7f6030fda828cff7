package persist

// Hold always succeeds, since a page shares its files with no other process.
func Hold(string) (release func(), err error) { return func() {}, nil }
