package persist

// temporaryName is the one name that a page keeps in its tab's own memory. So no other writer sees the file, and it is
// never left in the storage or in an export.
func temporaryName(bool) string { return ".typelane.tmp" }

func removeLitter(string, bool) {}
