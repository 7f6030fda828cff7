package persist

import (
	"context"
	"sync"
)

// folderLocks holds a *sync.Mutex for each folder. A page can lock out only its own goroutines, so its storage
// notices when two tabs have written one file, and has their changes merged.
var folderLocks sync.Map

func lock(_ context.Context, dir string) (unlock func(), err error) {
	entry, _ := folderLocks.LoadOrStore(dir, new(sync.Mutex))
	mutex := entry.(*sync.Mutex)
	mutex.Lock()
	return mutex.Unlock, nil
}
