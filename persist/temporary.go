//go:build !js

package persist

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const (
	temporaryPrefix, temporarySuffix = ".typelane", ".tmp"
	// litterAge is far longer than any write takes, and than the clocks of two machines differ.
	litterAge = time.Hour
)

// lockedPrefix begins the temporary files that this machine writes under a folder's lock.
var lockedPrefix = sync.OnceValue(func() string {
	host, _ := os.Hostname() // Machines with no name count as one.
	return fmt.Sprintf("%s-%08x-", temporaryPrefix, crc32.ChecksumIEEE([]byte(host)))
})

// temporaryName returns a name that no other writer uses. locked tells whether this one holds the folder's lock.
func temporaryName(locked bool) string {
	prefix := temporaryPrefix + "-"
	if locked {
		prefix = lockedPrefix()
	}
	return fmt.Sprintf("%s%016x%s", prefix, rand.Uint64(), temporarySuffix)
}

// removeLitter deletes the temporary files that killed writers left in a folder. Holding its lock proves that only of
// this machine's writers, since a share may be mounted without locks. Any other file has to be old.
func removeLitter(dir string, locked bool) {
	files, _ := os.ReadDir(dir) // The next write tries again.
	for _, file := range files {
		name := file.Name()
		if !strings.HasPrefix(name, temporaryPrefix) || !strings.HasSuffix(name, temporarySuffix) {
			continue
		}
		info, err := file.Info()
		if err == nil && (locked && strings.HasPrefix(name, lockedPrefix()) || time.Since(info.ModTime()) > litterAge) {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}
