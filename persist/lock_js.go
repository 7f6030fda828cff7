package persist

import "sync"

// A page has no other process to keep out, only its own goroutines.
var pageLock sync.Mutex

func lock(string) (unlock func(), err error) {
	pageLock.Lock()
	return pageLock.Unlock, nil
}
